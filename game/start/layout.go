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
	// Gist and Legend are for the instructions. Gist has no height above a saved game.
	Logo, Gist, Legend geom.Rect
	// Left and Right are beside Start, for a number each. They stand clear of the keys, as a refusal goes under them.
	Left, Right geom.Rect
	// Lively is set while things may move for show.
	Lively bool

	table geom.Rect
	// roomy is set while the gist is on the wall.
	roomy bool
	// note is for the round and the stake, or who is in the saved game, and main for Start.
	note, main geom.Rect
}

// logoWidth leaves room for the signs on the wall.
func logoWidth(s *stage.Stage) float64 { return min(660, s.Bounds.W-480) }

// NewLayout starts a start screen. Where the felt has nothing to say but the legend, the gist goes under the logo,
// and the chairs get the room.
func NewLayout(s *stage.Stage, p *Party) Layout {
	const tableDepth, gistHeight = 620, 32
	if p.WithPhones() {
		s.Layer(string(p.Table.Game) + "-party")
	} else {
		s.Layer(string(p.Table.Game) + "-setup")
	}
	s.Sound.Music(cue.Calm)
	middle, rim := s.Bounds.Center().X, s.Bounds.H-358
	strip := func(below, w, h float64) geom.Rect { return geom.R(middle-w/2, rim+below, w, h) }
	aside := min(s.Bounds.W/2-130, 384)
	layout := Layout{
		Logo: geom.Around(geom.Pt(middle, (rim-174)/2), logoWidth(s), 166),
		Gist: strip(55, 820, 32), Legend: strip(92, min(s.Bounds.W-40, 1020), 78),
		Left: strip(192, 224, 82).Shift(-aside, 0), Right: strip(192, 224, 82).Shift(aside, 0),
		Lively: s.InFront() && s.Awake() && !s.Settings.ReducedMotion,
		table:  strip(0, 2.4*s.Bounds.W, tableDepth),
		note:   strip(159, 900, 26), main: strip(191, 440, 86),
	}
	switch _, saved := p.saved(); {
	case saved && !p.WithPhones(): // They know the game, and the save needs the gist's line.
		layout.Gist.H, layout.Legend.Y, layout.note = 0, rim+68, strip(150, 900, 32)
	case saved || p.hasNote():
		layout.Gist, layout.Legend = strip(52, 820, 28), strip(81, layout.Legend.W, 76)
	case !p.WithPhones() && !p.HasCrews():
		layout.table.Y, layout.Legend.Y, layout.roomy = rim+gistHeight, rim+97, true
	}
	s.CloseRoom(layout.table, s.Kit(p.Table.Game).Chest.Lining)
	s.Glow(layout.main.Pad(-170, -60), art.Lamp.Alpha(0.3))
	if !s.OnAirfield() {
		drawRail(s)
	}
	return layout
}

// drawRail draws the near edge of the table, on which the keys lie.
func drawRail(s *stage.Stage) {
	rail := geom.R(-2, s.Bounds.H-art.FootHeight-3, s.Bounds.W+4, art.FootHeight+5)
	s.Fill(rail.CutTop(2, 0), 0, art.Ink)
	s.Fill(rail.CutTop(2, 0), 0, art.GoldDark)
	s.Shade(rail.CutTop(8, 0), 0, art.WoodLight, art.WoodDark.Mix(art.WoodLight, 0.3))
	s.Shade(rail, 0, art.WoodDark.Mix(art.WoodLight, 0.3), art.WoodDark.Mix(art.Ink, 0.35))
}

// felt is the instructions' place on the table.
func (l Layout) felt() geom.Rect {
	if l.roomy {
		return l.Legend.Pad(0, -4)
	}
	return l.Gist.Union(l.Legend)
}

// drawNote writes on a plate over Start.
func (l Layout) drawNote(s *stage.Stage, words string) {
	if words == "" {
		return
	}
	style := canvas.Heavy(canvas.Body).In(art.Gold).Centered()
	s.Fill(l.note.Middle(s.Measure(words, l.note, style).W+28, l.note.H), l.note.H/2, art.Night.Alpha(0.95))
	s.Text(words, l.note, style)
}

// Topic is one entry of a start screen's legend.
type Topic struct {
	Text string
	// Cause draws a toy in a square. Effect, if it is set, draws what follows from it in a strip above the words.
	Cause, Effect func(r geom.Rect)
	// Lit, from 0 to 1, makes it stand out.
	Lit float64
}

