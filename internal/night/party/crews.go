package party

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"lcr/internal/play/table"
	"lcr/internal/rules"
)

// Deal is how chance has shared people out among crews. The host's picks go before it.
type Deal struct {
	// Seed orders those whom it has yet to place.
	Seed uint64 `json:"seed"`
	// Crews has each person's crew, from 1, so that an arrival or a pick moves as few others as it can.
	Crews map[ID]int `json:"crews,omitempty"`
	// Moved are those whom the host has moved, in that order. They come last in a crew, which so keeps its name and colour.
	Moved []ID `json:"moved,omitempty"`
}

// NewDeal has placed nobody yet. It does not draw on the dice, so that a seed still gives the same games.
func NewDeal() Deal { return Deal{Seed: uint64(rand.Uint32())} }

// After is the deal with everybody where a set-up has them.
func (d Deal) After(setup table.Setup) Deal {
	if !setup.HasCrews() {
		return d
	}
	d.Crews = map[ID]int{}
	for i, player := range setup.Players {
		for _, member := range player.Crew {
			d.Crews[member.Person] = setup.Chair(rules.SeatAt(i)) + 1
		}
	}
	return d
}

// Crowds reports whether the party is too large for a game that takes crews.
func (p Party) Crowds(game rules.Game) bool { return game.Crews && len(p.Chairs) > game.MaxPlayers }

// MostIn is how many of a party can play a game at once.
func MostIn(game rules.Game) int {
	if game.Crews {
		return MaxChairs
	}
	return game.MaxPlayers
}

// MoveToCrew picks a person's crew, and everybody else's as a deal has them, so that nobody moves unasked.
func (p Party) MoveToCrew(id ID, crew int, deal Deal) (Party, Deal) {
	for _, chair := range p.Chairs {
		p = p.SetCrew(chair.ID, cmp.Or(chair.Crew, deal.Crews[chair.ID]))
	}
	deal.Moved = append(slices.DeleteFunc(slices.Clone(deal.Moved), func(moved ID) bool { return moved == id }), id)
	return p.SetCrew(id, crew), deal
}

// SetCrew picks a person's crew, from 1. Zero leaves it to the deal.
func (p Party) SetCrew(id ID, crew int) Party {
	return p.change(id, func(chair *Person) { chair.Crew = crew })
}

// SetWatching has a person watch the next game, or play in it, whatever the others do.
func (p Party) SetWatching(id ID, pick Pick) Party {
	return p.change(id, func(chair *Person) { chair.Pick = pick })
}

// CrewSetup is the next game of a party that crowds it, for so many planes. Only those picked to watch sit out.
// Crews have the places of chairs: seat 1 is the crew of whoever rolls first.
func (p Party) CrewSetup(game rules.Game, options rules.Options, planes int, deal Deal) table.Setup {
	for _, chair := range p.Chairs {
		if chair.Pick == Watches {
			p = p.Remove(chair.ID)
		}
	}
	if len(p.Chairs) <= planes {
		return p.Setup(game, options, planes)
	}
	crewOf, round := p.dealt(planes, deal), p.Playing(MaxChairs)
	slices.SortStableFunc(round[1:], func(i, j int) int { // Whoever rolls first must lead their crew.
		return cmp.Compare(slices.Index(deal.Moved, p.Chairs[i].ID), slices.Index(deal.Moved, p.Chairs[j].ID))
	})
	setup := table.Setup{Game: game.ID, Options: options, FirstChair: crewOf[p.Chairs[round[0]].ID]}
	for seat := range planes {
		var members []table.Player
		for _, i := range round {
			if chair := p.Chairs[i]; crewOf[chair.ID] == (setup.FirstChair+seat)%planes {
				members = append(members, chair.Player(game))
			}
		}
		setup.Players = append(setup.Players, table.CrewOf(members))
	}
	return setup
}

// dealt has the index of each person's crew. There must be more chairs than planes.
func (p Party) dealt(planes int, deal Deal) map[ID]int {
	people := slices.Clone(p.Chairs)
	rand.New(rand.NewPCG(deal.Seed, 0)).Shuffle(len(people), func(i, j int) { people[i], people[j] = people[j], people[i] })
	all := make(crews, planes)
	for _, person := range people {
		if person.Crew > planes {
			person.Crew = 0
		}
		at := cmp.Or(person.Crew, deal.Crews[person.ID]) - 1
		if at < 0 || at >= planes {
			at = all.smallest()
		}
		all[at] = append(all[at], person)
	}
	for all.evenOut() {
	}
	all.fillEmpty(func(person Person) bool { return !slices.Contains(deal.Moved, person.ID) })
	all.fillEmpty(func(Person) bool { return true })
	crewOf := map[ID]int{}
	for i, crew := range all {
		for _, person := range crew {
			crewOf[person.ID] = i
		}
	}
	return crewOf
}

// crews are people on their way to being shared out evenly.
type crews [][]Person

func (c crews) smallest() (smallest int) {
	for i := range c {
		if len(c[i]) < len(c[smallest]) {
			smallest = i
		}
	}
	return smallest
}

func (c crews) people(crew int) (n int) {
	for _, person := range c[crew] {
		if person.Bot == rules.Person {
			n++
		}
	}
	return n
}

// evenOut moves one person or bot whom the host has not picked, and reports whether any had to move.
// People are spread first, and then the bots. A spare bot joins other bots, so that people get more of the rolls.
func (c crews) evenOut() bool {
	for from := range c {
		for to := range c {
			if c.people(from) > c.people(to)+1 && c.move(from, to, unpickedPerson) {
				return true
			}
		}
	}
	for from := range c {
		for to := range c {
			longer, morePeople := len(c[from])-len(c[to]), c.people(from) > c.people(to)
			if (longer > 1 || longer == 1 && morePeople) && c.move(from, to, unpickedBot) {
				return true
			}
			if longer > 1 && morePeople && c.move(from, to, unpickedPerson) {
				return true
			}
		}
	}
	return false
}

func unpickedPerson(p Person) bool { return p.Crew == 0 && p.Bot == rules.Person }

func unpickedBot(p Person) bool { return p.Crew == 0 && p.Bot != rules.Person }

// fillEmpty overrules the pick of somebody who fits, where it would leave a plane with nobody.
func (c crews) fillEmpty(fits func(Person) bool) {
	for to := range c {
		for from := range c {
			if len(c[to]) == 0 && len(c[from]) > 1 {
				c.move(from, to, fits)
			}
		}
	}
}

// move takes the first who fits from one crew to another, and reports whether anybody did.
func (c crews) move(from, to int, fits func(Person) bool) bool {
	i := slices.IndexFunc(c[from], fits)
	if i >= 0 {
		c[to] = append(c[to], c[from][i])
		c[from] = slices.Delete(c[from], i, i+1)
	}
	return i >= 0
}
