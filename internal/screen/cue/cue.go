// Package cue names the sounds, so that code can ask for one without importing
// the engine. A new cue needs a name here and a recipe in assets/soundgen.
package cue

import (
	"slices"

	"lcr/internal/night/cast"
)

// Cue is a sound's name, and that of its file in assets/sounds.
type Cue string

// The cues.
const (
	Button  Cue = "button"
	Shake   Cue = "shake"
	DieLand Cue = "die-land"
	Chip    Cue = "chip"
	Pot     Cue = "pot"
	Tick    Cue = "tick" // a count's gain or loss
	Pass    Cue = "pass"
	Out     Cue = "out"
	Victory Cue = "victory"
	Refuse  Cue = "refuse"

	Rattle Cue = "rattle" // the cup, for half a second
	Bounce Cue = "bounce" // a die that has not settled yet
	Teeter Cue = "teeter" // the deciding die on its edge, for a second
	BackIn Cue = "back-in"
	Wobble Cue = "wobble"
	Topple Cue = "topple"
	Pour   Cue = "pour" // the pot over the winner, for a second and a half
	Crown  Cue = "crown"
	Whoosh Cue = "whoosh"

	Hop     Cue = "hop" // a plane's step
	Blast   Cue = "blast"
	Warp    Cue = "warp"
	Hold    Cue = "hold" // landing on a pause
	Wheel   Cue = "wheel"
	Capture Cue = "capture"
	Swap    Cue = "swap"

	Call   Cue = "call" // a piece rolling in
	Take   Cue = "take"
	Beaten Cue = "beaten"
	Wrong  Cue = "wrong"
	Line   Cue = "line"
)

// Chirp is a character's own call.
func Chirp(who cast.Character) Cue { return Cue("chirp-" + who) }

// All lists the cues.
func All() []Cue {
	all := []Cue{
		Button, Shake, DieLand, Chip, Pot, Tick, Pass, Out, Victory, Refuse,
		Rattle, Bounce, Teeter, BackIn, Wobble, Topple, Pour, Crown, Whoosh,
		Hop, Blast, Warp, Hold, Wheel, Capture, Swap,
		Call, Take, Beaten, Wrong, Line,
	}
	for _, who := range cast.All() {
		all = append(all, Chirp(who))
	}
	return all
}

// Impact reports whether the cue is one thing striking another, which never
// sounds quite the same twice. The rest are musical, and must stay in tune.
func (c Cue) Impact() bool {
	return slices.Contains([]Cue{Shake, Rattle, Bounce, DieLand, Chip, Pot, Whoosh, Hop, Blast, Call}, c)
}
