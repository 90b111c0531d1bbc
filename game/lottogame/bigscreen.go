package lottogame

import (
	"cmp"
	"slices"

	"lcr/game/stage"
	gametable "lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/rules/lotto"
	"lcr/internal/screen/art"
	"lcr/internal/screen/cue"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/render"
	"lcr/render/bingo"
	"lcr/render/lottocard"
)

// The moments of a family call, in seconds.
const (
	// At landsAt the ball is at rest, and those who have it hop.
	landsAt = 0.4
	// At countsAt the shelves follow, or a celebration begins.
	countsAt = 1.1
	// By restsAt nobody moves any more.
	restsAt = 2
	// cheerSeconds is the length of a celebration.
	cheerSeconds = 3.8
	// longAgo is the age of a call that this screen did not see made.
	longAgo = 60
)

// bigScreen is a game by the family rule as the room sees it, live or in a replay.
type bigScreen struct {
	// view is the latest, and before is the one that the picture leaves behind as the call ages.
	view, before *lotto.View
	age          float64
	// nearest has the indexes of the seats, by how much they lack. Among equals the first to get there leads.
	nearest []int
	layout  bingo.Layout
	// rehearsed is the last position whose sequel is being baked ahead, and rehearsedSeats how far that has got.
	rehearsed      *lotto.View
	rehearsedSeats int
}

// scene is what a big screen is told at each frame.
type scene struct {
	setup gametable.Setup
	area  geom.Rect
	// cards are the indexes of the seats whose cards are shown if they fit.
	cards []int
	// left is the share of the call's time that remains, and notice lies over the ball.
	left   float64
	notice string
	// numbered is set where a picture is not enough: for cards on paper, and beside a replay's sentences.
	numbered bool
	// dress, if it is set, finishes each player.
	dress func(index int, p *bingo.Player)
}

// show puts a position on the screen at once.
func (b *bigScreen) show(view *lotto.View) { b.view, b.before, b.age = view, view, longAgo }

// call starts on the picture of the call that led to a position.
func (b *bigScreen) call(view *lotto.View) { b.view, b.before, b.age = view, b.view, 0 }

// asOf is the position that is on show in a part of the picture which changes at some age.
func (b *bigScreen) asOf(age float64) *lotto.View {
	if b.age < age {
		return b.before
	}
	return b.view
}

// honoured are the seats that the call has brought a prize.
func (b *bigScreen) honoured() []rules.Seat {
	switch {
	case b.view.Call == b.before.Call:
		return nil
	case b.view.Over:
		return b.view.Winners
	case len(b.before.FirstLine) == 0:
		return b.view.FirstLine
	default:
		return nil
	}
}

// seconds is how long the picture of the call takes.
func (b *bigScreen) seconds() float64 {
	if len(b.honoured()) > 0 {
		return countsAt + cheerSeconds
	}
	return restsAt
}

// cheering reports whether a celebration is on show. The last one stays.
func (b *bigScreen) cheering() bool {
	return len(b.honoured()) > 0 && b.age >= countsAt && (b.age < b.seconds() || b.view.Over)
}

func playsForALine(view *lotto.View) bool {
	return view.Goal == lotto.OneLine || len(view.FirstLine) == 0
}

func anyOneAway(view *lotto.View) bool {
	return slices.ContainsFunc(view.Seats, func(seat lotto.SeatView) bool { return seat.ToGo == 1 })
}

// needs are the numbers that would each give a seat the next prize.
func needs(seat lotto.SeatView) (numbers []int) {
	if seat.ToGo != 1 {
		return nil
	}
	for _, line := range seat.Grid {
		lacking := slices.DeleteFunc(line[:], func(number int) bool { return slices.Contains(seat.Marked, number) })
		if len(lacking) == 1 {
			numbers = append(numbers, lacking[0])
		}
	}
	return numbers
}

// has reports whether the latest call is on a seat's grid.
func (b *bigScreen) has(index int) bool {
	return slices.Contains(b.view.Seats[index].Marked, b.view.Piece)
}

// music rises with the stakes: it is tense only while the next call may end the game.
func (b *bigScreen) music() cue.Music {
	view := b.asOf(countsAt)
	switch {
	case b.cheering():
		return cue.NoMusic
	case anyOneAway(view) && (view.Goal == lotto.OneLine || !playsForALine(view)):
		return cue.Tense
	case anyOneAway(view) || !playsForALine(view):
		return cue.Busy
	default:
		return cue.Calm
	}
}

// advance lets the call reach an age, and plays the sounds on the way.
func (b *bigScreen) advance(age float64, setup gametable.Setup, play func(cue.Cue)) {
	from, honoured := b.age, b.honoured()
	b.age = age
	passed := func(moment float64) bool { return from < moment && moment <= age }
	if passed(landsAt) {
		play(cue.Hop)
	}
	if len(honoured) > 0 {
		if passed(countsAt) {
			play(cue.Line)
		}
		if passed(countsAt + bingo.LastStamp + 0.4) {
			play(cue.Chirp(setup.Lineup()[honoured[0].Index()]))
		}
		if bingo.Stamps(age-countsAt) > bingo.Stamps(from-countsAt) {
			play(cue.Take)
		}
		return
	}
	for i, seat := range b.view.Seats {
		if passed(countsAt) && seat.ToGo == 1 && b.before.Seats[i].ToGo != 1 {
			play(cue.Chirp(setup.Lineup()[i]))
			return
		}
	}
}

