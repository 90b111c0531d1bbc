// Package cast names the twenty toy animals, one for each chair. Package art draws them.
package cast

import (
	"slices"

	"lcr/internal/text/lang"
)

// Character is an animal, by the word that files and messages use for it.
type Character string

// The characters.
const (
	Fox      Character = "fox"
	Frog     Character = "frog"
	Owl      Character = "owl"
	Cat      Character = "cat"
	Bear     Character = "bear"
	Rabbit   Character = "rabbit"
	Chick    Character = "chick"
	Panda    Character = "panda"
	Elephant Character = "elephant"
	Pig      Character = "pig"
	Lion     Character = "lion"
	Penguin  Character = "penguin"
	Mouse    Character = "mouse"
	Dog      Character = "dog"
	Cow      Character = "cow"
	Monkey   Character = "monkey"
	Koala    Character = "koala"
	Sheep    Character = "sheep"
	Giraffe  Character = "giraffe"
	Unicorn  Character = "unicorn"
)

// Count is how many characters there are.
const Count = 20

type role struct {
	character    Character
	animal, name lang.Text
}

func roles() [Count]role {
	return [Count]role{
		{Fox, "Fox", "Rusty (the fox)"},
		{Frog, "Frog", "Hopper (the frog)"},
		{Owl, "Owl", "Hoot (the owl)"},
		{Cat, "Cat", "Misty (the cat)"},
		{Bear, "Bear", "Bruno (the bear)"},
		{Rabbit, "Rabbit", "Clover (the rabbit)"},
		{Chick, "Chick", "Sunny (the chick)"},
		{Panda, "Panda", "Bamboo (the panda)"},
		{Elephant, "Elephant", "Peanut (the elephant)"},
		{Pig, "Pig", "Truffle (the pig)"},
		{Lion, "Lion", "Leo (the lion)"},
		{Penguin, "Penguin", "Waddle (the penguin)"},
		{Mouse, "Mouse", "Pip (the mouse)"},
		{Dog, "Dog", "Biscuit (the dog)"},
		{Cow, "Cow", "Daisy (the cow)"},
		{Monkey, "Monkey", "Mango (the monkey)"},
		{Koala, "Koala", "Snooze (the koala)"},
		{Sheep, "Sheep", "Woolly (the sheep)"},
		{Giraffe, "Giraffe", "Stretch (the giraffe)"},
		{Unicorn, "Unicorn", "Sparkle (the unicorn)"},
	}
}

// All lists the characters in the order in which chairs get them.
func All() []Character {
	all := make([]Character, Count)
	for i := range all {
		all[i] = Nth(i)
	}
	return all
}

// Nth is the character at an index of All. The list starts again after its end.
func Nth(index int) Character { return roles()[index%Count].character }

// Index is the character's place in All, or -1 for a word that names none.
func (c Character) Index() int {
	all := roles()
	return slices.IndexFunc(all[:], func(r role) bool { return r.character == c })
}

// Known reports whether c is one of the characters.
func (c Character) Known() bool { return c.Index() >= 0 }

// Name is what the character is called until a person gives it their own name.
func (c Character) Name(l lang.Language) string { return l.Say(roles()[max(c.Index(), 0)].name) }

// Animal is what kind of animal the character is.
func (c Character) Animal() lang.Text { return roles()[max(c.Index(), 0)].animal }

// Free is the first character that is not taken. When all are, they are given out again.
func Free(taken []Character) Character {
	for _, r := range roles() {
		if !slices.Contains(taken, r.character) {
			return r.character
		}
	}
	return Nth(len(taken))
}

// Lineup keeps each wish that is known and was not made earlier in the list, and fills the rest with free characters.
func Lineup(wishes []Character) []Character {
	lineup := make([]Character, len(wishes))
	for i, wish := range wishes {
		if wish.Known() && !slices.Contains(lineup, wish) {
			lineup[i] = wish
		}
	}
	for i := range lineup {
		switch {
		case lineup[i] != "":
		case i < Count:
			lineup[i] = Free(lineup)
		default:
			lineup[i] = Nth(i)
		}
	}
	return lineup
}
