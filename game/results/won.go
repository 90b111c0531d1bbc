package results

import (
	"cmp"

	"lcr/game/theatre"
	"lcr/internal/rules"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

func (r Result) figure(seat rules.Seat) render.Figure {
	return render.Figure{Who: r.Setup.Lineup()[seat.Index()], Bot: r.Setup.Players[seat.Index()].Bot != rules.Person}
}

// showsTakings reports whether the victory says how much money the winner takes.
func (r Result) showsTakings() bool {
	return r.Record != nil && r.Record.Stake.Worth > 0 && r.PlayedFor != ""
}

// guests are the game's players, with the winners first.
func (r Result) guests() []guest {
	guests := []guest{{Figure: r.figure(r.Winner), place: 1}}
	for _, place := range r.Standings {
		if place.Seat != r.Winner {
			guests = append(guests, guest{Figure: r.figure(place.Seat), name: place.Name, place: place.Rank})
		}
	}
	return guests
}

// drawWon draws a game's celebration. All that falls is drawn before the words, and so stays behind them.
func (t picture) drawWon(result Result, story string) {
	if scene := result.Prize.Scene; scene != nil {
		scene(t.Stage, t.age)
	} else {
		t.DrawHall()
		t.drawPrize(result, t.drawCelebration(result.guests()))
	}
	t.drawWhoWon(result)
	t.Opacity = tween.Span(t.age, crownAt, crownAt+0.3) // The leap and the crown pass through this line.
	defer func() { t.Opacity = 1 }()
	if result.showsTakings() {
		t.drawUnder(result.PlayedFor, art.Gain)
		return
	}
	t.drawUnder(t.Language.Sentences(cmp.Or(story, result.Reason), result.PlayedFor), art.Ivory)
}

// drawWhoWon says it in a logo's letters, unless it is too long for those.
func (t picture) drawWhoWon(result Result) {
	const size = 68
	r := t.headline().Pad(14, 0).Shift(0, 2) // The letters have a rim.
	fits := func(words string) bool { return t.Width(words, canvas.Heavy(0.7*size/t.TextScale())) <= r.W }
	if headline := result.Prize.Headline; headline != "" && fits(headline) {
		result.Prompt = headline
	}
	if !fits(result.Prompt) {
		t.popHeadline(result.Prompt, result.Setup.Names().Of(result.Winner), t.headline())
		return
	}
	grown := t.popped(landAt) // With the lights.
	if t.Instant() {
		grown = 1
	}
	t.Pop(r.Center(), grown-1)
	t.Wordmark([]string{result.Prompt}, r, size, art.GoldDark)
	t.Pop(geom.Point{}, 0)
}

// drawPrize pours the prize on the winner's drum. The amount is never shown in part, where it could be misread.
func (t picture) drawPrize(result Result, drum geom.Rect) {
	prize, poured := result.Prize, tween.Span(t.age, pourAt, pouredAt)
	if poured == 0 {
		return
	}
	if len(result.Winners) == 1 {
		prize.Pour(t.Canvas, theatre.TopOf(drum).Shift(0, -300), theatre.TopOf(drum), drum.W, poured)
	}
	front := theatre.FrontOf(drum)
	t.Pop(front.Center(), 0.6*(t.popped(pourAt)-1))
	defer t.Pop(geom.Point{}, 0)
	// The takings count more chips than the pot, so a second amount would puzzle. Those who share a win are shown alike.
	if result.showsTakings() || prize.Amount == 0 || len(result.Winners) > 1 {
		t.drawPlace(guest{name: result.Setup.Names().Of(result.Winner), place: 1}, drum)
		return
	}
	theatre.DrawPlaque(t.Canvas, front.Middle(0.78*drum.W, 62).Shift(0, -4), t.Say(prize.Unit, prize.Amount), canvas.Title(44))
}

// drawAbandoned draws the quiet end of a game that nobody won.
func (t picture) drawAbandoned(result Result) {
	const mostShown, size, apart = 5, 160, 180
	t.DrawHall()
	t.Fill(t.Bounds.Inset(-2), 0, art.Night.Alpha(0.6))
	t.Text(result.Prompt, t.Strip(110, 130), canvas.Heavy(canvas.Display).Outlined().Centered())
	t.Text(result.Reason, t.Strip(240, 90), canvas.Heavy(canvas.Heading).Outlined().Centered())
	players := result.Setup.Players
	players = players[:min(len(players), mostShown)]
	for i, player := range players {
		f := result.figure(rules.SeatAt(i))
		f.Mood = art.Asleep
		feet := t.Strip(floorDepth+50, 0).Center().Shift(apart*(float64(i)-float64(len(players)-1)/2), 0)
		theatre.DrawOnFeet(t.Canvas, f, feet, size)
		theatre.DrawTag(t.Canvas, geom.Around(feet.Shift(0, 20), apart-8, 36), player.Name, art.CharacterColor(f.Who))
	}
}
