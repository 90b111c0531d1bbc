package stats

import (
	"slices"

	"lcr/internal/files/identity"
	"lcr/internal/files/store"
	"lcr/internal/night/cast"
	"lcr/internal/night/party"
	"lcr/internal/rules"
	"lcr/internal/text/names"
)

// row is one person, or all the unnamed chairs of one character.
type row struct {
	// person is empty for unnamed chairs.
	person party.ID
	look
	// nameKey is the name as it is compared. No two rows have the same.
	nameKey string
}

// look is how somebody appears.
type look struct {
	name      string
	character cast.Character
}

// register gives out the rows. The first look that it sees of anybody is their latest.
type register struct {
	people   party.Party
	rows     []*row
	byPerson map[party.ID]*row
	unnamed  map[cast.Character]*row
	// defaults remembers party.DefaultName, as the same few looks come up in every game.
	defaults map[look]bool
}

// seatRows finds the row of each seat of each entry. The entries are newest first.
func seatRows(entries []store.Entry, people party.Party) [][]*row {
	seatings := make([]identity.Seating, len(entries))
	for i, e := range entries {
		seatings[i] = identity.Seating{Names: e.Players, People: e.People}
	}
	identity.Fill(seatings, people)
	r := register{
		people: people, byPerson: map[party.ID]*row{}, unnamed: map[cast.Character]*row{}, defaults: map[look]bool{},
	}
	seats := make([][]*row, len(entries))
	for i, e := range entries {
		seats[i] = make([]*row, len(e.Players))
		for seat, person := range seatings[i].People {
			seen := look{e.Players.Of(rules.SeatAt(seat)), e.Lineup[seat]}
			seats[i][seat] = r.rowOf(person, seen, e.People != nil)
		}
	}
	r.nameRows()
	return seats
}

func (r *register) rowOf(person party.ID, seen look, recorded bool) *row {
	// With no id in the record, a character's name may have been anybody's.
	if !recorded && r.isDefault(seen) {
		if known, _ := r.people.Find(person); !known.Typed {
			return r.unnamedRow(seen)
		}
	}
	if r.byPerson[person] == nil {
		r.byPerson[person] = r.firstRow(person, seen)
	}
	return r.byPerson[person]
}

func (r *register) firstRow(person party.ID, seen look) *row {
	known, found := r.people.Find(person)
	if found {
		seen = look{known.Name, known.Character}
	}
	if r.isDefault(seen) && !known.Typed {
		return r.unnamedRow(seen)
	}
	r.rows = append(r.rows, &row{person: person, look: seen})
	return r.rows[len(r.rows)-1]
}

func (r *register) unnamedRow(seen look) *row {
	if r.unnamed[seen.character] == nil {
		for _, chair := range r.people.Chairs {
			if chair.Character == seen.character && !r.people.Named(chair) {
				seen.name = chair.Name
			}
		}
		r.unnamed[seen.character] = &row{look: seen}
		r.rows = append(r.rows, r.unnamed[seen.character])
	}
	return r.unnamed[seen.character]
}

func (r *register) isDefault(seen look) bool {
	isDefault, known := r.defaults[seen]
	if !known {
		isDefault = party.DefaultName(seen.name, seen.character)
		r.defaults[seen] = isDefault
	}
	return isDefault
}

// nameRows numbers people of one name, as Tonight does. Whoever has a chair keeps the plain name.
func (r *register) nameRows() {
	standing := func(who *row) int { return -min(0, r.people.Chair(who.person)) }
	slices.SortStableFunc(r.rows, func(a, b *row) int { return standing(a) - standing(b) })
	taken := map[string]bool{}
	for _, who := range r.rows {
		if who.nameKey = names.Key(who.name); taken[who.nameKey] {
			who.name = names.Numbered(who.name, func(name string) bool { return taken[names.Key(name)] })
			who.nameKey = names.Key(who.name)
		}
		taken[who.nameKey] = true
	}
}
