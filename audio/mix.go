package audio

import (
	"cmp"
	"slices"
	"time"

	"lcr/internal/screen/cue"
	"lcr/internal/screen/music"
)

// output is the part of the engine's player that a voice uses.
type output interface {
	Play()
	Pause()
	// Release silences the output for good.
	Release()
	IsPlaying() bool
	Position() time.Duration
	SetVolume(volume float64)
}

// voice is a cue that is sounding. Each has an engine player of its own: one
// stream mixed by us would add its buffer's length to every cue's delay.
type voice struct {
	output
	cue    cue.Cue
	clip   clip
	fresh  bool // started in this tick
	paused bool
}

// peak is the loudest that the voice will still get.
func (v voice) peak() float64 { return v.clip.peakAfter(v.Position()) }

// worth is how much a voice would be missed.
func (v voice) worth() float64 {
	if v.cue == cue.Victory {
		return 1
	}
	return v.peak()
}

// cuesPeak is what the music leaves for the cues.
const cuesPeak = 1 - music.Peak

// mix is the voices. Their peaks never add up to more than cuesPeak, so nothing clips.
type mix struct {
	voices []voice
	// unheard are stopped voices that are running out.
	unheard []voice
}

// start makes room by cutting the quietest voices, which the new one's attack
// masks. The fanfare is cut last.
func (m *mix) start(v voice) {
	for len(m.voices) > 0 && m.peak()+v.peak() > cuesPeak {
		victim := slices.MinFunc(m.voices, func(a, b voice) int {
			return cmp.Compare(a.worth(), b.worth())
		})
		m.release(func(v voice) bool { return v.output == victim.output })
	}
	v.fresh = true
	v.Play()
	m.voices = append(m.voices, v)
}

func (m *mix) peak() float64 {
	var sum float64
	for _, v := range m.voices {
		sum += v.peak()
	}
	return sum
}

func (m *mix) justStarted(c cue.Cue) bool {
	return slices.ContainsFunc(m.voices, func(v voice) bool { return v.fresh && v.cue == c })
}

func (m *mix) sounding(c cue.Cue) bool {
	return slices.ContainsFunc(m.voices, func(v voice) bool { return v.cue == c })
}

func (m *mix) tick() {
	m.release(func(v voice) bool { return !v.paused && !v.IsPlaying() })
	m.unheard = without(m.unheard, func(v voice) bool { return !v.IsPlaying() })
	for i := range m.voices {
		m.voices[i].fresh = false
	}
}

func (m *mix) release(done func(voice) bool) { m.voices = without(m.voices, done) }

// without releases the voices that are done.
func without(voices []voice, done func(voice) bool) []voice {
	return slices.DeleteFunc(voices, func(v voice) bool {
		if !done(v) {
			return false
		}
		v.Release()
		return true
	})
}

func (m *mix) setVolume(volume float64) {
	for _, v := range m.voices {
		v.SetVolume(volume)
	}
}

// pause spares this tick's voices, such as the click of the Pause button.
func (m *mix) pause() {
	for i, v := range m.voices {
		if !v.fresh && v.IsPlaying() {
			v.Pause()
			m.voices[i].paused = true
		}
	}
}

func (m *mix) resume() {
	for i, v := range m.voices {
		if v.paused {
			v.Play()
			m.voices[i].paused = false
		}
	}
}

// stop lets sounding voices run out unheard: the engine ramps a change of
// volume, where a cut would click.
func (m *mix) stop() {
	m.release(func(v voice) bool { return v.paused })
	m.setVolume(0)
	m.voices, m.unheard = nil, append(m.unheard, m.voices...)
}
