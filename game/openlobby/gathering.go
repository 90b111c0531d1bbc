package openlobby

import (
	"lcr/game/invite"
	"lcr/game/stage"
	"lcr/internal/network/client"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
)

// Gathering is the screen of a table that has not started: the invitation, who has come, and the creator's buttons.
type Gathering struct {
	guests guests
	guest  string
}

// Frame draws the screen.
func (g *Gathering) Frame(s *stage.Stage, c *client.Session, invitation *invite.Invitation, area geom.Rect, leave func()) {
	kit, t := s.Kit(c.Table.Game), c.Table
	area = area.Middle(min(area.W, 1300), min(area.H, 760))
	card := area.CutLeft(min(400, area.W*0.33), 16)
	felt := area.CutBottom(222, 0)
	s.Room(geom.R(felt.X-felt.W*0.45, felt.Y-56, felt.W*1.9, 2*(s.Bounds.H-felt.Y)+100))

	card = card.Middle(card.W, min(card.H, card.W+240))
	s.Panel(card)
	invitation.Draw(s, card.Inset(20), t)

	s.Text(s.Say(kit.Title), area.CutTop(58, 0).Shift(0, 6), canvas.Title(canvas.Display))
	s.Text(kit.Note(t.Options, s.Language), area.CutTop(32, 2), canvas.Heavy(canvas.Body).Outlined().Centered())
	g.guests.frame(s, c, area, kit.MinPlayers)

	felt = felt.Middle(min(felt.W, 580), felt.H)
	buttons := felt.CutBottom(74, 10)
	if s.Button(buttons.CutRight(160, 10).Pad(0, 9), ui.Button{ID: "leave", Label: s.Say("Leave")}) {
		leave()
	}
	g.startButton(s, c, buttons, kit)
	if c.Creator() {
		g.creatorButtons(s, c, &felt, kit)
	}
	switch style := canvas.Heavy(canvas.Body).Outlined().Centered(); {
	case t.Count < 2 && t.TotalMs > 0:
		s.Text(closesIn(s, c), felt, style)
	case len(t.Players) == 0:
		s.Text(s.Say("Nobody is here yet."), felt, style)
	}
}

func (g *Gathering) startButton(s *stage.Stage, c *client.Session, r geom.Rect, kit stage.Kit) {
	status := s.Say("Waiting for the creator to start.")
	lacking := kit.MinPlayers - c.Table.Count
	switch {
	case lacking > 0:
		status = s.Say("Needs %d more.", lacking)
	case c.Table.Phase == protocol.Countdown && !c.Table.Held:
		status = s.Say("Starting in %d s.", c.Seconds())
	case c.Creator():
		status = ""
	}
	if !c.Creator() {
		s.Text(status, r, canvas.Title(canvas.Heading))
		return
	}
	if s.Button(r, ui.Button{ID: "start", Label: s.Say("Start"), Hint: status, Main: true, Disabled: !c.May(protocol.StartNow)}) {
		c.Ask(protocol.StartNow)
	}
}

// creatorButtons cuts the creator's controls from the bottom of an area.
func (g *Gathering) creatorButtons(s *stage.Stage, c *client.Session, r *geom.Rect, kit stage.Kit) {
	full := !c.May(protocol.AddBot)
	if kit.Style == rules.Calls { // It has a pace, and one seat to a screen.
		PaceChoices(s, c, r.CutBottom(44, 8))
		row := r.CutBottom(44, 8)
		holdButton(s, c, row.Cell(0, 2, 1, 8))
		addBot(s, c, row.Cell(1, 2, 1, 8), kit.Levels[0], full) // In a race, a strong bot leaves people no pieces.
		return
	}
	row := r.CutBottom(44, 8)
	invite.TurnTimeButton(s, c, row.Cell(0, 2, 1, 8))
	addBot(s, c, row.Cell(1, 2, 1, 8), kit.Levels[len(kit.Levels)-1], full)
	g.addPerson(s, c, r.CutBottom(44, 8), full)
}

func (g *Gathering) addPerson(s *stage.Stage, c *client.Session, row geom.Rect, full bool) {
	typing := s.Field(row.Cell(0, 2, 1, 8), &g.guest, ui.Field{ID: "guest", Placeholder: s.Say("Name")})
	pressed := s.Button(row.Cell(1, 2, 1, 8), ui.Button{ID: "add-seat", Label: s.Say("Add a person here"), Disabled: full})
	if pressed || typing && s.Take(ui.Confirm) {
		c.Send(protocol.Request{Type: protocol.AddSeat, Name: g.guest})
		g.guest = ""
		s.Focus("")
	}
}

func addBot(s *stage.Stage, c *client.Session, r geom.Rect, level rules.Level, full bool) {
	if s.Button(r, ui.Button{ID: "add-bot", Label: s.Say("Add a bot"), Sign: art.SignBot, Disabled: full}) {
		c.Send(protocol.Request{Type: protocol.AddBot, Level: level})
	}
}
