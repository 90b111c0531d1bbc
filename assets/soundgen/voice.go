package main

import "math"

// voice is one syllable of a toy's call.
type voice struct {
	// pitch and mouth glide through their values. The mouth is the resonance that makes a vowel.
	pitch, mouth []float64
	// flutter is how many times a second the pitch wavers by vibrato, and the level by tremolo.
	flutter, vibrato, tremolo float64
}

func hz(values ...float64) []float64 { return values }

// glide is a line through values, at a share of its length.
func glide(values []float64, share float64) float64 {
	at := share * float64(len(values)-1)
	from, to := values[int(at)], values[min(int(at)+1, len(values)-1)]
	return from * math.Pow(to/from, ease(at-math.Floor(at)))
}

// sing adds a syllable: harmonics, of which those near the mouth's resonance are strongest.
func (tr *track) sing(start, seconds, level float64, v voice) {
	const harmonics, width = 16, 0.55 // in octaves
	var phase float64
	tr.add(start, level, envelope{0.012, 2 * seconds}, func(t float64) float64 {
		if t >= seconds {
			return 0
		}
		waver := math.Sin(2 * math.Pi * v.flutter * t)
		pitch, mouth := glide(v.pitch, t/seconds)*(1+v.vibrato*waver), glide(v.mouth, t/seconds)
		phase += 2 * math.Pi * pitch / rate
		sum := 0.4 * math.Sin(phase)
		for n := 1.0; n <= harmonics; n++ {
			away := math.Log2(n*pitch/mouth) / width
			sum += math.Exp(-away*away) * math.Sin(n*phase) / math.Sqrt(n)
		}
		return sum * (1 - v.tremolo*(1+waver)/2) * ease(3*(1-t/seconds))
	})
}
