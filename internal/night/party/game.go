package party

import (
	"cmp"
	"slices"

	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/text/names"
)

// Pick is the host's say in whether somebody plays the next game. Empty leaves it to who has sat out longest.
type Pick string

// The picks.
const (
	Plays   Pick = "plays"
	Watches Pick = "watches"
)

func (p Pick) rank() int { return slices.Index([]Pick{Plays, "", Watches}, p) }

// SetPick picks a person to play or to watch a game of so many places. It overrules earlier picks that are in its way.
func (p Party) SetPick(name string, pick Pick, places int) Party {
	i := p.Chair(name)
	if i < 0 {
		return p
	}
	p = p.Clone()
	p.Chairs[i].Pick = pick
	for other := range p.Chairs {
		unmet := slices.Contains(p.Playing(places), i) != (pick == Plays)
		if unmet && other != i && p.Chairs[other].Pick == pick {
			p.Chairs[other].Pick = ""
		}
	}
	return p
}

// Playing lists the chairs that play a game of so many places, in order round the table from the one that rolls first.
func (p Party) Playing(places int) []int {
	first := max(0, p.Chair(p.First))
	round := make([]int, len(p.Chairs))
	for i := range round {
		round[i] = (first + i) % len(round)
	}
	queue := slices.SortedStableFunc(slices.Values(round), func(i, j int) int {
		a, b := p.Chairs[i], p.Chairs[j]
		return cmp.Or(cmp.Compare(a.Pick.rank(), b.Pick.rank()), cmp.Compare(b.SatOut, a.SatOut))
	})
	watching := queue[min(places, len(queue)):]
	return slices.DeleteFunc(round, func(chair int) bool { return slices.Contains(watching, chair) })
}

// SetFirst gives a person the first roll.
func (p Party) SetFirst(name string) Party {
	if i := p.Chair(name); i >= 0 {
		p.First = p.Chairs[i].Name
	}
	return p
}

// Setup is the party's next game, with at most so many places.
func (p Party) Setup(game rules.Game, options rules.Options, places int) table.Setup {
	setup := table.Setup{Game: game.ID, Options: options}
	playing := p.Playing(min(places, game.MaxPlayers))
	for _, chair := range playing {
		person := p.Chairs[chair]
		person.Bot = person.levelIn(game)
		setup.Players = append(setup.Players, table.Player{Name: person.Name, Bot: person.Bot, Character: person.Character})
		if chair < playing[0] {
			setup.FirstChair++
		}
	}
	return setup
}

// levelIn is a person's level in a game. A bot whose level the game lacks gets the game's highest.
func (p Person) levelIn(game rules.Game) rules.Level {
	if p.Bot == rules.Person || slices.Contains(game.Levels, p.Bot) {
		return p.Bot
	}
	return game.Levels[len(game.Levels)-1]
}

// Continued is a saved game with bots where the chairs now have them. A game of other people stays as it is.
func (p Party) Continued(saved record.Record, game rules.Game) record.Record {
	setup := table.SetupOf(saved)
	if !p.Seats(setup) {
		return saved
	}
	saved.Bots, saved.Levels = nil, map[rules.Seat]rules.Level{}
	for i, player := range setup.Players {
		if level := p.Chairs[p.Chair(player.Name)].levelIn(game); level != rules.Person {
			saved.Bots = append(saved.Bots, rules.SeatAt(i))
			saved.Levels[rules.SeatAt(i)] = level
		}
	}
	if hasBot(setup) && saved.Bots == nil { // It was for nothing, and stays so when people take over.
		saved.Stake = record.Stake{}
	}
	return saved
}

// Seats reports whether everybody in a game has a chair.
func (p Party) Seats(setup table.Setup) bool {
	return !slices.ContainsFunc(setup.Players, func(player table.Player) bool { return p.Chair(player.Name) < 0 })
}

// Played is the party after a game: the first roll has moved on, and those who watched have waited one game more.
// A game of other people changes nothing.
func (p Party) Played(setup table.Setup) Party {
	if len(setup.Players) == 0 || !p.Seats(setup) {
		return p
	}
	p = p.Remember(p.Chairs...).Clone()
	for i := range p.Chairs {
		p.Chairs[i].SatOut++
		p.Chairs[i].Pick = ""
	}
	for _, player := range setup.Players {
		p.Chairs[p.Chair(player.Name)].SatOut = 0
	}
	p.First = p.Chairs[(p.Chair(setup.Players[0].Name)+1)%len(p.Chairs)].Name
	return p
}

// Follow gives the players of an unfinished game the names and characters that a change gave their chairs.
// The change must have moved nobody. A name that another player of that game keeps is not given twice.
func Follow(setup table.Setup, before, after Party) table.Setup {
	lineup, players := setup.Lineup(), slices.Clone(setup.Players)
	var strangers []string
	for _, player := range players {
		if before.Chair(player.Name) < 0 {
			strangers = append(strangers, names.Key(player.Name))
		}
	}
	for i, player := range players {
		players[i].Character = lineup[i]
		chair := before.Chair(player.Name)
		if chair < 0 && unnamed(player, i) {
			chair = slices.Index(characters(before.Chairs), lineup[i])
		}
		if chair < 0 || before.Chairs[chair] == after.Chairs[chair] {
			continue
		}
		players[i].Character = after.Chairs[chair].Character
		if name := after.Chairs[chair].Name; !slices.Contains(strangers, names.Key(name)) {
			players[i].Name = name
		}
	}
	setup.Players = players
	return setup
}

// unnamed reports whether a player has only the name that a seat gets by default.
func unnamed(player table.Player, index int) bool {
	return player.Name == "" || player.Name == rules.Names{}.Of(rules.SeatAt(index))
}
