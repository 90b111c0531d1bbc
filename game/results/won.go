package results

import (
	"cmp"
	"slices"
	"strings"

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

// drawWon draws a game's celebration, and a note about what follows.
func (t picture) drawWon(result Result, story, note string) {
	if scene := result.Prize.Scene; scene != nil {
		scene(t.Stage, t.age)
	} else {
		t.drawCelebration(result)
	}
	t.drawWhoWon(result)
	told := t.Language.Sentences(cmp.Or(story, result.Reason), result.PlayedFor)
	if result.showsTakings() {
		told = result.PlayedFor
	}
	if !t.Instant() {
		t.Opacity = tween.Span(t.age, stampAt, stampAt+0.15)
	}
	t.drawCaption(told, note)
	t.Opacity = 1
}

// drawCaption tells of the win on a ribbon across the footlights. What is too long for that goes under the headline.
func (t picture) drawCaption(told, note string) {
	ribbon := t.Strip(585, 46)
	line := strings.Join(slices.DeleteFunc([]string{told, note}, func(part string) bool { return part == "" }), "  ·  ")
	if t.Width(line, canvas.Heavy(canvas.Small)) > ribbon.W-3*ribbon.H {
		t.drawUnder(told, t.Strip(128, 44), art.Ivory)
		t.drawNote(note)
	} else if line != "" {
		t.Ribbon(ribbon, line)
	}
}

// drawWhoWon slams it down in a logo's letters as the crown lands, unless it is too long for those.
func (t picture) drawWhoWon(result Result) {
	const size, falling = 100, 0.14
	r := t.Strip(30, 104).Pad(cornerButton+36, 0) // The letters have a rim.
	if headline := result.Prize.Headline; headline != "" && t.fitsLogo(headline, r, size) {
		result.Prompt = headline
	}
	if !t.fitsLogo(result.Prompt, r, size) {
		t.popHeadline(result.Prompt, result.Setup.Names().Of(result.Winner), t.headline())
		return
	}
	fallen := tween.Span(t.age, crownAt-falling, crownAt)
	if t.Instant() {
		fallen = 1
	}
	if fallen > 0 && !t.Instant() {
		t.Pop(r.At(0.5, 0), 0.6*(1-fallen*fallen)+0.45*(1-t.popped(crownAt+0.15)))
	}
	t.Opacity = min(1, 3*fallen)
	t.Wordmark([]string{result.Prompt}, r, size, art.GoldDark)
	t.Opacity = 1
	t.Pop(geom.Point{}, 0)
}

// drawAbandoned draws the quiet end of a game that nobody won.
func (t picture) drawAbandoned(result Result, note string) {
	const mostShown, size, apart = 5, 160, 180
	t.DrawHall()
	t.Fill(t.Bounds.Inset(-2), 0, art.Night.Alpha(0.6))
	t.Text(result.Prompt, t.Strip(110, 130), canvas.Heavy(canvas.Display).Outlined().Centered())
	t.Text(result.Reason, t.Strip(240, 90), canvas.Heavy(canvas.Heading).Outlined().Centered())
	t.drawNote(note)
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
