package online

import (
	"fmt"

	"lcr/game/scene"
	"lcr/internal/client"
	"lcr/internal/protocol"
	"lcr/internal/rules"
	"lcr/internal/ui"
)

// Rematch shows the victory at a lobby's table. It fills in the result's set-up and record.
func Rematch(s *scene.Stage, c *client.Session, victory *scene.Victory, result scene.Result) {
	result.Setup, result.Record = c.Table.Setup(), c.Record
	again := ui.Button{ID: "rematch", Label: "Rematch", Hint: fmt.Sprintf("%d s left", c.Seconds())}
	if c.Local { // Nobody else is waiting.
		again.Label, again.Hint = "Play again", ""
	}
	if seat := c.Seat(); seat != rules.Nobody && c.Table.Players[seat.Index()].Rematch {
		again.Label, again.Disabled = "Waiting for the others", true
	}
	if link, _ := c.Link(); link == client.Redialling {
		again.Label, again.Hint, again.Disabled = "Connection lost", "Redialling…", true
	}
	rematch, leave := victory.Frame(s, result, again, ui.Button{ID: "new-game", Label: "New game"})
	if rematch {
		c.Ask(protocol.Rematch)
	}
	if leave {
		c.Ask(protocol.Leave)
	}
}
