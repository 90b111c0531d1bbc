package flyingboard

import (
	"strconv"

	"lcr/internal/night/cast"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
)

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
func (k Card) DrawVerb(c *canvas.Canvas, l *Layout, r geom.Rect) {
	top, foot := art.Color(0x58c4ffff), art.Color(0x1c38b0ff)
	if k.Bombs {
		top, foot = 0xffa858ff, 0xa81440ff
	}
	c.Halo(r.Inset(-10), 36, 30, top.Alpha(0.6))
	r = drawCardFrame(c, r, 6, top, foot)
	gist, title := canvas.Heavy(canvas.Body-2), canvas.Heavy(canvas.Display)
	const gistHeight, titleHeight = 52, 64
	r.CutBottom(10, 0)
	under, name := r.CutBottom(gistHeight, 0), r.CutBottom(titleHeight, 0)
	c.Glow(r, art.White.Alpha(0.6))
	k.drawScene(c, l, r)
	c.Text(k.Title, name, title.Outlined().Centered())
	if k.Outcome != nil {
		k.Outcome.draw(c, under.Middle(min(under.W-8, 220), 40))
		return
	}
	c.Text(k.Gist, under.Pad(4, -2), gist.Centered())
}

func (k Card) drawScene(c *canvas.Canvas, l *Layout, r geom.Rect) {
	scale := min(r.W/372, r.H/274)
	at := func(x, y float64) geom.Point { return r.Center().Shift(x*scale, y*scale) }
	chooser, rival := k.Chooser.crewed(art.Delighted), k.Rival.crewed(art.Sweating)
	chooser.At, chooser.Scale, chooser.Tilt, chooser.Pilot.Look = at(-84, -26), 170*scale/l.piece, -0.16, geom.Pt(1, 0)
	rival.At, rival.Scale, rival.Tilt, rival.Pilot.Look = at(88, 54), 150*scale/l.piece, -0.16, geom.Pt(-1, 0)
	rival.Leftwards = !k.Bombs
	thing := art.SwapArrows()
	if k.Bombs {
		rival.Tilt, thing = 0.35, art.Bomb()
		c.Moving(art.Blast(), l.effectPlace(at(76, 34)), canvas.Posed(180*scale/l.piece, 0.2))
	}
	rival.Draw(c, l.piece)
	chooser.Draw(c, l.piece)
	c.Moving(thing, l.thingPlace(at(64, -70)), canvas.Posed(125*scale/l.isle, -0.16))
}

// DrawRival draws a card with the rival in the sky of their land, and what would come of picking them.
func (k Card) DrawRival(c *canvas.Canvas, l *Layout, r geom.Rect) {
	color, weather := art.CharacterColor(k.Rival.Who), art.WeatherAt(float64(k.Rival.Square))
	c.Halo(r.Inset(-10), 36, 30, color.Alpha(0.6))
	r = drawCardFrame(c, r, 6, weather.Middle, weather.Deep)
	r.CutBottom(22, 0)
	k.Outcome.draw(c, r.CutBottom(44, 2).Middle(min(r.W-12, 220), 44))
	name := r.CutBottom(62, 0).Pad(6, 0)
	c.Glow(r, weather.Low)
	f := k.Rival.crewed(k.Mood)
	f.At, f.Scale, f.Tilt = r.At(0.5, 0.58), min(0.94*r.W, 0.84*r.H)/l.piece, -0.1
	f.Draw(c, l.piece)
	c.Text(k.Rival.Pilot().Name, name, canvas.Heavy(canvas.Heading+6).Outlined().Centered())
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
