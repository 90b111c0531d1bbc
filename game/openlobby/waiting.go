package openlobby

import (
	"fmt"
	"slices"

	"lcr/game/stage"
	"lcr/internal/network/client"
	"lcr/internal/night/protocol"
	"lcr/internal/rules/lotto"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
)

// Waiting draws a table that has not started, with its creator's buttons.
func Waiting(s *stage.Stage, c *client.Session, r geom.Rect) {
	t := c.Table
	r = r.Middle(min(r.W, 480), min(r.H, 280))
	if c.Creator() {
		buttons := r.CutBottom(58, 8)
		if c.Local {
			newGridButton(s, c, buttons.Cell(0, 2, 1, 10))
		} else {
			holdButton(s, c, buttons.Cell(0, 2, 1, 10))
		}
		start := ui.Button{ID: "start", Label: s.Say("Start now"), Main: true, Disabled: !c.May(protocol.StartNow)}
		if s.Button(buttons.Cell(1, 2, 1, 10), start) {
			c.Ask(protocol.StartNow)
		}
		PaceChoices(s, c, r.CutBottom(44, 8))
	}
	heading, detail := s.Say("Starting in %d", c.Seconds()), s.Say(aboutPace(t.Pace))
	switch {
	case t.Count < 2:
		heading = s.Say("Waiting for a rival")
		detail = closesIn(s, c)
	case t.Held && c.Local:
		heading, detail = s.Say("Take your time"), s.Say("Start when you like your card.")
	case t.Held:
		heading, detail = s.Say("Waiting for others"), s.Say("The countdown is on hold.")
	}
	s.Text(heading, r.CutTop(r.H*0.6, 0), canvas.Title(canvas.Display))
	s.Text(detail, r, canvas.Heavy(canvas.Lead).Outlined().Centered().AtTop())
}

// closesIn is the time that a lone table has left. A screen that has gone still counts only the minutes.
func closesIn(s *stage.Stage, c *client.Session) string {
	if !s.Awake() && c.Seconds() > 60 {
		return s.Say("If nobody comes, the game closes within %d minutes.", (c.Seconds()+59)/60)
	}
	clock := fmt.Sprintf("%d:%02d", c.Seconds()/60, c.Seconds()%60)
	return s.Say("If nobody comes, the game closes in %s.", clock)
}

// NextPaceButton draws the button that steps through the paces. In a square it is only a sign.
func NextPaceButton(s *stage.Stage, c *client.Session, r geom.Rect) {
	all := paces(c.Table)
	pace := ui.Button{ID: "pace", Label: s.Say(paceName(c.Table.Pace)), Sign: art.SignSpeed, SignOnly: r.W < 2*r.H, Key: ui.Faster}
	if s.Button(r, pace) {
		c.Send(protocol.Request{Type: protocol.SetPace, Pace: all[(slices.Index(all, c.Table.Pace)+1)%len(all)]})
	}
}

// paces are those that a table can have, from the slowest.
func paces(t *protocol.Table) []protocol.Pace {
	if lotto.IsFamily(t.Options) {
		return []protocol.Pace{protocol.ByPress, protocol.Relaxed, protocol.Normal, protocol.Quick}
	}
	return []protocol.Pace{protocol.Relaxed, protocol.Normal, protocol.Quick}
}

func paceName(pace protocol.Pace) lang.Text {
	return map[protocol.Pace]lang.Text{
		protocol.Relaxed: "Relaxed", protocol.Normal: "Normal", protocol.Quick: "Quick", protocol.ByPress: "By hand",
	}[pace]
}

func aboutPace(pace protocol.Pace) lang.Text {
	return map[protocol.Pace]lang.Text{
		protocol.Relaxed: "At a relaxed pace.", protocol.Normal: "At a normal pace.", protocol.Quick: "At a quick pace.",
		protocol.ByPress: "The host calls each number.",
	}[pace]
}

func holdButton(s *stage.Stage, c *client.Session, r geom.Rect) {
	if s.Button(r, ui.Button{ID: "hold", Label: s.Say("Wait for others"), Selected: c.Table.Held}) {
		c.Send(protocol.Request{Type: protocol.Hold, On: !c.Table.Held})
	}
}

// PaceChoices draws a button for each pace.
func PaceChoices(s *stage.Stage, c *client.Session, r geom.Rect) {
	all := paces(c.Table)
	for i, pace := range all {
		button := ui.Button{ID: ui.ID(pace), Label: s.Say(paceName(pace)), Selected: pace == c.Table.Pace}
		if s.Button(r.Cell(i, len(all), 1, 8), button) {
			c.Send(protocol.Request{Type: protocol.SetPace, Pace: pace})
		}
	}
}

// newGridButton gives up the seat for a moment, as only a free player may change their grid.
func newGridButton(s *stage.Stage, c *client.Session, r geom.Rect) {
	if s.Button(r, ui.Button{ID: "new-grid", Label: s.Say("New card"), Sign: art.SignRepeat, Mashable: true}) {
		c.Ask(protocol.Leave)
		c.Ask(protocol.NewGrid)
	}
}
