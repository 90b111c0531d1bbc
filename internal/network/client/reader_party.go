package client

import (
	"cmp"
	"errors"
	"slices"

	"lcr/internal/night/cast"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
)

// maxListed bounds a party's onlookers, and the names and payments of its evening.
const maxListed = 1000

// checkPeople checks who is at a table. A character that this version lacks gives way to one that it has.
func checkPeople(t *protocol.Table) error {
	for i, player := range t.Players {
		if !player.Character.Known() {
			t.Players[i].Character = "" // A set-up's lineup fills it in.
		}
	}
	if !t.Party {
		t.Chairs, t.Onlookers, t.Evening, t.PlayedFor = nil, nil, nil, ""
		return nil
	}
	t.Evening = cmp.Or(t.Evening, new(party.Tonight)) // A listing has none.
	return cmp.Or(
		checkChairs(t),
		rules.InRange("the count of onlookers", len(t.Onlookers), 0, maxListed),
		checkEvening(t.Evening))
}

func checkChairs(t *protocol.Table) error {
	if err := rules.InRange("the count of chairs", len(t.Chairs), 0, party.MaxChairs); err != nil {
		return err
	}
	people, wishes := t.People(), make([]cast.Character, len(t.Chairs))
	var taken []rules.Seat
	for i, chair := range t.Chairs {
		if err := rules.InRange("a chair's seat", int(chair.Seat), 0, len(t.Players)); err != nil {
			return err
		}
		switch {
		case chair.Name == "":
			return errors.New("a chair has no name")
		case people.Chair(chair.Name) != i:
			return errors.New("two chairs have one name")
		case chair.Seat != rules.Nobody && slices.Contains(taken, chair.Seat):
			return errors.New("two chairs have one seat")
		}
		taken, wishes[i] = append(taken, chair.Seat), chair.Character
	}
	for i, character := range cast.Lineup(wishes) {
		t.Chairs[i].Character = character
	}
	return nil
}

func checkEvening(evening *party.Tonight) error {
	for i, person := range evening.People {
		if err := rules.InRange("a count of wins", person.Wins, 0, rules.MaxCount); err != nil {
			return err
		}
		if !person.Character.Known() {
			evening.People[i].Character = cast.Nth(i)
		}
	}
	return cmp.Or(
		rules.InRange("the count of tonight's games", evening.Games, 0, rules.MaxCount),
		rules.InRange("the count of tonight's people", len(evening.People), 0, maxListed),
		rules.InRange("the count of payments", len(evening.Payments), 0, len(evening.People)),
		rules.InRange("the count of leaders", len(evening.Leaders), 0, len(evening.People)))
}
