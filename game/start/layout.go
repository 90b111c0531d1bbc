// Package start has the parts of a game's start screen: its layout, the party's chairs, the stake and the buttons.
package start

import (
	"lcr/game/stage"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/screen/art"
	"lcr/internal/screen/cue"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
)

// Layout divides the start screen of a game: the room, with the far half of a table across its foot.
type Layout struct {
	// Logo is above the chairs.
	// Gist and Legend are on the felt, for the instructions.
	Logo, Gist, Legend geom.Rect
	// Left and Right are beside Start, for a number each. They stand clear of the foot, as a refusal goes under them.
	Left, Right geom.Rect
	// Lively is set while things may move for show.
	Lively bool

	table geom.Rect
	// saved is for who is in the saved game, main for Start, and foot for the lesser buttons.
	saved, main, foot geom.Rect
}

// NewLayout starts a start screen.
func NewLayout(s *stage.Stage, p *Party) Layout {
	const rimHeight, tableDepth = 342, 620
	if p.WithPhones() {
		s.Layer(string(p.Table.Game) + "-party")
	} else {
		s.Layer(string(p.Table.Game) + "-setup")
	}
	s.Sound.Music(cue.Calm)
	middle, rim := s.Bounds.Center().X, s.Bounds.H-rimHeight
	strip := func(below, w, h float64) geom.Rect { return geom.R(middle-w/2, rim+below, w, h) }
	aside := min(s.Bounds.W/2-130, 440)
	layout := Layout{
		Logo: geom.Around(geom.Pt(middle, (rim-130)/2), min(640, s.Bounds.W-490), 204),
		Gist: strip(66, 820, 32), Legend: strip(99, min(s.Bounds.W-30, 1040), 54),
		Left: strip(178, 220, 88).Shift(-aside, 0), Right: strip(178, 220, 88).Shift(aside, 0),
		Lively: s.InFront() && s.Awake() && !s.Settings.ReducedMotion,
		table:  strip(0, 2.4*s.Bounds.W, tableDepth),
		saved:  strip(155, 900, 24), main: strip(184, 440, 76), foot: strip(268, 2*aside-208, 64),
	}
	s.Room(layout.table)
	return layout
}

// Topic is one entry of a start screen's legend.
type Topic struct {
	Picture art.Sprite
	Text    string
}

// DrawGist says in a sentence what a game is. While phones are invited, it says how to join.
func DrawGist(s *stage.Stage, p *Party, r geom.Rect, gist string) {
	if p.WithPhones() {
		gist = p.WayIn(s)
	}
	s.Text(gist, r, canvas.Heavy(canvas.Body).Outlined().Centered())
}

// DrawTopic draws a picture beside its words, in the middle of a cell. Lit, from 0 to 1, makes it stand out.
func DrawTopic(s *stage.Stage, cell geom.Rect, topic Topic, lit float64) {
	const picture, gap = 50, 10
	style := canvas.Heavy(canvas.Body).Outlined()
	words := cell
	words.CutLeft(picture, gap)
	words = words.Shift((words.W-s.Measure(topic.Text, words, style).W)/2, 0)
	at := geom.Pt(words.X-gap-picture/2, words.Center().Y)
	if lit > 0 {
		s.Glow(geom.Around(at, 2.2*picture, 2*picture), art.Lamp.Alpha(0.6*lit))
		style = style.In(art.Gold)
	}
	s.Moving(topic.Picture, geom.Around(at, picture, picture), canvas.Posed(1+0.15*lit, -0.12*lit))
	s.Text(topic.Text, words, style)
}

// drawCounter draws a number under its name, between a minus and a plus.
func drawCounter(s *stage.Stage, r geom.Rect, label string, id ui.ID, number *ui.Number) {
	s.Text(label, r.CutTop(32, 2), canvas.Heavy(canvas.Lead).Outlined().Centered())
	s.Stepper(r.CutTop(54, 0), id, number)
}

// OptionCounter draws an option that is a number. Only the host can change it.
func OptionCounter(s *stage.Stage, r geom.Rect, p *Party, key rules.OptionKey) {
	label, field := s.Kit(p.Table.Game).Options.Number(key)
	if p.May(protocol.Next) {
		drawCounter(s, r, s.Say(label), ui.ID(key), field)
		return
	}
	s.Text(s.Say(label), r.CutTop(32, 2), canvas.Heavy(canvas.Lead).Outlined().Centered())
	s.Text(field.Text, r.CutTop(54, 0), canvas.Heavy(canvas.Display).Outlined().Centered())
}
