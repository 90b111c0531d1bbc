package main

import "lcr/internal/night/cast"

// chirp is a character's call: a syllable, sung at each of some starts.
type chirp struct {
	starts  []float64
	seconds float64
	voice   voice
	// rise multiplies the pitch from one syllable to the next.
	rise float64
	// breath is the level of the noise in it.
	breath float64
}

// Steps between syllables, which keep them in the key.
const same, tone, fourth, down = 1, d4 / c4, c5 / g4, e4 / g4

func at(starts ...float64) []float64 { return starts }

func chirps() map[cast.Character]chirp {
	plain := func(pitch, mouth []float64) voice { return voice{pitch: pitch, mouth: mouth} }
	return map[cast.Character]chirp{
		cast.Fox:      {at(0, 0.13), 0.09, plain(hz(c5, g5, g5), hz(1900, 1300)), fourth, 0.05},
		cast.Frog:     {at(0, 0.17), 0.13, voice{hz(g3, g3), hz(700, 1500), 42, 0, 0.95}, fourth, 0},
		cast.Owl:      {at(0, 0.24), 0.20, plain(hz(e4, g4, g4, g4), hz(380)), down, 0.04},
		cast.Cat:      {at(0), 0.42, plain(hz(c5, g5, e5, c5), hz(2400, 1700, 800)), same, 0},
		cast.Bear:     {at(0), 0.36, voice{hz(c3, e3, c3), hz(350, 600, 350), 27, 0.02, 0.5}, same, 0.08},
		cast.Rabbit:   {at(0, 0.08, 0.16), 0.06, plain(hz(g4, c5, c5), hz(600)), tone, 0},
		cast.Chick:    {at(0, 0.11, 0.22), 0.07, plain(hz(g6, 2*c6, e6), hz(1700)), same, 0},
		cast.Panda:    {at(0), 0.28, plain(hz(c4, c4, g4, g4), hz(400, 450, 1000)), same, 0},
		cast.Elephant: {at(0), 0.45, voice{hz(g3, a4, c5, c5, c5), hz(900, 1900), 24, 0.025, 0.2}, same, 0.05},
		cast.Pig:      {at(0, 0.16), 0.11, voice{hz(e3, e4, a3), hz(500, 1900), 60, 0.04, 0.5}, same, 0.15},
		cast.Lion:     {at(0), 0.48, voice{hz(e3, a3, g3, c3), hz(500, 1200, 900, 500), 36, 0.05, 0.6}, same, 0.3},
		cast.Penguin:  {at(0, 0.10, 0.20), 0.08, plain(hz(g4, e4), hz(1500, 1200)), same, 0.04},
		cast.Mouse:    {at(0), 0.16, voice{hz(e6, 2*c6, 2*c6), hz(2000), 22, 0.03, 0}, same, 0},
		cast.Dog:      {at(0, 0.20), 0.11, plain(hz(c4, e4, g3), hz(550, 950, 450)), same, 0.25},
		cast.Cow:      {at(0), 0.55, plain(hz(e3, g3, g3, e3), hz(220, 600, 520, 300)), same, 0},
		cast.Monkey:   {at(0, 0.10, 0.20, 0.30), 0.08, plain(hz(c5, f5, f5), hz(700, 1300)), tone, 0.08},
		cast.Koala:    {at(0), 0.50, plain(hz(g4, a4, e4, c4), hz(1000, 800, 350)), same, 0.12},
		cast.Sheep:    {at(0), 0.42, voice{hz(e4, e4, d4), hz(900, 1800, 1700), 11, 0.03, 0.75}, same, 0.03},
		cast.Giraffe:  {at(0), 0.40, plain(hz(c4, g4, e5, c6, c6), hz(300, 1000)), same, 0},
		cast.Unicorn:  {at(0), 0.46, voice{hz(g5, e6, c6, g5), hz(1500, 1000), 15, 0.07, 0.4}, same, 0.02},
	}
}

func (c chirp) recipe() recipe {
	const tail, peak = 0.10, 0.26
	return recipe{c.starts[len(c.starts)-1] + c.seconds + tail, peak, c.play}
}

func (c chirp) play(tr *track) {
	v := c.voice
	v.pitch = append([]float64(nil), v.pitch...)
	for _, start := range c.starts {
		tr.sing(start, c.seconds, 1, v)
		tr.noise(start, v.mouth[0], c.breath, envelope{c.seconds / 3, c.seconds / 4})
		for i := range v.pitch {
			v.pitch[i] *= c.rise
		}
	}
	tr.room(0.10)
	tr.ceiling = 0.055 // At one peak, a pure note would be far louder than a rough one.
}
