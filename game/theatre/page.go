// Package theatre is the hall in which winners are cheered and scores are read, and the props that stand in it.
package theatre

import (
	"lcr/game/export"
	"lcr/game/stage"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/picture"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
	"lcr/render"
)

// PeoplePerPage is a whole party.
const PeoplePerPage = 20

// Page is a screen that is set in the theatre.
type Page struct {
	*stage.Stage
	// Area is the part of the window that holds the scene.
	Area geom.Rect
}

// NewPage sets the scene in the middle of the window.
func NewPage(s *stage.Stage) Page { return Page{s, s.Bounds.Middle(s.Bounds.W, canvas.MinHeight)} }

// DrawHall draws the backcloth, the curtains and the boards.
func (p Page) DrawHall() { p.Rays(p.Area.Y + picture.FloorDepth) }

// Strip is a band across the scene, at a depth in it.
func (p Page) Strip(y, h float64) geom.Rect { return geom.R(20, p.Area.Y+y, p.Area.W-40, h) }

// Foot is the place of the buttons.
func (p Page) Foot() geom.Rect { return p.Strip(648, 60) }

// DrawHeadline writes words on a ribbon. Those that are too long for one are small enough for the longest name among them.
func (p Page) DrawHeadline(words, name string, r geom.Rect) {
	title := canvas.Title(canvas.Display)
	if 0.8*p.Width(words, title) < r.W-2*r.H {
		p.Ribbon(r, words)
		return
	}
	// Left to itself, the text would break a long name in two rather than shrink this far.
	title.Size *= min(1, 0.96*r.W/p.Width(name, title))
	p.Text(words, r, title)
}

// Leaf turns the pages of a list, and returns the range of items to show.
func (p Page) Leaf(id ui.ID, pages *ui.Pages, items, perPage int) (first, end int) {
	strip := p.Strip(26, 44)
	if items > perPage { // The count needs a plain ground.
		p.Fill(geom.R(strip.Right()-ui.PagerWidth, strip.Y, ui.PagerWidth, strip.H), strip.H/2, art.Night.Alpha(0.85))
	}
	return p.Pager(strip, p.Area, id, pages, items, perPage)
}

// Announce has the owl say why there is nothing to see yet.
func Announce(s *stage.Stage, r geom.Rect, mood art.Mood, text lang.Text) {
	r = r.Middle(min(r.W, 760), min(r.H, 360))
	s.Star(r.CutLeft(0.75*r.H, 36), stage.Owl(mood))
	s.Bubble(r, s.Say(text))
}

// SomeNames words as many names as fit a box, and counts the rest.
func SomeNames(c *canvas.Canvas, names []string, room geom.Rect, style canvas.Type, word func(lang.Phrase) string) string {
	words := word(lang.And(names))
	for shown := len(names) - 1; shown > 0 && !c.Fits(words, room, style); shown-- {
		words = word(lang.Later("%s and %d more", lang.Commas(names[:shown]), len(names)-shown))
	}
	if !c.Fits(words, room, style) {
		return render.Shortened(c, words, room, style)
	}
	return words
}

// PictureFile saves a finale's picture.
func PictureFile(draw func() ([]byte, error)) export.File {
	return export.File{
		Name: "pictures/evening", Extension: ".png", Title: "The picture", Advice: "Send it to everyone who played.",
		Make: draw,
	}
}
