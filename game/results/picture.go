package results

import (
	"lcr/game/stage"
	"lcr/game/theatre"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	pictures "lcr/internal/screen/picture"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
)

const floorDepth, podiumDepth = pictures.FloorDepth, pictures.PodiumDepth

// margin is the room between the corners' buttons and the edge of the window.
const margin = 20

// picture is a scene at one moment.
type picture struct {
	theatre.Page
	age float64
	// moving is false with reduced motion, which shows only how the scene ends.
	moving bool
}

// newPicture is a scene some seconds into it.
func newPicture(s *stage.Stage, age float64) picture {
	t := picture{Page: theatre.NewPage(s), age: age, moving: !s.Settings.ReducedMotion}
	if !t.moving {
		t.age = calmAt
	}
	return t
}

// popped goes from 0 to 1, and a little beyond on the way, in the moment after a time.
func (t picture) popped(at float64) float64 { return tween.Overshoot(tween.Span(t.age, at, at+0.4)) }

// popHeadline pops words up on a ribbon.
func (t picture) popHeadline(words, name string, r geom.Rect) {
	t.Pop(r.Center(), 0.5*(t.popped(0)-1))
	t.DrawHeadline(words, name, r)
	t.Pop(geom.Point{}, 0)
}

// fitsLogo reports whether words are short enough for a logo's letters of some size, which may shrink by about half.
func (t picture) fitsLogo(words string, r geom.Rect, size float64) bool {
	return t.Width(words, canvas.Heavy(0.45*size/t.TextScale())) <= r.W
}

// headline is the place of the title, between the corners' buttons.
func (t picture) headline() geom.Rect { return t.Strip(14, 84).Pad(cornerButton+8, 0) }

// drawUnder writes in a colour on a dark band under the headline.
func (t picture) drawUnder(words string, strip geom.Rect, color art.Color) {
	if words == "" {
		return
	}
	room, style := strip.Pad(10, 0), canvas.Heavy(canvas.Body+2).In(color).Centered()
	written := t.Measure(words, room, style)
	t.Fill(room.Middle(written.W+40, max(38, written.H+4)), 19, art.Night.Alpha(0.85))
	t.Text(words, room, style)
}

// drawNote writes on the front of the stage, over the buttons.
func (t picture) drawNote(words string) { t.Text(words, t.note(), noteType()) }

func (t picture) note() geom.Rect { return t.Strip(612, 30) }

func noteType() canvas.Type { return canvas.Heavy(canvas.Body - 2).In(art.Lilac).Outlined().Centered() }
