package room

import (
	"lcr/game/results"
	"lcr/game/stage"
	"lcr/internal/network/client"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/screen/ui"
)

// Rematch shows the victory at a lobby's table. It fills in the result's set-up and record.
func Rematch(s *stage.Stage, c *client.Session, victory *results.Victory, result results.Result) {
	result.Setup, result.Record = c.Table.Setup(), c.Record
	if c.Table.Party {
		goOn(s, c, victory, result)
		return
	}
	again := ui.Button{ID: "rematch", Label: s.Say("Rematch"), Hint: s.Say("%d s left", c.Seconds())}
	if c.Local { // Nobody else is waiting.
		again.Label, again.Hint = s.Say("Play again"), ""
	}
	if seat := c.Seat(); seat != rules.Nobody && c.Table.Players[seat.Index()].Rematch {
		again.Label, again.Disabled = s.Say("Waiting for the others"), true
	}
	if link, _ := c.Link(); link == client.Redialling {
		again.Label, again.Hint, again.Disabled = s.Say("Connection lost"), s.Say("Redialling…"), true
	}
	rematch, leave := victory.Frame(s, result, again, ui.Button{ID: "new-game", Label: s.Say("New game")})
	if rematch {
		c.Ask(protocol.Rematch)
	}
	if leave {
		c.Ask(protocol.Leave)
	}
}

// goOn shows a party's victory, which stays until its host goes on.
func goOn(s *stage.Stage, c *client.Session, victory *results.Victory, result results.Result) {
	h, kit := s.Hosted, s.Kit(c.Table.Game)
	result.Tonight, result.PlayedFor, result.EndEvening = c.Table.Evening, c.Table.PlayedFor, h.Ending()
	again := ui.Button{ID: "again", Label: s.Say("Waiting for the host"), Disabled: true}
	next := c.Table.People().Setup(kit.Game, c.Table.Options, kit.MaxPlayers)
	enough := len(next.Players) >= kit.MinPlayers
	if c.Creator() {
		again.Label, again.Disabled = s.Say("Play again"), false
		result.OtherGame = func(game rules.GameID) { h.Next(s.Kit(game)) }
	}
	switch link, _ := c.Link(); {
	case link == client.Redialling:
		again.Label, again.Hint, again.Disabled = s.Say("Connection lost"), s.Say("Redialling…"), true
	case !enough:
		again.Hint = s.Say("Needs %d more.", kit.MinPlayers-len(next.Players))
	case kit.Style == rules.Turns:
		again.Hint = s.Say("%s starts", next.Names().Of(1))
	}
	leave := ui.Button{ID: "leave", Label: s.Say("Leave")}
	if c.Creator() {
		leave = ui.Button{ID: "menu", Label: s.Say("Chairs")}
	}
	playAgain, left := victory.Frame(s, result, again, leave)
	switch {
	case playAgain:
		c.Ask(protocol.Next)
		if enough {
			c.Ask(protocol.StartNow)
		}
	case left && c.Creator():
		c.Ask(protocol.Next)
	case left:
		h.Leave()
	}
}