// DrawGist says in a sentence what a game is. While phones are invited, it says how to join.
func DrawGist(s *stage.Stage, p *Party, layout Layout, gist string) {
	r, style := layout.Gist, canvas.Heavy(canvas.Body).Outlined().Centered()
	if p.WithPhones() {
		gist = p.WayIn(s)
	}
	if layout.roomy {
		style = canvas.Heavy(canvas.Body - 2).In(art.Cream).Centered()
		s.Fill(r.Middle(s.Measure(gist, r, style).W+40, r.H+2), r.H, art.Night.Alpha(0.7))
	}
	if r.H > 0 {
		s.Text(gist, r, style)
	}
}

// DrawTopics prints a row of topics on the felt. Frames would pass for buttons.
func DrawTopics(s *stage.Stage, row geom.Rect, topics []Topic) {
	const toy, effect, gap, leastBetween, mostBetween = 62, 92, 10, 12, 72
	style, count := canvas.Heavy(canvas.Body).In(art.Mint.Mix(art.White, 0.55)), float64(len(topics))
	widths, total := make([]float64, len(topics)), 0.0
	for i, topic := range topics {
		widths[i] = s.Width(topic.Text, style) + 4
		if topic.Effect != nil {
			widths[i] = max(widths[i], effect)
		}
		total += widths[i]
	}
	room := row.W - count*(toy+gap)
	between := geom.Clamp((room-total)/(count-1), leastBetween, mostBetween)
	squeeze := min(1, (room-between*(count-1))/total)
	if squeeze < 1 { // Long words may take two lines.
		style.Size = canvas.Body - 2
	}
	row = row.Middle(count*(toy+gap)+squeeze*total+between*(count-1), row.H)
	for i, topic := range topics {
		square := row.CutLeft(toy, gap).Middle(toy, toy)
		words, ink := row.CutLeft(squeeze*widths[i], between), style.Color.Mix(art.Gold, topic.Lit)
		if topic.Lit > 0 {
			s.Glow(square.Union(words).Pad(-40, -10), art.Lamp.Alpha(0.3*topic.Lit))
		}
		topic.Cause(square)
		if topic.Effect != nil {
			topic.Effect(words.CutTop(42, -2))
			style = style.Centered()
		}
		s.Text(topic.Text, words, style.In(ink))
	}
}

// Toy is the Cause of a topic that a sprite shows.
func Toy(s *stage.Stage, sprite art.Sprite) func(geom.Rect) {
	return func(r geom.Rect) {
		s.Glow(r.Inset(-14), art.Lamp.Alpha(0.55))
		s.Sprite(sprite, r.Inset(4), art.White)
	}
}

// drawWood draws a piece of the table's wood that lies on the felt.
func drawWood(s *stage.Stage, r geom.Rect) {
	corner := min(30, r.H/2)
	s.Fill(r.Shift(0, 5), corner, art.Night.Alpha(0.35))
	s.Fill(r, corner, art.Ink)
	s.Shade(r.Inset(canvas.InkLine), corner-canvas.InkLine, art.WoodLight, art.WoodDark)
	s.Shade(r.Inset(canvas.InkLine+2), corner-canvas.InkLine-2, art.WoodDark.Mix(art.WoodLight, 0.3), art.WoodDark)
}

// Heading names what stands beside Start, on a wooden tray as tall as that, and returns the room for it.
func Heading(s *stage.Stage, r geom.Rect, label string) geom.Rect {
	drawWood(s, r.Pad(-8, -2))
	s.Text(label, r.CutTop(31, 0).Shift(0, 2), canvas.Heavy(canvas.Body-2).Centered())
	return r.CutTop(46, 0)
}

// drawCounter draws a number under its name, between a minus and a plus.
func drawCounter(s *stage.Stage, r geom.Rect, label string, id ui.ID, number *ui.Number) {
	s.Stepper(Heading(s, r, label), id, number)
}

// OptionCounter draws an option that is a number. Only the host can change it.
func OptionCounter(s *stage.Stage, r geom.Rect, p *Party, key rules.OptionKey) {
	label, field := s.Kit(p.Table.Game).Options.Number(key)
	if p.May(protocol.Next) {
		drawCounter(s, r, s.Say(label), ui.ID(key), field)
		return
	}
	r = Heading(s, r, s.Say(label))
	s.Groove(r)
	s.Text(field.Text, r, canvas.Heavy(canvas.Heading).Centered())
}
