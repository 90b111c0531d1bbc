package online

import (
	"fmt"
	"slices"

	"lcr/game/scene"
	"lcr/internal/art"
	"lcr/internal/client"
	"lcr/internal/geom"
	"lcr/internal/protocol"
	"lcr/internal/rules"
	"lcr/internal/ui"
	"lcr/internal/ui/canvas"
)

// gathering is the screen of a table that has not started: the invitation, who has come, and the creator's buttons.
type gathering struct {
	players Players
	guest   string
}

func (g *gathering) frame(s *scene.Stage, c *client.Session, entry *Entry, area geom.Rect) {
	area = area.Middle(min(area.W, 1100), min(area.H, 760))
	left := area.CutLeft(area.W*0.44, 12)
	s.Panel(left)
	entry.invitation(s, left.Inset(22), c.Table.Code)

	kit, t := s.Kit(c.Table.Game), c.Table
	heading := kit.Title
	if note := kit.Note(t.Options); note != "" {
		heading += "  ·  " + note
	}
	r := Heading(s, area, heading)
	buttons := r.CutBottom(scene.ButtonHeight, 8)
	if s.Button(buttons.CutRight(130, 10), ui.Button{ID: "leave", Label: "Leave"}) {
		c.Ask(protocol.Leave)
	}
	g.startButton(s, c, buttons, kit)
	g.players.Remove = nil
	if c.Creator() {
		g.creatorButtons(s, c, &r, kit)
	}
	if len(t.Players) == 0 {
		s.Text("Nobody is here yet.", r, canvas.Quiet(canvas.Lead).Centered())
	}
	g.players.Frame(s, r, t, nil, c.Me)
}

func (g *gathering) startButton(s *scene.Stage, c *client.Session, r geom.Rect, kit scene.Kit) {
	status := "Waiting for the creator to start."
	lacking := kit.MinPlayers - c.Table.Count
	switch {
	case lacking > 0:
		status = fmt.Sprintf("Needs %d more.", lacking)
	case c.Table.Phase == protocol.Countdown && !c.Table.Held:
		status = fmt.Sprintf("Starting in %d s.", c.Seconds())
	case c.Creator():
		status = ""
	}
	if !c.Creator() {
		s.Text(status, r, canvas.Plain(canvas.Body).In(art.Gold).Centered())
		return
	}
	if s.Button(r, ui.Button{ID: "start", Label: "Start", Hint: status, Main: true, Disabled: lacking > 0}) {
		c.Ask(protocol.StartNow)
	}
}

// creatorButtons cuts the creator's controls from the bottom of an area.
func (g *gathering) creatorButtons(s *scene.Stage, c *client.Session, r *geom.Rect, kit scene.Kit) {
	full := c.Table.Count >= kit.MaxPlayers
	g.players.Remove = func(seat rules.Seat) { c.Send(protocol.Request{Type: protocol.Remove, Seat: seat}) }
	if kit.Style == rules.Calls { // It has a pace, and one seat to a screen.
		paceButtons(s, c, r.CutBottom(40, 8))
		row := r.CutBottom(40, 8)
		holdButton(s, c, row.Cell(0, 2, 1, 8))
		addBot(s, c, row.Cell(1, 2, 1, 8), kit.Levels[0], full) // In a race, a strong bot leaves people no pieces.
		return
	}
	row := r.CutBottom(40, 8)
	turnTimeButton(s, c, row.Cell(0, 2, 1, 8))
	addBot(s, c, row.Cell(1, 2, 1, 8), kit.Levels[len(kit.Levels)-1], full)
	g.addPerson(s, c, r.CutBottom(40, 8), full)
}

func turnTimeButton(s *scene.Stage, c *client.Session, r geom.Rect) {
	times := []int{10, 20, 30, 60, 120, 600}
	label := fmt.Sprintf("%d s for a turn", c.Table.TurnSeconds)
	if s.Button(r, ui.Button{ID: "turn-time", Label: label, Sign: art.SignRepeat}) {
		next := (slices.Index(times, c.Table.TurnSeconds) + 1) % len(times)
		c.Send(protocol.Request{Type: protocol.SetTurnTime, Seconds: times[next]})
	}
}

func (g *gathering) addPerson(s *scene.Stage, c *client.Session, row geom.Rect, full bool) {
	typing := s.Field(row.Cell(0, 2, 1, 8), &g.guest, ui.Field{ID: "guest", Placeholder: "Name"})
	pressed := s.Button(row.Cell(1, 2, 1, 8), ui.Button{ID: "add-seat", Label: "Add a person here", Disabled: full})
	if pressed || typing && s.Take(ui.Confirm) {
		c.Send(protocol.Request{Type: protocol.AddSeat, Name: g.guest})
		g.guest = ""
		s.Focus("")
	}
}

func addBot(s *scene.Stage, c *client.Session, r geom.Rect, level rules.Level, full bool) {
	if s.Button(r, ui.Button{ID: "add-bot", Label: "Add a bot", Sign: art.SignBot, Disabled: full}) {
		c.Send(protocol.Request{Type: protocol.AddBot, Level: level})
	}
}
