package main

import "math"

// Notes, in hertz. The musical cues share the key of C, so they agree when they overlap.
const (
	c3, g3, a3     = 130.81, 196.00, 220.00
	c4, e4, g4, a4 = 261.63, 329.63, 392.00, 440.00
	c5, e5, g5     = 523.25, 659.26, 783.99
	e3, f3, d4     = 164.81, 174.61, 293.66
	d5, f5, a5, b5 = 587.33, 698.46, 880.00, 987.77
	c6, e6, g6     = 1046.50, 1318.51, 1567.98
)

// clack is a small hard thing struck: a burst of noise, and the unevenly
// spaced resonances of a disc, of which the higher die sooner.
func (tr *track) clack(start, pitch, level, decay float64) {
	tr.noise(start, 1.3*pitch, 0.7*level, envelope{0.0008, decay / 3})
	for n, ratio := range []float64{1, 1.59, 2.14, 2.65} {
		weaker := float64(n + 1)
		tr.ring(start, pitch*ratio, level/weaker, envelope{0.0008, decay * 2 / (weaker + 1)})
	}
}

// thud is the wooden table, heard through its felt.
func (tr *track) thud(start, pitch, level, decay float64) {
	tr.noise(start, 3*pitch, 0.5*level, envelope{0.001, decay / 2})
	tr.ring(start, pitch, level, envelope{0.002, decay})
	tr.ring(start, 2.3*pitch, 0.5*level, envelope{0.002, decay / 2})
}

// marimba is a wooden bar under a soft mallet.
func (tr *track) marimba(start, pitch, level, decay float64) {
	tr.noise(start, 2*pitch, 0.15*level, envelope{0.001, 0.004})
	tr.ring(start, pitch, level, envelope{0.003, decay})
	tr.ring(start, 3.98*pitch, 0.25*level, envelope{0.002, decay / 4})
}

// bell is a small metal bar, which rings on.
func (tr *track) bell(start, pitch, level, decay float64) {
	tr.ring(start, pitch, level, envelope{0.004, decay})
	tr.ring(start, 2*pitch, 0.25*level, envelope{0.003, decay / 2})
	tr.ring(start, 4*pitch, 0.08*level, envelope{0.002, decay / 5})
}

// plucked is a string, whose higher harmonics die sooner.
func (tr *track) plucked(start, pitch, level float64, e envelope) {
	for n, strength := range []float64{1, 0.6, 0.3, 0.16, 0.06} {
		harmonic := float64(n + 1)
		tr.ring(start, pitch*harmonic, level*strength, envelope{e.attack, e.decay / math.Sqrt(harmonic)})
	}
}

// horn is two mellow players, not quite in tune with each other.
func (tr *track) horn(start, pitch, level, decay float64) {
	for n, strength := range []float64{1, 0.6, 0.35, 0.18, 0.08, 0.04} {
		harmonic := float64(n + 1)
		e := envelope{0.018 + 0.006*harmonic, decay / (1 + 0.12*harmonic)}
		tr.ring(start, pitch*harmonic, level*strength, e)
		tr.ring(start, 1.003*pitch*harmonic, 0.4*level*strength, e)
	}
}

// whistle slides from one pitch to another, evenly to the ear, and stays there.
func (tr *track) whistle(start, from, to, seconds, level float64, e envelope) {
	var phase float64
	tr.add(start, level, e, func(t float64) float64 {
		phase += 2 * math.Pi * from * math.Pow(to/from, min(1, t/seconds)) / rate
		return math.Sin(phase) + 0.2*math.Sin(2*phase)
	})
}
