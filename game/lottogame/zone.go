package lottogame

import (
	"fmt"
	"slices"

	"lcr/game/stage"
	"lcr/internal/network/client"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
	"lcr/render/lottocard"
)

// rollIn is how long a piece takes to arrive, in seconds. Presses before that were meant for the last one.
const rollIn = 0.25

// rollTime is rollIn, but less where that would leave little of a call to claim in.
func rollTime(c *client.Session) float64 {
	const least, share = 0.02, 0.25
	return geom.Clamp(share*float64(c.Table.TotalMs)/1000, least, rollIn)
}

// cageTurn is how far the cage is through its turn, which starts before a call and ends just after it.
func (t *table) cageTurn(s *stage.Stage, c *client.Session) float64 {
	const before, after, atCall = 0.8, 0.35, 0.7
	switch {
	case s.Settings.ReducedMotion || c.Table.Phase != protocol.Playing || c.Table.Paused:
		return 0
	case t.age < after:
		return geom.Lerp(atCall, 1, t.age/after)
	default:
		return atCall * (1 - min(1, c.Left/before))
	}
}

// zone draws the piece on offer, the time left and the earlier calls, and takes claims.
func (t *table) zone(s *stage.Stage, c *client.Session) {
	home, seated := t.layout.Ball, c.Seat() != rules.Nobody
	if seated {
		lottocard.LastCalls(s.Canvas, s.Theme, t.layout.Calls, t.view.Recent)
	} else {
		t.hall.calls(&t.view, c.Table.Paused).Draw(s.Canvas, s.Theme, t.layout.Calls)
	}
	lottocard.Ring(s.Canvas, home, shareLeft(c))
	if c.Table.Paused { // The piece is hidden, or a pause would be time to search the grid.
		s.Text(s.Say("Paused"), home, canvas.Title(canvas.Display))
		return
	}
	if t.view.Piece == 0 {
		return
	}
	ready := seated && t.age >= rollTime(c) && c.Table.Phase == protocol.Playing
	touch := s.Touch(home, ui.Spot{ID: "piece", Label: fmt.Sprint(t.view.Piece), Disabled: !ready, NoTab: true})
	pressed := touch.Down || s.Focused() == "" && s.Take(ui.Space) || ready && t.boxPressed(s, c)
	if pressed && ready {
		t.press(s, c, t.view.Call)
	} else if pressed && t.presses.Armed(s.Now, t.view.Call-1) { // The next call has come between the two presses.
		t.press(s, c, t.view.Call-1)
	}
	t.piece(s, c, touch.Held || t.presses.Armed(s.Now, t.view.Call))
	t.secondsLeft(s, c)
}

// boxPressed reports a press on the called piece's box in the player's own grid.
func (t *table) boxPressed(s *stage.Stage, c *client.Session) bool {
	holds := func(line [5]int) bool { return slices.Contains(line[:], t.view.Piece) }
	if c.Grid == nil || !slices.ContainsFunc(c.Grid[:], holds) {
		return false
	}
	pointing := s.Pointing
	spot := ui.Spot{ID: "called-box", Label: fmt.Sprint(t.view.Piece), NoTab: true, Mashable: true}
	touch := s.Touch(lottocard.Box(t.layout.Card, c.Grid, t.view.Piece), spot)
	s.Pointing = pointing // The cursor must not give the box away.
	return touch.Down
}

// press claims the piece at the second press, once for each call.
func (t *table) press(s *stage.Stage, c *client.Session, call int) {
	second := t.presses.Press(s.Now, call)
	if second && t.claimed != call {
		t.claimed = call
		c.Send(protocol.Request{Type: protocol.Claim, Call: call})
	}
}

func (t *table) piece(s *stage.Stage, c *client.Session, held bool) {
	home, rolled := t.layout.Ball, tween.Span(t.age, 0, rollTime(c))
	if s.Settings.ReducedMotion {
		rolled = 1
	}
	at, pose := lottocard.RollOut(t.layout.Cage, home, rolled)
	switch {
	case t.view.TakenBy != rules.Nobody && c.Seat() != rules.Nobody: // Only a player needs to be put off it.
		pose.Tint = art.White.Alpha(0.65)
	case held:
		pose = canvas.Posed(0.94, 0)
	}
	lottocard.Piece(s.Canvas, s.Theme, t.view.Piece, home, at.Shift(t.shaken(), 0), pose)
	if t.view.TakenBy != rules.Nobody {
		i := t.view.TakenBy.Index()
		label := geom.Around(home.At(0.5, 0.84), home.W+150, 40)
		taken := s.Say("Taken by %s", t.view.Seats[i].Name)
		render.NameTag(s.Canvas, label, taken, art.CharacterColor(c.Table.Setup().Lineup()[i]))
	}
}

// shareLeft is what remains of the call's time, from 1 to 0.
func shareLeft(c *client.Session) float64 {
	if c.Table.Phase != protocol.Playing || c.Table.TotalMs == 0 {
		return 0
	}
	return min(1, 1000*c.Left/float64(c.Table.TotalMs))
}

func (t *table) secondsLeft(s *stage.Stage, c *client.Session) {
	if c.Table.Phase != protocol.Playing || c.Table.TotalMs == 0 {
		return
	}
	pill := s.Pill(geom.Around(t.layout.Ball.At(0.5, 1.08), 96, 36), art.Cream, 0)
	s.Text(s.Say("%.1f s", c.Left), pill, canvas.Heavy(canvas.Body).In(art.Ink).Centered())
}
