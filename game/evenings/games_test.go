package evenings_test

import (
	"slices"
	"strings"
	"time"

	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/rules/flying"
	"lcr/internal/rules/lcr"
	"lcr/internal/rules/lotto"
	"lcr/internal/screen/inspect"
	"lcr/internal/screen/ui"
)

// game is one that has begun and is not over.
type game struct {
	id rules.GameID
	// seats has everybody who plays, and crews has them seat by seat.
	seats []party.ID
	crews [][]party.ID
	// stake is zero in a game that is for nothing.
	stake record.Hundredths
	// moves is how far it had come when it was put aside or stopped.
	moves int
}

func (f *family) view() rules.View { return f.App.Party.Session().View }

func (f *family) chooseGame(id rules.GameID) {
	f.toStartScreen()
	f.note(id)
	if f.Table().Game != id {
		f.Click("tab-" + string(id))
	}
	if id == lotto.ID && lotto.IsFamily(f.Table().Options) {
		f.Click("house-rules", "race", "close")
	}
}

// mayStart is false where the only people whom a game of turns could have are asleep.
func (f *family) mayStart() bool {
	return len(f.chairsWhere(func(p *person) bool { return !p.asleep })) > 0
}

func (f *family) start() {
	games := []rules.GameID{lcr.ID, lcr.ID, lcr.ID, lcr.ID, lcr.ID, lcr.ID, "flying-chess"}
	if len(f.chairsWhere((*person).connected)) >= 2 {
		games = append(games, lotto.ID, lotto.ID)
	}
	id := pick(f, games)
	if f.Table().Phase == protocol.Finished && f.Table().Game == id && id != lotto.ID && !f.book.tonight.cup {
		f.note("again")
		f.Click("again")
	} else {
		f.chooseGame(id)
		f.Click("start")
		if f.saves[id] != nil {
			f.Click("yes")
		}
	}
	f.deal(id)
}

func (f *family) restart() {
	f.Click("pause", "restart")
	if f.Offers("yes") {
		f.Click("yes")
	}
	if len(f.chairsWhere(isAsleep)) > 0 && !f.fliesInCrews(f.game.id) && f.oneIn(2) {
		f.note("cancelled")
		f.Click("no")
		return
	}
	f.deal(f.game.id)
}

func (f *family) fliesInCrews(id rules.GameID) bool {
	return id == flying.ID && len(f.chairs) > flying.MaxPlayers
}

// deal answers the question about those who are away, and notes who must then be in the game.
func (f *family) deal(id rules.GameID) {
	dealt := f.chairsWhere(func(p *person) bool { return !p.asleep })
	switch {
	case id == lotto.ID || f.fliesInCrews(id) || len(dealt) == len(f.chairs):
		dealt = f.chairs
	case len(dealt) < f.Kit(id).MinPlayers:
		f.Click("yes")
		dealt = f.chairs
	case f.oneIn(3):
		f.note("with the absent")
		f.Click("other")
		dealt = f.chairs
	default:
		f.Click("yes")
	}
	f.begin(&game{id: id, stake: f.stake})
	var chairs []party.ID
	for _, p := range dealt {
		if id != lotto.ID || slices.Contains(f.game.seats, p.id) { // A race has one place at each device.
			chairs = append(chairs, p.id)
			p.spare = false
		}
	}
	if f.fliesInCrews(id) {
		f.want("the crews' members", slices.Sorted(slices.Values(f.game.seats)), slices.Sorted(slices.Values(chairs)))
	} else {
		first := max(0, slices.Index(chairs, f.game.seats[0]))
		f.want("the seats, round the table", f.game.seats, slices.Concat(chairs[first:], chairs[:first]))
	}
	f.playOn(1 + f.random.IntN(3))
}

// begin notes a game that has just started, or goes on.
func (f *family) begin(g *game) {
	f.Pass(0)
	f.want("the game in play", []any{f.Table().Game, f.Table().Phase}, []any{g.id, protocol.Playing})
	if f.book.tonight.ended {
		f.closeEvening()
	}
	f.game, g.seats, g.crews = g, nil, nil
	delete(f.saves, g.id)
	f.catchUp()
	for _, p := range f.chairsWhere(func(p *person) bool { return p.renewed }) {
		_, played := f.book.earlier[0].scores[p.id]
		f.want("a chair with no name has last evening's person", played, false)
		p.renewed = false
	}
	for _, player := range f.Table().Players {
		var crew []party.ID
		for _, member := range player.Everyone() {
			crew = append(crew, member.Person)
		}
		g.seats, g.crews = append(g.seats, crew...), append(g.crews, crew)
		if player.Bot != rules.Person || g.id != lcr.ID {
			g.stake = 0
		}
	}
}

func (f *family) closeEvening() {
	f.book.turnPage()
	for _, p := range f.chairs {
		p.renewed = p.name == ""
	}
}

func (f *family) putAside() {
	f.Click("pause", "menu")
	f.Pass(0)
	f.saves[f.game.id], f.game = f.game, nil
}

func (f *family) continueSaved() {
	id := rules.GameID("flying-chess")
	if f.saves[lcr.ID] != nil {
		id = lcr.ID
	}
	f.chooseGame(id)
	if id == lcr.ID && len(f.Table().Saved) > 1 { // The first screen may offer the other game.
		f.Click("tab-lcr")
	}
	f.Click("continue")
	f.goOn(f.saves[id])
}

