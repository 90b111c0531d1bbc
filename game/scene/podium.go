package scene

import (
	"math"
	"strconv"

	"lcr/internal/art"
	"lcr/internal/cast"
	"lcr/internal/geom"
	"lcr/internal/rules"
	"lcr/internal/tween"
	"lcr/internal/ui/canvas"
	"lcr/render"
)

// podium is the victory's picture at one moment: the players stand behind the far edge of the table.
type podium struct {
	*Stage
	result Result
	lineup []cast.Character
	age    float64
	// moving is false with reduced motion, which shows only how the scene ends.
	moving bool
	// box is the part of the window that holds the scene, and table runs off its foot.
	box, table geom.Rect
}

func newPodium(s *Stage, result Result, age float64) podium {
	p := podium{Stage: s, result: result, lineup: result.Setup.Lineup(), age: age, moving: !s.Settings.ReducedMotion}
	if !p.moving {
		p.age = calmAt
	}
	p.box = s.Bounds.Middle(s.Bounds.W, canvas.MinHeight)
	edge := p.box.Y + 440
	p.table = geom.R(-0.22*p.box.W, edge, 1.44*p.box.W, 2.3*(s.Bounds.H-edge))
	return p
}

// strip is a band across the scene, at a depth in it.
func (p podium) strip(y, h float64) geom.Rect { return geom.R(20, p.box.Y+y, p.box.W-40, h) }

// foot is the place of the buttons.
func (p podium) foot() geom.Rect { return p.strip(640, 70) }

// stand is the square of a figure that stands at the table's edge, some way right of the middle.
func (p podium) stand(right, size float64) geom.Rect {
	const sunk = 18
	across := right / (p.table.W / 2)
	edge := p.table.Y + p.table.H/2*(1-math.Sqrt(1-across*across))
	return geom.R(p.box.Center().X+right-size/2, edge+sunk-size, size, size)
}

func (p podium) figure(seat rules.Seat, mood art.Mood) render.Figure {
	bot := p.result.Setup.Players[seat.Index()].Bot != rules.Person
	return render.Figure{Who: p.lineup[seat.Index()], Mood: mood, Bot: bot}
}

// popped goes from 0 to 1, and a little beyond on the way, in the moment after a time.
func (p podium) popped(at float64) float64 { return tween.Overshoot(tween.Span(p.age, at, at+0.4)) }

// drawWon draws the celebration. All that falls is drawn before the words, and so stays behind them.
func (p podium) drawWon(story string) {
	place := p.stand(0, 0.46*canvas.MinHeight)
	p.Rays(p.table)
	render.Confetti(p.Canvas, p.strip(0, 500).Middle(880, 500), p.age-crownAt)
	p.drawWinner(place)
	poured := tween.Span(p.age, pourAt, pouredAt)
	p.drawPrize(place, poured)

	p.drawTitle()
	prize := p.result.Prize
	if counted := int(float64(prize.Amount) * render.Landed(poured)); counted > 0 {
		p.Text(rules.Count(counted, prize.Unit), p.strip(532, 58), canvas.Title(48))
	}
	p.drawRunnersUp()
	p.Opacity = tween.Span(p.age, runnersAt+0.2, runnersAt+0.5)
	p.Text(story, p.strip(590, 44), canvas.Heavy(canvas.Heading).Outlined().Centered())
	p.Opacity = 1
}

func (p podium) drawTitle() {
	r, title := p.strip(2, 124).Pad(leaveWidth, 0), canvas.Title(0.14*canvas.MinHeight)
	// Left to itself, the text would break a long name in two rather than shrink this far.
	name := p.result.Setup.Names().Of(p.result.Winner)
	width := p.Measure(name, geom.R(0, 0, 10*r.W, 2*r.H), title).W
	title.Size *= min(1, 0.96*r.W/width)
	p.Text(p.result.Prompt, r, title.Zoomed(0.5*(p.popped(0)-1)))
}

