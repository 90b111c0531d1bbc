// Package identity works out who played in records that have names but no ids.
package identity

import (
	"slices"

	"lcr/internal/night/party"
	"lcr/internal/play/record"
	"lcr/internal/rules"
	"lcr/internal/text/names"
)

// Seating is who played one game. People is nil for a record with no ids.
type Seating struct {
	Names  rules.Names
	People []party.ID
}

// Fill gives people to the seatings that have none. The seatings are newest first.
//
// A name gets its own id if a known person has that id. Otherwise it is a person of that name in
// another of the games, or else in the party. Failing all of those, it gets its own id too.
func Fill(seatings []Seating, people party.Party) {
	d := directory{namedIDs: map[string]party.ID{}, known: map[party.ID]bool{}, byName: map[party.ID]party.ID{}}
	// Somebody who is in these games under an earlier name is not also a stranger who had their new name.
	claimed := map[party.ID]bool{}
	for _, seating := range seatings {
		if seating.People == nil {
			for _, name := range seating.Names.All() {
				claimed[d.namedID(name)] = true
			}
		}
	}
	if len(claimed) == 0 {
		return
	}
	for _, seating := range seatings {
		for i, person := range seating.People {
			d.add(person, seating.Names.Of(rules.SeatAt(i)), claimed)
		}
	}
	for _, person := range slices.Concat(people.Chairs, people.Remembered) {
		d.add(person.ID, person.Name, claimed)
	}
	for i, seating := range seatings {
		if seating.People == nil {
			seatings[i].People = d.people(seating.Names)
		}
	}
}

// directory is the people who have ids.
type directory struct {
	// namedIDs remembers record.NamedID, as the same few names come up in every game.
	namedIDs map[string]party.ID
	known    map[party.ID]bool
	// byName has the first person who was added under each name, by the name's own id.
	byName map[party.ID]party.ID
}

func (d directory) namedID(name string) party.ID {
	if d.namedIDs[name] == "" {
		d.namedIDs[name] = record.NamedID(name)
	}
	return d.namedIDs[name]
}

func (d directory) add(person party.ID, name string, claimed map[party.ID]bool) {
	d.known[person] = true
	if named := d.namedID(name); d.byName[named] == "" && !claimed[person] {
		d.byName[named] = person
	}
}

func (d directory) people(players rules.Names) []party.ID {
	people := make([]party.ID, len(players))
	for i, name := range players.All() {
		people[i] = d.namedID(name)
		if namesake := d.byName[people[i]]; namesake != "" && !d.known[people[i]] {
			people[i] = namesake
		}
	}
	return people
}

// Typed identifies the players of a new game, whose different names were typed today.
// Each is the party's person of that name, or else has the name's own id.
func Typed(players rules.Names, people party.Party) []party.ID {
	known := slices.Concat(people.Chairs, people.Remembered)
	ids := make([]party.ID, len(players))
	for seat, name := range players {
		i := slices.IndexFunc(known, func(person party.Person) bool { return names.Same(person.Name, name) })
		if i >= 0 && !slices.Contains(ids, known[i].ID) {
			ids[seat] = known[i].ID
		}
	}
	for seat, name := range players {
		if ids[seat] == "" { // The name's id may be at another seat, with somebody who was renamed.
			free := names.Numbered(name, func(name string) bool { return slices.Contains(ids, record.NamedID(name)) })
			ids[seat] = record.NamedID(free)
		}
	}
	return ids
}
