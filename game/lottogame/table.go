// Package lottogame has the screens of Lotto.
package lottogame

import (
	"cmp"

	"lcr/game/online"
	"lcr/game/scene"
	"lcr/internal/art"
	"lcr/internal/client"
	"lcr/internal/geom"
	"lcr/internal/protocol"
	"lcr/internal/rules"
	"lcr/internal/rules/lotto"
	"lcr/internal/ui"
	"lcr/render/lottocard"
)

// table is the screen of a player in a game. Its animations run on the clock
// alone: the animation speed must not change a game of reactions.
type table struct {
	view    lotto.View
	players online.Players
	victory scene.Victory
	leaving scene.Question
	said    string
	// age is the seconds since the piece was called, and over since the game ended.
	age, over float64
	// saidFor is how long the sentence has stood, and saidAt the call that it is about.
	saidFor float64
	saidAt  int
	presses ui.DoublePress
	// claimed is the last call that the player has answered.
	claimed int
	moments []moment
	// heard is the number of the last event shown, as one may come both to the table and to its claimant.
	heard int
}

// lastLanding is how long the last piece is given to land, before the victory.
const lastLanding = 1

func newTable() scene.Table { return &table{} }

func (t *table) Hear(s *scene.Stage, c *client.Session, m protocol.Message) {
	if view, started := c.View.(*lotto.View); started {
		if view.Over && t.view.Seats == nil { // As after a reconnection, which must not start the celebration again.
			t.over = lastLanding
			t.victory.Settle()
		}
		if view.Call != t.view.Call {
			t.age = 0
		}
		t.view = *view
	}
	for _, e := range m.Events {
		if e.N == 0 || e.N > t.heard {
			t.heard = max(t.heard, e.N)
			t.show(s, lotto.Event(e), c.Plays(e.Seat))
		}
	}
}

func (t *table) Frame(s *scene.Stage, c *client.Session, running bool) string {
	if running {
		t.pass(s, c.Table)
	}
	if t.ended(c) {
		return ""
	}
	lottocard.Background(s.Canvas, s.Theme)
	area := s.Bars().Below()
	area = area.Middle(min(area.W, 1.16*min(area.H, 820)+256), min(area.H, 820))
	side := area.CutRight(244, 12)
	var card geom.Rect
	advice := "The first to claim the piece on their grid wins it."
	if c.Seat() != rules.Nobody { // A shared screen shows only the piece: the cards are on the phones.
		advice = "Double-click the piece when it is on your grid."
		card = lottocard.Fit(area.CutBottom(min(area.W*0.38, area.H*0.44), 10))
		lottocard.Card(s.Canvas, s.Theme, card, c.Grid, t.filled(c.Seat()))
	}
	s.Sentence(area.CutBottom(50, 10), cmp.Or(t.said, advice), "")
	if c.Table.Phase == protocol.Playing || c.Table.Phase == protocol.Finished {
		t.zone(s, c, area)
	} else {
		s.Panel(area)
		online.Waiting(s, c, area.Inset(16))
	}
	t.buttons(s, c, &side)
	t.players.Frame(s, online.Heading(s, side, "Players"), c.Table, c.View, c.Me)
	t.drawMoments(s, c, pieceIn(area), card)
	return ""
}

func (t *table) ended(c *client.Session) bool {
	return c.Table.Phase == protocol.Finished && t.over >= lastLanding
}

func (t *table) Dialogs(s *scene.Stage, c *client.Session) {
	if t.ended(c) {
		t.scores(s, c)
		return
	}
	t.leaving.Frame(s)
}

func (t *table) buttons(s *scene.Stage, c *client.Session, r *geom.Rect) {
	partyScreen := s.Hosted != nil && s.Hosted.Serving
	if !partyScreen && s.Button(r.CutBottom(46, 8), ui.Button{ID: "leave", Label: "Leave"}) {
		leave, outcome := func() { c.Ask(protocol.Leave) }, online.Leaving(s, c)
		if outcome == "" {
			leave()
			return
		}
		t.leaving = scene.Question{Title: "Leave the game?", Detail: outcome, Yes: "Leave", Then: leave}
	}
	if !c.MayPause() || c.Local {
		return
	}
	b := ui.Button{ID: "pause-game", Label: "Pause for everyone", Sign: art.SignPause, Key: "p"}
	if c.Table.Paused {
		b.Label, b.Sign, b.Selected = "Resume", art.SignPlay, true
	}
	if s.Button(r.CutBottom(46, 8), b) {
		c.TogglePause()
	}
}

// filled are the player's boxes, but for a piece that is still on its way to the card.
func (t *table) filled(seat rules.Seat) []int {
	if seat < 1 || int(seat) > len(t.view.Seats) {
		return nil
	}
	var filled []int
	for _, number := range t.view.Seats[seat.Index()].Marked {
		if !t.flying(number) {
			filled = append(filled, number)
		}
	}
	return filled
}