func (p podium) drawWinner(place geom.Rect) {
	f := p.figure(p.result.Winner, art.Delighted)
	f.Grow = 0.6 * (p.popped(0) - 1)
	if p.age < crownAt {
		unseen := f // Drawn at no size, the cheer is baked now and not in mid-leap.
		unseen.Grow = -1
		unseen.Draw(p.Canvas, place)
		f.Mood, f.Look = art.Hopeful, geom.Pt(0, -1)
	}
	if p.moving {
		// The crown's weight squashes the winner, who then bounces, less and less.
		joy := tween.Span(p.age, crownAt+0.2, crownAt+0.5) * (1 - tween.Span(p.age, pouredAt+1, calmAt))
		bounce := math.Abs(math.Sin(5 * (p.age - crownAt)))
		f.Squash = 0.14*tween.Arc(tween.Span(p.age, crownAt, crownAt+0.3)) + 0.07*joy*(0.6-bounce)
		f.Lean = 0.035 * math.Sin(2.5*p.age)
	}
	f.Draw(p.Canvas, place)

	const skull, crownWidth, tilt = 0.86, 128, -0.16
	height := place.H * skull * (1 + f.Grow) * (1 - f.Squash)
	at := place.At(0.5, 1).Add(geom.Polar(height, f.Lean-math.Pi/2-0.04))
	above := 1 - math.Pow(tween.Span(p.age, crownAt-0.8, crownAt), 2)
	at.Y -= above * (place.Y + 2*crownWidth)
	pose := canvas.Posed(1, f.Lean+tilt+above)
	p.Moving(art.Crown(), geom.Around(at, crownWidth, crownWidth*art.CrownHeight), pose)
}

func (p podium) drawPrize(winner geom.Rect, poured float64) {
	foot := winner.At(0.5, 1).Shift(0, 62)
	p.result.Prize.Pour(p.Canvas, winner.At(0.5, 0.05), foot, poured)
	if trophy := p.result.Prize.Trophy; trophy != nil && poured > 0 {
		const size = 150
		p.Moving(*trophy, geom.Around(foot.Shift(0, -size*0.36), size, size), canvas.Posed(p.popped(pourAt), 0))
	}
}

func (p podium) drawRunnersUp() {
	const size, medalSize = 190, 46
	const silver, bronze art.Color = 0xd5dbe8ff, 0xe39a5cff
	apart := min(410, p.box.W*0.36)
	for i, metal := range []art.Color{silver, bronze} {
		at := runnersAt + 0.15*float64(i)
		if i+1 >= len(p.result.Standings) {
			return
		}
		place, side := p.result.Standings[i+1], float64(2*i-1)
		f := p.figure(place.Seat, []art.Mood{art.Wincing, art.Idle}[i])
		f.Look, f.Grow = geom.Pt(-side, -0.3), p.popped(at)-1
		r := p.stand(side*apart, size)
		if p.age <= at { // It has no size yet, and is only baked.
			f.Draw(p.Canvas, r)
			continue
		}
		tag := p.drawNamed(f, r, place.Name, 230)
		medal := geom.Around(tag.At(0.5, 1).Shift(0, medalSize/2+4), medalSize, medalSize)
		p.Fill(medal, medalSize, art.Ink)
		p.Shade(medal.Inset(3), medalSize, metal.Mix(art.White, 0.5), metal)
		p.Outline(medal.Inset(6), medalSize, 1.5, metal.Mix(art.Ink, 0.3))
		p.Text(strconv.Itoa(i+2), medal, canvas.Heavy(canvas.Lead+4).In(art.Ink).Centered())
	}
}

// drawNamed draws a figure over its name, and returns the name's strip.
func (p podium) drawNamed(f render.Figure, r geom.Rect, name string, width float64) geom.Rect {
	f.Draw(p.Canvas, r)
	strip := geom.Around(r.At(0.5, 1).Shift(0, 8), width, 42*p.TextScale())
	render.NameTag(p.Canvas, strip, name, art.CharacterColor(f.Who).Mix(art.White, 0.45))
	return strip
}

// drawAbandoned draws the quiet end of a game that nobody won.
func (p podium) drawAbandoned() {
	const mostShown, size, apart = 5, 160, 180
	p.Room(p.table)
	p.Text(p.result.Prompt, p.strip(110, 130), canvas.Heavy(canvas.Display+12).Outlined().Centered())
	players := p.result.Setup.Players
	players = players[:min(len(players), mostShown)]
	for i, player := range players {
		right := apart * (float64(i) - float64(len(players)-1)/2)
		p.drawNamed(p.figure(rules.SeatAt(i), art.Asleep), p.stand(right, size), player.Name, apart-8)
	}
	p.Text(p.result.Reason, p.strip(560, 70), canvas.Heavy(canvas.Heading).Outlined().Centered())
}
