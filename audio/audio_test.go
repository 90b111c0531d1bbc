package audio

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"math"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"lcr/assets"
	"lcr/internal/screen/cue"
	"lcr/internal/screen/music"
	"lcr/internal/speech"
)

type fakeOutput struct {
	playing, released bool
	volume            float64
	position          time.Duration
}

func (f *fakeOutput) Play()                    { f.playing = true }
func (f *fakeOutput) Pause()                   { f.playing = false }
func (f *fakeOutput) Release()                 { f.playing, f.released = false, true }
func (f *fakeOutput) IsPlaying() bool          { return f.playing }
func (f *fakeOutput) Position() time.Duration  { return f.position }
func (f *fakeOutput) SetVolume(volume float64) { f.volume = volume }
func (f *fakeOutput) audible() bool            { return f.playing && f.volume > 0 }

func start(p *Player, name cue.Cue, c clip) *fakeOutput {
	out := &fakeOutput{volume: 1}
	p.mix.start(voice{output: out, cue: name, clip: c})
	return out
}

func steady(peak float64) clip { return clip{peaks: []float64{peak}} }

func mustLoad(tb testing.TB) *sounds {
	loaded, err := loadSounds()
	if err != nil {
		tb.Fatal(err)
	}
	return loaded
}

func decodeAll(t *testing.T, clips map[cue.Cue]clip) map[cue.Cue][]int16 {
	all := map[cue.Cue][]int16{}
	for name, c := range clips {
		samples, err := assets.Samples(c.sound)
		if err != nil {
			t.Fatal(err)
		}
		all[name] = samples
	}
	return all
}

// Cues start at random moments, and what is heard of them is added up sample by sample.
func TestCuesThatPileUpLeaveRoomForTheMusic(t *testing.T) {
	clips := mustLoad(t).clips
	samples := decodeAll(t, clips)
	rapid.Check(t, func(t *rapid.T) {
		p := &Player{}
		playing := map[*fakeOutput][]int16{}
		for _, name := range rapid.SliceOfN(rapid.SampledFrom(cue.All()), 1, 30).Draw(t, "cues") {
			p.mix.tick()
			p.SetPaused(rapid.Bool().Draw(t, "paused"))
			newest := start(p, name, clips[name])
			playing[newest] = samples[name]
			wait := rapid.IntRange(0, 100).Draw(t, "milliseconds")
			sums := make([]float64, wait*assets.SampleRate/1000+1)
			for out, sound := range playing {
				if out.audible() {
					heard := sound[min(len(sound), int(out.position*assets.SampleRate/time.Second)):]
					for i := range min(len(sums), len(heard)) {
						sums[i] += math.Abs(float64(heard[i])) / math.MaxInt16
					}
					out.position += time.Duration(wait) * time.Millisecond
				}
			}
			if loudest := slices.Max(sums); loudest+music.Peak > 1 || !newest.audible() {
				t.Fatalf("the cues reach %v; the newest is audible: %v", loudest, newest.audible())
			}
		}
	})
}

func TestAFadingCueIsNotCutForANewOne(t *testing.T) {
	p, die := &Player{}, mustLoad(t).clips[cue.DieLand]
	var dice []*fakeOutput
	for range 3 {
		dice = append(dice, start(p, cue.DieLand, die))
		dice[len(dice)-1].position = 80 * time.Millisecond
	}
	if slices.ContainsFunc(dice, func(out *fakeOutput) bool { return !out.audible() }) {
		t.Error("a die was cut")
	}
}

func TestWhenTheMusicIsDue(t *testing.T) {
	now := time.Now()
	sample := func(p *Player) { p.music.sampleUntil = now.Add(time.Second) }
	for name, test := range map[string]struct {
		change func(*Player)
		want   cue.Music
	}{
		"as asked":               {func(*Player) {}, cue.Busy},
		"muted":                  {func(p *Player) { sample(p); p.SetVolume(0) }, cue.NoMusic},
		"at no volume":           {func(p *Player) { p.SetMusicVolume(0) }, cue.NoMusic},
		"paused":                 {func(p *Player) { p.SetPaused(true) }, cue.NoMusic},
		"under the fanfare":      {func(p *Player) { start(p, cue.Victory, steady(0.4)) }, cue.NoMusic},
		"being set while paused": {func(p *Player) { sample(p); p.SetPaused(true); p.Music(cue.NoMusic) }, cue.Calm},
	} {
		p := New()
		p.SetMusicVolume(0.5)
		p.Music(cue.Busy)
		test.change(p)
		if got := p.musicDue(now); got != test.want {
			t.Errorf("%s: music %d, want %d", name, got, test.want)
		}
	}
}

