package table

import (
	"slices"

	"lcr/internal/night/cast"
	"lcr/internal/play/record"
	"lcr/internal/rules"
)

// Player is who sits at a seat.
type Player struct {
	Name string      `json:"name"`
	Bot  rules.Level `json:"bot,omitempty"`
	// Character may be empty, or doubled. Screens read it through Setup.Lineup.
	Character cast.Character `json:"character,omitempty"`
	// Person is empty at a table that knows its players only by name.
	Person record.PersonID `json:"person,omitempty"`
	// Crew are those who take the seat's turns in rotation, in a game with crews. See CrewOf.
	Crew []Player `json:"crew,omitempty"`
}

// Setup is all that is chosen before a game starts.
type Setup struct {
	Game rules.GameID `json:"game"`
	// Players are by seat, and seat 1 moves first.
	Players []Player      `json:"players"`
	Options rules.Options `json:"options"`
	// FirstChair is the index of the chair that seat 1 sits in. The first roll
	// moves round the table from game to game, and the people stay in their chairs.
	FirstChair int `json:"firstChair,omitempty"`
}

// SetupOf is the set-up of a recorded game.
func SetupOf(r record.Record) Setup {
	setup := Setup{Game: r.Game, Options: r.Options, Players: make([]Player, len(r.Players)), FirstChair: r.FirstChair}
	for i, name := range r.Players {
		setup.Players[i].Name = name
		setup.Players[i].Bot = r.LevelOf(rules.SeatAt(i))
		if i < len(r.Crews) {
			crew := CrewOf(playersOf(r.Crews[i]))
			setup.Players[i].Crew, setup.Players[i].Bot = crew.Crew, crew.Bot
		}
		if i < len(r.Characters) {
			setup.Players[i].Character = r.Characters[i]
		}
		if i < len(r.People) {
			setup.Players[i].Person = r.People[i]
		}
	}
	return setup
}

// Names lists the players' names by seat.
func (s Setup) Names() rules.Names {
	names := make(rules.Names, len(s.Players))
	for i, p := range s.Players {
		names[i] = p.Name
	}
	return names
}

// Lineup has a character for every seat.
func (s Setup) Lineup() []cast.Character {
	wishes := make([]cast.Character, len(s.Players))
	for i, p := range s.Players {
		wishes[i] = p.Character
	}
	return cast.Lineup(wishes)
}

// Chair is the index of the chair that a seat sits in.
func (s Setup) Chair(seat rules.Seat) int { return (seat.Index() + s.FirstChair) % len(s.Players) }

// Next is the same people in the same chairs, with the first roll moved on. It is a small handicap.
func (s Setup) Next() Setup {
	lineup := s.Lineup()
	players := slices.Clone(s.Players)
	for i := range players {
		players[i].Character = lineup[i]
	}
	s.Players = slices.Concat(players[1:], players[:1])
	s.FirstChair = (s.FirstChair + 1) % len(players)
	return s
}

func (s Setup) hasCharacters() bool {
	return slices.ContainsFunc(s.Players, func(p Player) bool { return p.Character != "" })
}

// People lists the players' ids by seat. It is nil unless every player has one.
func (s Setup) People() (people []record.PersonID) {
	for _, p := range s.Players {
		if p.Person == "" {
			return nil
		}
		people = append(people, p.Person)
	}
	return people
}
