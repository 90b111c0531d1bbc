package flyingboard

import (
	"strconv"

	"lcr/internal/night/cast"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
)

// The one size at which a card's planes and things are baked.
const cardPlane, cardThing = 132, 150

// Card is one of the things that a lucky wheel offers, or a rival to do it to.
type Card struct {
	Title, Gist string
	// Bombs is set for a bomb, and else it is a swap.
	Bombs          bool
	Chooser, Rival *Plane
	// Mood is the rival's.
	Mood art.Mood
	// Outcome, if it is known, takes the place of the gist. A rival's card needs one.
	Outcome *Outcome
}

// Outcome is a plane's move from one square to another.
type Outcome struct {
	Who      cast.Character
	From, To int
}

// drawCardFrame draws a golden frame round a colour, and returns the room inside it.
func drawCardFrame(c *canvas.Canvas, r geom.Rect, rim float64, top, foot art.Color) geom.Rect {
	const corner = 26
	c.Fill(r, corner, art.Ink)
	c.Shade(r.Inset(canvas.InkLine), corner-canvas.InkLine, art.Gold.Mix(art.White, 0.6), art.GoldDark)
	r = r.Inset(canvas.InkLine + rim)
	c.Fill(r, corner-canvas.InkLine-rim, art.Ink)
	r = r.Inset(2)
	c.Shade(r, corner-canvas.InkLine-rim-2, top, foot)
	return r
}

// DrawVerb draws the card of a swap or a bomb, with the chooser doing it to a rival.
func (k Card) DrawVerb(c *canvas.Canvas, r geom.Rect) {
	top, foot := art.Color(0x58c4ffff), art.Color(0x1c38b0ff)
	if k.Bombs {
		top, foot = 0xffa858ff, 0xa81440ff
	}
	c.Halo(r.Inset(-10), 36, 30, top.Alpha(0.6))
	r = drawCardFrame(c, r, 6, top, foot)
	gist, title := canvas.Heavy(canvas.Body-2), canvas.Heavy(canvas.Display)
	gistHeight, titleHeight := 48.0, 58.0
	if r.H < 220 {
		gist, title, titleHeight = canvas.Plain(canvas.Small), canvas.Heavy(canvas.Heading), 42
	}
	r.CutBottom(8, 0)
	under, name := r.CutBottom(gistHeight, 0), r.CutBottom(titleHeight, 0)
	c.Sunburst(geom.R(r.X+4, r.Y+4, r.W-8, r.H+titleHeight), art.White.Alpha(0.4))
	k.drawScene(c, r)
	c.Text(k.Title, name, title.Outlined().Centered())
	if k.Outcome != nil {
		k.Outcome.draw(c, under.Middle(min(under.W-8, 220), 40))
		return
	}
	c.Text(k.Gist, under.Pad(4, -2), gist.Centered())
}

func (k Card) drawScene(c *canvas.Canvas, r geom.Rect) {
	scale := min(r.W/290, r.H/140)
	at := func(x, y float64) geom.Point { return r.Center().Shift(x*scale, y*scale) }
	thing := func(picture art.Sprite, at geom.Point, size, angle float64) {
		c.Moving(picture, geom.Around(at, cardThing, cardThing), canvas.Posed(size*scale, angle))
	}
	chooser, rival := k.Chooser.crewed(art.Delighted), k.Rival.crewed(art.Sweating)
	chooser.At, chooser.Scale, chooser.Tilt, chooser.Pilot.Look = at(-88, 2), scale, -0.16, geom.Pt(1, 0)
	rival.At, rival.Scale, rival.Tilt, rival.Pilot.Look = at(96, 16), 0.84*scale, -0.16, geom.Pt(-1, 0)
	rival.Leftwards = !k.Bombs
	if k.Bombs {
		rival.Tilt = 0.35
		thing(art.Blast(), at(84, 8), 1.1, 0.2)
	}
	rival.Draw(c, cardPlane)
	chooser.Draw(c, cardPlane)
	if k.Bombs {
		thing(art.Bomb(), at(14, -22), 0.62, -0.2)
	} else {
		thing(art.SwapArrows(), at(10, -20), 0.6, -0.16)
	}
}

// DrawRival draws a wide card with the rival, who flies out of it, and what would come of picking them.
func (k Card) DrawRival(c *canvas.Canvas, r geom.Rect) {
	const words = 170
	color := art.CharacterColor(k.Rival.Who)
	c.Halo(r.Inset(-4), 30, 14, color.Alpha(0.6))
	drawCardFrame(c, r, 3, color.Mix(art.White, 0.65), color.Mix(art.White, 0.1))
	r = r.Inset(canvas.InkLine)
	berth := r.CutLeft(min(r.W-words, 140), 0)
	c.Sunburst(berth.Inset(7), art.White.Alpha(0.7))
	f := k.Rival.crewed(k.Mood)
	f.Scale = min(1, 1.1*berth.W/cardPlane)
	f.At, f.Tilt = berth.At(0.5, 1).Shift(0, -0.54*f.Scale*cardPlane), -0.1
	f.Draw(c, cardPlane)
	r.CutRight(10, 0)
	c.Text(k.Rival.Pilot().Name, r.CutTop(44, 0), canvas.Heavy(canvas.Lead).In(art.Ink).Centered())
	k.Outcome.draw(c, r.CutTop(34, 0))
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
