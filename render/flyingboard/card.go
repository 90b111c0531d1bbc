package flyingboard

import (
	"strconv"

	"lcr/internal/night/cast"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

const cardWidth, cardHeight = 214, 292

// Card is one of the things that a lucky wheel offers, or a rival to do it to.
type Card struct {
	Title, Gist string
	Picture     art.Sprite
	Tint        art.Color
	// Rival, if there is one, takes the place of the title, and is in a Mood.
	Rival *Plane
	Mood  art.Mood
	// Outcome, if it is known, takes the place of the gist.
	Outcome *Outcome
}

// Outcome is a plane's move from one square to another.
type Outcome struct {
	Who      cast.Character
	From, To int
}

// Draw draws the card.
func (k Card) Draw(c *canvas.Canvas, r geom.Rect) {
	const picture, figure, badge = 124, 156, 56
	c.Fill(r.Shift(0, 10), 26, art.Night.Alpha(0.45))
	c.Fill(r, 26, art.Ink)
	c.Fill(r.Inset(3), 23, art.Ivory)
	r = r.Inset(10)
	top, ground, title := r.CutTop(144, 2), k.Tint, k.Title
	if k.Rival != nil {
		ground, title = art.CharacterColor(k.Rival.Who), k.Rival.Name
	}
	c.Shade(top, 17, ground.Mix(art.Purple, 0.35), ground.Mix(art.White, 0.2))
	c.Glow(top.Inset(2), art.White.Alpha(0.8))
	if k.Rival == nil {
		c.Sprite(k.Picture, top.Middle(picture, picture), art.White)
	} else {
		f := render.Figure{Who: k.Rival.Who, Bot: k.Rival.Bot, Mood: k.Mood, Resting: true}
		f.Draw(c, geom.R(top.Center().X-figure/2, top.Bottom()-figure, figure, figure))
		disc := geom.Around(top.At(0, 0).Shift(10, 10), badge, badge)
		c.Sprite(k.Picture, c.Pill(disc, k.Tint, 0).Inset(5), art.White)
	}
	c.Text(title, r.CutTop(50, 0), canvas.Heavy(canvas.Heading+4).In(art.Ink).Centered())
	r.CutBottom(8, 0)
	if k.Outcome != nil {
		k.Outcome.draw(c, r.Middle(r.W, 48).Shift(0, -3))
		return
	}
	c.Text(k.Gist, r.Pad(0, -3), canvas.Plain(canvas.Body-2).In(art.Ink).Centered())
}

func (o Outcome) draw(c *canvas.Canvas, r geom.Rect) {
	c.Fill(r, r.H/2, art.Cream.Mix(art.GoldDark, 0.12))
	r = r.Pad(10, 0)
	c.Sprite(art.Head(o.Who), r.CutLeft(r.H, 0), art.White)
	color := art.Green
	if o.To <= o.From {
		color = art.Red
	}
	style, side := canvas.Heavy(canvas.Lead).Centered(), (r.W-30)/2
	c.Text(strconv.Itoa(o.From), r.CutLeft(side, 0), style.In(art.Ink))
	c.Text(strconv.Itoa(o.To), r.CutRight(side, 0), style.In(color))
	c.Sprite(art.SignArrow.Sprite(), r.Middle(r.W, r.W), color)
}
