package lottogame

import (
	"fmt"
	"math"

	"lcr/game/scene"
	"lcr/internal/art"
	"lcr/internal/client"
	"lcr/internal/geom"
	"lcr/internal/protocol"
	"lcr/internal/rules"
	"lcr/internal/tween"
	"lcr/internal/ui"
	"lcr/internal/ui/canvas"
	"lcr/render"
	"lcr/render/lottocard"
)

// rollIn is how long a piece takes to arrive, in seconds. Presses before that were meant for the last one.
const rollIn = 0.25

// pieceIn is the place of the piece in the zone.
func pieceIn(zone geom.Rect) geom.Rect {
	size := math.Round(min(zone.H-74, zone.W*0.5, max(250, zone.H*0.62)))
	return geom.Around(zone.Center().Shift(0, -18), size, size)
}

// zone draws the piece on offer, the time left and the last calls, and takes claims.
func (t *table) zone(s *scene.Stage, c *client.Session, zone geom.Rect) {
	s.Panel(zone)
	home := pieceIn(zone)
	t.recent(s, geom.R(zone.X+16, home.Y, home.X-zone.X-40, home.H))
	if c.Table.Paused { // The piece is hidden, or a pause would be time to search the grid.
		s.Text("Paused", home.Pad(-10, 0), canvas.Heavy(canvas.Display).In(art.Gold).Centered())
		return
	}
	t.timeLeft(s, c, geom.R(zone.X+20, zone.Bottom()-34, zone.W-40, 22))
	seated := c.Seat() != rules.Nobody
	if seated {
		beside := geom.R(home.Right()+24, home.Y, zone.Right()-home.Right()-44, home.H)
		s.Text("Double-click it, or press Space twice", beside, canvas.Quiet(canvas.Body).Centered())
	}
	if t.view.Piece == 0 {
		return
	}
	ready := seated && t.age >= rollIn && c.Table.Phase == protocol.Playing
	touch := s.Touch(home, ui.Spot{ID: "piece", Label: fmt.Sprint(t.view.Piece), Disabled: !ready, NoTab: true})
	pressed := touch.Down || s.Focused() == "" && s.Take(ui.Space)
	if pressed && ready {
		t.press(s, c)
	}
	t.piece(s, c, home, zone, touch.Held || t.presses.Armed(s.Now, t.view.Call))
}

// press claims the piece at the second press, once for each call.
func (t *table) press(s *scene.Stage, c *client.Session) {
	second := t.presses.Press(s.Now, t.view.Call)
	if second && t.claimed != t.view.Call {
		t.claimed = t.view.Call
		c.Send(protocol.Request{Type: protocol.Claim, Call: t.view.Call})
	}
}

func (t *table) piece(s *scene.Stage, c *client.Session, home, zone geom.Rect, held bool) {
	away := 1 - tween.Out(tween.Span(t.age, 0, rollIn))
	if s.Settings.ReducedMotion {
		away = 0
	}
	at, pose := home.Center().Shift(away*(zone.W-home.W)/2, 0), canvas.Posed(1, 2.5*away)
	switch {
	case t.view.TakenBy != rules.Nobody:
		pose.Tint = art.White.Alpha(0.3)
	case held:
		pose = canvas.Posed(0.94, 0)
	}
	lottocard.Piece(s.Canvas, s.Theme, t.view.Piece, home, at.Shift(t.shaken(), 0), pose)
	if t.view.TakenBy != rules.Nobody {
		i := t.view.TakenBy.Index()
		label := geom.Around(home.At(0.5, 0.88), home.W+40, 34)
		render.NameTag(s.Canvas, label, "Taken by "+t.view.Seats[i].Name, art.CharacterColor(c.Table.Setup().Lineup()[i]))
	}
}

func (t *table) timeLeft(s *scene.Stage, c *client.Session, r geom.Rect) {
	if c.Table.Phase != protocol.Playing || c.Table.TotalMs == 0 {
		return
	}
	s.Text(fmt.Sprintf("%.1f s", c.Left), r.CutRight(56, 8), canvas.Plain(canvas.Body).Right())
	bar := r.Middle(r.W, 12)
	s.Fill(bar, 6, art.Well)
	bar.W = max(12, bar.W*min(1, 1000*c.Left/float64(c.Table.TotalMs)))
	s.Fill(bar, 6, art.Gold)
}

func (t *table) recent(s *scene.Stage, r geom.Rect) {
	const shown = 4
	size := math.Round(min(r.W/2-4, r.H/2-20, 70))
	r = r.Middle(2*size+6, 2*size+32)
	s.Text("Last calls", r.CutTop(22, 4), canvas.Heavy(canvas.Body).In(art.Lilac).Centered())
	for i, number := range t.view.Recent[:min(shown, len(t.view.Recent))] {
		s.Sprite(s.Theme.Piece(number), r.Cell(i, 2, 2, 6), art.White.Alpha(0.9-0.13*float64(i)))
	}
}
