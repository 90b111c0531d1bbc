package lottocard

import (
	"math"

	"lcr/internal/files/theme"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
)

// ButtonHeight is what is left free in the lower corners.
const ButtonHeight = 46

const (
	// valance is the top of the booth, which a party's news may cover.
	valance       = 38
	counterHeight = 84
)

// Layout is where the parts of the parlour stand.
type Layout struct {
	// Cage, Ball and Calls stand in the booth. Notice takes the place of the last two before the start.
	Cage, Ball, Calls, Notice geom.Rect
	// Sentence is on the front of the counter. Card is empty for those who only watch.
	Sentence, Card geom.Rect

	booth, counter geom.Rect
	places         []place
}

// Playing has the booth above the player's card, and the players on either side.
func Playing(area geom.Rect, players int) Layout {
	area = area.Middle(min(area.W, 1400), min(area.H, 780))
	side := math.Round(max(172, (area.W-760)/2))
	left, right := area.CutLeft(side, 10), area.CutRight(side, 10)
	left.CutBottom(ButtonHeight, 6)
	right.CutBottom(ButtonHeight, 6)
	var l Layout
	l.Card = Fit(area.CutBottom(min(area.W, 700)*theme.CardHeight/theme.CardWidth, 12))
	l.layBooth(area, counterHeight, 0.29)
	half := (players + 1) / 2
	l.places = append(placesIn(left, half, half), placesIn(right, players-half, half)...)
	return l
}

// Watching has a wide booth with every number, and the players before it.
func Watching(area geom.Rect, players int) Layout {
	area.CutBottom(ButtonHeight, 0)
	l, floor := wide(area, counterHeight)
	l.places = placesIn(floor, players, players)
	return l
}

// Replaying is Watching with no room for a sentence or buttons, and with the cards of a few players.
func Replaying(area geom.Rect, players int) Layout {
	const mostCards, counter = 6, 20
	l, floor := wide(area, counter)
	if players <= mostCards {
		l.places = placesWithCards(floor, players)
	} else {
		l.places = placesIn(floor, players, players)
	}
	return l
}

func wide(area geom.Rect, counter float64) (l Layout, floor geom.Rect) {
	area = area.Middle(min(area.W, 1400), min(area.H, 820))
	l.layBooth(area.CutTop(math.Round(0.52*area.H+counter), 6).Pad(8, 0), counter, max(0.48, 490/area.W))
	return l, area
}

// layBooth gives the calls a share of the booth's width.
func (l *Layout) layBooth(r geom.Rect, counter, callsShare float64) {
	l.counter = r.CutBottom(counter, 0)
	l.Sentence = l.counter.Pad(14, 9)
	l.booth = r
	r = r.Pad(10, 0)
	r.CutTop(valance, 0)
	l.Notice = r.Pad(0, 8)
	l.Calls = r.CutRight(callsShare*r.W, 0).Pad(4, 6)
	cage := r.CutLeft(0.43*r.W, 0)
	l.Notice.CutLeft(cage.W, 0)
	l.Notice = l.Notice.Pad(8, 0)
	size := math.Round(min(cage.W, cage.H))
	l.Cage = geom.R(cage.Center().X-size/2, cage.Bottom()-size+2, size, size)
	size = math.Round(min(r.W-8, r.H-12) / ringSize)
	l.Ball = r.Middle(size, size).Shift(0, -4)
}

// DrawRoom draws all that stands still: the room, the table, the booth and its counter.
func (l *Layout) DrawRoom(c *canvas.Canvas, t *theme.Theme) {
	rim := l.counter.Y - 30
	Background(c, t, geom.R(-0.3*c.Bounds.W, rim, 1.6*c.Bounds.W, 2.2*(c.Bounds.H-rim)))
	if _, own := t.Background(); !own {
		c.Sprite(art.Curtain(), l.booth, art.White)
		frame := l.booth.Inset(-7)
		c.Outline(frame, 14, 10, art.Ink)
		c.Outline(frame.Inset(canvas.InkLine), 12, 5, art.GoldDark)
	}
	counter := l.counter.Pad(-10, 0)
	c.Fill(counter, 10, art.Ink)
	counter = counter.Inset(canvas.InkLine)
	c.Shade(counter, 8, art.WoodLight.Mix(art.WoodDark, 0.45), art.WoodDark)
	c.Shade(counter.CutTop(7, 0), 4, art.WoodLight.Mix(art.Gold, 0.5), art.WoodLight)
}
