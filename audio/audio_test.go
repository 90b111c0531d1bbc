package audio

import (
	"encoding/binary"
	"io"
	"math"
	"testing"
	"time"

	"pgregory.net/rapid"

	"lcr/internal/cue"
)

type fakeOutput struct {
	playing, released bool
	volume            float64
}

func (f *fakeOutput) Play()                    { f.playing = true }
func (f *fakeOutput) Pause()                   { f.playing = false }
func (f *fakeOutput) Release()                 { f.playing, f.released = false, true }
func (f *fakeOutput) IsPlaying() bool          { return f.playing }
func (f *fakeOutput) Position() time.Duration  { return 0 }
func (f *fakeOutput) SetVolume(volume float64) { f.volume = volume }
func (f *fakeOutput) audible() bool            { return f.playing && f.volume > 0 }

func start(p *Player, peak float64, length time.Duration) *fakeOutput {
	out := &fakeOutput{volume: 1}
	p.mix.start(voice{output: out, peak: peak, length: length})
	return out
}

func mustLoad(tb testing.TB) map[cue.Cue]clip {
	clips, err := loadClips()
	if err != nil {
		tb.Fatal(err)
	}
	return clips
}

func TestOverlappingCuesNeverClip(t *testing.T) {
	clips := mustLoad(t)
	rapid.Check(t, func(t *rapid.T) {
		p := &Player{}
		peaks := map[*fakeOutput]float64{}
		for _, name := range rapid.SliceOf(rapid.SampledFrom(cue.All())).Draw(t, "cues") {
			p.Update()
			p.SetPaused(rapid.Bool().Draw(t, "paused"))
			newest := start(p, clips[name].peak, clips[name].length())
			peaks[newest] = clips[name].peak
			var sum float64
			for out, peak := range peaks {
				if out.audible() {
					sum += peak
				}
			}
			if sum > 1+1e-9 || !newest.audible() {
				t.Fatalf("peaks add up to %v; the newest is audible: %v", sum, newest.audible())
			}
		}
	})
}

func TestShortCuesGiveWayToALongOne(t *testing.T) {
	p := &Player{}
	fanfare := start(p, 0.45, 2*time.Second)
	for range 20 {
		start(p, 0.3, time.Second/10)
	}
	if !fanfare.audible() {
		t.Error("the fanfare was cut")
	}
}

func TestPauseFreezesOnlyEarlierCues(t *testing.T) {
	p := &Player{}
	dice := start(p, 0.3, time.Second)
	p.Update()
	pauseButton := start(p, 0.1, time.Second)
	p.SetPaused(true)
	p.Update()
	menuButton := start(p, 0.1, time.Second)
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
	paused := start(p, 0.3, time.Second)
	p.Update()
	p.SetPaused(true)
	sounding := start(p, 0.3, time.Second)
	p.SetVolume(0)
	p.SetVolume(1)
	p.SetPaused(false)
	if paused.audible() || sounding.audible() {
		t.Errorf("still audible: %+v, %+v", paused, sounding)
	}
}

func TestFinishedCuesAreReleased(t *testing.T) {
	p := &Player{}
	out := start(p, 0.3, time.Second)
	out.playing = false
	p.Update()
	if !out.released || len(p.mix.voices) != 0 {
		t.Errorf("%d voices are kept; released: %v", len(p.mix.voices), out.released)
	}
}

func TestTheDeviceStaysClosedWhileMutedOrMissing(t *testing.T) {
	for volume, clips := range []map[cue.Cue]clip{mustLoad(t), nil} {
		p := &Player{probed: make(chan map[cue.Cue]clip, 1), volume: float64(volume)}
		p.probed <- clips
		p.Update()
		p.Play(cue.Chip, 0)
		if p.context != nil || p.Silent() != (clips == nil) {
			t.Errorf("volume %d: opened: %v, silent: %v", volume, p.context != nil, p.Silent())
		}
	}
}

func TestStreamPitchesAndPans(t *testing.T) {
	frames, err := io.ReadAll(newStream(clip{samples: []float32{0, 0.2, 0.4, 0.6, 0.8}}, 1.5, -1))
	want := []float64{0, 0, 0.3, 0.09, 0.6, 0.18}
	if err != nil || len(frames) != 4*len(want) {
		t.Fatalf("read %d bytes: %v", len(frames), err)
	}
	for i := range want {
		if got := math.Float32frombits(binary.LittleEndian.Uint32(frames[4*i:])); math.Abs(float64(got)-want[i]) > 1e-6 {
			t.Errorf("value %d is %v, want %v", i, got, want[i])
		}
	}
}
