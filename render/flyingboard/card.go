package flyingboard

import (
	"strconv"

	"lcr/internal/night/cast"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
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
	const picture, corner = 116, 26
	c.Fill(r.Shift(0, 6), corner, art.Night.Alpha(0.45))
	c.Fill(r, corner, art.Ink)
	if k.Rival != nil {
		k.drawRival(c, r)
		return
	}
	drawCardFace(c, r, k.Tint)
	r = r.Inset(9)
	top := r.CutTop(76, 0)
	c.Light(art.TurnLight(), top.Middle(170, 140).Shift(0, -8), art.White)
	c.Sprite(k.Picture, top.Middle(picture, picture).Shift(0, -14), art.White)
	c.Text(k.Title, r.CutTop(42, 0), canvas.Heavy(canvas.Heading).In(art.Ink).Centered())
	r.CutBottom(6, 0)
	if k.Outcome != nil {
		k.Outcome.draw(c, r.Middle(r.W, 40).Shift(0, -2))
		return
	}
	c.Text(k.Gist, r.Pad(2, -2).Shift(0, -3), canvas.Plain(canvas.Small).In(art.Ink).Centered())
}

// drawCardFace gives a card the bevel and the thickness of a tile.
func drawCardFace(c *canvas.Canvas, r geom.Rect, color art.Color) {
	const corner, depth = 23, 6
	r = r.Inset(canvas.InkLine)
	c.Fill(r, corner, color.Mix(art.Purple, 0.5))
	r.H -= depth
	c.Shade(r, corner, art.White, color.Mix(art.White, 0.3))
	c.Shade(r.Inset(3), corner-3, color, color.Mix(art.White, 0.55))
}

// drawRival fills a wide card with the rival, who flies out of it, and what would come of picking them.
func (k Card) drawRival(c *canvas.Canvas, r geom.Rect) {
	const words = 170
	drawCardFace(c, r, art.CharacterColor(k.Rival.Who).Mix(art.White, 0.2))
	r = r.Inset(canvas.InkLine)
	berth := r.CutLeft(min(r.W-words, 140), 0)
	size := min(1.1*berth.W, 132)
	c.Glow(berth.Inset(2), art.White.Alpha(0.9))
	f := k.Rival.crewed(k.Mood)
	f.At = berth.At(0.48, 1).Shift(0, -0.54*size)
	f.Draw(c, size)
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