func TestOtherCuesGiveWayToTheFanfare(t *testing.T) {
	p := &Player{}
	fanfare := start(p, cue.Victory, steady(0.2))
	for range 20 {
		start(p, cue.Chip, steady(0.3))
	}
	if !fanfare.audible() {
		t.Error("the fanfare was cut")
	}
}

func TestPauseFreezesOnlyEarlierCues(t *testing.T) {
	p := &Player{}
	dice := start(p, cue.Chip, steady(0.3))
	p.Update()
	pauseButton := start(p, cue.Chip, steady(0.1))
	p.SetPaused(true)
	p.Update()
	menuButton := start(p, cue.Chip, steady(0.1))
	p.Update()
	p.SetPaused(true)
	if dice.audible() || !pauseButton.audible() || !menuButton.audible() {
		t.Fatalf("paused: dice %+v, buttons %+v and %+v", dice, pauseButton, menuButton)
	}
	p.SetPaused(false)
	if !dice.audible() || dice.released {
		t.Errorf("the dice did not resume: %+v", dice)
	}
}

func TestMuteEndsSoundingAndFrozenCues(t *testing.T) {
	p := &Player{}
	paused := start(p, cue.Chip, steady(0.3))
	p.Update()
	p.SetPaused(true)
	sounding := start(p, cue.Chip, steady(0.3))
	p.SetVolume(0)
	p.SetVolume(1)
	p.SetPaused(false)
	if paused.audible() || sounding.audible() {
		t.Errorf("still audible: %+v, %+v", paused, sounding)
	}
}

func TestFinishedCuesAreReleased(t *testing.T) {
	p := &Player{}
	out := start(p, cue.Chip, steady(0.3))
	out.playing = false
	p.Update()
	if !out.released || len(p.mix.voices) != 0 {
		t.Errorf("%d voices are kept; released: %v", len(p.mix.voices), out.released)
	}
}

func TestTheDeviceStaysClosedWhileMutedOrMissing(t *testing.T) {
	for volume, clips := range []*sounds{mustLoad(t), nil} {
		p := &Player{probed: make(chan *sounds, 1), volume: float64(volume)}
		p.probed <- clips
		p.Update()
		p.Play(cue.Chip, 0)
		if p.context != nil || p.Silent() != (clips == nil) {
			t.Errorf("volume %d: opened: %v, silent: %v", volume, p.context != nil, p.Silent())
		}
	}
}

func TestStreamPitchesAndPans(t *testing.T) {
	data, err := binary.Append(nil, binary.LittleEndian, []int16{0, 6553, 13107, 19660, 26214})
	if err != nil {
		t.Fatal(err)
	}
	sound := io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data)))
	frames, err := io.ReadAll(newStream(clip{sound: sound}, 1.5, -1))
	want := []float64{0, 0, 0.3, 0.09, 0.6, 0.18}
	if err != nil || len(frames) != 4*len(want) {
		t.Fatalf("read %d bytes: %v", len(frames), err)
	}
	for i := range want {
		if got := math.Float32frombits(binary.LittleEndian.Uint32(frames[4*i:])); math.Abs(float64(got)-want[i]) > 1e-4 {
			t.Errorf("value %d is %v, want %v", i, got, want[i])
		}
	}
}

func TestALostDeviceIsToldFromTheEnginesOtherErrors(t *testing.T) {
	lost, other := errors.New("audio: audio error: oto: connection closed"), errors.New("opengl: context lost")
	if !DeviceLost(lost) || DeviceLost(other) || DeviceLost(nil) {
		t.Errorf("lost: %v, other: %v, none: %v", DeviceLost(lost), DeviceLost(other), DeviceLost(nil))
	}
}

func TestCuesMakeRoomForALineUntilItEnds(t *testing.T) {
	p, line := New(), &fakeOutput{playing: true}
	chip := start(p, cue.Chip, steady(cuesPeak))
	p.line = line
	p.SetVolume(0.5)
	if loudest := line.volume*speech.Peak + chip.volume*(cuesPeak+music.Peak); line.volume != 0.5 || loudest > 0.5 {
		t.Errorf("the line is at %v, and all together reach %v", line.volume, loudest)
	}
	p.Hush()
	if line.audible() || chip.volume != 0.5 {
		t.Errorf("afterwards the line is at %v, and the cue at %v", line.volume, chip.volume)
	}
	p.line, line.volume = line, 0.5
	if p.SetVolume(0); line.audible() || p.Speaking() {
		t.Error("a muted line goes on")
	}
}
