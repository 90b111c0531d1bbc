package results

import (
	"math"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"

	"lcr/game/stage"
	"lcr/game/theatre"
	"lcr/internal/night/ledger"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	pictures "lcr/internal/screen/picture"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
	"lcr/render"
)

// boxesAt is when the guests come into their boxes, after the champion has appeared.
const boxesAt = 2.9

// ceremony is the finale at one moment. The age of its picture counts from the champion's entrance, as in a victory.
type ceremony struct {
	picture
	programme
	// clock counts from the start of the show.
	clock float64
	hall  pictures.Hall
	// first is the index of the guest in the first box.
	first int
	words awardRoom
}

// awardRoom is the height for an award's title and its fact, in every box. Either is zero if it does not fit.
type awardRoom struct {
	title, fact float64
	// titleSize is the same for all, as a title that shrank would change its weight.
	titleSize float64
}

func newCeremony(s *stage.Stage, p programme, clock float64, page int) ceremony {
	c := ceremony{picture: newPicture(s, clock-p.placeAt(1)), programme: p, clock: clock}
	if !c.moving {
		c.age = clearAt
	}
	c.first = min(page*pictures.MostBoxes, len(p.sitting))
	seated := p.sitting[c.first:min(len(p.sitting), c.first+pictures.MostBoxes)]
	c.hall = pictures.HallOf(c.Area, p.standing, len(seated))
	if len(seated) > 0 {
		c.words = c.roomFor(seated, c.hall.Boxes[0])
	}
	return c
}

// roomFor gives up the facts, and then the titles, rather than squeeze the guests out of their boxes.
func (c ceremony) roomFor(guests []ledger.Honour, cell geom.Rect) awardRoom {
	const leastFigure = 56
	bare := pictures.BoxOf(cell, 0, 1)
	width, most := bare.Award.Pad(2, 0).W, cell.H-bare.Front.H-leastFigure
	room := awardRoom{titleSize: canvas.Body}
	for _, guest := range guests {
		room.title = max(room.title, c.heightOf(guest.Title, width))
		room.fact = max(room.fact, c.heightOf(guest.Text, width))
		if c.Measure(guest.Title, c.Area, canvas.Heavy(canvas.Body)).W > width {
			room.titleSize = 22 / c.TextScale()
		}
	}
	switch {
	case room.title+room.fact+20 <= most:
		room.title, room.fact = room.title+6, room.fact+2
	case room.title <= most:
		room.title, room.fact = room.title+2, 0
	default:
		room = awardRoom{}
	}
	return room
}

// heightOf is the height of some words in the smallest letters. It is endless if one of them would be broken.
func (c ceremony) heightOf(words string, width float64) float64 {
	small, column := canvas.Plain(canvas.Small/c.TextScale()), geom.R(0, 0, width, canvas.MinHeight)
	for rest, state := lang.Plain(words), -1; rest != ""; {
		var word string
		word, rest, _, state = uniseg.FirstLineSegmentInString(rest, state)
		if word = strings.TrimSpace(word); render.Shortened(c.Canvas, word, column, small) != word {
			return math.Inf(1)
		}
	}
	return c.Measure(words, column, small).H
}

func (c ceremony) draw() {
	on, champion := c.acts[c.on(c.clock)], c.hall.Steps[0]
	c.DrawHall()
	c.drawFireworks(landAt)
	c.drawGlory(theatre.TopOf(champion.Drum).Shift(0, -180), landAt, calmAt)
	c.drawPaper(crownAt)
	for _, bunch := range c.hall.Balloons {
		c.Sprite(art.Balloons(), bunch, art.White)
	}
	floor := champion.Drum.At(0.5, 1).Shift(0, -18)
	c.drawDarkness(floor, landAt)
	if c.words.fact == 0 && c.age > boxesAt {
		c.drawBalconies()
	}
	for i := range c.hall.Boxes {
		c.drawBox(i, on.box == c.first+i+1)
	}
	for i := len(c.standing) - 1; i > 0; i-- {
		c.drawPlaced(c.standing[i], c.hall.Steps[i], i)
	}
	if c.age >= 0 {
		if c.age > leapAt {
			theatre.DrawDrum(c.Canvas, champion.Drum, pictures.DrumColor(1), c.popped(leapAt+0.1))
		}
		c.drawWinner(figureOf(c.standing[0]), floor, theatre.TopOf(champion.Drum), champion.Size, pictures.Alone(c.standing))
		c.drawScore(c.standing[0], champion, c.popped(crownAt))
	}
	c.drawTitles(on)
}

