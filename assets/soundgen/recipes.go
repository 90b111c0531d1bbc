package main

import (
	"math/rand/v2"

	"lcr/internal/screen/cue"
)

// recipe makes one cue. Its peak, out of 1, sets its place in the mix.
type recipe struct {
	seconds, peak float64
	play          func(*track)
}

func recipes() map[cue.Cue]recipe {
	all := map[cue.Cue]recipe{
		cue.Button:  {0.07, 0.16, button},
		cue.Shake:   {0.48, 0.26, shake},
		cue.DieLand: {0.18, 0.34, dieLand},
		cue.Chip:    {0.12, 0.28, chip},
		cue.Pot:     {0.28, 0.30, pot},
		cue.Tick:    {0.10, 0.10, tick},
		cue.Pass:    {0.40, 0.20, pass},
		cue.Out:     {0.95, 0.34, out},
		cue.Victory: {3.40, 0.42, victory},
		cue.Refuse:  {0.24, 0.22, refuse},
		cue.Hop:     {0.08, 0.15, hop},
		cue.Blast:   {0.75, 0.40, blast},
		cue.Warp:    {0.95, 0.24, warp},
		cue.Hold:    {0.70, 0.22, hold},
		cue.Wheel:   {1.20, 0.22, wheel},
		cue.Capture: {0.85, 0.30, capture},
		cue.Swap:    {0.70, 0.22, swap},
		cue.Call:    {0.25, 0.24, call},
		cue.Take:    {0.50, 0.28, take},
		cue.Beaten:  {0.42, 0.18, beaten},
		cue.Wrong:   {0.65, 0.26, wrong},
		cue.Line:    {1.10, 0.34, line},
		cue.Rattle:  {0.52, 0.24, rattle},
		cue.Bounce:  {0.09, 0.17, bounce},
		cue.Teeter:  {1.10, 0.22, teeter},
		cue.BackIn:  {0.90, 0.28, backIn},
		cue.Wobble:  {0.58, 0.16, wobble},
		cue.Topple:  {0.70, 0.28, topple},
		cue.Pour:    {1.70, 0.16, pour},
		cue.Crown:   {1.10, 0.16, crown},
		cue.Whoosh:  {0.42, 0.12, whoosh},
	}
	for who, c := range chirps() {
		all[cue.Chirp(who)] = c.recipe()
	}
	return all
}

func (r recipe) render() []float64 {
	tr := &track{samples: make([]float64, int(r.seconds*rate)), random: rand.New(rand.NewPCG(1, 2))}
	r.play(tr)
	tr.soften(7000)
	tr.finish(r.peak)
	return tr.samples
}

func button(tr *track) {
	tr.clack(0, 820, 1, 0.008)
	tr.thud(0, 310, 0.4, 0.010)
}

// shake is dice rattling in a cup, in three strokes of the hand.
func shake(tr *track) {
	for stroke, force := range []float64{0.7, 1, 0.8} {
		start := 0.135 * float64(stroke)
		tr.noise(start, 900, 0.08*force, envelope{0.03, 0.03})
		tr.thud(start+0.015, 270, 0.3*force, 0.012)
		for n := range 5 {
			at := start + 0.019*float64(n) + tr.between(0, 0.012)
			tr.clack(at, tr.between(1300, 2300), force*tr.between(0.3, 0.9), 0.005)
		}
	}
}

// dieLand is a knock on the table, and the die rocking flat.
func dieLand(tr *track) {
	tr.thud(0, 205, 0.9, 0.020)
	tr.clack(0, 1150, 0.8, 0.008)
	tr.thud(0.055, 230, 0.22, 0.014)
	tr.clack(0.055, 1260, 0.25, 0.006)
	tr.clack(0.088, 1330, 0.08, 0.005)
}

// chip is clay on clay: one edge touches, then the other.
func chip(tr *track) {
	tr.clack(0, 2350, 1, 0.009)
	tr.thud(0, 420, 0.2, 0.008)
	tr.clack(0.027, 2600, 0.45, 0.008)
}

// pot is a chip skittering down a pile, in a bowl that rings a little.
func pot(tr *track) {
	tr.thud(0, 260, 0.45, 0.022)
	tr.ring(0, g6, 0.16, envelope{0.002, 0.06})
	for n, start := range []float64{0, 0.042, 0.075, 0.101, 0.120} {
		tr.clack(start, tr.between(1600, 2200), 1/(1+0.8*float64(n)), 0.010)
	}
}

func tick(tr *track) { tr.marimba(0, e6, 1, 0.016) }

// pass is a shrug: a breath, and two falling notes.
func pass(tr *track) {
	tr.noise(0, 700, 0.10, envelope{0.05, 0.05})
	tr.marimba(0, c5, 0.9, 0.055)
	tr.marimba(0.12, a4, 1, 0.07)
}

// out is the stamp coming down, and a minor chord sinking after it.
func out(tr *track) {
	tr.thud(0, 120, 1.3, 0.045)
	tr.clack(0, 620, 0.5, 0.012)
	for n, note := range []float64{e4, c4, a3} {
		start, decay := 0.14+0.15*float64(n), 0.09+0.04*float64(n)
		tr.marimba(start, note, 0.6, decay)
		tr.horn(start, note, 0.2, decay)
	}
	tr.room(0.12)
}

// refuse is two low, muffled knocks.
func refuse(tr *track) {
	tr.thud(0, 250, 1, 0.022)
	tr.thud(0.10, 200, 0.9, 0.026)
	tr.soften(1800)
}
