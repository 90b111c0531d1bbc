// Package book has the screens of the family book.
package book

import (
	"lcr/game/stage"
	"lcr/game/theatre"
	"lcr/internal/files/stats"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
	"lcr/render"
)

// chapter is a part of the family book. It is the id of its tab.
type chapter ui.ID

const (
	eveningsChapter chapter = "evenings"
	peopleChapter   chapter = "people"
	diceChapter     chapter = "fair-dice"
)

// book is the family book: the evenings, the people, and how the dice have fallen.
type book struct {
	back    stage.Scene
	stats   stats.Stats
	loaded  bool
	chapter chapter

	album  album
	people peoplePages
	fair   fairDice
}

// Open shows what the history adds up to.
func Open(s *stage.Stage) {
	b := &book{back: s.Scene, chapter: eveningsChapter}
	b.people.write = func(change func() error) { b.write(s, change) }
	s.Show(b)
	b.read(s)
}

// read adds the history up in the background.
func (b *book) read(s *stage.Stage) {
	now := s.Now
	s.Jobs.Add(func() func() {
		sums, notices := stats.Read(s.Store, now)
		return func() {
			b.stats, b.loaded = sums, true
			for _, notice := range notices {
				s.NotifyOnce(notice)
			}
		}
	})
}

// write stores a change, and reads the book again, with what any other window has changed.
func (b *book) write(s *stage.Stage, change func() error) {
	s.Jobs.Add(func() func() {
		err := change()
		return func() {
			if err != nil {
				s.Notify("%s", s.Language.Sentence(err))
			}
			b.read(s)
		}
	})
}

func (b *book) Frame(s *stage.Stage) {
	s.Layer("book")
	t := theatre.NewPage(s)
	t.DrawHall()
	open := drawSpread(s.Canvas, t.Strip(90, 522).Middle(min(t.Area.W-20, 1230), 522))
	title := s.Say("Family book")
	t.DrawHeadline(title, title, t.Strip(8, 80).Pad(ui.PagerWidth, 0))
	b.tabs(s, t.Foot().Middle(min(t.Foot().W, 1000), stage.ButtonHeight))
	switch {
	case !b.loaded:
		open.drawBlank(s, art.Hopeful, "Reading the history…")
	case b.chapter == diceChapter:
		b.fair.frame(t, open, b.stats.Dice)
	case len(b.stats.Evenings) == 0:
		open.drawBlank(s, art.Asleep, "No finished games yet. Play one, and it will be here.")
	case b.chapter == peopleChapter:
		b.people.frame(t, open, b.stats.People)
	default:
		b.album.frame(t, open, b.stats.Evenings)
	}
}

func (b *book) tabs(s *stage.Stage, foot geom.Rect) {
	if b.people.merging != nil { // Its Cancel takes their place.
		return
	}
	if s.Button(foot.CutLeft(180, 36), ui.Button{ID: "back", Label: s.Say("Back"), Key: ui.Back}) {
		s.Show(b.back)
	}
	for i, tab := range []struct {
		chapter chapter
		label   lang.Text
	}{{eveningsChapter, "Evenings"}, {peopleChapter, "People"}, {diceChapter, "Fair dice"}} {
		spot := ui.Spot{ID: ui.ID(tab.chapter), Label: s.Say(tab.label), Selected: b.chapter == tab.chapter}
		if s.Choice(foot.Cell(i, 3, 1, 10), spot) {
			b.chapter = tab.chapter
		}
	}
}

// spread is the room on the left and the right page of the open book.
type spread [2]geom.Rect

// drawSpread draws an open book: its cover, the edges of its leaves, and two pages that curve into the spine.
func drawSpread(c *canvas.Canvas, r geom.Rect) (open spread) {
	const corner, leaves = 24, 3
	c.Halo(r.Inset(-6).Shift(0, 10), corner, 18, art.Night.Alpha(0.7))
	c.Fill(r, corner, art.Ink)
	c.Shade(r.Inset(canvas.InkLine), corner-canvas.InkLine, art.Green.Mix(art.Meadow, 0.25), art.FeltDark)
	c.Outline(r.Inset(7), corner-7, 2, art.Gold)
	block := r.Pad(15, 12)
	for side := range open {
		page, outward := block.Cell(side, 2, 1, -2), float64(2*side-1)
		for range leaves {
			c.Fill(page, 12, art.WoodDark)
			c.Shade(page.Inset(1.5), 11, art.Ivory, art.Cream)
			page = geom.R(page.X+2-2*outward, page.Y, page.W-4, page.H-3)
		}
		open[side] = page.Pad(14, 8).Shift(4*outward, 2)
	}
	drawGutter(c, block.Middle(64, block.H-8).Shift(0, -3))
	return open
}

// drawGutter shades the pages towards the spine.
func drawGutter(c *canvas.Canvas, r geom.Rect) {
	shade, light := art.WoodDark.Alpha(0.3), art.WoodDark.Alpha(0)
	for _, edge := range []float64{0, 1} {
		render.Wash(c,
			render.Tint(r.At(edge, 0), light), render.Tint(r.At(0.5, 0), shade),
			render.Tint(r.At(edge, 1), light), render.Tint(r.At(0.5, 1), shade))
	}
}

// drawBlank has the owl say why there is nothing to see.
func (open spread) drawBlank(s *stage.Stage, mood art.Mood, why lang.Text) {
	frame := open[0].Middle(min(open[0].W-24, 440), 380)
	s.Vignette(drawMount(s.Canvas, frame), art.Azure, stage.Owl(mood))
	s.Text(s.Say(why), open[1].Inset(30), canvas.Heavy(canvas.Heading).In(art.Well).Centered())
}

// drawMount draws the white edge of a photograph that is stuck on a page, and returns the room inside it.
func drawMount(c *canvas.Canvas, r geom.Rect) geom.Rect {
	c.Halo(r.Inset(-3).Shift(0, 4), 6, 8, art.WoodDark.Alpha(0.5))
	c.Fill(r, 4, art.White)
	return r.Inset(mountEdge)
}

// mountEdge is the width of a photograph's white edge.
const mountEdge = 8
