package lcr

import (
	"strings"

	"lcr/internal/rules"
	"lcr/internal/text/lang"
	"lcr/internal/text/lenient"
)

// DotsKey is the house rule by which the last holder must still roll dots to win.
const DotsKey rules.OptionKey = "dotsToWin"

// Anted follows the very last chip, which Seat paid: under the house rule every seat is back in with new chips.
const Anted rules.EventKind = "ante"

// Antes is how many times chips have been dealt, with this Anted.
func (e Event) Antes() int { return e.Number }

func dotsOption() rules.Option {
	return rules.Option{
		Key: DotsKey, Flag: "dots-to-win", Kind: rules.SwitchOption, Default: lenient.Switch(false), Format: 2,
		Label: "Dots to win", Summary: "The last holder must roll only dots.",
	}
}

// needsDots reports whether the seat to act wins by rolling no L, C or R.
func (s *State) needsDots() bool { return s.dotsToWin && s.holders() == 1 }

func onlyDots(roll rules.Move) bool {
	return strings.Trim(string(roll), string(Dot)+string(WildFace)) == ""
}

// anteAgain deals to every seat. The pot stays.
func (s *State) anteAgain(events []rules.Event) []rules.Event {
	roller := s.status.Turn
	s.deal()
	s.status.Turn = s.left(roller)
	return append(events, rules.Event{Kind: Anted, Seat: roller, Count: s.ante, OtherCount: s.pot, Number: s.antes})
}

func tellAnte(e Event, l lang.Language) string {
	return l.Say("The last chip is in the pot, so nobody has won. All are back in with %d chips, and the pot of %d stays.",
		e.Chips(), e.Pot())
}