func figureOf(guest ledger.Honour) render.Figure {
	return render.Figure{Who: guest.Character, Bot: guest.Bot, Mood: art.Delighted}
}

// since is the picture whose age counts from a time of the show.
func (c ceremony) since(at float64) picture {
	t := c.picture
	if t.moving {
		t.age = c.clock - at
	}
	return t
}

func (c ceremony) drawTitles(on act) {
	t, strip := c.since(on.at), c.Strip(4, 84).Pad(54, 0)
	if len(c.sitting) > pictures.MostBoxes {
		strip = c.Strip(4, 84).Pad(ui.PagerWidth, 0)
	}
	const logoSize = 76
	if champion := on.box == 0 && on.name != ""; champion && t.fitsLogo(on.title, strip.Pad(30, 0), logoSize) {
		t.Wordmark([]string{on.title}, strip.Pad(30, 4).Shift(0, 8), logoSize, art.GoldDark)
	} else {
		t.popHeadline(on.title, on.name, strip)
	}
	if on.place != 1 || c.age > crownAt { // The leap and the crown pass through this line.
		t.drawUnder(on.under, t.Strip(101, 44), art.Ivory)
	}
}

// drawPlaced has a drum rise, and its guest drop onto it.
func (c ceremony) drawPlaced(guest ledger.Honour, step pictures.Step, index int) {
	const landed = 0.6
	t := c.since(c.placeAt(guest.Place))
	if guest.Place == 1 { // They land with the one who leaps.
		t.age -= landAt - landed
	}
	if t.age <= 0 {
		return
	}
	if c.age < 0 {
		render.Beam(c.Canvas, geom.Pt(step.Drum.Center().X, 0), step.Drum.Middle(1.3*step.Drum.W, 0), art.Lamp.Alpha(0.4))
	}
	theatre.DrawDrum(c.Canvas, step.Drum, pictures.DrumColor(guest.Place), t.popped(0))
	if t.age < landed/2 {
		return
	}
	f, fallen := figureOf(guest), tween.Span(t.age, landed/2, landed)
	joy := tween.Span(c.age, landAt, crownAt) * (1 - tween.Span(c.age, calmAt-2, calmAt))
	f.Hop = 0.7*(1-fallen*fallen) + 0.1*joy*math.Abs(math.Sin((5+0.4*float64(index))*c.age))
	f.Squash = 0.2 * tween.Arc(tween.Span(t.age, landed, landed+0.25))
	square := theatre.DrawOnFeet(c.Canvas, f, theatre.TopOf(step.Drum), step.Size)
	if guest.Place == 1 {
		theatre.DrawCrown(c.Canvas, f, square, 0)
	}
	c.drawScore(guest, step, t.popped(landed))
}

// drawScore pops up a guest's points and name on their drum, and their medal on its rim.
func (c ceremony) drawScore(guest ledger.Honour, step pictures.Step, popped float64) {
	if popped <= 0 {
		return
	}
	front, style := theatre.FrontOf(step.Drum), canvas.Heavy(canvas.Body).In(art.Gold)
	c.Pop(front.Center(), 0.6*(popped-1))
	defer c.Pop(geom.Point{}, 0)
	theatre.DrawTag(c.Canvas, front.CutBottom(38, 0).Shift(0, 2), guest.Name, art.CharacterColor(guest.Character))
	plaque, score := front.Middle(min(front.W, 170), 36), guest.Text
	if render.Shortened(c.Canvas, score, theatre.PlaqueRoom(plaque), style) != score { // A narrow drum has only the number.
		score = strings.TrimFunc(score, func(r rune) bool { return !unicode.IsDigit(r) })
	}
	theatre.DrawPlaque(c.Canvas, plaque, score, style)
	theatre.DrawMedal(c.Canvas, theatre.TopOf(step.Drum).Shift(0, -0.04*step.Size), max(38, 0.22*step.Size), guest.Place)
}

