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
func (p Party) SetPick(id ID, pick Pick, places int) Party {
	i := p.Chair(id)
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
	first := max(0, p.ChairNamed(p.First))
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
func (p Party) SetFirst(id ID) Party {
	if i := p.Chair(id); i >= 0 {
		p.First = p.Chairs[i].Name
	}
	return p
}

// Setup is the party's next game, with at most so many places.
func (p Party) Setup(game rules.Game, options rules.Options, places int) table.Setup {
	setup := table.Setup{Game: game.ID, Options: options}
	playing := p.Playing(min(places, game.MaxPlayers))
	for _, chair := range playing {
		setup.Players = append(setup.Players, p.Chairs[chair].Player(game))
		if chair < playing[0] {
			setup.FirstChair++
		}
	}
	return setup
}

// Player is a person as a game seats them.
func (p Person) Player(game rules.Game) table.Player {
	return table.Player{Person: p.ID, Name: p.Name, Bot: p.levelIn(game), Character: p.Character}
}

// levelIn is a person's level in a game. A bot whose level the game lacks gets the game's highest.
func (p Person) levelIn(game rules.Game) rules.Level {
	if p.Bot == rules.Person || slices.Contains(game.Levels, p.Bot) {
		return p.Bot
	}
	return game.Levels[len(game.Levels)-1]
}

// Continued is the set-up of a saved game, with each player as their chair has them today.
// A player who has no chair any more stays as they were, apart from a number if their name is in use.
func (p Party) Continued(saved table.Setup, game rules.Game) table.Setup {
	if saved.HasCrews() {
		everyone, seats := saved.Everyone()
		saved.Players = table.Gather(p.Continued(everyone, game).Players, seats)
		return saved
	}
	lineup := saved.Lineup()
	players := make([]table.Player, len(saved.Players))
	taken := func(name string) bool {
		return slices.ContainsFunc(players, func(other table.Player) bool { return names.Same(other.Name, name) })
	}
	for i, chair := range p.chairsFor(saved) {
		if chair >= 0 {
			players[i] = p.Chairs[chair].Player(game)
		}
	}
	for i, player := range saved.Players {
		if players[i].Person != "" {
			continue
		}
		player.Name = names.Numbered(saved.Names().Of(rules.SeatAt(i)), taken)
		player.Person = cmp.Or(player.Person, record.NamedID(player.Name))
		player.Character = lineup[i]
		players[i] = player
	}
	saved.Players = players
	for i, character := range saved.Lineup() {
		players[i].Character = character
	}
	return saved
}

// chairsFor finds the chair of each player of a saved game, or -1. A record with no ids is matched by name.
// A chair that nobody has named may have a new id by now, and is known by its character.
func (p Party) chairsFor(saved table.Setup) []int {
	chairs := make([]int, len(saved.Players))
	for i, player := range saved.Players {
		chairs[i] = p.Chair(cmp.Or(player.Person, record.NamedID(player.Name)))
		if chairs[i] < 0 && player.Person == "" {
			chairs[i] = p.ChairNamed(player.Name)
		}
		if slices.Contains(chairs[:i], chairs[i]) {
			chairs[i] = -1
		}
	}
	for i, character := range saved.Lineup() {
		player, chair := saved.Players[i], slices.Index(characters(p.Chairs), character)
		if chairs[i] >= 0 || chair < 0 || p.Named(p.Chairs[chair]) || slices.Contains(chairs, chair) {
			continue
		}
		if player.Name == "" || DefaultName(player.Name, character) {
			chairs[i] = chair
		}
	}
	return chairs
}

// Played is the party after a game: the first roll has moved on, and those who watched have waited one game more.
// A game of other people changes nothing.
func (p Party) Played(setup table.Setup) Party {
	setup, _ = setup.Everyone()
	seated := func(player table.Player) bool { return p.Chair(player.Person) >= 0 }
	if !slices.ContainsFunc(setup.Players, seated) {
		return p
	}
	p = p.Remember(p.Chairs...).Clone()
	for i, chair := range p.Chairs {
		p.Chairs[i].SatOut++
		p.Chairs[i].Pick = ""
		if slices.ContainsFunc(setup.Players, func(player table.Player) bool { return player.Person == chair.ID }) {
			p.Chairs[i].SatOut = 0
		}
	}
	if opener := p.Chair(setup.Players[0].Person); opener >= 0 { // Otherwise it moved on when they left.
		p.First = p.Chairs[(opener+1)%len(p.Chairs)].Name
	}
	return p
}

// unnamed reports whether a player has only the name that a seat gets by default.
func unnamed(player table.Player, index int) bool {
	return player.Name == "" || player.Name == rules.Names{}.Of(rules.SeatAt(index))
}
