package record

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"slices"

	"lcr/internal/text/lenient"
	"lcr/internal/text/names"
)

// PersonID names a person through any change of name, character, chair or device. It is no secret.
type PersonID string

const (
	// personIDLength gives 60 bits, which no family's people will ever share by chance.
	personIDLength = 12
	// maxPersonID bounds an id that somebody has typed into a file.
	maxPersonID = 64
)

// NewPersonID makes an id for somebody new.
func NewPersonID() PersonID { return PersonID(rand.Text()[:personIDLength]) }

// NamedID is the id of a person whom a file knows only by name. Every file gives that name the same id.
func NamedID(name string) PersonID {
	sum := sha256.Sum256([]byte(names.Key(name)))
	return PersonID(base32.StdEncoding.EncodeToString(sum[:])[:personIDLength])
}

// ParsePersonID reads a stored id. Empty text is no id.
func ParsePersonID(text string) (id PersonID, ok bool) {
	text = names.Clean(text)
	return PersonID(text), len(text) <= maxPersonID
}

// readPeople takes the ids only if every seat has one of its own. Otherwise the seats are matched by name.
func (r *Record) readPeople(file lenient.Object) {
	given, _ := file.At("people").List("")
	var people []PersonID
	for _, value := range given {
		text, _ := value.Text("")
		id, ok := ParsePersonID(text)
		if !ok || id == "" || slices.Contains(people, id) {
			return
		}
		people = append(people, id)
	}
	if len(people) == len(r.Players) {
		r.People = people
	}
}
