package flyingboard

import (
	"strconv"

	"lcr/internal/night/cast"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// The size of a card, and the smaller one that it takes where it would hide a plane.
const (
	cardWidth, cardHeight           = 280, 264
	smallCardWidth, smallCardHeight = 216, 188
)

// Card is one of the things that a lucky wheel offers, or a rival to do it to.
type Card struct {
	Title, Gist string
	Picture     art.Sprite
	Tint        art.Color
	// Chooser shows the picture off.
	Chooser cast.Character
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
	const corner = 26
	c.Fill(r.Shift(0, 6), corner, art.Night.Alpha(0.45))
	c.Fill(r, corner, art.Ink)
	face := r.Inset(canvas.InkLine)
	c.Fill(face, corner-canvas.InkLine, art.Cream.Mix(art.Plum, 0.3))
	face.H -= 4 // The card's thickness shows below it.
	c.Fill(face, corner-canvas.InkLine, art.Cream)
	if k.Rival != nil {
		k.drawRival(c, r)
		return
	}
	margin, gist := 18.0, canvas.Heavy(canvas.Small+2)
	if r.H <= smallCardHeight+1 {
		margin, gist = 2, canvas.Plain(canvas.Small)
	}
	r = r.Inset(10)
	r.CutBottom(4+margin/2, 0)
	foot, title := r.CutBottom(58, 0), r.CutBottom(42, margin/6)
	drawCardWindow(c, r, k.Tint)
	chooser := render.Figure{Who: k.Chooser, Mood: art.Delighted, Look: geom.Pt(1, 0), Reach: 1}
	chooser.Draw(c, geom.Around(r.At(0.27, 0.5), r.H, r.H).Shift(0, -2))
	c.Sprite(k.Picture, geom.Around(r.At(0.74, 0.5), 0.85*r.H, 0.85*r.H), art.White)
	c.Text(k.Title, title, canvas.Heavy(canvas.Heading).In(art.Ink).Centered())
	if k.Outcome != nil {
		k.Outcome.draw(c, foot.Middle(foot.W-2*margin, 40))
		return
	}
	c.Text(k.Gist, foot.Pad(margin, -2), gist.In(art.Purple.Mix(art.Ink, 0.3)).Centered())
}

// drawCardWindow draws the coloured ground of a card's picture.
func drawCardWindow(c *canvas.Canvas, r geom.Rect, color art.Color) {
	const corner = 17
	c.Fill(r, corner, art.Ink)
	r = r.Inset(canvas.InkLine)
	c.Shade(r, corner-canvas.InkLine, color, color.Mix(art.White, 0.35))
	c.Sunburst(r, art.White.Alpha(0.4))
}

// drawRival fills a wide card with the rival, who flies out of it, and what would come of picking them.
func (k Card) drawRival(c *canvas.Canvas, r geom.Rect) {
	const words = 170
	r = r.Inset(canvas.InkLine)
	berth := r.CutLeft(min(r.W-words, 140), 0)
	size := min(1.1*berth.W, 132)
	drawCardWindow(c, berth.Inset(6).Shift(0, -1), art.CharacterColor(k.Rival.Who).Mix(art.White, 0.3))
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
