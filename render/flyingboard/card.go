package flyingboard

import (
	"strconv"

	"lcr/internal/night/cast"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

const cardWidth, cardHeight = 216, 196

// Card is one of the things that a lucky wheel offers, or a rival to do it to.
type Card struct {
	Title, Gist string
	Picture     art.Sprite
	Tint        art.Color
	// Rival, if there is one, makes it a wide card with their face, in a Mood. It needs an Outcome.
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
	const picture, corner = 104, 26
	c.Fill(r.Shift(0, 6), corner, art.Night.Alpha(0.45))
	c.Fill(r, corner, art.Ink)
	if k.Rival != nil {
		k.drawRival(c, r)
		return
	}
	c.Shade(r.Inset(3), corner-3, art.Ivory, art.Cream)
	r = r.Inset(9)
	top := r.CutTop(82, 0)
	c.Shade(top, 18, k.Tint.Mix(art.Purple, 0.35), k.Tint.Mix(art.White, 0.2))
	c.Glow(top.Inset(2), art.White.Alpha(0.8))
	c.Sprite(k.Picture, top.Middle(picture, picture).Shift(0, -10), art.White)
	c.Text(k.Title, r.CutTop(42, 0), canvas.Heavy(canvas.Heading).In(art.Ink).Centered())
	r.CutBottom(6, 0)
	if k.Outcome != nil {
		k.Outcome.draw(c, r.Middle(r.W, 40).Shift(0, -2))
		return
	}
	c.Text(k.Gist, r.Pad(2, -2).Shift(0, -3), canvas.Plain(canvas.Small).In(art.Ink).Centered())
}

// drawRival fills a wide card with the rival, who leans out of it, and what would come of picking them.
func (k Card) drawRival(c *canvas.Canvas, r geom.Rect) {
	const corner, words = 23, 170
	color := art.CharacterColor(k.Rival.Who)
	k.Rival.drawMatesOver(c, geom.R(r.Right()-words, r.Y, words, r.H))
	r = r.Inset(canvas.InkLine)
	c.Shade(r, corner, color.Mix(art.White, 0.55), color.Mix(art.White, 0.1))
	seat := r.CutLeft(min(r.W-words, 136), 0)
	size := min(1.4*seat.W, 144)
	c.Glow(seat.Inset(2), art.White.Alpha(0.9))
	f := render.Figure{Who: k.Rival.Who, Bot: k.Rival.Crew[0].Bot, Mood: k.Mood, Resting: true}
	f.Draw(c, geom.R(seat.Center().X-size/2, seat.Bottom()-size, size, size))
	r.CutRight(10, 0)
	name, line, style := k.Rival.Name, r.CutTop(44, 0), canvas.Heavy(canvas.Heading).In(art.Ink).Centered()
	if !c.Fits(name, line, style) {
		name = k.Rival.Crew[0].Name
	}
	c.Text(name, line, style)
	k.Outcome.draw(c, r.CutTop(36, 0))
}

func (o Outcome) draw(c *canvas.Canvas, r geom.Rect) {
	c.Fill(r, r.H/2, art.White)
	r = r.Pad(6, 0)
	c.Sprite(art.Head(o.Who), r.CutLeft(r.H, 0), art.White)
	color := art.Green
	if o.To <= o.From {
		color = art.Red
	}
	style, side := canvas.Heavy(canvas.Body+2).Centered(), (r.W-26)/2
	c.Text(strconv.Itoa(o.From), r.CutLeft(side, 0), style.In(art.Ink))
	c.Text(strconv.Itoa(o.To), r.CutRight(side, 0), style.In(color))
	c.Sprite(art.SignArrow.Sprite(), r.Middle(r.W, r.W), color)
}
