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
	// Left and Right are beside Start, for a number each. They stand clear of the rail, as a refusal goes under them.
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
	const tableDepth, gistHeight = 620, 40
	if p.WithPhones() {
		s.Layer(string(p.Table.Game) + "-party")
	} else {
		s.Layer(string(p.Table.Game) + "-setup")
	}
	s.Sound.Music(cue.Calm)
	middle, rim := s.Bounds.Center().X, s.Bounds.H-358
	strip := func(below, w, h float64) geom.Rect { return geom.R(middle-w/2, rim+below, w, h) }
	aside := min(s.Bounds.W/2-135, 384)
	layout := Layout{
		Logo: geom.Around(geom.Pt(middle, (rim-156)/2), logoWidth(s), 196),
		Gist: strip(55, 820, 32), Legend: strip(92, min(s.Bounds.W-32, 988), 78),
		Left: strip(189, 220, 88).Shift(-aside, 0), Right: strip(189, 220, 88).Shift(aside, 0),
		Lively: s.InFront() && s.Awake() && !s.Settings.ReducedMotion,
		table:  strip(0, 2.4*s.Bounds.W, tableDepth),
		note:   strip(165, 900, 26), main: strip(196, 440, 84),
	}
	switch _, saved := p.saved(); {
	case saved && !p.WithPhones(): // They know the game, and the save needs the gist's line.
		layout.Gist.H, layout.Legend.Y, layout.note = 0, rim+70, strip(157, 900, 32)
	case saved || p.hasNote():
		layout.Gist, layout.Legend = strip(52, 820, 28), strip(82, layout.Legend.W, 76)
		layout.main = layout.main.Shift(0, 5)
	case !p.WithPhones() && !p.HasCrews():
		layout.table.Y, layout.Legend.Y, layout.roomy = rim+gistHeight+8, rim+108, true
		layout.Left.Y, layout.Right.Y, layout.main.Y = rim+195, rim+195, rim+204
	}
	s.CloseRoom(layout.table, s.Kit(p.Table.Game).Chest.Lining)
	s.Glow(layout.main.Pad(-170, -60), art.Lamp.Alpha(0.3))
	return layout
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
	s.Fill(l.note.Middle(s.Measure(words, l.note, style).W+28, l.note.H), l.note.H/2, art.Night.Alpha(0.7))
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
func DrawGist(s *stage.Stage, p *Party, r geom.Rect, gist string) {
	if p.WithPhones() {
		gist = p.WayIn(s)
	}
	if r.H > 0 {
		s.Text(gist, r, canvas.Heavy(canvas.Body).Outlined().Centered())
	}
}

// DrawTopics prints a row of topics on one inlay in the felt. Frames of their own would pass for buttons.
func DrawTopics(s *stage.Stage, row geom.Rect, topics []Topic) {
	const gap = 12
	style := topicStyle(s, topics, row.Cell(0, len(topics), 1, gap).W-row.H-20)
	s.Fill(row.Pad(0, 1), row.H/2, art.FeltDark.Mix(art.Night, 0.3).Alpha(0.6))
	row = row.Pad(8, 0)
	for i, topic := range topics {
		mat := row.Cell(i, len(topics), 1, gap)
		if topic.Lit > 0 {
			s.Glow(mat.Pad(-gap, -gap), art.Lamp.Alpha(0.3*topic.Lit))
		}
		words := mat.Pad(10, 4)
		needed := words.H + 8 + max(100, s.Measure(topic.Text, s.Bounds, style).W+4)
		words = words.Middle(min(words.W, needed), words.H) // They keep close to their toy.
		topic.Cause(words.CutLeft(words.H, 8))
		if topic.Effect != nil {
			topic.Effect(words.CutTop(42, -2))
		}
		s.Text(topic.Text, words, style.In(art.Mint.Mix(art.White, 0.4)).Centered())
	}
}

// topicStyle is one style for all topics: a small one, if any that has only one line would be wider than some room.
func topicStyle(s *stage.Stage, topics []Topic, room float64) canvas.Type {
	style := canvas.Heavy(canvas.Body - 2)
	for _, topic := range topics {
		if topic.Effect != nil && s.Measure(topic.Text, s.Bounds, style).W > room {
			return canvas.Plain(canvas.Small)
		}
	}
	return style
}

// Toy is the Cause of a topic that a sprite shows.
func Toy(s *stage.Stage, sprite art.Sprite) func(geom.Rect) {
	return func(r geom.Rect) {
		s.Glow(r.Inset(-14), art.Lamp.Alpha(0.55))
		s.Sprite(sprite, r.Inset(4), art.White)
	}
}

// Heading names what stands beside Start, and returns the room for that.
func Heading(s *stage.Stage, r geom.Rect, label string) geom.Rect {
	s.Text(label, r.CutTop(30, 6), canvas.Heavy(canvas.Body).Outlined().Centered())
	return r.CutTop(52, 0)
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