func (c ceremony) boxOf(i int) pictures.Box {
	return pictures.BoxOf(c.hall.Boxes[i], c.words.title+c.words.fact, float64(i%2*2-1))
}

// drawBalconies joins each row of small boxes to its wall.
func (c ceremony) drawBalconies() {
	const hidden = 30
	for i := range c.hall.Boxes {
		inner := i + 2 - i%2*4 // The neighbour towards the podium, if it is in the same row.
		if 0 <= inner && inner < len(c.hall.Boxes) && c.hall.Boxes[inner].Y == c.hall.Boxes[i].Y {
			continue
		}
		row := c.boxOf(i).Front
		wall := geom.R(float64(i%2)*(c.Area.W+2*hidden)-hidden, row.Y, 0, row.H)
		c.drawBalcony(row.Union(wall).Pad(0, -1).Shift(0, -1))
	}
}

// drawBalcony draws the velvet front of a row of boxes, with its brass rail.
func (c ceremony) drawBalcony(front geom.Rect) {
	const corner = 22
	c.Fill(front.Shift(0, 8), corner, art.Night.Alpha(0.4))
	c.Fill(front, corner, art.Ink)
	c.Shade(front.Inset(canvas.InkLine), corner-canvas.InkLine, art.Gold, art.GoldDark)
	c.Shade(front.Inset(7).Shift(0, -3), corner-7, art.Berry.Mix(art.Night, 0.5), art.Berry)
	rail := geom.R(front.X-4, front.Y-2, front.W+8, 16)
	c.Fill(rail, 8, art.Ink)
	c.Shade(rail.Inset(canvas.InkLine), 5, art.Gold.Mix(art.White, 0.5), art.GoldDark)
}

// drawBox draws a guest who waits for an award, or has it. A spotlight is on them while it is given.
func (c ceremony) drawBox(i int, spotlit bool) {
	come := c.popped(boxesAt + 0.04*float64(i))
	if come <= 0 {
		return
	}
	guest, b, t := c.sitting[c.first+i], c.boxOf(i), c.since(c.awardAt(c.first+i))
	f := figureOf(guest)
	if t.age < 0 {
		f.Mood, f.Look = art.Hopeful, geom.Pt(float64(1-i%2*2), -0.4)
	}
	if spotlit {
		c.Glow(b.Figure.Union(b.Front).Inset(-70), art.Lamp)
		render.Sunburst(c.Canvas, b.Figure.Center(), max(120, 1.3*b.Figure.W)*t.popped(0), 0, art.White)
		f.Grow = 0.16 * t.popped(0)
		f.Hop = 0.1 * math.Abs(math.Sin(6*t.age)) * (1 - tween.Span(t.age, 1, 1.5))
	}
	c.Pop(b.Front.Center(), come-1)
	defer c.Pop(geom.Point{}, 0)
	f.Draw(c.Canvas, b.Figure)
	if guest.Place == 1 {
		theatre.DrawCrown(c.Canvas, f, b.Figure, 0)
	}
	if spotlit {
		c.Fill(b.Front.Inset(-6), 22, art.White)
	}
	b.DrawFront(c.Canvas, art.CharacterColor(guest.Character))
	name := canvas.Heavy(canvas.Body).In(art.Ink).Centered()
	c.Text(render.Shortened(c.Canvas, guest.Name, b.Name, name), b.Name, name)
	if t.age >= 0 {
		c.drawAward(guest, b, t.popped(0.15))
	} else if b.Award.H > 0 {
		c.Sprite(art.GoldStar(), b.Award.Middle(0.7*b.Award.H, 0.7*b.Award.H), art.White.Alpha(0.3))
	}
}

func (c ceremony) drawAward(guest ledger.Honour, b pictures.Box, popped float64) {
	c.Moving(art.Rosette(guest.Symbol), b.Rosette, canvas.Posed(popped, 0))
	room := b.Award.Pad(2, 0)
	if c.words.title > 0 {
		c.Text(guest.Title, room.CutTop(c.words.title, 0), canvas.Heavy(c.words.titleSize).In(art.Gold).Centered())
	}
	if c.words.fact > 0 {
		c.Text(guest.Text, room, canvas.Quiet(canvas.Small).Centered())
	}
}
