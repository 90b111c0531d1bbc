package stage

import (
	"cmp"
	"strconv"

	"lcr/internal/platform"
	"lcr/internal/rules"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
)

// TurnKeys lists the keys of a game of turns.
const TurnKeys = "Space rolls, or skips an animation  ·  A auto-roll  ·  O odds  ·  " +
	"S speed  ·  M mute  ·  Esc pause  ·  F11 full screen"

// Lesson is a picture of a rule in play.
type Lesson struct {
	Title, Text string
	// Scene is what Draw draws before.
	Scene art.Scene
	Draw  func(r geom.Rect)
}

// HowToPlay shows a game's lessons, or its full rules for those who ask, and reports whether it is still open.
func (s *Stage) HowToPlay(kit Kit) bool {
	body := s.Dialog("how-to-play", s.Say("How to play"), 1210, 696).Pad(8, 4)
	foot := body.CutBottom(ButtonHeight, 18)
	closed := s.Button(foot.CutRight(240, 14), ui.Button{ID: "close", Label: s.Say("Got it"), Main: true}) || s.Take(ui.Back)
	turn := ui.Button{ID: "all-rules", Label: s.Say("All the rules"), Sign: art.SignHelp}
	if s.rules == nil && kit.Lessons != nil {
		s.lessons(body, kit.Lessons(s))
	} else {
		s.rules = cmp.Or(s.rules, new(ui.Pages))
		s.allRules(body, foot.Pad(0, 5), kit)
		turn.Label, turn.Sign = s.Say("Back"), art.SignPrevious
	}
	switch turned := s.Button(foot.CutLeft(280, 14), turn); {
	case closed || turned && s.rules != nil:
		s.rules = nil
	case turned:
		s.rules = new(ui.Pages)
	}
	return !closed
}

func (s *Stage) lessons(r geom.Rect, lessons []Lesson) {
	wordsHeight, margin := 72.0, 20.0
	if r.W < 1100 { // The words may need a third line.
		wordsHeight, margin = 100, 4
	}
	for i, lesson := range lessons {
		cell := r.Cell(i, len(lessons), 1, 20)
		card := s.Paper(cell, art.Ivory)
		s.Text(lesson.Text, card.CutBottom(wordsHeight, 0).Pad(margin, 0), canvas.Heavy(canvas.Body-1).In(art.Panel).Centered().AtTop())
		s.Text(lesson.Title, card.CutBottom(50, 2), canvas.Heavy(canvas.Heading+4).In(art.Ink).Centered())
		s.Scenery(card, lesson.Scene)
		lesson.Draw(card)
		badge := s.Pill(geom.Around(cell.At(0, 0).Shift(14, 12), 52, 52), art.Gold, 0)
		s.Text(strconv.Itoa(i+1), badge, canvas.Heavy(canvas.Lead).In(art.Ink).Centered())
	}
}

func (s *Stage) allRules(r, foot geom.Rect, kit Kit) {
	const perPage = 3
	options, _ := kit.ReadOptions(s.InPlay(kit.ID)) // It fills in the defaults.
	tips := kit.Tips(options)
	pictures, keys := kit.Help(s)
	s.Text(platform.WithSystemKeys(s.Say(keys)), r.CutBottom(48, 8).Shift(0, 6), canvas.Quiet(canvas.Small).Centered())
	first, end := s.Pager(foot, r, "rules", s.rules, len(tips), perPage)
	for i := first; i < end; i++ {
		card := s.Paper(r.Cell(i-first, 1, perPage, 10), art.Ivory)
		picture := card.CutLeft(card.H, 14)
		s.Backdrop(picture, [perPage]art.Color{art.Azure, art.Meadow, art.Peach}[i-first])
		s.Sprite(pictures[i], picture.Inset(18), art.White)
		s.Tip(card, tips[i])
	}
}

// Tip draws one paragraph of a game's rules, on paper.
func (s *Stage) Tip(r geom.Rect, tip rules.Tip) {
	s.Text(s.Say(tip.Title), r.CutTop(38, 0), canvas.Heavy(canvas.Lead).In(art.Ink))
	s.Text(s.Say(tip.Text), r, canvas.Plain(canvas.Body+2).In(art.Well).AtTop())
}
