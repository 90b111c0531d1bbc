package settings

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"lcr/internal/night/cast"
	"lcr/internal/night/party"
	"lcr/internal/play/record"
	"lcr/internal/rules"
	"lcr/internal/rules/lotto"
	"lcr/internal/text/lang"
	"lcr/internal/text/lenient"
)

func readParty(given section) party.Party {
	var p party.Party
	read(given.at("language"), &p.Language, fromText(func(tag string) (lang.Language, bool) {
		return lang.Language(tag), tag == "" || lang.Language(tag).Known()
	}))
	for _, chair := range readList(given.at("chairs"), party.MaxChairs) {
		p = addChair(p, chair)
	}
	read(given.at("first"), &p.First, fromText(func(name string) (string, bool) {
		if chair := p.ChairNamed(name); chair >= 0 {
			return p.Chairs[chair].Name, true
		}
		return "", name == ""
	}))
	var remembered []party.Person
	for i, item := range readList(given.at("remembered"), party.MaxRemembered) {
		person := readPerson(item)
		person.Character = cmp.Or(person.Character, cast.Nth(len(p.Chairs)+i))
		if chair := p.ChairNamed(person.Name); chair >= 0 {
			person.ID = cmp.Or(person.ID, p.Chairs[chair].ID)
		}
		person.ID = cmp.Or(person.ID, record.NamedID(person.Name))
		if person.Name != "" {
			remembered = append(remembered, person)
		}
	}
	return p.Remember(remembered...)
}

func addChair(p party.Party, given section) party.Party {
	person := readPerson(given)
	if p.Chair(person.ID) >= 0 {
		given.at("person").refuse()
	}
	switch namesake := p.ChairNamed(person.Name); {
	case namesake < 0:
	case strings.EqualFold(p.Chairs[namesake].Name, person.Name):
		given.at("name").refuse()
	default: // An earlier release took O'Neil and O’Neil for two names.
		person.Name = p.FreeName(person.Name)
	}
	p = p.AddStored(person)
	if person.Character != "" && p.Chairs[len(p.Chairs)-1].Character != person.Character {
		given.at("character").refuse()
	}
	return p
}

// readList gives the objects of a list, up to a number of them.
func readList(given field, most int) []section {
	var items []lenient.Value
	read(given, &items, lenient.Value.List)
	if len(items) > most {
		given.refuse()
		items = items[:most]
	}
	sections := make([]section, len(items))
	for i, item := range items {
		sections[i] = given.child(strconv.Itoa(i+1), item).section()
	}
	return sections
}

func readPerson(given section) (p party.Person) {
	read(given.at("person"), &p.ID, fromText(record.ParsePersonID))
	read(given.at("name"), &p.Name, fromText(parseName))
	read(given.at("character"), &p.Character, fromText(parseCharacter))
	read(given.at("bot"), &p.Bot, fromText(record.ParseLevel))
	read(given.at("typed"), &p.Typed, lenient.Value.Switch)
	read(given.at("language"), &p.Language, fromText(parseLanguage))
	read(given.at("satOut"), &p.SatOut, between(0, math.MaxInt32))
	read(given.at("pick"), &p.Pick, fromText(parsePick))
	read(given.at("crew"), &p.Crew, between(0, party.MaxChairs))
	read(given.at("spare"), &p.Spare, lenient.Value.Switch)
	read(given.at("grid"), &p.Grid, readGrid)
	if p.Grid != (rules.Grid{}) {
		read(given.at("printed"), &p.Printed, lenient.Value.Switch)
	}
	return p
}

func readGrid(given lenient.Value, _ string) (rules.Grid, error) {
	grid, err := record.ReadGrid(given, 1)
	return grid, cmp.Or(err, lotto.CheckGrid(grid))
}

func parseCharacter(text string) (cast.Character, bool) {
	who := cast.Character(strings.ToLower(strings.TrimSpace(text)))
	return who, who == "" || who.Known()
}

func parsePick(text string) (party.Pick, bool) {
	pick := party.Pick(strings.ToLower(strings.TrimSpace(text)))
	return pick, slices.Contains([]party.Pick{"", party.Plays, party.Watches}, pick)
}
