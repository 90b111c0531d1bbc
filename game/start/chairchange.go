package start

import (
	"math/rand/v2"
	"slices"

	"lcr/game/stage"
	"lcr/internal/night/cast"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
)

// change stores the party as it is after a change. A hosted one is asked to follow, and shows the change meanwhile.
func change(s *stage.Stage, after party.Party, request protocol.Request) {
	if s.Hosted == nil {
		s.SetParty(after)
		return
	}
	s.Hosted.People = after
	s.Hosted.Send(request)
}

// changeLook is change for a name or a character, which saved games follow.
func changeLook(s *stage.Stage, before, after party.Party, request protocol.Request) {
	if s.Hosted == nil {
		s.Recast(before, after)
		return
	}
	change(s, after, request)
}

// seat gives somebody the last chair, and returns them as they sit in it.
func (r *Roster) seat(s *stage.Stage, person party.Person) party.Person {
	people := r.party(s).AddAnyway(person)
	person = people.Chairs[len(people.Chairs)-1]
	request := protocol.Request{Type: protocol.AddSeat, Name: person.Name, Character: person.Character}
	if person.Bot != rules.Person {
		request.Type, request.Level = protocol.AddBot, person.Bot
	}
	change(s, people, request)
	return person
}

func (r *Roster) remove(s *stage.Stage, name string) {
	change(s, r.party(s).Remove(name), protocol.Request{Type: protocol.Remove, Name: name})
}

func (r *Roster) move(s *stage.Stage, from, to int) {
	r.closeName(s)
	name := r.party(s).Chairs[from].Name
	change(s, r.party(s).Move(name, to), protocol.Request{Type: protocol.SetChair, Name: name, To: to + 1})
}

func (r *Roster) shuffle(s *stage.Stage) {
	r.closeName(s)
	if s.Hosted != nil {
		s.Hosted.Ask(protocol.Shuffle)
		return
	}
	s.SetParty(r.party(s).Shuffle(rand.Shuffle)) // Not by the dice, so that a seed still gives the same game.
}

func (r *Roster) setBot(s *stage.Stage, name string, level rules.Level) {
	change(s, r.party(s).SetBot(name, level), protocol.Request{Type: protocol.SetChair, Name: name, Bot: &level})
}

func (r *Roster) setCharacter(s *stage.Stage, name string, who cast.Character) {
	request := protocol.Request{Type: protocol.SetChair, Name: name, Character: who}
	changeLook(s, r.party(s), r.party(s).SetCharacter(name, who), request)
}

func (r *Roster) setFirst(s *stage.Stage, name string) {
	change(s, r.party(s).SetFirst(name), protocol.Request{Type: protocol.SetChair, Name: name, First: true})
}

func (r *Roster) setPick(s *stage.Stage, name string, pick party.Pick, places int) {
	change(s, r.party(s).SetPick(name, pick, places), protocol.Request{Type: protocol.SetChair, Name: name, Pick: pick})
}

// atScreen reports whether somebody plays at this screen, and not on a device of their own.
func atScreen(s *stage.Stage, person party.Person) bool {
	return s.Hosted == nil || person.Bot != rules.Person || s.Hosted.Chair(person.Name).ID == s.Hosted.Me
}

// here are the people and bots at this screen.
func (r *Roster) here(s *stage.Stage) []party.Person {
	return slices.DeleteFunc(slices.Clone(r.party(s).Chairs), func(p party.Person) bool { return !atScreen(s, p) })
}

// follow keeps what is being done with the same person, when guests have come or gone since the last frame.
func (r *Roster) follow(people party.Party) {
	var held []*int
	if r.edited != noChair {
		held = append(held, &r.edited)
	}
	if r.draft != nil {
		held = append(held, &r.draft.chair)
	}
	if r.row.drag != nil {
		held = append(held, &r.row.drag.chair)
	}
	for _, chair := range held {
		if *chair >= len(r.seen) || people.Chair(r.seen[*chair].Name) < 0 {
			r.putDown()
			return
		}
		*chair = people.Chair(r.seen[*chair].Name)
	}
}
