package lottogame

import (
	"maps"
	"math"

	"lcr/game/stage"
	gametable "lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/rules/lotto"
	"lcr/internal/screen/art"
	"lcr/internal/screen/tween"
	"lcr/render"
	"lcr/render/lottocard"
)

// hall is what a screen remembers of a game beyond its view: the calls that it has seen, and how the players took them.
type hall struct {
	// seen has the pieces by their call, counted from 1.
	seen      map[int]int
	reactions map[rules.Seat]reaction
}

type reaction struct {
	mood art.Mood
	age  float64
}

func (h *hall) see(view *lotto.View) {
	if h.seen == nil {
		h.seen = map[int]int{}
	}
	h.seen[view.Call] = view.Piece
	for i, piece := range view.Recent {
		h.seen[view.Call-1-i] = piece
	}
}

func (h *hall) hear(e lotto.Event) {
	if h.reactions == nil {
		h.reactions = map[rules.Seat]reaction{}
	}
	switch e.Kind {
	case lotto.Took:
		h.reactions[e.Seat] = reaction{mood: art.Delighted}
	case lotto.Erred, lotto.Beaten:
		h.reactions[e.Seat] = reaction{mood: art.Wincing}
	}
}

func (h *hall) pass(seconds float64) {
	const lasts = 1.6
	for seat, r := range h.reactions {
		r.age += seconds
		h.reactions[seat] = r
	}
	maps.DeleteFunc(h.reactions, func(_ rules.Seat, r reaction) bool { return r.age > lasts })
}

// calls are the numbers known to have been called: those seen, and those on a card. The piece on offer may be hidden.
func (h *hall) calls(view *lotto.View, hidden bool) lottocard.Calls {
	calls := lottocard.Calls{Made: view.Call, Called: map[int]bool{}}
	for call, piece := range h.seen {
		if call < 1 || call > view.Call { // A replay can go back.
			continue
		}
		calls.Seen++
		if call < view.Call || !hidden {
			calls.Called[piece] = true
		}
	}
	for _, seat := range view.Seats {
		for _, piece := range seat.Marked {
			calls.Called[piece] = true
		}
	}
	if !hidden {
		calls.Piece = view.Piece
	}
	return calls
}

// players are the seats as they stand. Before the start the view has none of them.
func (h *hall) players(s *stage.Stage, setup gametable.Setup, view *lotto.View) []lottocard.Player {
	players := make([]lottocard.Player, len(setup.Players))
	for i, who := range setup.Lineup() {
		p := &players[i]
		p.Name, p.Figure = setup.Players[i].Name, render.Figure{Who: who, Bot: setup.Players[i].Bot != rules.Person}
		if i < len(view.Seats) {
			p.Marked, p.Score = view.Seats[i].Marked, view.Seats[i].Score
			p.Figure.Mood = moodOf(view, i)
		}
		if r, reacting := h.reactions[rules.SeatAt(i)]; reacting {
			r.pose(&p.Figure, s.Settings.ReducedMotion)
		}
	}
	return players
}

// moodOf is a seat's face between its reactions: the end in sight makes one hope, and the others sweat.
func moodOf(view *lotto.View, index int) art.Mood {
	const nearlyFull = lottocard.Boxes - 2
	if len(view.Seats[index].Marked) >= nearlyFull {
		return art.Hopeful
	}
	for _, rival := range view.Seats {
		if rival.Seated && len(rival.Marked) >= nearlyFull {
			return art.Sweating
		}
	}
	return art.Idle
}

func (r reaction) pose(f *render.Figure, still bool) {
	f.Mood = r.mood
	done := tween.Span(r.age, 0, 0.5)
	switch {
	case still:
	case r.mood == art.Delighted:
		f.Hop, f.Squash = 0.16*tween.Arc(done), -0.08*tween.Arc(done)
	default:
		f.Lean = 0.16 * math.Sin(4*math.Pi*done) * tween.Arc(done)
	}
}
