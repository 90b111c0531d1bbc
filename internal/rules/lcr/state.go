package lcr

import (
	"slices"
	"strings"

	"lcr/internal/rules"
)

type hand struct {
	chips, passes int
	out           bool
	// emptiedAt is the roll that last left the hand empty. It ranks the losers.
	emptiedAt int
}

func (h hand) holds() bool { return h.chips > 0 }
func (h hand) in() bool    { return !h.out }

// State is a game of LCR.
type State struct {
	rules.Spare

	variant   Variant
	dotsToWin bool
	// ante is the chips that each seat is dealt, and antes how often that has happened.
	ante, antes int
	hands       []hand
	pot         int
	rolls       int
	// takes counts the W that the roller has still to use.
	takes  int
	status rules.Status
}

func (s *State) hand(seat rules.Seat) *hand { return &s.hands[seat.Index()] }

func (s *State) deal() {
	s.antes++
	for i := range s.hands {
		s.hands[i] = hand{chips: s.ante}
	}
}

// Status says whose turn it is, or who won.
func (s *State) Status() rules.Status { return s.status }

// Apply pays out a roll, then passes for empty hands up to the next roller.
func (s *State) Apply(move rules.Move) ([]rules.Event, error) {
	if s.status.Over {
		return nil, rules.ErrOver
	}
	if s.takes > 0 {
		return s.take(move)
	}
	roll, err := s.readRoll(move)
	if err != nil {
		return nil, err
	}
	s.rolls++
	events := s.distribute(roll)
	events = s.countWilds(roll, events)
	if onlyDots(roll) && s.needsDots() {
		return s.win(s.status.Turn, events), nil
	}
	return s.afterWilds(events), nil
}

func (s *State) distribute(roll rules.Move) []rules.Event {
	roller := s.status.Turn
	events := append(s.NewEvents(2+len(roll)-strings.Count(string(roll), ".")),
		rules.Event{Kind: rules.Rolled, Seat: roller, Dice: roll, Count: s.hand(roller).chips},
		rules.Event{Kind: Pays, Seat: roller, Dice: roll})
	for i := range len(roll) {
		var to rules.Seat
		switch Face(roll[i]) {
		case Left:
			to = s.left(roller)
		case Right:
			to = s.right(roller)
		case Center:
			to = rules.Nobody
		default:
			continue
		}
		moved := s.moveChip(roller, to)
		moved.Number = i + 1
		events = append(events, moved)
	}
	return events
}

// moveChip sends one chip to a seat, or to the pot when that is nobody.
func (s *State) moveChip(from, to rules.Seat) rules.Event {
	giver := s.hand(from)
	giver.chips--
	if giver.chips == 0 {
		giver.emptiedAt = s.rolls
	}
	pile := &s.pot
	if to != rules.Nobody {
		s.hand(to).passes = 0
		pile = &s.hand(to).chips
	}
	*pile++
	return rules.Event{Kind: ChipMoved, Seat: from, Other: to, Count: giver.chips, OtherCount: *pile}
}

func (s *State) endTurn(events []rules.Event) []rules.Event {
	if s.dotsToWin && s.holders() == 0 {
		return s.anteAgain(events)
	}
	roller := s.status.Turn
	for seat := s.left(roller); ; seat = s.left(seat) {
		if winner := s.winner(roller); winner != rules.Nobody {
			return s.win(winner, events)
		}
		if s.hand(seat).chips > 0 {
			s.status.Turn = seat
			return events
		}
		events = s.pass(seat, events)
	}
}

func (s *State) pass(seat rules.Seat, events []rules.Event) []rules.Event {
	h := s.hand(seat)
	if s.variant.GoesOut {
		h.passes++
	}
	events = append(events, rules.Event{Kind: Passed, Seat: seat, Count: h.passes})
	if h.passes == PassesToGoOut {
		h.out = true
		events = append(events, rules.Event{Kind: WentOut, Seat: seat})
	}
	return events
}

func (s *State) win(seat rules.Seat, events []rules.Event) []rules.Event {
	s.status = rules.Status{Over: true, Winner: seat}
	s.takes = 0
	return append(events, rules.Event{Kind: rules.Won, Seat: seat, Count: s.hand(seat).chips, OtherCount: s.pot})
}

// winner is who has won after the roller's turn, if anybody has.
func (s *State) winner(roller rules.Seat) rules.Seat {
	holders := s.holders()
	playsToLastSeat := s.variant.Rules == LastSeat || s.dotsToWin
	switch {
	case holders == 0: // The very last chip went to the pot.
		return roller
	case holders == 1 && (!playsToLastSeat || s.count(hand.in) == 1):
		return rules.SeatAt(slices.IndexFunc(s.hands, hand.holds))
	default:
		return rules.Nobody
	}
}

func (s *State) holders() int { return s.count(hand.holds) }

func (s *State) count(counts func(hand) bool) (n int) {
	for _, h := range s.hands {
		if counts(h) {
			n++
		}
	}
	return n
}

func (s *State) left(seat rules.Seat) rules.Seat  { return s.neighbour(seat, 1) }
func (s *State) right(seat rules.Seat) rules.Seat { return s.neighbour(seat, len(s.hands)-1) }

// neighbour steps round the circle, which closes over seats that are out.
func (s *State) neighbour(seat rules.Seat, step int) rules.Seat {
	for {
		seat = rules.SeatAt((seat.Index() + step) % len(s.hands))
		if !s.hand(seat).out {
			return seat
		}
	}
}
