package lcr

import (
	"fmt"

	"lcr/internal/rules"
)

// tell puts the events of one move into sentences.
func tell(events []rules.Event, names rules.Names) {
	for i := range events {
		e := &events[i]
		name := names.Of(e.Seat)
		switch e.Kind {
		case rules.Rolled:
			e.Text = fmt.Sprintf("%s rolls %s.", name, tellFaces(e.Dice))
		case Pays:
			e.Text = name + " " + tellPayments(e.Dice, events, names) + "."
		case Took:
			e.Text = fmt.Sprintf("%s takes a chip from %s.", name, names.Of(e.Other))
		case Jackpot:
			e.Text = fmt.Sprintf("Three W! %s takes the pot of %d, and play goes on.", name, Event(*e).Pot())
		case Passed:
			e.Text = name + " has no chips and passes" + tellPasses(Event(*e).Passes())
		case WentOut:
			e.Text = name + " is out after two passes in a row."
		case Anted:
			e.Text = tellAnte(Event(*e))
		case rules.Won:
			e.Text = name + " " + tellWin(Event(*e), events[i-1].Kind)
		}
	}
}

func tellFaces(roll rules.Move) string {
	faces := make([]string, len(roll))
	for i := range faces {
		faces[i] = string(roll[i])
		if Face(roll[i]) == Dot {
			faces[i] = "a dot"
		}
	}
	return rules.List(faces, "and")
}

func tellPayments(roll rules.Move, events []rules.Event, names rules.Names) string {
	var parts []string
	for _, face := range []Face{Left, Right, Center} {
		chips, to := 0, rules.Nobody
		for _, e := range events {
			if e.Kind == ChipMoved && Face(roll[Event(e).Die()-1]) == face {
				chips, to = chips+1, e.Other
			}
		}
		switch {
		case chips == 0:
		case face == Left:
			parts = append(parts, fmt.Sprintf("%d left to %s", chips, names.Of(to)))
		case face == Right:
			parts = append(parts, fmt.Sprintf("%d right to %s", chips, names.Of(to)))
		default:
			parts = append(parts, fmt.Sprintf("%d to the pot", chips))
		}
	}
	if len(parts) == 0 {
		return "keeps every chip"
	}
	return "passes " + rules.List(parts, "and")
}

func tellPasses(inARow int) string {
	switch inARow {
	case 1:
		return ". One more pass means out."
	case PassesToGoOut:
		return " again."
	default:
		return "."
	}
}

func tellWin(e Event, before rules.EventKind) string {
	if before == Pays || before == Jackpot { // Only the house rule ends a game with no chip paid or seat out.
		return fmt.Sprintf("rolls no L, C or R as the last holder, and wins the pot of %d!", e.Pot())
	}
	if e.Chips() == 0 {
		return fmt.Sprintf("paid the very last chip and wins the pot of %d: everyone else would go out first.", e.Pot())
	}
	return fmt.Sprintf("is the last with chips and wins the pot of %d!", e.Pot())
}
