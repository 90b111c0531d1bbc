// Package party is the people of a game night and their chairs. Games come and go inside it.
//
// A change returns another Party, and leaves the first as it was. People are known by their ids,
// and a change to somebody who is not there changes nothing.
package party

import (
	"slices"

	"lcr/internal/night/cast"
	"lcr/internal/play/record"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
	"lcr/internal/text/names"
)

// MaxChairs gives every chair a character of its own.
const MaxChairs = cast.Count

// Why a chair or a name is refused.
var (
	ErrFull  = lang.Errorf("there are only %d chairs", MaxChairs)
	ErrTaken = lang.Errorf("that name is taken")
	ErrLong  = lang.Errorf("a name has at most %d characters", names.Max)
)

// ID names a person.
type ID = record.PersonID

// Person is somebody in a chair, or remembered.
type Person struct {
	ID        ID             `json:"person"`
	Name      string         `json:"name"`
	Character cast.Character `json:"character"`
	Bot       rules.Level    `json:"bot,omitempty"`
	// Typed marks a name that is somebody's own, though it is their character's too.
	Typed bool `json:"typed,omitempty"`
	// Language is the one that they are asked things in. Empty means that of the screen.
	Language lang.Language `json:"language,omitempty"`
	// SatOut counts the games in a row that had no place for them.
	SatOut int  `json:"satOut,omitempty"`
	Pick   Pick `json:"pick,omitempty"`
	// Crew is the crew that the host has picked for them, from 1. Zero leaves it to the deal.
	Crew int `json:"crew,omitempty"`
	// Spare marks a default chair that nobody has touched or played in. It gives way to a guest.
	Spare bool `json:"spare,omitempty"`
	// Grid is their card under Lotto's family rule, or zero until they need one. Printed is set once it is on paper.
	Grid    rules.Grid `json:"grid,omitzero"`
	Printed bool       `json:"printed,omitempty"`
}

// Party is who is here, and who has been. No two chairs have the same id, name or character.
type Party struct {
	// Chairs are in order round the table.
	Chairs []Person `json:"chairs"`
	// First names who has the first roll. Empty means whoever is in the first chair.
	First string `json:"first"`
	// Remembered are people who have played or left, the most recent first.
	Remembered []Person `json:"remembered"`
	// Language is that of the characters' names, in chairs that nobody has named. Empty means English.
	Language lang.Language `json:"language,omitempty"`
}

// Clone shares nothing with the original.
func (p Party) Clone() Party {
	p.Chairs, p.Remembered = slices.Clone(p.Chairs), slices.Clone(p.Remembered)
	return p
}

// Chair is the index of a person's chair, or -1.
func (p Party) Chair(id ID) int { return find(p.Chairs, id) }

// ChairNamed is the index of the chair whose name looks the same, or -1.
func (p Party) ChairNamed(name string) int {
	key := names.Key(name)
	return slices.IndexFunc(p.Chairs, func(person Person) bool { return names.Key(person.Name) == key })
}

// Find is a person who has a chair, or is remembered.
func (p Party) Find(id ID) (person Person, ok bool) {
	known := slices.Concat(p.Chairs, p.Remembered)
	if i := find(known, id); i >= 0 {
		return known[i], true
	}
	return Person{}, false
}

func find(people []Person, id ID) int {
	return slices.IndexFunc(people, func(person Person) bool { return person.ID == id })
}

func characters(people []Person) []cast.Character {
	taken := make([]cast.Character, len(people))
	for i, person := range people {
		taken[i] = person.Character
	}
	return taken
}

// Add gives somebody the last chair. They get a free character if theirs is taken, the character's
// name if they have none, and a new id if theirs is missing or has a chair already.
func (p Party) Add(person Person) (Party, error) {
	if len(p.Chairs) >= MaxChairs {
		return p, ErrFull
	}
	if taken := characters(p.Chairs); !person.Character.Known() || slices.Contains(taken, person.Character) {
		person.Character = cast.Free(taken)
	}
	name, err := p.allowedName(len(p.Chairs), person.Name, person.Character)
	if err != nil {
		return p, err
	}
	person.Name = name
	if person.ID == "" || p.Chair(person.ID) >= 0 {
		person.ID = record.NewPersonID()
	}
	p.Chairs = append(slices.Clone(p.Chairs), person)
	return p, nil
}

