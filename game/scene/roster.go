package scene

import (
	"math/rand/v2"
	"slices"
	"strconv"

	"lcr/internal/cue"
	"lcr/internal/party"
	"lcr/internal/rules"
	"lcr/internal/table"
	"lcr/internal/ui"
)

// Roster is the party on a game's start screen, where its chairs are changed.
type Roster struct {
	game rules.Game
	// usual is the number of chairs on a first run, and places the most that play.
	usual, places int
	// count is the field for the number of players, and counted what it stood for at the last frame.
	count   ui.Number
	counted int
	// gone are those whom a smaller count took away, and whom a larger one brings back.
	gone []party.Person

	row   chairRow
	draft *draft
	// edited is the chair whose tray is open, or noChair. Inviting opens the tray of remembered people.
	edited   int
	inviting bool
	absent   ui.Pages
}

const noChair = -1

// NewRoster makes a game's roster.
func NewRoster(game rules.Game, usual int) *Roster {
	return &Roster{
		game: game, usual: usual, places: game.MaxPlayers, edited: noChair,
		count: ui.NewNumber(usual, game.MinPlayers, game.MaxPlayers),
	}
}

// party has enough chairs for the game. Those that it had to add are stored only once they are used.
func (r *Roster) party(s *Stage) party.Party {
	if len(s.Settings.Party.Chairs) == 0 {
		return s.Settings.Party.Filled(r.usual)
	}
	return s.Settings.Party.Filled(r.game.MinPlayers)
}

// playing lists the chairs that play next, from the one that rolls first.
func (r *Roster) playing(people party.Party) []int { return people.Playing(r.placesFor(people)) }

// placesFor lets everybody play who can: only a party that is too large for the game sits anybody out.
func (r *Roster) placesFor(people party.Party) int {
	if len(people.Chairs) <= r.game.MaxPlayers {
		return len(people.Chairs)
	}
	return r.places
}

// Setup is the game that would start now.
func (r *Roster) Setup(s *Stage, options rules.Options) table.Setup {
	people := r.party(s)
	return people.Setup(r.game, options, r.placesFor(people))
}

// Start begins that game.
func (r *Roster) Start(s *Stage, options rules.Options) {
	s.Settings.Party, r.gone = r.party(s), nil
	s.Start(r.Setup(s, options))
}

// Refused is the number of players, if that is wrong.
func (r *Roster) Refused() ui.ID {
	if r.count.Check() != "" {
		return "players"
	}
	return ""
}

// Teaching reports whether the felt is free for the instructions.
func (r *Roster) Teaching() bool { return !r.Covered() && !r.row.hinted }

// Covered reports whether a tray lies over the felt.
func (r *Roster) Covered() bool { return r.edited != noChair || r.inviting }

// Counter draws the number of players.
func (r *Roster) Counter(s *Stage, front Front) {
	people := r.party(s)
	if players := r.placesFor(people); players != r.counted {
		r.counted = players
		r.count.Set(players)
	}
	s.Counter(front.Left, "Players", "players", &r.count)
	if r.count.Value == r.counted {
		return
	}
	r.counted = r.count.Value
	if len(people.Chairs) > r.game.MaxPlayers {
		r.places = r.counted
		return
	}
	r.resize(s, r.counted)
}

func (r *Roster) resize(s *Stage, chairs int) {
	r.closeName(s)
	people := r.party(s)
	for len(people.Chairs) > chairs {
		last := people.Chairs[len(people.Chairs)-1]
		people, r.gone = people.Remove(last.Name), slices.Insert(r.gone, 0, last)
	}
	for len(people.Chairs) < chairs && len(r.gone) > 0 {
		people, r.gone = people.AddAnyway(r.gone[0]), r.gone[1:]
	}
	s.setParty(people.Filled(chairs))
}

// add seats somebody. If they are new, their name is ready to be typed over.
func (r *Roster) add(s *Stage, person party.Person) {
	r.closeName(s)
	people := r.party(s).AddAnyway(person)
	last := len(people.Chairs) - 1
	s.setParty(people)
	s.Play(cue.Chirp(people.Chairs[last].Character))
	r.inviting, r.row.greet = false, person.Name == ""
}

func (r *Roster) move(s *Stage, from, to int) {
	r.closeName(s)
	people := r.party(s)
	s.setParty(people.Move(people.Chairs[from].Name, to))
}

func (r *Roster) shuffle(s *Stage) {
	r.closeName(s)
	s.setParty(r.party(s).Shuffle(rand.Shuffle)) // Not by the dice, so that a seed still gives the same game.
}

func chairID(part string, i int) ui.ID { return ui.ID(part + "-" + strconv.Itoa(i+1)) }
