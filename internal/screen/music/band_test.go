package music_test

import (
	"math"
	"math/cmplx"
	"slices"
	"testing"

	"lcr/assets"
	"lcr/internal/screen/cue"
	"lcr/internal/screen/music"
)

const (
	rate = assets.SampleRate
	// roundSeconds is once through all the tunes.
	roundSeconds = 260
)

func kinds() []cue.Music {
	return []cue.Music{cue.NoMusic, cue.Calm, cue.Busy, cue.Tense, cue.Heartbeat}
}

func newBand(tb testing.TB) *music.Band {
	band, err := assets.Band()
	if err != nil {
		tb.Fatal(err)
	}
	return band
}

// withoutNoise is a band whose noisy instruments, which would hide a click, are silent.
func withoutNoise(tb testing.TB) *music.Band {
	samples := map[music.Instrument][]int16{}
	for _, i := range []music.Instrument{music.Marimba, music.Chime, music.Keys, music.Pluck, music.Heart} {
		sound, err := assets.Instrument(i)
		if err != nil {
			tb.Fatal(err)
		}
		samples[i] = sound
	}
	return music.NewBand(samples, rate)
}

// record asks for music, and reads it in pieces as the engine does.
func record(band *music.Band, asked cue.Music, seconds float64) []music.Frame {
	band.Ask(asked)
	frames := make([]music.Frame, int(seconds*rate))
	for piece := range slices.Chunk(frames, rate/50) {
		band.Play(piece)
	}
	return frames
}

// levels are the loudest sample, and the mean power in decibels below full scale.
func levels(frames []music.Frame) (peak, decibels float64) {
	var power float64
	for _, frame := range frames {
		for _, sample := range frame {
			if size := math.Abs(float64(sample)); size > peak {
				peak = size
			}
			power += float64(sample * sample)
		}
	}
	return peak, 10 * math.Log10(power/float64(2*len(frames)))
}

// sharpest is the largest fourth difference, to which a soft sound adds little and a jump three times its size.
func sharpest(frames []music.Frame) float64 {
	var worst float64
	for i := 4; i < len(frames); i++ {
		f := frames[i-4 : i+1]
		if size := math.Abs(float64(f[0][0] - 4*f[1][0] + 6*f[2][0] - 4*f[3][0] + f[4][0])); size > worst {
			worst = size
		}
	}
	return worst
}

// click is three times a jump of a thousandth of full scale.
const click = 0.003

func TestAWholeRoundIsQuietAndEven(t *testing.T) {
	var thinner float64
	for _, kind := range []cue.Music{cue.Calm, cue.Busy, cue.Tense} {
		frames := record(newBand(t), kind, roundSeconds)
		peak, decibels := levels(frames)
		t.Logf("music %d: peak %.3f, %.1f dB", kind, peak, decibels)
		if peak > music.Peak || decibels > -25 || decibels < -33 {
			t.Errorf("music %d is too loud or too quiet", kind)
		}
		if kind != cue.Calm && decibels < thinner+0.5 {
			t.Errorf("music %d is no thicker than the one before", kind)
		}
		thinner = decibels
		for bar := range slices.Chunk(frames, rate*5/2) {
			if _, level := levels(bar); math.Abs(level-decibels) > 5 {
				t.Errorf("music %d has a bar at %.1f dB", kind, level)
			}
		}
	}
}

func TestNeitherTheSeamNorAnyChangeClicks(t *testing.T) {
	band := withoutNoise(t)
	frames := record(band, cue.Tense, roundSeconds+5)
	for _, seconds := range []float64{0.13, 2.17} { // In the middle of a fade, and after it.
		for _, from := range kinds() {
			for _, to := range kinds() {
				frames = append(frames, record(band, from, seconds)...)
				frames = append(frames, record(band, to, seconds)...)
			}
		}
	}
	t.Logf("the sharpest corner is %.4f", sharpest(frames))
	if sharpest(frames) > click {
		t.Error("the music clicks")
	}
}

func TestTheTuneKeepsItsPlaceThroughEveryChange(t *testing.T) {
	steady, changed := newBand(t), newBand(t)
	for _, kind := range []cue.Music{cue.Busy, cue.Heartbeat, cue.Tense, cue.Calm, cue.Calm} {
		record(steady, cue.Calm, 4.1)
		record(changed, kind, 4.1)
	}
	want, got := record(steady, cue.Calm, 2), record(changed, cue.Calm, 2)
	for i := range want {
		if math.Abs(float64(got[i][0]-want[i][0])) > 1e-6 {
			t.Fatalf("frame %d is %v, want %v", i, got[i], want[i])
		}
	}
}

func TestTheBandStopsOnceItHasFadedOut(t *testing.T) {
	band := newBand(t)
	record(band, cue.Tense, 3)
	if peak, _ := levels(record(band, cue.NoMusic, 1.6)); peak < 0.05 {
		t.Errorf("the music was cut, not faded: peak %.3f", peak)
	}
	if band.Play(make([]music.Frame, 1)) {
		t.Error("the band plays on")
	}
}

func TestAHeartbeatLeavesSilenceBetweenItsBeatsAtFirst(t *testing.T) {
	band := newBand(t)
	record(band, cue.Tense, 2.5)
	record(band, cue.Heartbeat, 0.625)
	for beat := range slices.Chunk(record(band, cue.Heartbeat, 2.5), rate*5/8) {
		thump, _ := levels(beat[:rate/10])
		gap, _ := levels(beat[rate*56/100:])
		if thump < 0.1 || gap > 0 {
			t.Errorf("a beat peaks at %.3f, and its gap at %.3f", thump, gap)
		}
	}
	long := record(band, cue.Heartbeat, 12.5)
	if gap, _ := levels(long[len(long)-rate/20:]); gap == 0 {
		t.Error("no drums have joined a long heartbeat")
	}
	if peak, _ := levels(long); peak > music.Peak {
		t.Errorf("with the drums it peaks at %.3f", peak)
	}
}

// power is that of one pitch in some frames, under a Hann window.
func power(frames []music.Frame, hertz float64) float64 {
	turn, angle := cmplx.Rect(1, 2*math.Pi*hertz/rate), complex(1, 0)
	windowTurn, window := cmplx.Rect(1, 2*math.Pi/float64(len(frames))), complex(1, 0)
	var sum complex128
	for _, frame := range frames {
		sum += angle * complex(float64(frame[0]+frame[1])*(1-real(window)), 0)
		angle, window = angle*turn, window*windowTurn
	}
	return real(sum * cmplx.Conj(sum))
}

func TestWhatSoundsIsInCMajor(t *testing.T) {
	const c3, blackKeys = 130.81, ".x.x..x.x.x."
	var all, outside float64
	for piece := range slices.Chunk(record(newBand(t), cue.Tense, 60), rate/2) {
		for semitone := range 48 {
			p := power(piece, c3*math.Exp2(float64(semitone)/12))
			all += p
			if blackKeys[semitone%12] == 'x' {
				outside += p
			}
		}
	}
	t.Logf("%.2f%% is on the black keys", 100*outside/all)
	if outside > 0.02*all {
		t.Error("the music leaves its key")
	}
}

func BenchmarkASecondOfTenseMusic(b *testing.B) {
	band := newBand(b)
	band.Ask(cue.Tense)
	frames := make([]music.Frame, rate)
	for b.Loop() {
		band.Play(frames)
	}
}
