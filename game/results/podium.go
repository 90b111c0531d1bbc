package results

import (
	"strconv"

	"lcr/game/stage"
	"lcr/internal/night/cast"
	"lcr/internal/rules"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// podium is the victory's picture at one moment.
type podium struct {
	picture
	result Result
	lineup []cast.Character
}

func newPodium(s *stage.Stage, result Result, age float64) podium {
	return podium{picture: newPicture(s, 440, age), result: result, lineup: result.Setup.Lineup()}
}

func (p podium) figure(seat rules.Seat, mood art.Mood) render.Figure {
	bot := p.result.Setup.Players[seat.Index()].Bot != rules.Person
	return render.Figure{Who: p.lineup[seat.Index()], Mood: mood, Bot: bot}
}

// drawWon draws the celebration. All that falls is drawn before the words, and so stays behind them.
func (p podium) drawWon(story string) {
	place := p.stand(0, 0.46*canvas.MinHeight)
	p.Rays(p.table)
	render.Confetti(p.Canvas, p.strip(0, 500).Middle(880, 500), p.age-crownAt)
	p.drawCrowned(p.figure(p.result.Winner, art.Delighted), place)
	poured := tween.Span(p.age, pourAt, pouredAt)
	p.drawPrize(place, poured)

	name := p.result.Setup.Names().Of(p.result.Winner)
	p.drawHeadline(p.result.Prompt, name, p.strip(2, 124).Pad(cornerButton, 0), 0.14*canvas.MinHeight)
	p.drawGain(poured)
	p.drawRunnersUp()
	p.Opacity = tween.Span(p.age, runnersAt+0.2, runnersAt+0.5)
	p.Text(story, p.strip(590, 44), canvas.Heavy(canvas.Heading).Outlined().Centered())
	p.Opacity = 1
}

// drawGain says what the winner gets: the takings of a game for stakes, or else the prize as it is counted up.
func (p podium) drawGain(poured float64) {
	line, prize := p.strip(532, 58), p.result.Prize
	if game := p.result.Record; game != nil && game.Stake.Worth > 0 && p.result.PlayedFor != "" {
		if p.age > pourAt {
			p.Text(p.result.PlayedFor, line.Middle(600, line.H), canvas.Title(48).Zoomed(0.5*(p.popped(pourAt)-1)))
		}
		return
	}
	if counted := int(float64(prize.Amount) * render.Landed(poured)); counted > 0 {
		p.Text(p.Say(prize.Unit, counted), line, canvas.Title(48))
	}
	side := p.strip(130, 84)
	p.Text(p.result.PlayedFor, side.CutRight(240, 0), canvas.Heavy(canvas.Lead).Outlined().Right().AtTop())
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
