package room

import (
	"lcr/game/stage"
	"lcr/internal/night/protocol"
)

// furnishMenu offers what the player may do from where they are.
func (r *Room) furnishMenu(s *stage.Stage) {
	c, menu := &r.session, &r.pause
	menu.AtStake = r.atStake(s)
	if c.Local {
		return
	}
	menu.Leave, menu.Break, menu.Restart, menu.Other, menu.People = nil, nil, nil, nil, nil
	t := c.Table
	menu.OnBreak = t != nil && t.Paused
	if t == nil {
		return
	}
	menu.People = func() { r.people.Open = true }
	if !r.entry.Party {
		menu.Leave, menu.Leaving = func() { c.Ask(protocol.Leave) }, Leaving(s, c)
	}
	if c.MayPause() {
		menu.Break = c.TogglePause
	}
	if t.Party && t.Phase == protocol.Playing && c.Creator() {
		menu.Restarting = s.Say("This game ends for everyone, and counts for nothing.")
		menu.Restart = func() { c.Ask(protocol.Restart) }
		menu.Other = func() { c.Send(protocol.Request{Type: protocol.Next, On: true}) }
	}
}
