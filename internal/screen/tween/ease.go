package tween

import "math"

// Span is the share done of the part of an animation between two moments.
func Span(t, from, to float64) float64 { return max(0, min(1, (t-from)/(to-from))) }

// Out starts fast and slows to a stop.
func Out(t float64) float64 { return 1 - (1-t)*(1-t)*(1-t) }

// InOut starts and stops gently.
func InOut(t float64) float64 { return t * t * (3 - 2*t) }

// Overshoot goes a little past 1 and comes back.
func Overshoot(t float64) float64 {
	u := t - 1
	return 1 + u*u*(2.7*u+1.7)
}

// Arc rises from 0 to 1 and falls back, as a thrown thing does.
func Arc(t float64) float64 { return 4 * t * (1 - t) }

// Bounce is the height of a thing that drops from 1 and comes to rest in three ever smaller hops.
func Bounce(t float64) float64 { return math.Abs(math.Cos(3.5*math.Pi*t)) * (1 - t) * (1 - t) }