// goOn checks that a game is where it was left, with the same people. A chair with no name may have somebody new by now.
func (f *family) goOn(g *game) {
	before := g.seats
	f.begin(g)
	f.want("the moves and seats of the continued game", []int{f.view().Common().Moves, len(g.seats)}, []int{g.moves, len(before)})
	for i, id := range before {
		if slices.ContainsFunc(f.everyone, func(p *person) bool { return p.id == id && p.name != "" }) {
			f.want("a seat of the continued game", g.seats[i], id)
		}
		if p := slices.IndexFunc(f.chairs, func(p *person) bool { return p.id == g.seats[i] }); p >= 0 {
			f.chairs[p].spare = false
		}
	}
}

// seatsABot reports whether the party has a rival of its own for Lotto's race, and so brings no bots.
func (f *family) seatsABot() bool {
	return len(f.chairsWhere(func(p *person) bool { return p.bot })) > 0
}

// loseToBots plays Lotto in a lobby of its own, and claims nothing. Its winner must be nobody of the family.
func (f *family) loseToBots() {
	f.chooseGame(lotto.ID)
	if f.book.tonight.ended {
		f.closeEvening()
	}
	f.Click("start")
	for f.Frame(5*time.Second, ui.Input{}) != "victory" {
		f.WantScreen("lotto")
	}
	abandoned := slices.Contains(f.Words(), f.Say("No winner"))
	f.Click("new-game")
	f.Pass(0)
	if abandoned { // Now and then the bots miss too many pieces, and nothing counts.
		return
	}
	var winners []party.ID
	points := map[party.ID]int{}
	for _, s := range f.Table().Evening.People {
		before := f.book.tonight.scores[s.Person]
		if s.Points > before.points {
			points[s.Person] = s.Points - before.points
		}
		if s.Wins > before.wins {
			f.want("the winner's points", points[s.Person], 5)
			f.want(s.Name+" has a bot's win", slices.ContainsFunc(f.everyone, func(p *person) bool { return p.id == s.Person }), false)
			winners = append(winners, s.Person)
		}
	}
	f.book.add(points, winners, 0)
}

func (f *family) finish() { f.playOn(1 << 20) }

// playOn plays some more moves, or to the end.
func (f *family) playOn(moves int) {
	until := f.view().Common().Moves + moves
	for range 20000 {
		if view := f.view().Common(); view.Over || view.Moves >= until {
			return
		}
		if !f.movePhones() && !f.moveAtScreen() {
			f.Frame(time.Second, ui.Input{})
		}
	}
	f.t.Fatalf("the game does not go on: %q", f.Words())
}

func (f *family) movePhones() (moved bool) {
	for _, p := range f.chairsWhere((*person).connected) {
		p.phone.Poll(0)
		if request, ok := f.moveOf(p); ok {
			p.phone.Send(request)
			f.Frame(0, ui.Input{})
			return request.Type == protocol.Move
		}
	}
	return false
}

func (f *family) moveOf(p *person) (request protocol.Request, ok bool) {
	c := &p.phone.Session
	if calls, isLotto := c.View.(*lotto.View); isLotto {
		wanted := calls.TakenBy == rules.Nobody && c.Seat() != rules.Nobody &&
			slices.Contains(slices.Concat(c.Grid[0][:], c.Grid[1][:], c.Grid[2][:]), calls.Piece)
		return protocol.Request{Type: protocol.Claim, Call: calls.Call}, wanted && !slices.Contains(calls.Seats[c.Seat().Index()].Marked, calls.Piece)
	}
	view, intent := c.View.Common(), table.Roll
	if len(view.Choices) > 0 {
		intent = pick(f, view.Choices).Move
	}
	return protocol.Request{Type: protocol.Move, Seat: view.Turn, Turn: view.Moves, Intent: intent}, !view.Over && c.Plays(view.Turn)
}

func (f *family) moveAtScreen() (moved bool) {
	before := f.view().Common().Moves
	if f.Offers("roll") {
		f.Press(ui.Space)
	} else if i := slices.IndexFunc(f.Controls, isChoice); i >= 0 {
		f.Click(f.Controls[i].ID)
	}
	return f.view().Common().Moves > before
}

func isChoice(c inspect.Control) bool {
	return strings.HasPrefix(c.ID, "choice-") && c.ID != "choice-back"
}

// noteResult writes a game that has ended in the book.
func (f *family) noteResult() {
	if f.game == nil {
		return
	}
	g, view := f.game, f.view()
	f.want("the game in play is still there", view != nil, true)
	g.moves = view.Common().Moves
	if !view.Common().Over {
		return
	}
	f.game = nil
	var each record.Hundredths
	if chips, ok := view.(*lcr.View); ok {
		each = g.stake * record.Hundredths(chips.Ante*chips.Antes)
	}
	if winner := view.Common().Winner; winner != rules.Nobody {
		f.note("won by", g.crews[winner.Index()], "with", each, "from each")
		places := map[party.ID]int{}
		for _, place := range view.Common().Standings {
			for _, id := range g.crews[place.Seat.Index()] {
				places[id] = place.Rank
			}
		}
		f.book.addGame(places, g.crews[winner.Index()], each)
	}
	f.Settle()
	if f.book.tonight.ended {
		f.note("the final")
		if f.Offers("finale") {
			f.Click("finale")
		}
		f.Click("close")
	}
}
