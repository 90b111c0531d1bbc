package online

import (
	"fmt"

	"lcr/game/scene"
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
		holdButton(s, c, buttons.Cell(0, 2, 1, 10))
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
		detail = fmt.Sprintf("If nobody comes, the game closes in %d:%02d.", c.Seconds()/60, c.Seconds()%60)
	case t.Held:
		heading, detail = "Waiting for others", "The countdown is on hold."
	}
	s.Text(heading, r.CutTop(r.H*0.6, 0), canvas.Title(canvas.Display))
	s.Text(detail, r, canvas.Heavy(canvas.Lead).Outlined().Centered().AtTop())
}

func holdButton(s *scene.Stage, c *client.Session, r geom.Rect) {
	if s.Button(r, ui.Button{ID: "hold", Label: "Wait for others", Selected: c.Table.Held}) {
		c.Send(protocol.Request{Type: protocol.Hold, On: !c.Table.Held})
	}
}

func paceButtons(s *scene.Stage, c *client.Session, r geom.Rect) {
	for i, pace := range []protocol.Pace{protocol.Relaxed, protocol.Normal, protocol.Quick} {
		button := ui.Button{ID: ui.ID(pace), Label: scene.Capital(string(pace)), Selected: pace == c.Table.Pace}
		if s.Button(r.Cell(i, 3, 1, 10), button) {
			c.Send(protocol.Request{Type: protocol.SetPace, Pace: pace})
		}
	}
}
