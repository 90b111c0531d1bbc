package table

import (
	"maps"
	"slices"

	"lcr/internal/play/record"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// CrewOf is the player at a seat that some members share. It goes by the first of them, and is a bot only if they all are.
func CrewOf(members []Player) Player {
	crew := members[0]
	crew.Crew = slices.Clip(members)
	if slices.ContainsFunc(members, func(p Player) bool { return p.Bot == rules.Person }) {
		crew.Bot = rules.Person
	}
	return crew
}

// Members are the crew, or else the player alone.
func (p Player) Members() []Player {
	if len(p.Crew) == 0 {
		return []Player{p}
	}
	return p.Crew
}

// Member is one of the crew by their number, from 1. With no such member it is the player.
func (p Player) Member(number int) Player {
	if number < 1 || number > len(p.Crew) {
		return p
	}
	return p.Crew[number-1]
}

// HasCrews reports whether the seats are crews'. Then every seat has one, if only of one member.
func (s Setup) HasCrews() bool { return len(s.Players) > 0 && len(s.Players[0].Crew) > 0 }

// Everyone is the set-up with a seat for each person, crew by crew. Seats has the seat that each really plays.
func (s Setup) Everyone() (everyone Setup, seats []rules.Seat) {
	everyone = Setup{Game: s.Game, Options: s.Options}
	for i, player := range s.Players {
		for _, member := range player.Members() {
			everyone.Players = append(everyone.Players, member)
			seats = append(seats, rules.SeatAt(i))
		}
	}
	return everyone, seats
}

// Gather undoes Everyone: it makes crews of the people who have the same seat.
func Gather(everyone []Player, seats []rules.Seat) (crews []Player) {
	from := 0
	for i := range everyone {
		if i+1 == len(everyone) || seats[i+1] != seats[i] {
			crews = append(crews, CrewOf(everyone[from:i+1]))
			from = i + 1
		}
	}
	return crews
}

// Titles are what a reader calls the seats: a crew of several is named after its first member.
func (s Setup) Titles(l lang.Language) rules.Names {
	titles := s.Names()
	for i, player := range s.Players {
		if len(player.Crew) > 1 {
			titles[i] = l.Say("%s's crew", player.Crew[0].Name)
		}
	}
	return titles
}

// NamesFor are the Titles, with the name of the member who acts for one seat.
func (s Setup) NamesFor(l lang.Language, seat rules.Seat, member int) rules.Names {
	names := s.Titles(l)
	if seat != rules.Nobody && member > 0 {
		names[seat.Index()] = s.Players[seat.Index()].Member(member).Name
	}
	return names
}

// NamesIn are the names for the events of one move.
func (s Setup) NamesIn(l lang.Language, events []rules.Event) rules.Names {
	if len(events) == 0 {
		return s.Titles(l)
	}
	return s.NamesFor(l, events[0].Seat, events[0].Member)
}

func (s Setup) crews() (crews [][]record.Member) {
	if !s.HasCrews() {
		return nil
	}
	for _, player := range s.Players {
		var crew []record.Member
		for _, p := range player.Members() {
			crew = append(crew, record.Member{Person: p.Person, Name: p.Name, Character: p.Character, Bot: p.Bot})
		}
		crews = append(crews, crew)
	}
	return crews
}

func playersOf(crew []record.Member) (players []Player) {
	for _, m := range crew {
		players = append(players, Player{Person: m.Person, Name: m.Name, Character: m.Character, Bot: m.Bot})
	}
	return players
}

// rota is where a crew's rotation stands. Members count from 1, and zero is none.
type rota struct {
	// rolled made the crew's last roll, and instead acts next in the place of the member who is due.
	rolled, instead int
}

// Due is the number of the member whose move is a seat's next: the choice is the roller's, and a roll the next one's.
// It is zero in a game without crews.
func (t *Table) Due(seat rules.Seat) int {
	if t.rotas == nil || seat == rules.Nobody {
		return 0
	}
	rolled := t.rotas[seat.Index()].rolled
	if seat == t.Status().Turn && len(t.state.Choices()) > 0 {
		return rolled
	}
	return rolled%len(t.setup.Players[seat.Index()].Members()) + 1
}

// Acting is Due, unless another member has been handed the move.
func (t *Table) Acting(seat rules.Seat) int {
	if due := t.Due(seat); due == 0 || t.rotas[seat.Index()].instead == 0 {
		return due
	}
	return t.rotas[seat.Index()].instead
}

// Hand gives a seat's next move to one of its crew. A number that the crew lacks changes nothing.
func (t *Table) Hand(seat rules.Seat, member int) {
	if seat != rules.Nobody && member >= 1 && member <= len(t.setup.Players[seat.Index()].Crew) {
		t.rotas[seat.Index()].instead = member
	}
}

// Rollers are the moves so far that were handed on. Later ones do not change them.
func (t *Table) Rollers() record.Rollers { return t.rollers }

// actor is the person or the bot who makes a seat's next move.
func (t *Table) actor(seat rules.Seat) Player {
	return t.setup.Players[seat.Index()].Member(t.Acting(seat))
}

// applyForCrew plays the move of a crew's acting member, and takes the rotation on from them.
func (t *Table) applyForCrew(move rules.Move) ([]rules.Event, error) {
	seat, rolls := t.Status().Turn, len(t.state.Choices()) == 0
	due, member := t.Due(seat), t.Acting(seat)
	events, err := t.state.Apply(move)
	if err != nil {
		return nil, err
	}
	for i, e := range events {
		if e.Seat == seat {
			events[i].Member = member
		}
	}
	if member != due {
		rollers := record.Rollers{len(t.moves) + 1: member}
		maps.Copy(rollers, t.rollers)
		t.rollers = rollers
	}
	crew := &t.rotas[seat.Index()]
	crew.instead = 0
	if rolls {
		crew.rolled = member
	}
	return events, nil
}

// follow hands the next move to whoever made it in a record.
func (t *Table) follow(r record.Record) {
	if member := r.Rollers[len(t.moves)+1]; member > 0 {
		t.Hand(t.Status().Turn, member)
	}
}

// namesIn are the names for the events of one move.
func (t *Table) namesIn(l lang.Language, events []rules.Event) rules.Names {
	if t.rotas == nil {
		return t.names
	}
	return t.setup.NamesIn(l, events)
}

// crewsOverview asks the acting member by name, and speaks of the others as crews.
func (t *Table) crewsOverview(l lang.Language) rules.Overview {
	turn := t.Status().Turn
	member := t.Acting(turn)
	overview := *t.state.View(t.setup.NamesFor(l, turn, member), l).Common()
	overview.Member = member
	return overview
}
