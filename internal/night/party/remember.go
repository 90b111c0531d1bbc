package party

import (
	"slices"

	"lcr/internal/night/cast"
	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules"
)

// MaxRemembered is how many people are remembered. The least recent are forgotten.
const MaxRemembered = 40

// Remember puts people first among the remembered. Chairs with no typed name are not remembered.
func (p Party) Remember(people ...Person) Party {
	var kept []Person
	for _, person := range slices.Concat(people, p.Remembered) {
		if p.Named(person) && find(kept, person.ID) < 0 && len(kept) < MaxRemembered {
			kept = append(kept, Person{
				ID: person.ID, Name: person.Name, Character: person.Character, Bot: person.Bot, Typed: person.Typed,
				Grid: person.Grid, Printed: person.Printed,
				Language: person.Language,
			})
		}
	}
	p.Remembered = kept
	return p
}

// Forget takes somebody from among the remembered.
func (p Party) Forget(id ID) Party {
	if i := find(p.Remembered, id); i >= 0 {
		p.Remembered = slices.Delete(slices.Clone(p.Remembered), i, i+1)
	}
	return p
}

// Unseated are the remembered people who have no chair, the most recent first.
func (p Party) Unseated() []Person {
	return slices.DeleteFunc(slices.Clone(p.Remembered), func(person Person) bool { return p.Chair(person.ID) >= 0 })
}

// Of makes a party of the players of earlier games. The first game that had any fills the chairs,
// and the people of the others are remembered.
func Of(games ...table.Setup) Party {
	var p Party
	var others []Person
	for _, game := range games {
		seating := len(p.Chairs) == 0
		for i, player := range game.Players {
			person := Person{Name: player.Name, Character: player.Character, Bot: player.Bot}
			if unnamed(player, i) {
				person.Name = ""
			}
			switch {
			case seating:
				person.Name = p.FreeName(person.Name)
				p = p.AddStored(person)
			case person.Name != "" && p.ChairNamed(person.Name) < 0:
				person.ID = record.NamedID(person.Name)
				person.Character = cast.Free(characters(slices.Concat(p.Chairs, others)))
				others = append(others, person)
			}
		}
	}
	return p.Remember(slices.Concat(p.Chairs, others)...)
}

// Identify finds the people of a game that knows only their names: a chair or a remembered person of that name, or else the name's own id.
func (p Party) Identify(players rules.Names) (ids []ID) {
	known := Party{Chairs: slices.Concat(p.Chairs, p.Remembered)}
	for i := range players {
		name := players.Of(rules.SeatAt(i))
		id := record.NamedID(name)
		if at := known.ChairNamed(name); at >= 0 {
			id = known.Chairs[at].ID
		}
		if slices.Contains(ids, id) {
			id = record.NewPersonID()
		}
		ids = append(ids, id)
	}
	return ids
}
