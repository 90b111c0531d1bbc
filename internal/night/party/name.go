package party

import (
	"slices"
	"strconv"
	"strings"

	"lcr/internal/night/cast"
	"lcr/internal/text/lang"
	"lcr/internal/text/names"
)

// Named reports whether somebody has a name other than their character's.
func (p Party) Named(person Person) bool { return person.Typed || !p.calledAsCharacter(person) }

func (p Party) calledAsCharacter(person Person) bool {
	return calledAs(person.Name, person.Character, p.Language)
}

// DefaultName reports whether a name is the character's own in any language.
func DefaultName(name string, who cast.Character) bool {
	return slices.ContainsFunc(lang.All(), func(l lang.Language) bool { return calledAs(name, who, l) })
}

// calledAs reports whether a name is the character's, perhaps with the number that keeps it apart.
func calledAs(name string, who cast.Character, l lang.Language) bool {
	rest, found := strings.CutPrefix(name, who.Name(l))
	_, err := strconv.Atoi(strings.TrimPrefix(rest, " "))
	return found && (rest == "" || err == nil)
}

// ownName marks a person's name as their own, if it could be taken for their character's.
func (p Party) ownName(person Person) Person {
	person.Typed = p.calledAsCharacter(person)
	return person
}

// Rename gives a person another name. A blank one is filled in with their character's.
func (p Party) Rename(id ID, typed string) (Party, error) {
	i := p.Chair(id)
	if i < 0 {
		return p, nil
	}
	allowed, err := p.allowedName(i, typed, p.Chairs[i].Character)
	if err != nil {
		return p, err
	}
	p = p.Clone()
	if p.ChairNamed(p.First) == i {
		p.First = allowed
	}
	switch chair := &p.Chairs[i]; {
	case names.Clean(typed) == "":
		chair.Name, chair.Typed = allowed, false
	case allowed != chair.Name:
		chair.Name = allowed
		*chair = p.ownName(*chair)
	}
	return p, nil
}

// allowedName is what a typed name becomes in a chair.
func (p Party) allowedName(chair int, typed string, who cast.Character) (string, error) {
	taken := func(name string) bool {
		holder := p.ChairNamed(name)
		return holder >= 0 && holder != chair
	}
	name := names.Clean(typed)
	switch {
	case name == "":
		name = who.Name(p.Language)
		for n := 2; taken(name); n++ {
			name = who.Name(p.Language) + " " + strconv.Itoa(n)
		}
	case names.Length(name) > names.Max:
		return "", ErrLong
	case taken(name):
		return "", ErrTaken
	}
	return name, nil
}

// FreeName is a name, with a number after it if a chair has it already.
func (p Party) FreeName(name string) string {
	return names.Numbered(name, func(name string) bool { return p.ChairNamed(name) >= 0 })
}

// SetCharacter gives a person a character, and their old one to whoever had it.
// A name that is only the character's goes with the character.
func (p Party) SetCharacter(id ID, who cast.Character) Party {
	i := p.Chair(id)
	if i < 0 || !who.Known() {
		return p
	}
	changes := map[int]cast.Character{i: who}
	if holder := slices.Index(characters(p.Chairs), who); holder >= 0 {
		changes[holder] = p.Chairs[i].Character
	}
	after := p.Clone()
	for chair, character := range changes {
		after.Chairs[chair].Character = character
	}
	return after.renameCharacters(p)
}

// Speak gives the chairs that nobody has named their characters' names in another language.
func (p Party) Speak(l lang.Language) Party {
	after := p.Clone()
	after.Language = l
	for i, person := range p.Remembered {
		after.Remembered[i] = after.ownName(person)
	}
	return after.renameCharacters(p)
}

// renameCharacters finishes a change of characters or of language, which has moved nobody. It alters p's chairs.
func (p Party) renameCharacters(before Party) Party {
	for i, person := range p.Chairs {
		if before.Named(before.Chairs[i]) {
			p.Chairs[i] = p.ownName(person)
		} else if !p.calledAsCharacter(person) {
			p.Chairs[i].Name = ""
		}
	}
	for i, person := range p.Chairs {
		if person.Name == "" {
			p.Chairs[i].Name, _ = p.allowedName(i, "", person.Character) // A blank name is always allowed.
		}
	}
	if first := before.ChairNamed(before.First); first >= 0 {
		p.First = p.Chairs[first].Name
	}
	return p
}
