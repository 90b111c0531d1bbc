package main

import "math"

// rattle is dice in a leather cup, shaken harder and harder.
func rattle(tr *track) {
	for stroke, force := range []float64{0.55, 0.75, 0.9, 1} {
		start := 0.115 * float64(stroke)
		tr.noise(start, 600, 0.10*force, envelope{0.03, 0.025})
		tr.thud(start+0.02, 220+50*float64(stroke%2), 0.6*force, 0.016)
		for n := range 4 {
			at := start + 0.02*float64(n) + tr.between(0, 0.014)
			tr.clack(at, tr.between(950, 1800), force*tr.between(0.3, 0.8), 0.005)
		}
	}
	tr.soften(4500)
}

// bounce is a die's corner glancing off the felt.
func bounce(tr *track) {
	tr.thud(0, 255, 1, 0.013)
	tr.clack(0, 1350, 0.4, 0.005)
}

// teeter is a die rocking from edge to edge, ever faster, over a drum roll.
func teeter(tr *track) {
	start, gap := 0.0, 0.17
	for n := range 13 {
		tr.clack(start, 1050+220*float64(n%2)+300*start, 0.6+0.3*start, 0.006)
		tr.thud(start, 240, 0.35, 0.010)
		start, gap = start+gap, gap*0.84
	}
	for n := range 26 {
		at := 0.036 * float64(n)
		tr.noise(at, 1500, 0.03+0.12*at, envelope{0.002, 0.022})
	}
}

// backIn is a spring letting go, and a chord leaping up after it.
func backIn(tr *track) {
	tr.whistle(0, g3, g5, 0.16, 0.5, envelope{0.06, 0.06})
	for n, note := range []float64{e5, g5, c6} {
		tr.marimba(0.15+0.08*float64(n), note, 0.8, 0.08)
	}
	tr.bell(0.39, e6, 0.6, 0.14)
	tr.room(0.18)
}

// wobble is a toy rocking on its base, with a worried note.
func wobble(tr *track) {
	tr.sing(0, 0.5, 0.5, voice{pitch: hz(e4, e4, d4), mouth: hz(700, 500), flutter: 8, vibrato: 0.06})
	for n := range 4 {
		tr.thud(0.125*float64(n), 300+60*float64(n%2), 0.7/float64(n+1), 0.012)
	}
}

// topple is a wooden toy tipping over, and rocking to rest.
func topple(tr *track) {
	tr.whistle(0, g4, c4, 0.2, 0.25, envelope{0.06, 0.08})
	start, gap := 0.2, 0.13
	for n := range 5 {
		level := math.Pow(0.55, float64(n))
		tr.thud(start, 165+18*float64(n), level, 0.028)
		tr.clack(start, tr.between(600, 800), 0.5*level, 0.010)
		start, gap = start+gap, gap*0.7
	}
}

// pour is a stream of chips that swells and thins out.
func pour(tr *track) {
	const seconds = 1.4
	for start := 0.0; start < seconds; {
		flow := 0.25 + 0.75*math.Sin(math.Pi*math.Sqrt(start/seconds))
		tr.clack(start, tr.between(1500, 2700), flow*tr.between(0.4, 1), 0.009)
		tr.thud(start, tr.between(260, 420), 0.15*flow, 0.010)
		start += tr.between(0.008, 0.030) / flow
	}
	tr.room(0.12)
}

// crown is gold set down softly, and its gleam.
func crown(tr *track) {
	tr.thud(0, 330, 0.5, 0.016)
	for n, note := range []float64{c6, e6, g6, 2 * c6} {
		tr.bell(0.045*float64(n), note, 0.6, 0.22)
	}
	tr.room(0.25)
}

// whoosh is air, rising and falling as something goes by.
func whoosh(tr *track) {
	for n, pitch := range []float64{350, 600, 1000, 1500, 900} {
		tr.noise(0.04*float64(n), pitch, 1, envelope{0.08, 0.035})
	}
	tr.soften(3000)
}

// victory is a fanfare: a call up the chord of C, an answer through F and G, and the whole band home on C.
func victory(tr *track) {
	const beat = 0.125
	for _, n := range []struct{ beat, note, decay float64 }{
		{0, g4, 0.08}, {1, c5, 0.08}, {2, e5, 0.08}, {3, g5, 0.22},
		{6, a5, 0.10}, {7, f5, 0.08}, {8, a5, 0.08}, {9, b5, 0.10}, {10, g5, 0.08}, {11, b5, 0.08}, {12, c6, 0.50},
	} {
		tr.horn(n.beat*beat, n.note, 0.5, n.decay)
		tr.marimba(n.beat*beat, n.note, 0.45, 0.10)
	}
	for _, chord := range []struct {
		beat, decay float64
		notes       []float64
	}{
		{3, 0.18, hz(c3, e4, c5)}, {6, 0.18, hz(f3, a4, c5)}, {9, 0.18, hz(g3, d4, d5)},
		{12, 0.55, hz(c3, g3, e4, c5, e5, g5)},
	} {
		tr.thud(chord.beat*beat, chord.notes[0]/2, 0.5, 0.10)
		for n, note := range chord.notes {
			tr.horn(chord.beat*beat+0.008*float64(n), note, 0.26, chord.decay)
		}
	}
	tr.noise(12*beat, 3800, 0.10, envelope{0.006, 0.35})
	for n, note := range []float64{e6, g6, 2 * c6} {
		tr.bell((13+float64(n))*beat, note, 0.22, 0.3)
	}
	tr.room(0.18)
}
