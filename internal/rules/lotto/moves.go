package lotto

import (
	"slices"

	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// The verbs of the moves. Call takes a piece, and the others a seat.
const (
	Join  rules.Verb = "join"
	Call  rules.Verb = "call"
	Claim rules.Verb = "claim"
	Leave rules.Verb = "leave"
)

// Apply plays a move. An illegal one changes nothing.
func (s *State) Apply(move rules.Move) ([]rules.Event, error) {
	verb, number, ok := move.Split()
	seat := rules.Seat(number)
	switch {
	case s.status.Over:
		return nil, rules.ErrOver
	case !ok || !slices.Contains([]rules.Verb{Join, Call, Claim, Leave}, verb):
		return nil, lang.Errorf("expected join:SEAT, call:NUMBER, claim:SEAT or leave:SEAT")
	case verb == Call:
		return s.call(number)
	case number < 1 || number > len(s.cards):
		return nil, lang.Errorf("expected a seat from 1 to %d", len(s.cards))
	case s.card(seat).left:
		return nil, lang.Errorf("seat %d has left the game; expected no more moves from it", seat)
	case verb == Join:
		return s.join(seat)
	case s.Calls() == 0:
		return nil, lang.Errorf("the game has not started; expected join:SEAT or call:NUMBER")
	case !s.card(seat).seated:
		return nil, lang.Errorf("seat %d has not joined; expected %s first", seat, Join.On(number))
	case verb == Claim:
		return s.claim(seat), nil
	default:
		return s.leave(seat), nil
	}
}

func (s *State) join(seat rules.Seat) ([]rules.Event, error) {
	if s.card(seat).seated {
		return nil, lang.Errorf("seat %d has joined already; expected one join for each seat", seat)
	}
	s.card(seat).seated = true
	return []rules.Event{{Kind: Joined, Seat: seat}}, nil
}

func (s *State) call(piece int) ([]rules.Event, error) {
	seated := s.seated()
	switch {
	case len(seated) < MinPlayers:
		return nil, lang.Errorf("expected join:SEAT, as %d players must join before the first call", MinPlayers)
	case piece < 1 || piece > Pieces:
		return nil, lang.Errorf("expected a number from 1 to %d", Pieces)
	case !slices.ContainsFunc(seated, func(seat rules.Seat) bool { return s.Needs(seat, piece) }):
		return nil, lang.Errorf("expected a number that is still unfilled on the grid of a seated player")
	}
	s.called = append(s.called, piece)
	s.takenBy = rules.Nobody
	return []rules.Event{{Kind: Called, Number: piece, Count: s.Calls()}}, nil
}

func (s *State) claim(seat rules.Seat) []rules.Event {
	c, piece := s.card(seat), s.piece()
	e := rules.Event{Seat: seat, Number: piece}
	again := s.Claimed(seat)
	c.claimed = s.Calls()
	switch {
	case again:
		e.Kind = Repeated
	case !c.holds(piece):
		e.Kind = Erred
		e.OtherCount = c.forfeit()
	case !c.needs(piece):
		e.Kind = Needless
	case s.takenBy != rules.Nobody:
		e.Kind, e.Other = Beaten, s.takenBy
	default:
		return s.take(seat)
	}
	e.Count = c.score()
	return []rules.Event{e}
}

func (s *State) take(seat rules.Seat) []rules.Event {
	c, piece := s.card(seat), s.piece()
	c.won = append(c.won, piece)
	s.takenBy = seat
	s.lastWon = s.Calls()
	score := c.score()
	events := []rules.Event{{Kind: Took, Seat: seat, Number: piece, Count: score}}
	if line := c.lineOf(piece); c.lineFull(line) {
		events = append(events, rules.Event{Kind: Lined, Seat: seat, Number: piece, Count: score, OtherCount: line + 1})
	}
	if c.full() {
		events = append(events, s.win(seat))
	}
	return events
}

func (s *State) leave(seat rules.Seat) []rules.Event {
	c := s.card(seat)
	c.seated, c.left = false, true
	events := []rules.Event{{Kind: Left, Seat: seat, Count: c.score()}}
	if rest := s.seated(); len(rest) == 1 {
		events = append(events, s.win(rest[0]))
	}
	return events
}

func (s *State) win(seat rules.Seat) rules.Event {
	s.status = rules.Status{Over: true, Winner: seat}
	return rules.Event{Kind: rules.Won, Seat: seat, Count: s.card(seat).score()}
}
