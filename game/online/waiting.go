package online

import (
	"fmt"
	"slices"

	"lcr/game/scene"
	"lcr/internal/art"
	"lcr/internal/client"
	"lcr/internal/geom"
	"lcr/internal/protocol"
	"lcr/internal/ui"
	"lcr/internal/ui/canvas"
)

// Waiting draws a table that has not started, with its creator's buttons.
func Waiting(s *scene.Stage, c *client.Session, r geom.Rect) {
	t := c.Table
	r = r.Middle(min(r.W, 480), min(r.H, 280))
	if c.Creator() {
		buttons := r.CutBottom(48, 10)
		if c.Local {
			newGridButton(s, c, buttons.Cell(0, 2, 1, 10))
		} else {
			holdButton(s, c, buttons.Cell(0, 2, 1, 10))
		}
		start := ui.Button{ID: "start", Label: "Start now", Main: true, Disabled: t.Count < 2}
		if s.Button(buttons.Cell(1, 2, 1, 10), start) {
			c.Ask(protocol.StartNow)
		}
		paceButtons(s, c, r.CutBottom(40, 10))
	}
	heading, detail := fmt.Sprint("Starting in ", c.Seconds()), fmt.Sprintf("At a %s pace.", t.Pace)
	switch {
	case t.Count < 2:
		heading = "Waiting for a rival"
		detail = closesIn(s, c)
	case t.Held && c.Local:
		heading, detail = "Take your time", "Start when you like your grid."
	case t.Held:
		heading, detail = "Waiting for others", "The countdown is on hold."
	}
	s.Text(heading, r.CutTop(r.H*0.6, 0), canvas.Title(canvas.Display))
	s.Text(detail, r, canvas.Heavy(canvas.Lead).Outlined().Centered().AtTop())
}

// closesIn is the time that a lone table has left. A screen that has gone still counts only the minutes.
func closesIn(s *scene.Stage, c *client.Session) string {
	if !s.Awake() && c.Seconds() > 60 {
		return fmt.Sprintf("If nobody comes, the game closes within %d minutes.", (c.Seconds()+59)/60)
	}
	return fmt.Sprintf("If nobody comes, the game closes in %d:%02d.", c.Seconds()/60, c.Seconds()%60)
}

// PaceButton draws the pace of a party's game of calls, which its host steps through.
func PaceButton(s *scene.Stage, c *client.Session, r geom.Rect) {
	s.Text("Pace", r.CutTop(28, 4), canvas.Heavy(canvas.Lead).Outlined().Centered())
	pace := ui.Button{ID: "pace", Label: paceNames()[c.Table.Pace], Sign: art.SignSpeed, Disabled: !c.Creator()}
	if s.Button(r.CutTop(54, 0), pace) {
		next := (slices.Index(paces(), c.Table.Pace) + 1) % len(paces())
		c.Send(protocol.Request{Type: protocol.SetPace, Pace: paces()[next]})
	}
}

func paces() []protocol.Pace {
	return []protocol.Pace{protocol.Relaxed, protocol.Normal, protocol.Quick}
}

func paceNames() map[protocol.Pace]string {
	return map[protocol.Pace]string{protocol.Relaxed: "Relaxed", protocol.Normal: "Normal", protocol.Quick: "Quick"}
}

func holdButton(s *scene.Stage, c *client.Session, r geom.Rect) {
	if s.Button(r, ui.Button{ID: "hold", Label: "Wait for others", Selected: c.Table.Held}) {
		c.Send(protocol.Request{Type: protocol.Hold, On: !c.Table.Held})
	}
}

func paceButtons(s *scene.Stage, c *client.Session, r geom.Rect) {
	for i, pace := range paces() {
		button := ui.Button{ID: ui.ID(pace), Label: paceNames()[pace], Selected: pace == c.Table.Pace}
		if s.Button(r.Cell(i, 3, 1, 10), button) {
			c.Send(protocol.Request{Type: protocol.SetPace, Pace: pace})
		}
	}
}
