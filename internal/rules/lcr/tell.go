package lcr

import (
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// tell puts the events of one move into sentences.
func tell(events []rules.Event, names rules.Names, l lang.Language) {
	for i := range events {
		e := &events[i]
		name := names.Of(e.Seat)
		e.Caption = caption(*e, events, names, l)
		switch e.Kind {
		case rules.Rolled:
			e.Text = l.Say("%s rolls %s.", name, tellFaces(e.Dice, l))
		case Pays:
			e.Text = tellPayments(*e, events, names, l)
		case Took:
			e.Text = l.Say("%s takes a chip from %s.", name, names.Of(e.Other))
		case Jackpot:
			e.Text = tellJackpot(Event(*e), name, l)
		case Passed:
			e.Text = l.Say(passText(Event(*e).Passes()), name)
		case WentOut:
			e.Text = l.Say("%s is out after two passes in a row.", name)
		case Anted:
			e.Text = tellAnte(Event(*e), l)
		case rules.Won:
			e.Text = tellWin(Event(*e), events[i-1].Kind, name, l)
		}
	}
}

func tellFaces(roll rules.Move, l lang.Language) lang.Phrase {
	faces := make([]string, len(roll))
	for i := range faces {
		faces[i] = string(roll[i])
		if Face(roll[i]) == Dot {
			faces[i] = l.Say("a dot")
		}
	}
	return lang.AndWords(faces)
}

// paidFor counts the chips that one face of a roll has sent, and says to whom.
func paidFor(face Face, roll rules.Move, events []rules.Event) (chips int, to rules.Seat) {
	for _, e := range events {
		if e.Kind == ChipMoved && Face(roll[Event(e).Die()-1]) == face {
			chips, to = chips+1, e.Other
		}
	}
	return chips, to
}

func tellPayments(pays rules.Event, events []rules.Event, names rules.Names, l lang.Language) string {
	left, leftSeat := paidFor(Left, pays.Dice, events)
	right, rightSeat := paidFor(Right, pays.Dice, events)
	pot, _ := paidFor(Center, pays.Dice, events)
	name, toLeft, toRight := names.Of(pays.Seat), names.Of(leftSeat), names.Of(rightSeat)
	switch {
	case left > 0 && right > 0 && pot > 0:
		return l.Say("%s passes 1 left to %s, 1 right to %s and 1 to the pot.", name, toLeft, toRight)
	case left > 0 && right > 0:
		return l.Say("%s passes %d left to %s and %d right to %s.", name, left, toLeft, right, toRight)
	case left > 0 && pot > 0:
		return l.Say("%s passes %d left to %s and %d to the pot.", name, left, toLeft, pot)
	case right > 0 && pot > 0:
		return l.Say("%s passes %d right to %s and %d to the pot.", name, right, toRight, pot)
	case left > 0:
		return l.Say("%s passes %d left to %s.", name, left, toLeft)
	case right > 0:
		return l.Say("%s passes %d right to %s.", name, right, toRight)
	case pot > 0:
		return l.Say("%s passes %d to the pot.", name, pot)
	default:
		return l.Say("%s keeps every chip.", name)
	}
}

func passText(inARow int) lang.Text {
	switch inARow {
	case 1:
		return "%s has no chips and passes. One more pass means out."
	case PassesToGoOut:
		return "%s has no chips and passes again."
	default:
		return "%s has no chips and passes."
	}
}

func tellJackpot(e Event, name string, l lang.Language) string {
	if e.Pot() == 0 {
		return l.Say("Three W! But the pot is empty, and play goes on.")
	}
	return l.Say("Three W! %s takes the pot of %d, and play goes on.", name, e.Pot())
}

func tellWin(e Event, before rules.EventKind, name string, l lang.Language) string {
	if e.Pot() == 0 {
		return l.Say("%s has all the chips, and wins!", name)
	}
	return l.Say(winText(e, before), name, e.Pot())
}

func winText(e Event, before rules.EventKind) lang.Text {
	if before == Pays || before == Jackpot { // Only the house rule ends a game with no chip paid or seat out.
		return "%s rolls no L, C or R as the last holder, and wins the pot of %d!"
	}
	if e.Chips() == 0 {
		return "%s paid the very last chip and wins the pot of %d: everyone else would go out first."
	}
	return "%s is the last with chips and wins the pot of %d!"
}
