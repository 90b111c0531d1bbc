package start

import (
	"math"
	"slices"

	"lcr/game/stage"
	"lcr/internal/screen/art"
	"lcr/internal/screen/cue"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
)

// Topic is one entry on a start screen's card of instructions.
type Topic struct {
	Text string
	// Cause draws a toy in a square.
	Cause func(r geom.Rect)
	// Lit, from 0 to 1, makes it stand out.
	Lit float64
}

// Toy is the Cause of a topic that a sprite shows.
func Toy(s *stage.Stage, sprite art.Sprite) func(geom.Rect) {
	return func(r geom.Rect) { s.Sprite(sprite, r.Inset(2), art.White) }
}

// drawRuleCard lays the instructions down on the top card of a pack, and reports whether it was pressed.
func drawRuleCard(s *stage.Stage, r geom.Rect, back art.Color, topics []Topic) bool {
	const baked = 150 // The backs show only at their corners.
	spot := ui.Spot{ID: "how", Label: s.Say("How to play")}
	r = r.Pad(0.25*(r.W-280), 0).Shift(-0.2*(r.W-280), 0)
	for _, angle := range []float64{0.05, -0.08} {
		pose := canvas.Pose{Scale: geom.Pt(r.W/baked, r.W/baked), Angle: angle, Tint: back}
		s.Moving(art.CardBack(), r.Middle(baked, math.Round(baked*r.H/r.W)), pose)
	}
	room, pressed := s.Card(r, spot)
	head := room.CutTop(32, 0).Shift(0, -2)
	s.Text(spot.Label, head, canvas.Heavy(canvas.Body-2).In(back.Mix(art.Ink, 0.3)).Centered())
	s.Fill(geom.R(room.X+6, room.Y-2, room.W-12, 2), 1, back.Alpha(0.35))
	drawTopics(s, room, topics)
	if pressed {
		s.Play(cue.Button)
	}
	return pressed
}

// drawTopics prints four short topics in two columns, and any others in one.
func drawTopics(s *stage.Stage, r geom.Rect, topics []Topic) {
	const largestToy = 54
	style, columns := canvas.Heavy(canvas.Small+2).In(art.Ink), 1
	long := func(t Topic) bool { return !s.Fits(t.Text, geom.R(0, 0, r.W/2-largestToy-6, r.H/2), style) }
	if len(topics) == 4 && !slices.ContainsFunc(topics, long) {
		columns = 2
	}
	for i, topic := range topics {
		cell := r.Cell(i, columns, len(topics)/columns, 0)
		if topic.Lit > 0 {
			s.Fill(cell.Pad(0, 1), 12, art.Gold.Alpha(0.7*topic.Lit))
		}
		toy := math.Floor(min(largestToy, cell.H))
		topic.Cause(cell.CutLeft(toy, 6).Middle(toy, toy))
		s.Text(topic.Text, cell, style)
	}
}
