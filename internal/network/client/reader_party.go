package client

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"lcr/internal/night/cast"
	"lcr/internal/night/ledger"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/play/games"
	"lcr/internal/play/record"
	"lcr/internal/rules"
	"lcr/internal/rules/lotto"
)

// maxListed bounds the lists that no rule does: a party's onlookers, and the people and payments of its evening.
const maxListed = 1000

// checkPeople checks who is at a table. A character that this version lacks gives way to one that it has.
func checkPeople(t *protocol.Table) error {
	for i, player := range t.Players {
		if !player.Character.Known() {
			t.Players[i].Character = "" // A set-up's lineup fills it in.
		}
	}
	if err := checkCrews(t); err != nil {
		return err
	}
	if !t.Party {
		dropParty(t)
		return nil
	}
	t.Evening = cmp.Or(t.Evening, new(ledger.Tonight)) // A listing has none.
	t.Saved = slices.DeleteFunc(t.Saved, isUnknownSave)
	if err := checkChairs(t); err != nil {
		return err
	}
	return cmp.Or(
		rules.InRange("the count of onlookers", len(t.Onlookers), 0, maxListed),
		rules.InRange("the count of places", t.Places, 0, party.MaxChairs),
		rules.InRange("the count of cohosts", len(t.Cohosts), 0, maxListed),
		checkSpeed(t),
		checkStake(t.Stake),
		checkAbsent(t),
		checkList("claimants", t.Asking, func(c *protocol.Claimant) (string, *cast.Character) {
			return fmt.Sprint(c.Player), &c.Character
		}),
		checkSomebodies("removed people", t.Removed),
		checkList("remembered people", t.Remembered, func(p *party.Person) (string, *cast.Character) {
			return string(p.ID), &p.Character
		}),
		checkSaves(t.Saved),
		checkRound(t),
		checkEvening(t.Evening))
}

// checkCrews sees that every seat has a crew or none has, and gives each member a character of their own.
func checkCrews(t *protocol.Table) error {
	var wishes []cast.Character
	for _, player := range t.Players {
		if (len(player.Members) == 0) != (len(t.Players[0].Members) == 0) {
			return errors.New("only some seats have crews")
		}
		for _, member := range player.Members {
			wishes = append(wishes, member.Character)
		}
	}
	if err := rules.InRange("the count of the crews' members", len(wishes), 0, party.MaxChairs); err != nil {
		return err
	}
	lineup := cast.Lineup(wishes)
	for _, player := range t.Players {
		for i := range player.Members {
			player.Members[i].Character, player.Members[i].Members = lineup[0], nil
			lineup = lineup[1:]
		}
	}
	return nil
}

// dropParty takes from a plain table what only a party may have.
func dropParty(t *protocol.Table) {
	t.Chairs, t.Onlookers, t.Asking, t.Removed, t.Remembered, t.Saved = nil, nil, nil, nil, nil, nil
	t.Evening, t.PlayedFor, t.Stake, t.PotWorth = nil, "", record.Stake{}, ""
	t.Cohosts, t.CohostsMay = nil, nil
	t.Round, t.Earned, t.Cups = protocol.Round{}, nil, nil
	t.AtHome, t.Speed, t.Places, t.UpNext = false, 0, 0, protocol.UpNext{}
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
		case chair.Grid != rules.Grid{} && lotto.CheckGrid(chair.Grid) != nil:
			return errors.New("a chair's grid is no Lotto card")
		case chair.Name == "":
			return errors.New("a chair has no name")
		case chair.Person.ID == "":
			return errors.New("a chair has no person")
		case chair.LentTo != 0 && chair.Bot != rules.Person:
			return errors.New("a bot's chair is lent")
		case people.ChairNamed(chair.Name) != i:
			return errors.New("two chairs have one name")
		case people.Chair(chair.Person.ID) != i:
			return errors.New("two chairs have one person")
		case chair.Seat != rules.Nobody && slices.Contains(taken, chair.Seat) && !slices.Contains(t.Players[chair.Seat.Index()].Crew, chair.Person.ID):
			return errors.New("two chairs have one seat")
		}
		if !chair.Language.Known() { // A later version may have more.
			t.Chairs[i].Language = ""
		}
		taken, wishes[i] = append(taken, chair.Seat), chair.Character
	}
	for i, character := range cast.Lineup(wishes) {
		t.Chairs[i].Character = character
	}
	return nil
}

// checkSpeed fills in the normal speed where there is none.
func checkSpeed(t *protocol.Table) error {
	t.Speed = cmp.Or(t.Speed, 1)
	if t.Speed < protocol.Slowest || t.Speed > protocol.Instant {
		return fmt.Errorf("the speed is %g, not from %g to %g", t.Speed, protocol.Slowest, protocol.Instant)
	}
	return nil
}

func checkAbsent(t *protocol.Table) error {
	people := t.People()
	for i, person := range t.UpNext.Absent {
		if people.Chair(person) < 0 || slices.Index(t.UpNext.Absent, person) != i {
			return errors.New("somebody absent has no chair of their own")
		}
	}
	return nil
}

// checkList bounds a list of people, and sees that each has an id of their own and a known character.
func checkList[T any](what string, list []T, parts func(*T) (id string, character *cast.Character)) error {
	if err := rules.InRange("the count of "+what, len(list), 0, maxListed); err != nil {
		return err
	}
	seen := map[string]bool{"": true}
	for i := range list {
		id, character := parts(&list[i])
		if seen[id] {
			return fmt.Errorf("an id among the %s is missing or doubled", what)
		}
		seen[id] = true
		if !character.Known() {
			*character = cast.Nth(i)
		}
	}
	return nil
}

func checkSomebodies(what string, list []protocol.Somebody) error {
	return checkList(what, list, func(s *protocol.Somebody) (string, *cast.Character) { return string(s.Person), &s.Character })
}

func isUnknownSave(saved protocol.SavedGame) bool {
	_, err := games.Find(saved.Game)
	return err != nil
}

// checkSaves also puts each game's options in their clean spelling.
func checkSaves(saves []protocol.SavedGame) error {
	for i, saved := range saves {
		if slices.ContainsFunc(saves[:i], func(other protocol.SavedGame) bool { return other.Game == saved.Game }) {
			return errors.New("a game is saved twice")
		}
		game, _ := games.Find(saved.Game) // The unknown ones have been dropped.
		options, err := game.CheckOptions(saved.Options)
		saves[i].Options = options
		err = cmp.Or(err,
			rules.InRange("the count of a saved game's players", len(saved.Players), 0, game.MaxPlayers),
			rules.InRange("the count of a saved game's moves", saved.Moves, 0, rules.MaxCount))
		if err != nil {
			return err
		}
	}
	return nil
}

func checkPreview(found *protocol.Preview) error {
	if found == nil {
		return errors.New("what was found is missing")
	}
	for _, somebody := range []*protocol.Somebody{found.You, found.Namesake} {
		if somebody != nil && !somebody.Character.Known() {
			somebody.Character = cast.Nth(0)
		}
	}
	return cmp.Or(
		rules.InRange("the count of taken characters", len(found.Taken), 0, maxListed),
		checkSomebodies("vacant people", found.Vacant),
		checkSomebodies("present people", found.Present))
}
