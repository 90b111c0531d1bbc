package main

import (
	"math"
	"math/rand/v2"

	"lcr/assets"
)

const rate = float64(assets.SampleRate)

// track is a sound being built. Times are in seconds and pitches in hertz.
type track struct {
	samples []float64
	random  *rand.Rand
	// ceiling, if set, is the most that the loudness may be.
	ceiling float64
}

// envelope rises smoothly over attack, then falls by a factor of e every decay.
type envelope struct{ attack, decay float64 }

func (e envelope) at(t float64) float64 {
	return ease(t/e.attack) * math.Exp(-max(0, t-e.attack)/e.decay)
}

// ease goes from 0 to 1 as x does, with no corner to be heard as a click.
func ease(x float64) float64 { return (1 - math.Cos(math.Pi*min(x, 1))) / 2 }

// add mixes in a wave, given the time since its start.
func (tr *track) add(start, level float64, e envelope, wave func(t float64) float64) {
	first := int(start * rate)
	last := min(len(tr.samples), first+int((e.attack+14*e.decay)*rate)) // By then it is a millionth.
	for i := first; i < last; i++ {
		t := float64(i-first) / rate
		tr.samples[i] += level * e.at(t) * wave(t)
	}
}

// ring adds one damped resonance.
func (tr *track) ring(start, pitch, level float64, e envelope) {
	tr.add(start, level, e, func(t float64) float64 { return math.Sin(2 * math.Pi * pitch * t) })
}

// noise adds a burst of noise, about an octave wide, through a state-variable filter.
func (tr *track) noise(start, pitch, level float64, e envelope) {
	const damping = 0.8
	f := 2 * math.Sin(math.Pi*pitch/rate)
	var low, band float64
	tr.add(start, level/math.Sqrt(f), e, func(float64) float64 {
		low += f * band
		band += f * (tr.between(-1, 1) - low - damping*band)
		return band
	})
}

func (tr *track) between(low, high float64) float64 {
	return low + (high-low)*tr.random.Float64()
}

// soften rolls off what lies above a pitch.
func (tr *track) soften(pitch float64) {
	k := 1 - math.Exp(-2*math.Pi*pitch/rate)
	var first, second float64
	for i, s := range tr.samples {
		first += k * (s - first)
		second += k * (first - second)
		tr.samples[i] = second
	}
}

// room adds the first few echoes of a small room.
func (tr *track) room(level float64) {
	dry := append([]float64(nil), tr.samples...)
	for n, delay := range []float64{0.019, 0.031, 0.047, 0.071, 0.103} {
		lag := int(delay * rate)
		for i := lag; i < len(dry); i++ {
			tr.samples[i] += dry[i-lag] * level / float64(n+1)
		}
	}
}

// finish fades the last fifth to silence, and scales the loudest sample to peak, or less under a ceiling.
func (tr *track) finish(peak float64) {
	var loudest float64
	for i := range tr.samples {
		left := float64(len(tr.samples)-1-i) / float64(len(tr.samples))
		tr.samples[i] *= ease(5 * left)
		loudest = max(loudest, math.Abs(tr.samples[i]))
	}
	gain := peak / loudest
	if tr.ceiling > 0 {
		gain = min(gain, tr.ceiling/loudness(tr.samples))
	}
	for i := range tr.samples {
		tr.samples[i] *= gain
	}
}

// loudness is the root mean square of the strongest twentieth of a second.
func loudness(samples []float64) float64 {
	const window = assets.SampleRate / 20
	var power, most float64
	for i, s := range samples {
		power += s * s
		if i >= window {
			power -= samples[i-window] * samples[i-window]
		}
		most = max(most, power)
	}
	return math.Sqrt(most / window)
}
