package ui

import (
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
)

// PagerWidth is the room that a list's page buttons take.
const PagerWidth = 230

// Pages is the place in a list that is too long to show at once.
type Pages struct {
	Page int
}

// Pager draws page buttons at the right of a strip, when a list needs them,
// and returns the range of items to show. The wheel over the list turns pages too.
func (u *UI) Pager(strip, list geom.Rect, id ID, p *Pages, items, perPage int) (first, end int) {
	last := max(0, items-1) / perPage
	if last > 0 {
		r := strip.CutRight(PagerWidth, 0)
		previous := Button{
			ID: id + "-previous", Label: u.Say("Previous page"), Sign: art.SignPrevious, SignOnly: true, Key: PageUp,
			Disabled: p.Page == 0,
		}
		if u.Button(r.CutLeft(min(r.H, 48), 2), previous) {
			p.Page--
		}
		next := Button{
			ID: id + "-next", Label: u.Say("Next page"), Sign: art.SignNext, SignOnly: true, Key: PageDown,
			Disabled: p.Page == last,
		}
		if u.Button(r.CutRight(min(r.H, 48), 2), next) {
			p.Page++
		}
		p.Page -= u.Wheel(list)
		strip = r
	}
	p.Page = max(0, min(p.Page, last))
	first, end = p.Page*perPage, min(items, (p.Page+1)*perPage)
	if last > 0 {
		u.Text(u.Say("%d–%d of %d", first+1, end, items), strip, canvas.Heavy(canvas.Small).Centered())
	}
	return first, end
}
