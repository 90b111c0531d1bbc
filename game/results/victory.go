// Package results has the screens of finished games: the victory, Tonight, the cup, the finale, settling up and the history.
package results

import (
	"slices"

	"lcr/game/play"
	"lcr/game/stage"
	"lcr/game/theatre"
	"lcr/internal/network/client"
	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/screen/art"
	"lcr/internal/screen/cue"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
)

// When each part of the victory comes, in seconds. The speed of play does not hurry it.
const (
	// At foundAt the searchlights meet on the winner.
	foundAt = 0.36
	leapAt  = 0.55
	landAt  = 1.15
	pourAt  = 1.2
	// The crown and the headline land, and the lights come on, with the fanfare's big chord.
	crownAt  = 1.5
	hoistAt  = 2.1
	pouredAt = 2.6
	stampAt  = 2.7
	// Until buttonsAt presses are ignored, so that a child mashing the keys still sees who won.
	buttonsAt = 3.1
	// In a cup the standings follow at pointsAt.
	pointsAt = 5.5
	// By calmAt the guests have settled, and the winner only sways.
	calmAt = 7
)

// Result is how a game ended.
type Result struct {
	rules.Overview
	Setup table.Setup
	Prize play.Prize
	// Reason says why it ended.
	Reason string
	// Record is the whole game, if this screen has it, for the story and the chart of chances.
	Record *record.Record
	// PlayedFor says what the winner takes, or that the game was for nothing. It is empty while stakes are off.
	PlayedFor string
	// Party is the session, if its table is a party's and so has an evening.
	Party *client.Session
	// Cup is the party's page of its cup.
	Cup *CupPage
	// OtherGame, where it is set, opens What shall we play?
	OtherGame func()
}

// Victory is the scene that ends a game.
type Victory struct {
	age   float64
	story lang.Phrase
	told  bool
	// rehearsed is set once the later moments are being baked.
	rehearsed bool

	standingsOpen, chartOpen bool
	tonight                  TonightPage
	// ended is set once the evening has been seen to end.
	ended   bool
	chances chanceChart
}

// Settle skips the celebration, for a game that had ended before this screen came to it.
func (v *Victory) Settle() { v.age = calmAt }

// Frame draws the scene over the whole window, and reports which of the caller's buttons was pressed.
func (v *Victory) Frame(s *stage.Stage, result Result, again, leave ui.Button) (playAgain, left bool) {
	if v.showTonight(s, result) {
		return false, false
	}
	if v.standingsOpen {
		v.age = max(v.age, calmAt)
		v.standings(s, result)
		return false, false
	}
	if result.inCup() && (v.age >= pointsAt || s.Instant()) {
		return v.points(s, result, again, leave)
	}
	s.Layer("victory")
	if result.Record != nil && !v.told {
		v.story, v.told = table.Story(*result.Record), true
	}
	v.pass(s, result)
	hall := newPicture(s, v.age)
	if v.finaleDue(result) {
		again = ui.Button{ID: "finale", Label: s.Say("The finale"), Hint: result.Party.Table.Round.Title}
	}
	note := again.Hint
	if result.inCup() || s.Width(note, canvas.Plain(canvas.Small)) <= mainButton-50 { // It comes later, or on the button.
		note = ""
	} else {
		again.Hint = ""
	}
	if result.Winner == rules.Nobody {
		hall.drawAbandoned(result, note)
	} else {
		hall.drawWon(result, v.story.In(s.Language), note)
		v.rehearse(s, result)
	}

	if result.inCup() { // The buttons come with the standings.
		hall.drawRound(result.Party.Table.Round.Title)
		return false, false
	}
	if !s.Instant() {
		s.Opacity = tween.Span(v.age, buttonsAt-0.2, buttonsAt)
	}
	playAgain, left = v.buttons(s, hall.Foot(), result, again, leave)
	s.Opacity = 1
	if playAgain && v.finaleDue(result) {
		playAgain, v.age = false, calmAt
	}

	v.chart(s, result)
	return playAgain, left
}

// inCup reports whether the game has earned points in a cup that goes on.
func (r Result) inCup() bool {
	return r.Party != nil && r.Party.Table.Evening.InCup() && r.Party.Table.Earned != nil
}

// points shows the standings of a cup as the game has moved them, and the way to its next game.
func (v *Victory) points(s *stage.Stage, result Result, again, leave ui.Button) (playAgain, left bool) {
	s.Layer("points")
	v.pass(s, result)
	table := result.Party.Table
	t := drawPage(s, table.Round.Title, s.Language.Sentences(result.Prompt, result.PlayedFor))
	if !s.Instant() {
		t = newPicture(s, v.age-pointsAt)
	}
	tonight := *table.Evening
	tonight.People = slices.Clone(tonight.People[:min(len(tonight.People), theatre.PeoplePerPage)])
	for i := range tonight.People {
		tonight.People[i].Balance = "" // The money is for Tonight.
	}
	t.drawLeague(tonight, tonight.People, table.Earned)
	t.drawNote(again.Hint)
	again.Hint = ""
	playAgain, left = v.buttons(s, t.Foot(), result, again, leave)
	v.chart(s, result)
	return playAgain, left
}

