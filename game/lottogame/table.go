// Package lottogame has the screens of Lotto.
package lottogame

import (
	"slices"

	"lcr/game/openlobby"
	"lcr/game/results"
	"lcr/game/room"
	"lcr/game/stage"
	"lcr/game/start"
	"lcr/internal/network/client"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/rules/lotto"
	"lcr/internal/screen/art"
	"lcr/internal/screen/ui"
	"lcr/render/lottocard"
)

// table is the screen of a player in a race, or waiting for any game. Its animations run on the clock
// alone: the animation speed must not change a game of reactions.
type table struct {
	view    lotto.View
	victory results.Victory
	room    *room.Room
	hall    hall
	layout  lottocard.Layout
	caption caption
	// age is the seconds since the piece was called, and over since the game ended.
	age, over float64
	presses   ui.DoublePress
	// claimed is the last call that the player has answered.
	claimed int
	moments []moment
	// heard is the number of the last event shown, as one may come both to the table and to its claimant.
	heard int
	// beforeBreak are the seats as they were before the connection was lost, until the next view.
	beforeBreak []lotto.SeatView
}

// lastLanding is how long the last piece is given to land, before the victory.
const lastLanding = 1

// tellUndone says if the player has fewer pieces after a break. A server that has crashed goes on from what it had stored.
func (t *table) tellUndone(s *stage.Stage, seat rules.Seat) {
	before := t.beforeBreak
	t.beforeBreak = nil
	if seat == rules.Nobody || int(seat) > min(len(before), len(t.view.Seats)) {
		return
	}
	undone := func(piece int) bool { return !slices.Contains(t.view.Seats[seat.Index()].Marked, piece) }
	if slices.ContainsFunc(before[seat.Index()].Marked, undone) {
		s.Notify("Play was interrupted, and your latest claim was undone.")
	}
}

func (t *table) Hear(s *stage.Stage, c *client.Session, m protocol.Message) {
	if view, started := c.View.(*lotto.View); started {
		if view.Over && t.view.Seats == nil { // As after a reconnection, which must not start the celebration again.
			t.over = lastLanding
			t.victory.Settle()
		}
		if view.Call != t.view.Call {
			t.age = 0
			t.caption.nextPiece()
		}
		t.view = *view
		t.hall.see(view)
		t.tellUndone(s, c.Seat())
	}
	if m.Type == protocol.Answer && len(m.Events) == 0 && m.Call < t.view.Call {
		late := s.Language.Sentences(s.Say("Too late!"), s.Say("The next piece had come."))
		t.caption = caption{text: late, language: s.Language, dated: true}
	}
	for _, e := range m.Events {
		if e.N == 0 || e.N > t.heard {
			t.heard = max(t.heard, e.N)
			t.show(s, lotto.Event(e), c.Plays(e.Seat))
		}
	}
}

func (t *table) Frame(s *stage.Stage, c *client.Session, running bool) string {
	t.caption.keepIn(s.Language)
	if running {
		t.pass(s, c.Table)
	}
	if t.ended(c) {
		return ""
	}
	seated := c.Seat() != rules.Nobody
	if seated {
		t.layout = lottocard.Playing(s.Bars().Below(), len(c.Table.Players))
	} else { // The cards are on the phones.
		t.layout = lottocard.Watching(s.Bars().Below(), len(c.Table.Players))
	}
	t.layout.DrawRoom(s.Canvas, s.Theme)
	lottocard.Cage(s.Canvas, t.layout.Cage, t.cageTurn(s, c))
	if seated {
		lottocard.Card(s.Canvas, s.Theme, t.layout.Card, c.Grid, t.filled(c.Seat()))
	}
	if c.Table.Phase == protocol.Playing || c.Table.Phase == protocol.Finished {
		t.zone(s, c)
	} else {
		openlobby.Waiting(s, c, t.layout.Notice)
		lottocard.PrepareBalls(s.Canvas, t.layout.Ball)
	}
	t.sentence(s, c, seated)
	t.players(s, c)
	t.buttons(s, c)
	t.drawMoments(s, c, t.layout.Ball, t.layout.Card)
	return ""
}

func (t *table) sentence(s *stage.Stage, c *client.Session, seated bool) {
	said, advice := t.caption.text, ""
	switch {
	case said != "":
	case lotto.IsFamily(c.Table.Options):
		said = s.Say("Every call counts on every card. Nobody has to be quick.")
	case seated && t.view.Call > 0:
		said, advice = s.Say("Is it on your card?"), s.Say("Double-click it, or press Space twice.")
	case seated:
		said = s.Say("Double-click the piece when it is on your card.")
	default:
		said = s.Say("The first to claim the piece on their card wins it.")
	}
	s.Sentence(t.layout.Sentence, said, advice)
}

func (t *table) players(s *stage.Stage, c *client.Session) {
	for i, player := range t.hall.players(s, c.Table.Setup(), &t.view) {
		player.Mine = c.Plays(rules.SeatAt(i))
		player.Absence = stage.Absence(s, c.Table.Players[i])
		t.layout.DrawPlayer(s.Canvas, s.Theme, i, player)
		s.Spots.Mark(player.Figure.Who, t.layout.Figure(i))
	}
}

func (t *table) ended(c *client.Session) bool {
	return c.Table.Phase == protocol.Finished && t.over >= lastLanding
}

func (t *table) Dialogs(s *stage.Stage, c *client.Session) {
	if t.ended(c) {
		t.room.Victory(s, &t.victory, resultOf(s, &t.view, t.caption.text))
	}
}

func (t *table) buttons(s *stage.Stage, c *client.Session) {
	const width = 156
	foot := s.Bars().Bottom
	foot = foot.CutBottom(lottocard.ButtonHeight, 0)
	unstartedBots := c.Local && c.View == nil // Giving up that seat only deals another grid.
	mayLeave := t.room.Phones() == start.Elsewhere && !unstartedBots
	if mayLeave && s.Button(foot.CutLeft(width, 0), ui.Button{ID: "leave", Label: s.Say("Leave")}) {
		t.room.Leave(s)
	}
	if !c.May(protocol.Pause) || c.Local {
		return
	}
	b := ui.Button{ID: "pause-game", Label: s.Say("Pause all"), Sign: art.SignPause, Key: "p"}
	if c.Table.Paused {
		b.Label, b.Sign, b.Selected = s.Say("Resume"), art.SignPlay, true
	}
	if s.Button(foot.CutRight(width, 0), b) {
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
