package start

import (
	"math"
	"slices"
	"strings"
	"unicode"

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

// fits reports whether the topic's text fits a box with no word broken. Chinese may break anywhere.
func (t Topic) fits(s *stage.Stage, box geom.Rect) bool {
	broken := func(word string) bool {
		return s.Width(word, topicType()) > box.W && !strings.ContainsFunc(word, func(r rune) bool { return unicode.Is(unicode.Han, r) })
	}
	return s.Fits(t.Text, box, topicType()) && !slices.ContainsFunc(strings.Fields(t.Text), broken)
}

// allFit reports whether the texts of some topics fit side by side.
func allFit(s *stage.Stage, topics []Topic, width, height float64) bool {
	box := geom.R(0, 0, width/float64(len(topics))-6, height)
	return !slices.ContainsFunc(topics, func(topic Topic) bool { return !topic.fits(s, box) })
}

// Toy is the Cause of a topic that a sprite shows.
func Toy(s *stage.Stage, sprite art.Sprite) func(geom.Rect) {
	return func(r geom.Rect) { s.Sprite(sprite, r.Inset(2), art.White) }
}

// drawRuleCards lays the instructions out side by side in the tray, and reports whether they were pressed.
// Words that are too long for that are listed.
func drawRuleCards(s *stage.Stage, r geom.Rect, topics []Topic) bool {
	spot := ui.Spot{ID: "how", Label: s.Say("How to play")}
	t := s.Touch(r, spot)
	s.FocusRing(r, 18, t)
	switch {
	case allFit(s, topics, r.W-14, cardWords):
		spreadTopics(s, drawHollow(s, r, spot.Label, t.Hover).Pad(4, 2), topics)
	case slices.ContainsFunc(topics, func(topic Topic) bool { return s.Width(topic.Text, topicType()) > r.W-76 }):
		listTopics(s, drawHollow(s, r.Shift(0, -2), "", t.Hover).Pad(8, 4), topics) // Second lines need the name's room.
	default:
		listTopics(s, drawHollow(s, r, spot.Label, t.Hover).Pad(8, 6), topics)
	}
	if t.Clicked {
		s.Play(cue.Button)
	}
	return t.Clicked
}

// cardWords is the most of the hollow's height that a topic's words take.
const cardWords = 74

func topicType() canvas.Type { return canvas.Heavy(canvas.Small).In(art.Cream) }

func spreadTopics(s *stage.Stage, r geom.Rect, topics []Topic) {
	height := 54.0
	if !allFit(s, topics, r.W, height) {
		height = cardWords
	}
	for i, topic := range topics {
		cell := r.Cell(i, len(topics), 1, 0).Pad(3, 0)
		s.Text(topic.Text, cell.CutBottom(height, 0), topicType().In(art.Cream.Mix(art.Gold, topic.Lit)).Centered().AtTop())
		toy := math.Floor(min(cell.W, cell.H-8))
		s.Glow(cell.Inset(-12), art.Lamp.Alpha(0.3+0.4*topic.Lit))
		topic.Cause(cell.Middle(toy, toy).Shift(0, 2-5*topic.Lit))
	}
}

func listTopics(s *stage.Stage, r geom.Rect, topics []Topic) {
	for i, topic := range topics {
		row := r.Cell(i, 1, len(topics), 0)
		toy := math.Floor(min(42, row.H))
		topic.Cause(row.CutLeft(toy, 6).Middle(toy, toy))
		s.Text(topic.Text, row, topicType())
	}
}
