package start

import (
	"slices"
	"strconv"

	"lcr/game/stage"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/screen/cue"
	"lcr/internal/screen/ui"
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
	// seen are the chairs as the last frame left them.
	seen []party.Person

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
		game: game, usual: usual, places: game.MaxPlayers, edited: noChair, row: chairRow{turns: game.Style == rules.Turns},
		count: ui.NewNumber(usual, game.MinPlayers, game.MaxPlayers), counted: usual,
	}
}

// party is the hosted one, or else the local one with enough chairs for the game.
// Those that it had to add are stored only once they are used.
func (r *Roster) party(s *stage.Stage) party.Party {
	if s.Hosted != nil {
		people := s.Hosted.People
		people.Remembered, people.Language = s.Settings.Party.Remembered, s.Settings.Party.Language
		return people
	}
	if s.Inviting() { // Its guests are only cut off, and need no stand-ins.
		return s.Settings.Party
	}
	if len(s.Settings.Party.Chairs) == 0 {
		return s.Settings.Party.Filled(r.usual)
	}
	return s.Settings.Party.Filled(r.game.MinPlayers)
}

// playing lists the chairs that play next, from the one that rolls first.
func (r *Roster) playing(s *stage.Stage) []int {
	people := r.party(s)
	if s.Hosted != nil {
		return s.Hosted.Playing(people)
	}
	return people.Playing(r.placesFor(people))
}

// placesFor lets everybody play who can: only a party that is too large for the game sits anybody out.
func (r *Roster) placesFor(people party.Party) int {
	if len(people.Chairs) <= r.game.MaxPlayers {
		return len(people.Chairs)
	}
	return r.places
}

// Setup is the game that would start now.
func (r *Roster) Setup(s *stage.Stage, options rules.Options) table.Setup {
	people := r.party(s).Filled(r.game.MinPlayers)
	if s.Hosted != nil {
		return people.Setup(r.game, options, r.game.MaxPlayers)
	}
	return people.Setup(r.game, options, r.placesFor(people))
}

// Start begins that game.
func (r *Roster) Start(s *stage.Stage, options rules.Options) {
	if s.Hosted != nil {
		r.gone = nil
		s.Hosted.Ask(protocol.StartNow)
		return
	}
	s.Settings.Party, r.gone = r.party(s), nil
	s.StartGame(s, r.Setup(s, options))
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

// Counter draws the number of players, or at a hosted party of those who have no device of their own.
func (r *Roster) Counter(s *stage.Stage, layout Layout) {
	if s.Guest() {
		return
	}
	people := r.party(s)
	label, players := s.Say("Players"), r.placesFor(people)
	r.count.Min, r.count.Max = r.game.MinPlayers, r.game.MaxPlayers
	withGuests := s.Hosted != nil || s.Inviting()
	if withGuests {
		label, players = s.Say("At this screen"), len(r.here(s))
		r.count.Min, r.count.Max = 0, players+party.MaxChairs-len(people.Chairs)
	}
	if players != r.counted {
		r.counted = players
		r.count.Set(players)
	}
	drawCounter(s, layout.Left, label, "players", &r.count)
	if r.count.Value == r.counted {
		return
	}
	r.counted = r.count.Value
	if !withGuests && len(people.Chairs) > r.game.MaxPlayers {
		r.places = r.counted
		return
	}
	r.resize(s, r.counted)
}

// resize takes chairs from this screen, the last first, or adds some.
func (r *Roster) resize(s *stage.Stage, chairs int) {
	r.closeName(s)
	here := r.here(s)
	for _, person := range slices.Backward(here[min(chairs, len(here)):]) {
		r.remove(s, person.Name)
		r.gone = slices.Insert(r.gone, 0, person)
	}
	for range chairs - len(here) {
		var person party.Person
		if len(r.gone) > 0 {
			person, r.gone = r.gone[0], r.gone[1:]
		}
		r.seat(s, person)
	}
}

// add seats somebody. If they are new, their name is ready to be typed over.
func (r *Roster) add(s *stage.Stage, person party.Person) {
	r.closeName(s)
	s.Play(cue.Chirp(r.seat(s, person).Character))
	r.inviting, r.row.greet = false, person.Name == ""
}

func chairID(part string, i int) ui.ID { return ui.ID(part + "-" + strconv.Itoa(i+1)) }
