package lcr

import "lcr/internal/rules"

type hand struct {
	chips, passes int
	out           bool
	// emptiedAt is the roll that last left the hand empty. It ranks the losers.
	emptiedAt int
}

// State is a game of LCR.
type State struct {
	variant Variant
	hands   []hand
	pot     int
	rolls   int
	// takes counts the W that the roller has still to use.
	takes  int
	status rules.Status
}

func (s *State) hand(seat rules.Seat) *hand { return &s.hands[seat.Index()] }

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
	return s.afterWilds(events), nil
}

func (s *State) distribute(roll rules.Move) []rules.Event {
	roller := s.status.Turn
	events := append(make([]rules.Event, 0, 2+MaxDice),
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
	roller := s.status.Turn
	for seat := s.left(roller); ; seat = s.left(seat) {
		if winner := s.winner(roller); winner != rules.Nobody {
			s.status = rules.Status{Over: true, Winner: winner}
			won := rules.Event{Kind: rules.Won, Seat: winner, Count: s.hand(winner).chips, OtherCount: s.pot}
			return append(events, won)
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

// winner is who has won after the roller's turn, if anybody has.
func (s *State) winner(roller rules.Seat) rules.Seat {
	holders, seated, holder := 0, 0, rules.Nobody
	for i, h := range s.hands {
		if h.chips > 0 {
			holders++
			holder = rules.SeatAt(i)
		}
		if !h.out {
			seated++
		}
	}
	switch {
	case holders == 0: // The very last chip went to the pot.
		return roller
	case holders == 1 && (s.variant.Rules != LastSeat || seated == 1):
		return holder
	default:
		return rules.Nobody
	}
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
