package party

import (
	"slices"
	"strconv"

	"lcr/internal/cast"
	"lcr/internal/names"
)

// Named reports whether somebody has a name other than their character's.
func (p Person) Named() bool { return p.Name != p.Character.Name() }

// Rename gives a person another name. A blank one is filled in with their character's.
func (p Party) Rename(name, typed string) (Party, error) {
	i := p.Chair(name)
	if i < 0 {
		return p, nil
	}
	allowed, err := p.allowedName(i, typed, p.Chairs[i].Character)
	if err != nil {
		return p, err
	}
	p = p.Clone()
	if p.Chair(p.First) == i {
		p.First = allowed
	}
	p.Chairs[i].Name = allowed
	return p, nil
}

// allowedName is what a typed name becomes in a chair.
func (p Party) allowedName(chair int, typed string, who cast.Character) (string, error) {
	taken := func(name string) bool {
		holder := p.Chair(name)
		return holder >= 0 && holder != chair
	}
	name := names.Clean(typed)
	switch {
	case name == "":
		name = who.Name()
		for n := 2; taken(name); n++ {
			name = who.Name() + " " + strconv.Itoa(n)
		}
	case names.Length(name) > names.Max:
		return "", ErrLong
	case taken(name):
		return "", ErrTaken
	}
	return name, nil
}

// numbered tells a name from one that has a chair already. The first release allowed names that look the same.
func (p Party) numbered(name string) string {
	free := name
	for n := 2; p.Chair(free) >= 0; n++ {
		suffix := " " + strconv.Itoa(n)
		free = names.Shorten(name, names.Max-len(suffix)) + suffix
	}
	return free
}

// SetCharacter gives a person a character, and their old one to whoever had it.
// A name that is only the character's goes with the character.
func (p Party) SetCharacter(name string, who cast.Character) Party {
	i, first := p.Chair(name), p.Chair(p.First)
	if i < 0 || !who.Known() {
		return p
	}
	changes := map[int]cast.Character{i: who}
	if holder := slices.Index(characters(p.Chairs), who); holder >= 0 {
		changes[holder] = p.Chairs[i].Character
	}
	p = p.Clone()
	for chair, character := range changes {
		if !p.Chairs[chair].Named() {
			p.Chairs[chair].Name = ""
		}
		p.Chairs[chair].Character = character
	}
	for chair, person := range p.Chairs {
		if person.Name == "" {
			p.Chairs[chair].Name, _ = p.allowedName(chair, "", person.Character) // A blank name is always allowed.
		}
	}
	if first >= 0 {
		p.First = p.Chairs[first].Name
	}
	return p
}
