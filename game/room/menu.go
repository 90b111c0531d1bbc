package room

import (
	"slices"

	"lcr/game/stage"
	"lcr/game/start"
	"lcr/internal/night/protocol"
	"lcr/internal/play/odds"
	"lcr/internal/rules"
	"lcr/internal/rules/lotto"
	"lcr/internal/screen/art"
	"lcr/internal/screen/ui"
	"lcr/internal/text/lang"
)

// furnishMenu offers what the player may do from where they are.
func (r *Room) furnishMenu(s *stage.Stage) {
	c, menu := &r.session, &r.pause
	defer r.holdCorner(menu.Corner, menu.Break)
	menu.Live, menu.Speed, menu.Note = r.Connected(), !c.Local, r.place(s)
	menu.Game, menu.OnBreak, menu.Odds, menu.Auto, menu.Corner = "", false, false, nil, nil
	menu.Break, menu.Extras = nil, nil
	if c.Table == nil {
		menu.Ways = []stage.Action{r.startScreenWay(s)}
		return
	}
	menu.Game, menu.OnBreak, menu.Odds = c.Table.Game, c.Table.Paused, c.View != nil && odds.Knows(c.Table.Game)
	menu.Ways, menu.Extras = r.ways(s), r.extras(s)
	if menu.Open() { // At every frame of a game it would be most of the garbage.
		everyone, _ := c.Table.Setup().Everyone()
		menu.Lineup = everyone.Lineup()
	}
	if board, ok := r.table.(*turnTable); ok && c.View != nil {
		menu.Auto = board.autoSwitch(c)
		menu.Extras = slices.Insert(menu.Extras, 0, way(s, "moves", "Moves", r.closingMenu(s, board.turns.Moves.Show)))
	}
	r.furnishCorner(s)
}

// furnishCorner keeps Restart and Pause in sight for whoever may use them. People is then in the menu.
func (r *Room) furnishCorner(s *stage.Stage) {
	c, menu := &r.session, &r.pause
	people := way(s, "people", "People", r.closingMenu(s, func() { r.people.Open = true }))
	people.Tint = art.Sky
	switch {
	case r.mayRestart() && r.Connected():
		menu.Corner, menu.Extras = new(r.restartWay(s)), slices.Insert(menu.Extras, 0, people)
	case r.mayRestart():
		menu.Corner = new(r.restartWay(s))
	case r.Connected():
		menu.Corner = &people
	}
	if menu.Live && c.May(protocol.Pause) {
		menu.Break = new(way(s, "pause-all", "Pause", c.TogglePause))
		menu.Break.Sign, menu.Break.Selected = art.SignPause, c.Table.Paused
	}
}

// holdCorner keeps the corner's last buttons while a game's last move is shown: their going would give the end away.
// The game is over, so they only skip.
func (r *Room) holdCorner(corner, rest *stage.Action) {
	board, ok := r.table.(*turnTable)
	if !ok || r.session.View == nil || board.show == nil || !board.show.Busy() || !r.session.View.Common().Over {
		return
	}
	for _, held := range []*stage.Action{corner, rest} {
		if held != nil {
			held.Do = board.show.Drain
		}
	}
	r.pause.Corner, r.pause.Break = corner, rest
}

func way(s *stage.Stage, id ui.ID, label lang.Text, do func()) stage.Action {
	return stage.Action{Button: ui.Button{ID: id, Label: s.Say(label), Sign: signOf(id)}, Do: do}
}

// signOf is the picture of a way in the menu.
func signOf(way ui.ID) art.Sign {
	return map[ui.ID]art.Sign{
		"moves": art.SignMenu, "restart": art.SignRepeat, "open-host": art.SignPhone, "stop-inviting": art.SignPhone,
		"menu": art.SignHome, "other-game": art.SignSpeed, "leave": art.SignDoor, "people": art.SignPerson,
	}[way]
}

// extras are the ways that are seldom taken.
func (r *Room) extras(s *stage.Stage) []stage.Action {
	switch c := &r.session; {
	case r.own != nil:
		return []stage.Action{r.phonesWay(s)}
	case c.Table.Party && c.Table.Phase == protocol.Playing && c.May(protocol.Next):
		return []stage.Action{r.otherGameWay(s)}
	default:
		return nil
	}
}

