package rules

import (
	"cmp"
	"math"
	"slices"

	"lcr/internal/text/lang"
)

// View says where a game stands, as plain data that fits JSON. Each game has
// its own type, which embeds Overview.
type View interface {
	Common() *Overview
	// Scores has a number for each seat: its chips, its square or its points.
	Scores() []int
	// Check is the game's own part of Game.Check, which has seen that the seats in Overview and the events exist.
	Check(events []Event) error
	// CheckOptions is the same for what the view repeats of the options.
	CheckOptions(options Options) error
}

// Asker is a view that can word its prompt again, for a person who has a language of their own.
type Asker interface {
	// Ask says what is awaited of the seat to act, under a name. The game must not be over.
	Ask(name string, l lang.Language) string
}

// Overview is the part of a view that every game has.
type Overview struct {
	Game GameID `json:"game"`
	Status
	// Winners are all who have won, in the order of their seats. Each of them has a whole win.
	Winners []Seat `json:"winners,omitzero"`
	// Moves counts the moves so far. A command repeats it to name the turn it
	// answers. The table sets it.
	Moves int `json:"moves"`
	// Member is who of the crew at Turn is to act, from 1. The table sets it.
	Member int `json:"member,omitempty"`
	// Prompt says what is awaited, or who won.
	Prompt  string   `json:"prompt"`
	Choices []Choice `json:"choices,omitempty"`
	// Standings rank the seats, best first, once the game is over.
	Standings []Place `json:"standings,omitempty"`
}

// OverviewOf starts the view of a game that has at most one winner.
func OverviewOf(game GameID, status Status, choices []Choice) Overview {
	o := Overview{Game: game, Status: status, Choices: choices}
	if status.Winner != Nobody {
		o.Winners = []Seat{status.Winner}
	}
	return o
}

// Won reports whether a seat is among the winners.
func (o *Overview) Won(seat Seat) bool { return slices.Contains(o.Winners, seat) }

// RankOf is a seat's place in the standings, or 0.
func (o *Overview) RankOf(seat Seat) int {
	if at := slices.IndexFunc(o.Standings, func(p Place) bool { return p.Seat == seat }); at >= 0 {
		return o.Standings[at].Rank
	}
	return 0
}

// Common gives access to the shared part of any game's view.
func (o *Overview) Common() *Overview { return o }

// Place is one line of the standings.
type Place struct {
	Seat Seat   `json:"seat"`
	Name string `json:"name"`
	// Rank counts from 1. Seats may share one, and then the next is skipped: 1, 1, 3.
	Rank int `json:"place"`
	// Note says how the seat ended: "takes the pot of 9".
	Note string `json:"note"`
	// Merit is how far the seat got: the rolls that it lasted, its square or its points.
	Merit int `json:"merit,omitempty"`
}

// Ranked sorts places and gives them their ranks: the winners share the first, and the rest go by a merit, highest first.
func Ranked(places []Place, winners []Seat, merit func(Seat) int) []Place {
	worth := func(place Place) int {
		if slices.Contains(winners, place.Seat) {
			return math.MaxInt
		}
		return merit(place.Seat)
	}
	slices.SortStableFunc(places, func(a, b Place) int { return cmp.Compare(worth(b), worth(a)) })
	for i := range places {
		places[i].Rank, places[i].Merit = i+1, merit(places[i].Seat)
		if i > 0 && worth(places[i]) == worth(places[i-1]) {
			places[i].Rank = places[i-1].Rank
		}
	}
	return places
}