// AddStored is AddAnyway for a chair from a file. A chair with no id gets the id of its name, as records do.
func (p Party) AddStored(person Person) Party {
	added := p.AddAnyway(person)
	if len(added.Chairs) == len(p.Chairs) {
		return p
	}
	chair := &added.Chairs[len(p.Chairs)]
	if named := record.NamedID(chair.Name); chair.ID != person.ID && p.Chair(named) < 0 {
		chair.ID = named
	}
	return added
}

// AddAnyway is Add, with the character's name in the place of one that is refused. A full party stays as it is.
func (p Party) AddAnyway(person Person) Party {
	added, err := p.Add(person)
	if err != nil {
		person.Name, person.Typed = "", false
		added, _ = p.Add(person)
	}
	return added
}

// Filled adds spare chairs until there are at least so many.
func (p Party) Filled(chairs int) Party {
	for len(p.Chairs) < min(chairs, MaxChairs) {
		p = p.AddAnyway(Person{Spare: true})
	}
	return p
}

// Remove takes a chair away, and remembers who sat in it. Their first roll goes to the next.
func (p Party) Remove(id ID) Party {
	i := p.Chair(id)
	if i < 0 {
		return p
	}
	p = p.Remember(p.Chairs[i])
	hadFirst := p.ChairNamed(p.First) == i
	p.Chairs = slices.Delete(slices.Clone(p.Chairs), i, i+1)
	if hadFirst {
		p.First = ""
		if i < len(p.Chairs) {
			p.First = p.Chairs[i].Name
		}
	}
	return p
}

// Move puts a person in the chair at an index, and the others close up.
func (p Party) Move(id ID, to int) Party {
	i := p.Chair(id)
	if i < 0 {
		return p
	}
	others := slices.Delete(slices.Clone(p.Chairs), i, i+1)
	p.Chairs = slices.Insert(others, max(0, min(to, len(others))), p.Chairs[i])
	return p
}

// Shuffle reorders the chairs by a function such as rand.Shuffle.
func (p Party) Shuffle(shuffle func(n int, swap func(i, j int))) Party {
	p = p.Clone()
	shuffle(len(p.Chairs), func(i, j int) { p.Chairs[i], p.Chairs[j] = p.Chairs[j], p.Chairs[i] })
	return p
}

// SetBot gives a chair to a bot of a level, or back to a person.
func (p Party) SetBot(id ID, level rules.Level) Party {
	return p.change(id, func(chair *Person) { chair.Bot = level })
}

// SetLanguage gives a person a language of their own, or with an empty one takes it away.
func (p Party) SetLanguage(id ID, l lang.Language) Party {
	return p.change(id, func(chair *Person) { chair.Language = l })
}

// Touch notes that somebody wants a chair, so that it is no longer spare.
func (p Party) Touch(id ID) Party {
	return p.change(id, func(chair *Person) { chair.Spare = false })
}

func (p Party) change(id ID, alter func(chair *Person)) Party {
	p = p.Clone()
	if i := p.Chair(id); i >= 0 {
		alter(&p.Chairs[i])
	}
	return p
}

// Renewed is the party at the start of another evening: each chair that nobody has named has somebody new in it.
func (p Party) Renewed() Party {
	p = p.Clone()
	for i, chair := range p.Chairs {
		if !p.Named(chair) {
			p.Chairs[i].ID, p.Chairs[i].SatOut = record.NewPersonID(), 0
			p.Chairs[i].Language = ""
		}
	}
	return p
}

// Replace puts somebody else in a person's chair. They get a numbered name if theirs is in use,
// and the chair's character if theirs is.
func (p Party) Replace(id ID, newcomer Person) Party {
	i := p.Chair(id)
	if i < 0 {
		return p
	}
	others := Party{Chairs: slices.Delete(slices.Clone(p.Chairs), i, i+1)}
	newcomer.Name = others.FreeName(newcomer.Name)
	if slices.Contains(characters(others.Chairs), newcomer.Character) {
		newcomer.Character = p.Chairs[i].Character
	}
	if p.ChairNamed(p.First) == i {
		p.First = newcomer.Name
	}
	p.Chairs = slices.Insert(others.Chairs, i, newcomer)
	return p
}
