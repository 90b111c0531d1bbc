package scene

import (
	"cmp"

	"lcr/internal/art"
	"lcr/internal/cue"
	"lcr/internal/geom"
	"lcr/internal/odds"
	"lcr/internal/record"
	"lcr/internal/rules"
	"lcr/internal/table"
	"lcr/internal/tween"
	"lcr/internal/ui"
	"lcr/render"
)

// When each part of the victory comes, in seconds. The speed of play does not hurry it.
const (
	// The crown lands on the fanfare's big chord.
	crownAt   = 1.5
	pourAt    = 1.6
	chirpAt   = 2.1
	runnersAt = 2.3
	// Until buttonsAt presses are ignored, so that a child mashing the keys still sees who won.
	buttonsAt = 2.9
	pouredAt  = 3.8
	// By calmAt the confetti has fallen, and the winner only sways.
	calmAt = 7
)

// Prize is what a game gives its winner.
type Prize struct {
	render.Heap
	// Amount is counted up as the heap grows, in Unit: "chip".
	Amount int
	Unit   string
	// Trophy, if there is one, stands beside the heap.
	Trophy *art.Sprite
}

// Result is how a game ended.
type Result struct {
	rules.Overview
	Setup table.Setup
	Prize Prize
	// Reason says why it ended.
	Reason string
	// Record is the whole game, if this screen has it, for the story and the chart of chances.
	Record *record.Record
	// Wins are this sitting's, by name, where they are counted.
	Wins map[string]int
}

// Victory is the scene that ends a game.
type Victory struct {
	age   float64
	story string
	told  bool

	standingsOpen, chartOpen bool
	chances                  Chances
}

// Settle skips the celebration, for a game that had ended before this screen came to it.
func (v *Victory) Settle() { v.age = calmAt }

// Frame draws the scene over the whole window, and reports which of the caller's buttons was pressed.
func (v *Victory) Frame(s *Stage, result Result, again, leave ui.Button) (playAgain, left bool) {
	s.Layer("victory")
	if result.Record != nil && !v.told {
		v.story, v.told = table.Story(*result.Record), true
	}
	v.pass(s, result)
	stage := newPodium(s, result, v.age)
	if result.Winner == rules.Nobody {
		stage.drawAbandoned()
	} else {
		stage.drawWon(cmp.Or(v.story, result.Reason))
	}

	if !s.Instant() {
		s.Opacity = tween.Span(v.age, buttonsAt-0.2, buttonsAt)
	}
	playAgain, left = v.buttons(s, stage.foot(), result, again, leave)
	s.Opacity = 1

	v.dialogs(s, result)
	return playAgain, left
}

// leaveWidth is that of the button in the top corner.
const leaveWidth = 120

// pass lets this frame's time pass, and sounds what falls in it.
func (v *Victory) pass(s *Stage, result Result) {
	if v.age >= calmAt && !s.Awake() {
		return
	}
	before := v.age
	v.age += s.Seconds
	if result.Winner == rules.Nobody {
		return
	}
	sound := func(at float64, c cue.Cue) {
		if before < at && at <= v.age {
			s.Play(c)
		}
	}
	sound(crownAt, cue.Crown)
	sound(chirpAt, cue.Chirp(result.Setup.Lineup()[result.Winner.Index()]))
	if result.Prize.Count > 0 {
		sound(pourAt+0.3, cue.Pour)
	}
}

// buttons draws the main button between those that look back at the game. None
// stands where Roll did, so a press that was meant for that finds nothing.
func (v *Victory) buttons(s *Stage, r geom.Rect, result Result, again, leave ui.Button) (playAgain, left bool) {
	const main, side, gap = 260, 150, 14
	waiting := v.age < buttonsAt && !s.Instant()
	row := r.Middle(main+2*(side+gap), r.H)
	before, after := row.CutLeft(side, gap).Pad(0, 10), row.CutRight(side, gap).Pad(0, 10)
	again.Main, again.Disabled = true, again.Disabled || waiting
	playAgain = s.Button(row, again)
	standings := ui.Button{ID: "standings", Label: "Standings", Key: "l", Disabled: waiting}
	if len(result.Standings) > 0 && s.Button(before, standings) {
		v.standingsOpen = true
	}
	leave.Key, leave.Disabled = ui.Back, waiting
	if result.Record == nil || !odds.Knows(result.Game) {
		return playAgain, s.Button(after, leave)
	}
	if s.Button(after, ui.Button{ID: "chances", Label: "How it went", Key: ui.Odds, Disabled: waiting}) {
		v.chartOpen = true
	}
	corner := s.Bars().Top
	return playAgain, s.Button(corner.CutRight(leaveWidth, 0), leave)
}

func (v *Victory) dialogs(s *Stage, result Result) {
	switch {
	case v.standingsOpen:
		v.standingsOpen = s.standings(result)
	case v.chartOpen && result.Record != nil:
		body := s.Dialog("chances", "How it went", 900, 660)
		v.chartOpen = !s.closeButton(&body, "Back")
		v.chances.Draw(s, body, *result.Record, -1)
	}
}
