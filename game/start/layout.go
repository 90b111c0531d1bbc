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
	// Logo is above the chairs, and the invitation takes its place.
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

// NewLayout starts the start screen of a game that is played in chairs.
func NewLayout(s *stage.Stage, p *Party) Layout {
	f := layOut(s, p)
	s.Room(f.table)
	return f
}

// BareLayout is NewLayout for a game that draws its own background. It returns the oval that the chairs stand round.
func BareLayout(s *stage.Stage, p *Party) (Layout, geom.Rect) {
	f := layOut(s, p)
	return f, f.table
}

// FormLayout starts a start screen that has no chairs, and returns the felt that it leaves for a form.
func FormLayout(s *stage.Stage, p *Party) (Layout, geom.Rect) {
	const deeper = 190
	f := layOut(s, p)
	f.table = f.table.Shift(0, -deeper).Pad(-0.3*f.table.W, 0)
	s.Room(f.table)
	felt := geom.R(f.table.Center().X-460, f.table.Y+34, 920, s.Bounds.H-f.table.Y-46)
	buttons := felt.CutBottom(64, 22)
	f.main = buttons.Middle(f.main.W, buttons.H)
	f.foot = buttons.CutRight(220, 0).Pad(0, 6)
	f.Logo = f.Logo.Shift(0, -8)
	return f, felt
}

func layOut(s *stage.Stage, p *Party) Layout {
	const rimHeight, tableDepth = 330, 620
	if p.WithPhones() {
		s.Layer(string(p.Table.Game) + "-party")
	} else {
		s.Layer(string(p.Table.Game) + "-setup")
	}
	s.Sound.Music(cue.Calm)
	middle, rim, width := s.Bounds.Center().X, s.Bounds.H-rimHeight, 1.3*geom.Clamp(s.Bounds.W, 1200, 1400)
	strip := func(below, w, h float64) geom.Rect { return geom.R(middle-w/2, rim+below, w, h) }
	return Layout{
		Logo: geom.Around(geom.Pt(middle, (rim-136)/2), min(600, s.Bounds.W-410), 200),
		Gist: strip(66, 620, 26), Legend: strip(96, 800, 54),
		Left: strip(180, 184, 108).Shift(-378, 0), Right: strip(180, 184, 108).Shift(378, 0),
		Lively: s.InFront() && s.Awake() && !s.Settings.ReducedMotion,
		table:  strip(0, width, tableDepth),
		saved:  strip(153, 760, 24), main: strip(182, 440, 72), foot: strip(266, 570, 52),
	}
}

// Topic is one entry of a start screen's legend.
type Topic struct {
	Picture art.Sprite
	Text    string
}

// DrawGist says in a sentence or two what a game is.
func DrawGist(s *stage.Stage, r geom.Rect, gist string) {
	s.Text(gist, r, canvas.Heavy(canvas.Body).Outlined().Centered())
}

// DrawTopic draws a picture beside its words, in the middle of a cell. Lit, from 0 to 1, makes it stand out.
func DrawTopic(s *stage.Stage, cell geom.Rect, topic Topic, size, lit float64) {
	const picture, gap = 46, 10
	style := canvas.Heavy(size).Outlined()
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
	s.Text(label, r.CutTop(28, 4), canvas.Heavy(canvas.Lead).Outlined().Centered())
	s.Stepper(r.CutTop(54, 0), id, number)
}

// OptionCounter draws an option that is a number. Only the host can change it.
func OptionCounter(s *stage.Stage, r geom.Rect, p *Party, key rules.OptionKey) {
	label, field := s.Kit(p.Table.Game).Options.Number(key)
	if p.May(protocol.Next) {
		drawCounter(s, r, s.Say(label), ui.ID(key), field)
		return
	}
	s.Text(s.Say(label), r.CutTop(28, 4), canvas.Heavy(canvas.Lead).Outlined().Centered())
	s.Text(field.Text, r.CutTop(54, 0), canvas.Heavy(canvas.Display).Outlined().Centered())
}