// ways lead on and out from a table.
func (r *Room) ways(s *stage.Stage) (ways []stage.Action) {
	c := &r.session
	if c.May(protocol.Pause) && (r.Connected() || c.Table.Paused && s.Kit(c.Table.Game).Style == rules.Turns) {
		ways = append(ways, r.breakWay(s))
	}
	if r.mayRestart() {
		ways = append(ways, r.restartWay(s))
	}
	if r.own != nil {
		return append(ways, r.parkWay(s))
	}
	if !c.Local {
		ways = append(ways, way(s, "leave", "Leave the table", func() { r.Leave(s) }))
	}
	return append(ways, r.startScreenWay(s))
}

func (r *Room) breakWay(s *stage.Stage) stage.Action {
	rest := way(s, "break", "Pause for everyone", r.closingMenu(s, r.session.TogglePause))
	rest.Sign = art.SignPause
	if r.session.Table.Paused {
		rest.Label, rest.Sign = s.Say("Resume for everyone"), art.SignPlay
	}
	return rest
}

func (r *Room) mayRestart() bool { return r.session.Local || r.session.May(protocol.Restart) }

func (r *Room) restartWay(s *stage.Stage) stage.Action {
	title, yes := s.Say("Restart?"), s.Say("Restart")
	return way(s, "restart", "Restart", func() {
		if r.session.Local {
			r.leaveLobby(s, title, yes, func() { s.Show(New(r.window, r.entry, r.entry.Local())) })
			return
		}
		restart := func() { r.Deal(s, protocol.Request{Type: protocol.Restart}) }
		r.ask(s, stage.Question{Title: title, Detail: r.gameLost(s), Yes: yes, Then: restart})
	})
}

// gameLost says what ending a party's game early throws away.
func (r *Room) gameLost(s *stage.Stage) string {
	c := &r.session
	switch {
	case r.Connected():
		return s.Say("This game ends for everyone, and counts for nothing.")
	case c.View == nil || c.View.Common().Moves == 0:
		return ""
	case c.Table.Stake.Worth > 0:
		return s.Say("The game in progress will be lost. It is then for nothing: nobody pays.")
	default:
		return s.Say("The game in progress will be lost.")
	}
}

func (r *Room) stopGame() { r.session.Send(protocol.Request{Type: protocol.Next, On: true}) }

// otherGameWay throws away the game of a party on another computer.
func (r *Room) otherGameWay(s *stage.Stage) stage.Action {
	q := stage.Question{Title: s.Say("Stop this game?"), Detail: r.gameLost(s), Yes: s.Say("Other game"), Then: r.stopGame}
	return way(s, "other-game", "Other game", func() { r.ask(s, q) })
}

// parkWay goes to the own party's start screen. Any game but a race can be continued from there.
func (r *Room) parkWay(s *stage.Stage) stage.Action {
	return r.menuWay(s, func() {
		if t := r.session.Table; s.Kit(t.Game).Style == rules.Calls && !lotto.IsFamily(t.Options) {
			r.ask(s, stage.Question{Title: s.Say("Back to the menu?"), Detail: r.gameLost(s), Yes: s.Say("Menu"), Then: r.stopGame})
			return
		}
		s.Sound.Stop()
		r.stopGame() // The menu holds the game until the start screen has come.
	})
}

// startScreenWay leaves another lobby for the own party.
func (r *Room) startScreenWay(s *stage.Stage) stage.Action {
	return r.menuWay(s, func() {
		r.leaveLobby(s, s.Say("Back to the menu?"), s.Say("Menu"), func() { s.Show(r.entry.Back) })
	})
}

func (r *Room) menuWay(s *stage.Stage, do func()) stage.Action {
	if r.Connected() { // The button that opens this menu is then called Menu.
		return way(s, "menu", "Start screen", do)
	}
	return way(s, "menu", "Menu", do)
}

func (r *Room) phonesWay(s *stage.Stage) stage.Action {
	if r.Phones() == start.Invited {
		return way(s, "stop-inviting", "Stop inviting", func() { r.StopInviting(s) })
	}
	return way(s, "open-host", "Invite phones", r.closingMenu(s, func() {
		r.Invite(s)
		r.people.Open = true // It has the QR code.
	}))
}
