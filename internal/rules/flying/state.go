package flying

import (
	"math/rand/v2"

	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// The choices at a lucky wheel.
const (
	Swap rules.Verb = "swap"
	Bomb rules.Verb = "bomb"
)

// Faces are the sides of the die.
const Faces = "123456"

type plane struct {
	square int
	paused bool
}

// State is a game of Flying Chess.
type State struct {
	rules.Spare

	planes   []plane
	choosing bool
	status   rules.Status
}

func (s *State) plane(seat rules.Seat) *plane { return &s.planes[seat.Index()] }

// Status says whose turn it is, or who won.
func (s *State) Status() rules.Status { return s.status }

// Roll throws the die.
func (s *State) Roll(dice *rand.Rand) rules.Move {
	i := dice.IntN(len(Faces))
	return rules.Move(Faces[i : i+1])
}

// Choices lists the swaps and then the bombs that a lucky wheel offers.
func (s *State) Choices() []rules.Choice {
	if !s.choosing {
		return nil
	}
	own := s.plane(s.status.Turn).square
	rivals := len(s.planes) - 1
	swaps, bombs := make([]rules.Choice, 0, 2*rivals), make([]rules.Choice, 0, rivals)
	for i, p := range s.planes {
		rival := rules.SeatAt(i)
		if rival == s.status.Turn {
			continue
		}
		swaps = append(swaps, rules.Choice{
			Move: Swap.On(int(rival)), Verb: Swap, Rival: rival, Count: p.square, RivalCount: own,
		})
		bombs = append(bombs, rules.Choice{
			Move: Bomb.On(int(rival)), Verb: Bomb, Rival: rival, Count: own, RivalCount: thrownBack(p.square),
		})
	}
	return append(swaps, bombs...)
}

func thrownBack(square int) int { return max(Start, square-Throw) }

// Apply plays a roll or a wheel's choice, then serves pauses up to the next roller.
func (s *State) Apply(move rules.Move) ([]rules.Event, error) {
	switch {
	case s.status.Over:
		return nil, rules.ErrOver
	case s.choosing:
		return s.choose(move)
	case len(move) != 1 || move[0] < '1' || move[0] > '6':
		return nil, lang.Errorf("expected a roll from 1 to 6")
	}
	seat, steps := s.status.Turn, int(move[0]-'0')
	from := s.plane(seat).square
	to := min(Finish, from+steps)
	s.plane(seat).square = to
	events := append(s.NewEvents(3),
		rules.Event{Kind: rules.Rolled, Seat: seat, Dice: move, Count: from},
		rules.Event{Kind: Flew, Seat: seat, Count: to, Number: to - from})
	if to == Finish {
		s.status = rules.Status{Over: true, Winner: seat}
		return append(events, rules.Event{Kind: rules.Won, Seat: seat, Count: to}), nil
	}
	events = s.land(seat, events)
	if s.choosing {
		return events, nil
	}
	return s.endTurn(events), nil
}

// land sends rivals home or, where there are none, lets the square take effect.
func (s *State) land(seat rules.Seat, events []rules.Event) []rules.Event {
	p, before := s.plane(seat), len(events)
	for i := range s.planes {
		if rival := rules.SeatAt(i); rival != seat && s.planes[i].square == p.square {
			s.planes[i].square = Start
			events = append(events, rules.Event{
				Kind: Captured, Seat: seat, Other: rival, Count: p.square, OtherCount: Start,
			})
		}
	}
	if len(events) > before {
		return events
	}
	var kind rules.EventKind
	switch KindOf(p.square) {
	case Wheel:
		kind, s.choosing = Spun, true
	case Mine:
		kind, p.square = Exploded, thrownBack(p.square)
	case Pause:
		kind, p.paused = Paused, true
	case Tunnel:
		kind, p.square = Warped, p.square+Throw
	default:
		return events
	}
	return append(events, rules.Event{Kind: kind, Seat: seat, Count: p.square})
}

func (s *State) choose(move rules.Move) ([]rules.Event, error) {
	choices := s.Choices()
	c, ok := rules.Pick(choices, move)
	if !ok {
		return nil, lang.Errorf("expected the lucky wheel's choice: %s", rules.Spell(choices))
	}
	seat, kind := s.status.Turn, Swapped
	if c.Verb == Bomb {
		kind = Bombed
	}
	s.plane(seat).square = c.Count
	s.plane(c.Rival).square = c.RivalCount
	s.choosing = false
	chosen := rules.Event{Kind: kind, Seat: seat, Other: c.Rival, Count: c.Count, OtherCount: c.RivalCount}
	return s.endTurn([]rules.Event{chosen}), nil
}

func (s *State) endTurn(events []rules.Event) []rules.Event {
	for {
		s.status.Turn = rules.SeatAt(int(s.status.Turn) % len(s.planes))
		p := s.plane(s.status.Turn)
		if !p.paused {
			return events
		}
		p.paused = false
		events = append(events, rules.Event{Kind: Missed, Seat: s.status.Turn, Count: p.square})
	}
}
