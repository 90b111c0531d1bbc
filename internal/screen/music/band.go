// Package music plays the game's endless tune from a few short samples. It knows nothing of the engine.
package music

import (
	"math"
	"math/rand/v2"
	"slices"
	"sync/atomic"

	"lcr/internal/screen/cue"
)

// Instrument is a sample's name, and that of its file in assets/instruments.
type Instrument string

// The instruments. Those with a pitch are made at middle C.
const (
	Marimba Instrument = "marimba"
	Chime   Instrument = "chime"
	Keys    Instrument = "keys"
	Pluck   Instrument = "pluck"
	Block   Instrument = "block"
	Brush   Instrument = "brush"
	Shaker  Instrument = "shaker"
	Drum    Instrument = "drum"
	Heart   Instrument = "heart"
)

// Instruments lists the instruments.
func Instruments() []Instrument {
	return []Instrument{Marimba, Chime, Keys, Pluck, Block, Brush, Shaker, Drum, Heart}
}

// Peak is the share of full scale that is kept for the music.
const Peak = 0.3

const (
	beatsAMinute = 96
	// swing is the share of a beat that its first quaver takes.
	swing = 0.58
	// loudness turns a note's level into its share of the output.
	loudness = 0.5
	// Layers fade slowly, but a heartbeat takes over quickly. In seconds.
	slowFade, quickFade = 1.5, 0.4
	// loneHeartbeat is the seconds after which drums join a heartbeat, as one deciding roll can follow another for long.
	loneHeartbeat = 10
)

// Frame is a sample for the left and one for the right.
type Frame [2]float32

// voice is a note that is sounding.
type voice struct {
	layer           layer
	samples         []int16
	position, speed float64
	left, right     float32
}

// Band plays the score. Ask may be called from any goroutine, and Play from one.
type Band struct {
	asked atomic.Int32

	rate    float64
	samples map[Instrument][]int16
	score   score
	touch   *rand.Rand
	voices  []voice
	// faders are the layers' levels, from 0 to 1, and slopes their change with each frame.
	faders, slopes [layers]float32
	heartbeatFor   float64
	untilStep      int
}

// NewBand returns a silent band. Its samples, and what it plays, have rate samples a second.
func NewBand(samples map[Instrument][]int16, rate int) *Band {
	return &Band{rate: float64(rate), samples: samples, score: score{tunes: form()}, touch: rand.New(rand.NewPCG(1, 2))}
}

// Ask fades the band over to a kind of music.
func (b *Band) Ask(music cue.Music) { b.asked.Store(int32(music)) }

// follow sets the faders moving towards a kind of music, before some frames are played.
func (b *Band) follow(music cue.Music, frames int) {
	b.heartbeatFor += float64(frames) / b.rate
	if music != cue.Heartbeat {
		b.heartbeatFor = 0
	}
	plays := [layers]bool{
		calm:  music == cue.Calm || music == cue.Busy || music == cue.Tense,
		busy:  music == cue.Busy || music == cue.Tense,
		tense: music == cue.Tense || b.heartbeatFor > loneHeartbeat,
		heart: music == cue.Heartbeat,
	}
	for l := range layers {
		seconds := slowFade
		if l == heart || plays[heart] && !plays[l] {
			seconds = quickFade
		}
		b.slopes[l] = float32(1 / (seconds * b.rate))
		if !plays[l] {
			b.slopes[l] = -b.slopes[l]
		}
	}
}

// Play fills frames, and reports whether it did: a band that has faded out plays
// nothing, and will begin again at the start of a tune.
func (b *Band) Play(frames []Frame) bool {
	music := cue.Music(b.asked.Load())
	b.follow(music, len(frames))
	if music == cue.NoMusic && b.faders == [layers]float32{} {
		b.voices, b.untilStep = b.voices[:0], 0
		b.score.skipToTune()
		return false
	}
	clear(frames)
	for len(frames) > 0 {
		if b.untilStep == 0 {
			b.step()
		}
		n := min(len(frames), b.untilStep)
		b.mix(frames[:n])
		frames, b.untilStep = frames[n:], b.untilStep-n
	}
	return true
}

// step strikes the next notes, each a little harder or softer, as a hand would.
func (b *Band) step() {
	share := [2]float64{swing, 1 - swing}[b.score.step%2]
	b.untilStep = int(math.Round(share * b.rate * 60 / beatsAMinute))
	for _, n := range b.score.next() {
		level := loudness * n.level * (1 - 0.2*b.touch.Float64()) / math.MaxInt16
		if b.slopes[n.layer] < 0 && b.faders[n.layer] == 0 {
			continue
		}
		b.voices = append(b.voices, voice{
			layer: n.layer, samples: b.samples[n.instrument],
			speed: math.Exp2(float64(n.pitch.semitones()-middleC.semitones()) / 12),
			left:  float32(level * min(1, 1-n.pan)), right: float32(level * min(1, 1+n.pan)),
		})
	}
}

func (b *Band) mix(frames []Frame) {
	for i := range b.voices {
		v := &b.voices[i]
		v.addTo(frames, b.faders[v.layer], b.slopes[v.layer])
	}
	b.voices = slices.DeleteFunc(b.voices, voice.ended)
	for l, slope := range b.slopes {
		b.faders[l] = slide(b.faders[l], slope, len(frames))
	}
}

// slide is where a fader stands after some frames.
func slide(fader, slope float32, frames int) float32 {
	fader += slope * float32(frames)
	switch { // The built-in min and max are slow on floats.
	case fader < 0:
		return 0
	case fader > 1:
		return 1
	}
	return fader
}

func (v voice) ended() bool { return int(v.position)+1 >= len(v.samples) }

func (v *voice) addTo(frames []Frame, fader, slope float32) {
	for i := range frames {
		at := int(v.position)
		if at+1 >= len(v.samples) {
			return
		}
		here, next := float32(v.samples[at]), float32(v.samples[at+1])
		sample := (here + (next-here)*float32(v.position-float64(at))) * slide(fader, slope, i)
		frames[i][0] += sample * v.left
		frames[i][1] += sample * v.right
		v.position += v.speed
	}
}
