package protocol

import (
	"lcr/internal/night/cast"
	"lcr/internal/night/party"
	"lcr/internal/play/table"
	"lcr/internal/rules"
)

// Parties is the feature of a server that has parties, characters, look, and remove by player.
const Parties Feature = "party"

// SecretMark stands between a code and its secret.
const SecretMark = "-"

// Chair is a place at a party.
type Chair struct {
	party.Person
	// ID is whose device plays it. The people at the host's screen share the host's.
	ID   PlayerID `json:"id"`
	Away bool     `json:"away,omitempty"`
	// Seat is its seat in this game, or nobody while it waits for the next.
	Seat rules.Seat `json:"seat"`
}

// Onlooker is somebody at a party who has no chair.
type Onlooker struct {
	ID   PlayerID `json:"id"`
	Name string   `json:"name"`
	Away bool     `json:"away,omitempty"`
}

// Sighting is what a code leads to.
type Sighting struct {
	Summary
	// Host is the creator's name. For a party's screen it is that of the first person there, or empty.
	Host string `json:"host"`
	// Taken are the characters that a newcomer cannot have.
	Taken []cast.Character `json:"taken,omitempty"`
}

// LinkCode is what follows the # of a table's link. The limits on wrong codes never hold it up.
func (t *Table) LinkCode() string {
	if t.Secret == "" {
		return t.Code
	}
	return t.Code + SecretMark + t.Secret
}

// Setup is the table's game as a board needs it.
func (t *Table) Setup() table.Setup {
	setup := table.Setup{Game: t.Game, Options: t.Options, FirstChair: t.FirstChair}
	for _, p := range t.Players {
		setup.Players = append(setup.Players, table.Player{Name: p.Name, Bot: p.Bot, Character: p.Character})
	}
	return setup
}

// People are a party's chairs.
func (t *Table) People() party.Party {
	people := party.Party{First: t.First}
	for _, chair := range t.Chairs {
		people.Chairs = append(people.Chairs, chair.Person)
	}
	return people
}
