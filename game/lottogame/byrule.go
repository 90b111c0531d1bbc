package lottogame

import (
	"lcr/game/room"
	"lcr/game/stage"
	"lcr/internal/network/client"
	"lcr/internal/night/protocol"
	"lcr/internal/rules/lotto"
)

// byRule is the screen of a table of Lotto: the parlour, in which players wait and race, until a family game begins.
type byRule struct {
	room.Table
	room *room.Room
}

func newTable(in *room.Room) room.Table {
	race := &table{room: in}
	if before, ok := in.Interrupted().(*byRule); ok {
		if interrupted, raced := before.Table.(*table); raced {
			race.beforeBreak = interrupted.view.Seats
		}
	}
	return &byRule{Table: race, room: in}
}

func (t *byRule) Hear(s *stage.Stage, c *client.Session, m protocol.Message) {
	view, started := c.View.(*lotto.View)
	switch family := started && view.Family(); {
	case family == t.FillsWindow():
	case family:
		t.Table = &familyTable{room: t.room}
	default:
		t.Table = &table{room: t.room}
	}
	t.Table.Hear(s, c, m)
}

// FillsWindow reports whether the big screen is on show.
func (t *byRule) FillsWindow() bool {
	_, family := t.Table.(*familyTable)
	return family
}
