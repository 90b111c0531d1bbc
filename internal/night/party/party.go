// Package party is the people of a game night and their chairs. Games come and go inside it.
//
// It is pure: a change returns another Party, and leaves the first as it was. People are known
// by name, whatever its letter case, and a change to somebody who is not there changes nothing.
package party

import (
	"slices"

	"lcr/internal/night/cast"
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

// Person is somebody in a chair, or remembered.
type Person struct {
	Name      string         `json:"name"`
	Character cast.Character `json:"character"`
	Bot       rules.Level    `json:"bot,omitempty"`
	// Typed marks a name that is somebody's own, though it is their character's too.
	Typed bool `json:"typed,omitempty"`
	// SatOut counts the games in a row that had no place for them.
	SatOut int  `json:"satOut,omitempty"`
	Pick   Pick `json:"pick,omitempty"`
}

// Party is who is here, and who has been. No two chairs have the same name or character.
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
func (p Party) Chair(name string) int { return find(p.Chairs, name) }

func find(people []Person, name string) int {
	key := names.Key(name)
	return slices.IndexFunc(people, func(person Person) bool { return names.Key(person.Name) == key })
}

func characters(people []Person) []cast.Character {
	taken := make([]cast.Character, len(people))
	for i, person := range people {
		taken[i] = person.Character
	}
	return taken
}

// Add gives somebody the last chair. They get a free character if theirs is taken, and its name if they have none.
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
	p.Chairs = append(slices.Clone(p.Chairs), person)
	return p, nil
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

// Filled adds new chairs until there are at least so many.
func (p Party) Filled(chairs int) Party {
	for len(p.Chairs) < min(chairs, MaxChairs) {
		p = p.AddAnyway(Person{})
	}
	return p
}

// Remove takes a chair away, and remembers who sat in it. Their first roll goes to the next.
func (p Party) Remove(name string) Party {
	i := p.Chair(name)
	if i < 0 {
		return p
	}
	p = p.Remember(p.Chairs[i])
	hadFirst := p.Chair(p.First) == i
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
func (p Party) Move(name string, to int) Party {
	i := p.Chair(name)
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
func (p Party) SetBot(name string, level rules.Level) Party {
	p = p.Clone()
	if i := p.Chair(name); i >= 0 {
		p.Chairs[i].Bot = level
	}
	return p
}
