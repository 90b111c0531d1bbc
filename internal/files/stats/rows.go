package stats

import (
	"slices"
	"time"

	"lcr/internal/files/edits"
	"lcr/internal/files/identity"
	"lcr/internal/files/store"
	"lcr/internal/night/cast"
	"lcr/internal/night/party"
	"lcr/internal/play/record"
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
	key     edits.Key
	merged  []Merged
	// last is when the latest game that counts for the row ended. It is zero while none does.
	last time.Time
}

// seat is one player of one game.
type seat struct {
	person party.ID
	// own is their row before any edit, and row the one that the game counts for: nil if they are forgotten.
	own, row *row
}

// game is an entry with a seat for each person, in crews too.
type game struct {
	*store.Entry
	seats []seat
}

// players has each row that played, and whether it won.
func (g game) players() map[*row]bool {
	won := make(map[*row]bool, len(g.seats))
	for i, seat := range g.seats {
		if seat.row != nil {
			won[seat.row] = won[seat.row] || slices.Contains(g.Winners, rules.SeatAt(i))
		}
	}
	return won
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
	byKey    map[edits.Key]*row
	// defaults remembers party.DefaultName, and named the names that have a key, as the same few come up in every game.
	defaults map[look]bool
	named    map[string]bool
}

// seated finds the row of each seat of each entry. The entries are newest first.
func seated(entries []store.Entry, people party.Party, list []edits.Edit) []game {
	games, seatings := make([]game, len(entries)), make([]identity.Seating, len(entries))
	for i, e := range entries {
		e = e.ByPerson()
		games[i], seatings[i] = game{&e, make([]seat, len(e.Players))}, identity.Seating{Names: e.Players, People: e.People}
	}
	identity.Fill(seatings, people)
	r := register{
		people: people, byPerson: map[party.ID]*row{}, unnamed: map[cast.Character]*row{}, byKey: map[edits.Key]*row{},
		defaults: map[look]bool{}, named: map[string]bool{},
	}
	for i, g := range games {
		for at, person := range seatings[i].People {
			seen := look{g.Players.Of(rules.SeatAt(at)), g.Lineup[at]}
			g.seats[at] = seat{person: person, own: r.rowOf(person, seen, g.People != nil)}
			r.addKey(g.seats[at], seen.name, g.People != nil)
		}
	}
	r.edit(games, list)
	r.nameRows()
	return games
}

// addKey lets edits name a row as its records do. Whom a record with no ids is matched to can change, but its name cannot.
func (r *register) addKey(s seat, name string, recorded bool) {
	key := edits.Key(s.person)
	switch {
	case s.own.person == "":
		key = edits.Unnamed(s.own.character)
	case !recorded && r.named[name]:
		return
	case !recorded:
		key, r.named[name] = edits.Key(record.NamedID(name)), true
	}
	if s.own.key == "" {
		s.own.key = key
	}
	r.byKey[key] = s.own
}

// step is an edit with its rows. A row that is forgotten goes into none.
type step struct {
	edits.Edit
	from, into *row
}

// steps finds the rows of the edits, and notes the merges on them. An edit that names a row with no games is left out.
func (r *register) steps(list []edits.Edit) (steps []step) {
	for _, edit := range list {
		from, into := r.byKey[edit.Row], r.byKey[edit.Into]
		if from == nil || from == into || into == nil && !edit.Forget {
			continue
		}
		steps = append(steps, step{edit, from, into})
		if edit.Forget {
			from.merged = nil
		} else {
			into.merged = append(into.merged, Merged{from.name, edit})
		}
	}
	return steps
}

// edit gives each seat the row that it counts for.
func (r *register) edit(games []game, list []edits.Edit) {
	steps := r.steps(list)
	for _, g := range games {
		for i, seat := range g.seats {
			who := seat.own
			for _, step := range steps {
				if step.from == who && step.Covers(g.Finished) {
					who = step.into
				}
			}
			if who != nil && who.last.IsZero() {
				who.last = g.Finished
			}
			g.seats[i].row = who
		}
	}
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
	r.rows = slices.DeleteFunc(r.rows, func(who *row) bool { return who.last.IsZero() })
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
