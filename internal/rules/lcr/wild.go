package lcr

import (
	"cmp"
	"slices"
	"strings"

	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// Take is the choice that a W gives.
const Take rules.Verb = "take"

// countWilds turns the W of a roll into takes, or three of them into the pot.
func (s *State) countWilds(roll rules.Move, events []rules.Event) []rules.Event {
	s.takes = strings.Count(string(roll), string(WildFace))
	if s.takes < MaxDice {
		return events
	}
	roller, pot := s.hand(s.status.Turn), s.pot
	roller.chips += pot
	s.pot, s.takes = 0, 0
	return append(events, rules.Event{Kind: Jackpot, Seat: s.status.Turn, Count: roller.chips, Number: pot})
}

// afterWilds ends the turn unless a take is left. Takes lapse when no rival has a chip.
func (s *State) afterWilds(events []rules.Event) []rules.Event {
	if s.takes > 0 && s.rivalsWithChips() > 0 {
		return events
	}
	s.takes = 0
	return s.endTurn(events)
}

func (s *State) rivalsWithChips() int {
	if s.hand(s.status.Turn).holds() {
		return s.holders() - 1
	}
	return s.holders()
}

// Choices lists the rivals that a W can take from.
func (s *State) Choices() (choices []rules.Choice) {
	if s.takes == 0 {
		return nil
	}
	choices = slices.Grow(choices, s.rivalsWithChips())
	for i, h := range s.hands {
		if rival := rules.SeatAt(i); rival != s.status.Turn && h.holds() {
			choices = append(choices, rules.Choice{
				Move: Take.On(int(rival)), Verb: Take, Rival: rival,
				Count: s.hand(s.status.Turn).chips + 1, RivalCount: h.chips - 1,
			})
		}
	}
	return choices
}

func (s *State) take(move rules.Move) ([]rules.Event, error) {
	choices := s.Choices()
	c, ok := rules.Pick(choices, move)
	if !ok {
		return nil, lang.Errorf("expected a rival to take a chip from: %s", rules.Spell(choices))
	}
	s.takes--
	s.moveChip(c.Rival, s.status.Turn)
	took := rules.Event{Kind: Took, Seat: s.status.Turn, Other: c.Rival, Count: c.Count, OtherCount: c.RivalCount}
	return s.afterWilds([]rules.Event{took}), nil
}

// poorest takes from the rival with the fewest chips, which brings games to an end.
func poorest(choices []rules.Choice) rules.Choice {
	return slices.MinFunc(choices, func(a, b rules.Choice) int { return cmp.Compare(a.RivalCount, b.RivalCount) })
}
