package main

// call is a ball rolling down a wooden rail, and knocking against its stop.
func call(tr *track) {
	tr.noise(0, 420, 0.22, envelope{0.07, 0.05})
	for n, start := range []float64{0, 0.03, 0.065, 0.105} {
		tr.clack(start, tr.between(850, 1100), 0.2+0.05*float64(n), 0.005)
	}
	tr.thud(0.155, 330, 0.9, 0.018)
	tr.clack(0.155, 1250, 0.6, 0.007)
}

// take is a piece set down on the card, and two notes going up.
func take(tr *track) {
	tr.thud(0, 400, 0.6, 0.012)
	tr.marimba(0.01, g5, 0.8, 0.06)
	tr.marimba(0.10, c6, 1, 0.10)
	tr.room(0.12)
}

// beaten is the piece whisked away.
func beaten(tr *track) {
	tr.noise(0, 1300, 0.25, envelope{0.04, 0.03})
	tr.noise(0.05, 650, 0.25, envelope{0.05, 0.05})
	tr.whistle(0.02, e5, g4, 0.22, 0.5, envelope{0.03, 0.10})
}

// wrong is a horn's gentle "uh-oh".
func wrong(tr *track) {
	tr.thud(0, 160, 0.7, 0.025)
	tr.horn(0, c4, 0.7, 0.06)
	tr.horn(0.17, g3, 0.8, 0.13)
	tr.soften(2400)
}

// line is a note for each of its five boxes, and a chord.
func line(tr *track) {
	for n, note := range []float64{c5, e5, g5, c6, e6} {
		tr.marimba(0.075*float64(n), note, 0.7, 0.08)
	}
	for _, note := range []float64{g5, c6, g6} {
		tr.marimba(0.40, note, 0.45, 0.18)
	}
	tr.room(0.2)
}
