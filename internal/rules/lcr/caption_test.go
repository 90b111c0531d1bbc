package lcr

import (
	"testing"

	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

func TestOnScreenAChipIsGivenAndAPassCostsALife(t *testing.T) {
	const ada, ben, cleo = rules.Seat(1), rules.Seat(2), rules.Seat(3)
	pays := func(roll rules.Move, to ...rules.Seat) []rules.Event {
		events := []rules.Event{{Kind: Pays, Seat: ada, Dice: roll}}
		for i, seat := range to {
			events = append(events, rules.Event{Kind: ChipMoved, Seat: ada, Other: seat, Number: i + 1})
		}
		return events
	}
	for want, events := range map[string][]rules.Event{
		"Ada keeps every chip.":                      pays("..."),
		"Ada gives 2 to Cleo.":                       pays("RR.", cleo, cleo),
		"Ada gives 2 to Ben.":                        pays("LR.", ben, ben),
		"Ada gives 1 to the pot.":                    pays("C", rules.Nobody),
		"Ada gives 1 to Cleo and 1 to the pot.":      pays("RC", cleo, rules.Nobody),
		"Ada gives 2 to Ben and 1 to Cleo.":          pays("LRL", ben, cleo, ben),
		"Ada gives 1 each to Ben, Cleo and the pot.": pays("LCR", ben, rules.Nobody, cleo),
		"Ada has no chips to roll.":                  {{Kind: Passed, Seat: ada}},
		"Ada has no chips, and loses a life.":        {{Kind: Passed, Seat: ada, Count: 1}},
		"Ada loses the last life.":                   {{Kind: Passed, Seat: ada, Count: PassesToGoOut}},
	} {
		tell(events, rules.Names{"Ada", "Ben", "Cleo"}, lang.English)
		if got := events[0].OnScreen(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
