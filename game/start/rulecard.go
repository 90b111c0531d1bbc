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

// Toy is the Cause of a topic that a sprite shows.
func Toy(s *stage.Stage, sprite art.Sprite) func(geom.Rect) {
	return func(r geom.Rect) { s.Sprite(sprite, r.Inset(2), art.White) }
}

// drawRuleCards lays the instructions out as a hand of cards, and reports whether they were pressed.
// Words that are too long for that are listed on one card.
func drawRuleCards(s *stage.Stage, r geom.Rect, topics []Topic) bool {
	spot := ui.Spot{ID: "how", Label: s.Say("How to play")}
	t := s.Touch(r, spot)
	s.FocusRing(r, 18, t)
	s.Text(spot.Label, r.CutBottom(32, 0).Shift(0, -8), labelType())
	r = r.Shift(0, -8)
	s.Glow(r.Pad(-40, -20).Shift(4, 16), art.Black.Alpha(0.6))
	if t.Hover && !t.Held {
		r = r.Shift(0, -5)
	}
	words := r.Cell(0, len(topics), 1, 0).Middle(r.W/float64(len(topics))-6, cardWords)
	if slices.ContainsFunc(topics, func(topic Topic) bool { return !topic.fits(s, words) }) {
		listTopics(s, s.Paper(r.Pad(0, -6).Shift(0, -6), art.Ivory), topics)
	} else {
		fanTopics(s, r, topics)
	}
	if t.Clicked {
		s.Play(cue.Button)
	}
	return t.Clicked
}

// cardWords is the most of a small card's height that its words take.
const cardWords = 74

func topicType() canvas.Type { return canvas.Heavy(canvas.Small).In(art.Ink) }

func fanTopics(s *stage.Stage, r geom.Rect, topics []Topic) {
	colors := []art.Color{art.Sky, art.Lamp, art.Rose, art.Mint}
	for i, topic := range topics {
		side := 2*float64(i)/float64(len(topics)-1) - 1
		card := r.Cell(i, len(topics), 1, 0).Shift(0, 9*side*side-4-14*topic.Lit)
		s.Moving(art.BlankCard(), card.Pad(-2, 2), canvas.Posed(1, 0.08*side).Tinted(colors[i].Mix(art.White, 0.1+0.25*topic.Lit)))
		words := geom.R(card.X, card.Bottom()-62, card.W, 54).Pad(9, 0)
		if !topic.fits(s, words) {
			words = words.Pad(-6, 0)
		}
		if !topic.fits(s, words) {
			words.Y, words.H = words.Bottom()-cardWords, cardWords
		}
		s.Text(topic.Text, words.Shift(-2*side, 0), topicType().Centered())
		toy := math.Floor(min(card.W-20, words.Y-card.Y-10))
		topic.Cause(geom.R(card.Center().X-toy/2+2*side, words.Y-toy, toy, toy))
	}
}

func listTopics(s *stage.Stage, r geom.Rect, topics []Topic) {
	for i, topic := range topics {
		row := r.Pad(0, -8).Cell(i, 1, len(topics), 0)
		toy := math.Floor(min(42, row.H))
		topic.Cause(row.CutLeft(toy, 6).Middle(toy, toy))
		s.Text(topic.Text, row, topicType())
	}
}