// drawRound says which game of a cup has been won.
func (t picture) drawRound(title string) {
	t.Text(title, t.Foot(), canvas.Heavy(canvas.Heading).In(art.Gold).Outlined().Centered())
}

// rehearse has all that the celebration will show baked before the winner leaps.
func (v *Victory) rehearse(s *stage.Stage, result Result) {
	if v.rehearsed || v.age >= calmAt {
		return
	}
	v.rehearsed = true
	for _, age := range []float64{landAt + 0.1, pouredAt - 0.2, buttonsAt} {
		s.Rehearse(func() { newPicture(s, age).drawWon(result, v.story.In(s.Language), "") })
	}
}

// showTonight draws the Tonight page in the victory's place, and reports whether it did.
// It opens by itself once the evening has ended and the winner has been cheered, so that every screen sees the finale.
func (v *Victory) showTonight(s *stage.Stage, result Result) bool {
	if result.Party == nil {
		return false
	}
	if v.finaleDue(result) && (v.tonight.Open() || v.age >= calmAt && !v.standingsOpen) {
		v.ended = true
		v.tonight.Show()
	}
	open := v.tonight.Open()
	if open {
		v.age = max(v.age, calmAt)
		v.tonight.Frame(s, result.Party, result.Cup)
	}
	return open
}

// finaleDue reports whether the evening has ended, and this screen has yet to show its finale.
func (v *Victory) finaleDue(result Result) bool {
	return result.Party != nil && result.Party.Table.Evening.Finale != nil && !v.ended
}

// cornerButton is the width of the way out, in the top corner, and mainButton that of the way on.
const cornerButton, mainButton = 140, 300

// pass lets this frame's time pass, and sounds what falls in it.
func (v *Victory) pass(s *stage.Stage, result Result) {
	if v.age >= pointsAt+movedAt && !s.Awake() {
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
	sound(hoistAt, cue.Chirp(result.Setup.Lineup()[result.Winner.Index()]))
	if result.inCup() {
		sound(pointsAt+earnedAt, cue.Tick)
		sound(pointsAt+overtakeAt, cue.Whoosh)
	}
	if result.Prize.Scene == nil {
		sound(pourAt+0.45, cue.Pour)
	}
}

// footRow is the place of a main button, and of a smaller one on either side.
func footRow(r geom.Rect) (main, before, after geom.Rect) {
	const side, gap = 230, 14
	main = r.Middle(mainButton+2*(side+gap), r.H)
	before, after = main.CutLeft(side, gap).Pad(0, 7), main.CutRight(side, gap).Pad(0, 7)
	return main, before, after
}

// buttons draws the ways on at the foot, and in the top corners those that look back or leave. None
// stands where Roll did, so a press that was meant for that finds nothing.
func (v *Victory) buttons(s *stage.Stage, r geom.Rect, result Result, again, leave ui.Button) (playAgain, left bool) {
	waiting := v.age < buttonsAt && !s.Instant()
	press := func(r geom.Rect, b ui.Button) bool {
		b.Disabled = b.Disabled || waiting
		return s.Button(r, b)
	}
	main, before, after := footRow(r)
	top := geom.R(margin, margin, s.Bounds.W-2*margin, 50)
	lookBack, wayOut := top.CutLeft(top.H, 0), top.CutRight(cornerButton, 0)
	standings := ui.Button{ID: "standings", Label: s.Say("Standings"), Key: "l", Sign: art.SignPodium, SignOnly: true}
	again.Main = true
	if again.Hint != "" {
		main = main.Pad(0, -6)
	}
	playAgain = press(main, again)
	if result.Party == nil {
		lookBack, standings.Sign, standings.SignOnly = before, art.NoSign, false
	} else if press(before, ui.Button{ID: "tonight", Label: s.Say("Tonight"), Key: "t"}) {
		v.tonight.Show()
	}
	if result.OtherGame == nil {
		wayOut = after
	} else if press(after, ui.Button{ID: "other-game", Label: s.Say("Other game")}) {
		result.OtherGame()
	}
	if len(result.Standings) > 0 && press(lookBack, standings) {
		v.standingsOpen = true
	}
	leave.Key = ui.Back
	return playAgain, press(wayOut, leave)
}

// chart shows everyone's chances over the game, while it is open.
func (v *Victory) chart(s *stage.Stage, result Result) {
	if v.chartOpen && result.Record != nil {
		body := s.Dialog("chances", s.Say("How it went"), 900, 660)
		v.chartOpen = !s.BackButton(&body, s.Say("Back"))
		v.chances.Draw(s, body, *result.Record, -1)
	}
}

// Of is how the game on a show ended.
func Of(s *stage.Stage, show *play.Show) Result {
	result := Result{Overview: *show.View.Common()}
	if result.Winner != rules.Nobody { // Otherwise the last move is not why it ended.
		result.Prize, result.Reason = show.Board().Prize(s, show.View), show.Said
	}
	return result
}
