package flyingboard

import (
	"strconv"

	"lcr/internal/night/cast"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
)

const (
	cardHead      = 100
	outcomeHeight = 42
)

// Card is one of the things that a lucky wheel offers.
type Card struct {
	Title, Gist lang.Text
	Picture     art.Sprite
	Tint        art.Color
	// Outcomes has one for each rival who could be picked.
	Outcomes []Outcome
}

// Outcome is a plane's move from one square to another.
type Outcome struct {
	Who      cast.Character
	From, To int
	// With is whose place it takes, if anybody's.
	With *cast.Character
}

// Draw draws the card.
func (k Card) Draw(c *canvas.Canvas, r geom.Rect) {
	const picture, keyRoom = 60, 30
	c.Fill(r.Shift(0, 10), 26, art.Night.Alpha(0.45))
	c.Fill(r, 26, art.Ink)
	c.Fill(r.Inset(3), 23, art.White)
	c.Shade(r.Inset(9), 18, k.Tint.Mix(art.Blue, 0.12), k.Tint.Mix(art.White, 0.3))
	r = r.Pad(18, 0)
	head := r.CutTop(cardHead, 0)
	head.CutTop(12, 0)
	c.Text(c.Say(k.Gist), head.CutBottom(26, 0), canvas.Heavy(canvas.Body).In(art.Ink).Centered())
	c.Sprite(k.Picture, head.CutRight(picture, 0).Middle(picture, picture), art.White)
	head.CutLeft(keyRoom, 0)
	c.Text(c.Say(k.Title), head, canvas.Title(canvas.Display-6))
	for _, outcome := range k.Outcomes {
		outcome.draw(c, r.CutTop(outcomeHeight, 0).Pad(0, 2), k.Picture)
	}
}

func (o Outcome) draw(c *canvas.Canvas, r geom.Rect, cause art.Sprite) {
	c.Fill(r, r.H/2, art.White)
	r = r.Pad(10, 0)
	if o.With != nil {
		cause = art.Head(*o.With)
	}
	c.Sprite(art.Head(o.Who), r.CutLeft(r.H, 0), art.White)
	c.Sprite(cause, r.CutRight(r.H, 0), art.White)
	color := art.Green
	if o.To < o.From {
		color = art.Red
	}
	style, side := canvas.Heavy(canvas.Heading-2).Centered(), (r.W-28)/2
	c.Text(strconv.Itoa(o.From), r.CutLeft(side, 0), style.In(art.Ink))
	c.Text(strconv.Itoa(o.To), r.CutRight(side, 0), style.In(color))
	c.Sprite(art.SignArrow.Sprite(), r.Middle(r.W, r.W), color)
}
