package room

import (
	"cmp"

	"lcr/game/results"
	"lcr/game/stage"
	"lcr/internal/network/client"
	"lcr/internal/night/ledger"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/screen/ui"
)

// Victory shows the end of the table's game. It fills in the result's set-up and record.
func (r *Room) Victory(s *stage.Stage, victory *results.Victory, result results.Result) {
	c := &r.session
	result.Setup, result.Record = c.Table.Setup(), c.Record
	if c.Table.Party {
		r.partyVictory(s, victory, result)
		return
	}
	again := ui.Button{ID: "rematch", Label: s.Say("Rematch"), Hint: s.Say("%d s left", c.Seconds())}
	if c.Local { // Nobody else is waiting.
		again.Label, again.Hint = s.Say("Play again"), ""
	}
	if seat := c.Seat(); seat != rules.Nobody && c.Table.Players[seat.Index()].Rematch {
		again.Label, again.Disabled = s.Say("Waiting for the others"), true
	}
	rematch, leave := victory.Frame(s, result, r.whileLinked(s, again), ui.Button{ID: "new-game", Label: s.Say("New game")})
	if rematch {
		c.Ask(protocol.Rematch)
	}
	if leave {
		c.Ask(protocol.Leave)
	}
}

// whileLinked is a button, or says that the connection is lost.
func (r *Room) whileLinked(s *stage.Stage, b ui.Button) ui.Button {
	if link, reason := r.session.Link(); link == client.Redialling {
		b.Label, b.Hint, b.Disabled = s.Say("Connection lost"), cmp.Or(reason.In(s.Language), s.Say("Redialling…")), true
	}
	return b
}

// partyVictory stays until the party's host goes on.
func (r *Room) partyVictory(s *stage.Stage, victory *results.Victory, result results.Result) {
	c := &r.session
	result.Party, result.Cup, result.PlayedFor = c, &r.party.Cup, c.Table.PlayedFor
	hosts := c.May(protocol.Next)
	again := ui.Button{ID: "again", Label: s.Say("Waiting for the host"), Hint: r.nextGame(s), Disabled: true}
	leave := ui.Button{ID: "leave", Label: s.Say("Leave")}
	if hosts {
		again.Label, again.Disabled = againLabel(s, c.Table.Evening), false
		leave = ui.Button{ID: "menu", Label: s.Say("Menu")}
		result.OtherGame = func() { r.party.Shelf.Show(c.Table.Game) }
	}
	playAgain, left := victory.Frame(s, result, r.whileLinked(s, again), leave)
	switch {
	case playAgain:
		r.playNext(s)
	case left && hosts:
		c.Ask(protocol.Next)
	case left:
		r.Leave(s)
	}
}

func againLabel(s *stage.Stage, tonight *ledger.Tonight) string {
	switch {
	case tonight.Final:
		return s.Say("The final")
	case tonight.InCup():
		return s.Say("Next game")
	default:
		return s.Say("Play again")
	}
}

// nextGame says who starts the next game and what a chip is worth in it, or why it cannot start.
func (r *Room) nextGame(s *stage.Stage) string {
	t := r.session.Table
	kit := s.Kit(t.Game)
	if t.UpNext.Lacking == "" && t.Evening.InCup() {
		return results.NextInCup(s, t)
	}
	if t.UpNext.Lacking != "" || kit.Style != rules.Turns {
		return t.UpNext.Lacking
	}
	present := t.People()
	for _, person := range t.UpNext.Absent {
		present = present.Remove(person)
	}
	next := present.Setup(kit.Game, t.Options, cmp.Or(t.Places, kit.MaxPlayers))
	if present.Crowds(kit.Game) { // Who starts does not depend on the deal.
		next = present.CrewSetup(kit.Game, t.Options, kit.MaxPlayers, party.Deal{})
	}
	if len(next.Players) == 0 {
		return ""
	}
	hint := s.Say("%s starts", next.Names().Of(1))
	if ledger.Counts(t.Evening.Stake, kit.Game, next) {
		hint += "  ·  " + results.ChipWorth(*t.Evening, s.Language)
	}
	return hint
}
