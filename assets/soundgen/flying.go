package main

// hop is a wooden piece set down lightly. It is over before the next step.
func hop(tr *track) {
	tr.thud(0, 480, 1, 0.012)
	tr.clack(0, 1450, 0.35, 0.005)
}

// blast is a toy's explosion: a thump, a rumble, and bits coming down.
func blast(tr *track) {
	tr.whistle(0, 170, 60, 0.2, 1, envelope{0.004, 0.09})
	tr.noise(0, 1400, 0.6, envelope{0.002, 0.035})
	tr.noise(0, 520, 0.9, envelope{0.004, 0.09})
	tr.noise(0.01, 210, 0.8, envelope{0.02, 0.15})
	for n := range 5 {
		tr.clack(0.2+0.07*float64(n)+tr.between(0, 0.04), tr.between(900, 1900), 0.16/float64(n+1), 0.007)
	}
	tr.room(0.15)
}

// warp is a rush of air, rising into a sparkle.
func warp(tr *track) {
	tr.whistle(0, c4, c6, 0.5, 0.4, envelope{0.3, 0.12})
	tr.whistle(0, 1.01*g4, g6, 0.5, 0.2, envelope{0.3, 0.12})
	for n, note := range []float64{c5, e5, g5, c6, e6, g6} {
		tr.noise(0.06*float64(n), note, 0.1, envelope{0.08, 0.06})
		tr.marimba(0.18+0.07*float64(n), note, 0.4, 0.08)
	}
	tr.room(0.25)
}

// hold is an engine running down, and a clock taking over.
func hold(tr *track) {
	tr.whistle(0, g4, g3, 0.28, 0.7, envelope{0.02, 0.12})
	for n, pitch := range []float64{e5, c5} {
		start := 0.3 + 0.2*float64(n)
		tr.clack(start, pitch, 0.6, 0.012)
		tr.marimba(start, pitch, 0.5, 0.03)
	}
}

// wheel is a balloon that swells, pops, and lets two chimes fall.
func wheel(tr *track) {
	const pop = 0.68
	tr.whistle(0, c4, g5, 0.5, 0.45, envelope{0.2, 0.2})
	tr.thud(pop, 390, 1, 0.016)
	tr.clack(pop, 1200, 0.7, 0.006)
	tr.marimba(pop+0.06, g5, 0.6, 0.06)
	tr.marimba(pop+0.14, c6, 0.6, 0.06)
}

// capture is one piece knocking another, which whistles away.
func capture(tr *track) {
	tr.thud(0, 240, 1, 0.022)
	tr.clack(0, 1050, 0.9, 0.010)
	tr.whistle(0.06, e6, e4, 0.65, 0.35, envelope{0.05, 0.3})
	tr.noise(0.06, 800, 0.06, envelope{0.15, 0.15})
}

// swap is two whistles that cross, each ending on the other's note.
func swap(tr *track) {
	tr.whistle(0, c5, g5, 0.36, 0.5, envelope{0.14, 0.14})
	tr.whistle(0, g5, c5, 0.36, 0.5, envelope{0.14, 0.14})
	tr.noise(0, 1100, 0.12, envelope{0.18, 0.08})
	tr.marimba(0.38, c5, 0.7, 0.06)
	tr.marimba(0.45, g5, 0.7, 0.06)
}
