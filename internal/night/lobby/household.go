package lobby

import (
	"slices"

	"lcr/internal/night/ledger"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/play/record"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// Household is all that a window stores of its party. The lobby never alters one that it has handed over.
type Household struct {
	Party  party.Party
	Ledger ledger.Ledger
	// Saves are the unfinished games, the one in play among them.
	Saves  map[rules.GameID]record.Record
	Guests Guests
}

// Opening is what a window's party starts with.
type Opening struct {
	Language lang.Language
	Game     rules.GameID
	Options  rules.Options
	Pace     protocol.Pace
}

// Guests is what a party knows of its phones. Its JSON is a file format.
type Guests struct {
	Code   string `json:"code,omitempty"`
	Secret string `json:"secret,omitempty"`
	// Port is where phones were last let in, unless the user named it.
	Port int `json:"port,omitempty"`
	// Known has the lineage of the tokens of each person's own browser.
	Known   map[party.ID]string `json:"known,omitempty"`
	Removed []Removal           `json:"removed,omitempty"`
	// Visit is nil unless phones are invited, or were when the window stopped.
	Visit *Visit `json:"visit,omitempty"`
}

// Visit is what a break keeps of a party with phones.
type Visit struct {
	Table   protocol.TableID `json:"table"`
	Game    rules.GameID     `json:"game"`
	Options rules.Options    `json:"options"`
	// Playing is set while that game is in play. Left are its players who have gone.
	Playing     bool          `json:"playing,omitempty"`
	Left        []party.ID    `json:"left,omitempty"`
	Phones      []Phone       `json:"phones,omitempty"`
	Locked      bool          `json:"locked,omitempty"`
	TurnSeconds int           `json:"turnSeconds,omitempty"`
	Pace        protocol.Pace `json:"pace,omitempty"`
}

// Phone is a guest's device, and the people whom it plays.
type Phone struct {
	ID       protocol.PlayerID `json:"id"`
	Name     string            `json:"name"`
	Token    string            `json:"token"`
	Language lang.Language     `json:"language,omitempty"`
	People   []party.ID        `json:"people,omitempty"`
	Absent   bool              `json:"absent,omitempty"`
	// Borrowed are the people at the screen who are lent to it.
	Borrowed []party.ID `json:"borrowed,omitempty"`
	Cohost   bool       `json:"cohost,omitempty"`
}

// replacing is a copy of a visit in which the phone of one person plays another.
func (v Visit) replacing(old, now party.ID) *Visit {
	v.Phones = slices.Clone(v.Phones)
	for i, phone := range v.Phones {
		v.Phones[i].People, v.Phones[i].Borrowed = replaced(phone.People, old, now), replaced(phone.Borrowed, old, now)
	}
	return &v
}

func replaced(people []party.ID, old, now party.ID) []party.ID {
	people = slices.Clone(people)
	if at := slices.Index(people, old); at >= 0 {
		people[at] = now
	}
	return people
}

// Stale is what is left after a break as long as ends an evening: a game in play is still kept with its guests.
// Otherwise only the browsers' people and the removals stay, and the next invitation has a new code.
func (g Guests) Stale() Guests {
	if g.Visit != nil && g.Visit.Playing {
		return g
	}
	return Guests{Known: g.Known, Removed: g.Removed}
}