func (b *bigScreen) draw(s *stage.Stage, sc scene) {
	players := b.players(s, sc)
	if b.cheering() {
		b.layout = bingo.NewLayout(sc.area, len(players), nil)
		b.markSpots(s, players)
		drawCheer(s, &b.layout, cheerFor(s, b.before, b.view.Piece, b.age-countsAt), players, b.honoured())
		return
	}
	b.layout = bingo.NewLayout(sc.area, len(players), sc.cards)
	lottocard.Background(s.Canvas, s.Theme, geom.Rect{})
	booth := bingo.Booth{Piece: b.view.Piece, Recent: b.view.Recent, Arrived: 1, Left: sc.left, Notice: sc.notice, Numbered: sc.numbered}
	if !s.Settings.ReducedMotion {
		booth.Arrived = tween.Span(b.age, 0, landsAt)
	}
	b.layout.DrawBooth(s.Canvas, s.Theme, booth)
	b.layout.DrawBoard(s.Canvas, s.Theme, b.asOf(landsAt).Called, players)
	b.markSpots(s, players)
	var shelved []bingo.Player
	for shelf, i := range b.leaders() {
		shelved = append(shelved, players[i])
		if players[i].Up = len(players[i].Needs) > 0; players[i].Up {
			s.Spots.Mark(players[i].Figure.Who, b.layout.ShelfFigure(shelf))
		}
	}
	b.layout.DrawShelves(s.Canvas, s.Theme, shelved)
	b.layout.DrawPlayers(s.Canvas, s.Theme, players)
	if b.age >= restsAt {
		b.rehearse(s, sc.area, players)
	}
}

func (b *bigScreen) markSpots(s *stage.Stage, players []bingo.Player) {
	for i, place := range b.layout.Places {
		s.Spots.Mark(players[i].Figure.Who, place.Figure)
	}
}

// rehearse uses the rest after a call to have baked what the next may bring, for one seat in each frame.
func (b *bigScreen) rehearse(s *stage.Stage, area geom.Rect, players []bingo.Player) {
	if b.rehearsed != b.view {
		b.rehearsed, b.rehearsedSeats = b.view, 0
		b.layout.PrepareBalls(s.Canvas)
		return
	}
	i := b.rehearsedSeats
	if i >= len(players) {
		return
	}
	b.rehearsedSeats++
	b.layout.PrepareSeat(s.Canvas, i, players[i])
	if needs := players[i].Needs; len(needs) > 0 {
		benches, cheer := bingo.NewLayout(area, len(players), nil), cheerFor(s, b.view, needs[0], bingo.LastStamp+0.2)
		s.Rehearse(func() { drawCheer(s, &benches, cheer, slices.Clone(players), []rules.Seat{rules.SeatAt(i)}) })
	}
}

// leaders are the indexes of the seats on the shelves. Once somebody is one away, only those who are lead.
func (b *bigScreen) leaders() []int {
	seats := b.asOf(countsAt).Seats
	for len(b.nearest) < len(seats) {
		b.nearest = append(b.nearest, len(b.nearest))
	}
	slices.SortStableFunc(b.nearest, func(i, j int) int { return cmp.Compare(seats[i].ToGo, seats[j].ToGo) })
	leaders := slices.Clone(b.nearest[:min(len(seats), b.layout.Shelves())])
	oneAway := anyOneAway(b.asOf(countsAt))
	return slices.DeleteFunc(leaders, func(i int) bool { return len(seats[i].Marked) == 0 || oneAway && seats[i].ToGo != 1 })
}

func (b *bigScreen) players(s *stage.Stage, sc scene) []bingo.Player {
	landed, counted := b.asOf(landsAt), b.asOf(countsAt)
	players := make([]bingo.Player, len(b.view.Seats))
	for i, who := range sc.setup.Lineup() {
		p := &players[i]
		p.Name, p.Figure = sc.setup.Players[i].Name, render.Figure{Who: who, Bot: sc.setup.Players[i].Bot != rules.Person}
		p.Grid, p.Marked, p.Needs = &b.view.Seats[i].Grid, landed.Seats[i].Marked, needs(counted.Seats[i])
		if len(p.Needs) > 0 {
			p.Figure.Mood = art.Sweating
		}
		if b.has(i) && b.age >= landsAt {
			p.Fresh, p.Stamped = b.view.Piece, stampedSince(s, b.age-landsAt-0.3)
			if b.age < restsAt {
				hop(s, &p.Figure, b.age-landsAt-0.03*float64(i%5))
			}
		}
		if sc.dress != nil {
			sc.dress(i, p)
		}
	}
	return players
}
