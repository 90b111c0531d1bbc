package terminal

import (
	"slices"
	"strconv"
	"strings"

	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
	"lcr/internal/text/names"
)

// Seat checks a list of names with commas between them, and adds the bots.
func Seat(game rules.Game, list string, bots int) ([]table.Player, error) {
	var people []string
	if names.Clean(list) != "" {
		// Chinese and Japanese keyboards type commas of their own.
		people = strings.Split(strings.NewReplacer("，", ",", "、", ",").Replace(list), ",")
	}
	seats := len(people) + bots
	if seats < game.MinPlayers || seats > game.MaxPlayers {
		return nil, lang.Errorf("%s takes %d to %d players, bots included, not %d",
			game.Title, game.MinPlayers, game.MaxPlayers, seats)
	}
	var players []table.Player
	taken := func(name string) bool {
		return slices.ContainsFunc(players, func(p table.Player) bool { return names.Same(p.Name, name) })
	}
	for i, name := range people {
		name = names.Clean(name)
		switch {
		case name == "":
			return nil, lang.Errorf("name %d is empty", i+1)
		case names.Length(name) > names.Max:
			return nil, lang.Errorf("name %d is longer than %d characters", i+1, names.Max)
		case taken(name):
			return nil, lang.Errorf("two players are called %s", name)
		}
		players = append(players, table.Player{Name: name})
	}
	for n := 1; len(players) < seats; n++ {
		if name := "Bot " + strconv.Itoa(n); !taken(name) {
			players = append(players, table.Player{Name: name, Bot: rules.Expert})
		}
	}
	return players, nil
}

// AskPlayers asks for the people's names until Seat takes them.
func (c *Console) AskPlayers(game rules.Game, bots int) (players []table.Player, err error) {
	least, most := max(0, game.MinPlayers-bots), game.MaxPlayers-bots
	if most == 0 {
		return Seat(game, "", bots)
	}
	question := c.language.Say("Who plays? Type %d to %d names with commas between them, or q to quit.", least, most)
	if most == 1 {
		question = c.language.Say("Who plays? Type one name, or none to watch the bots, or q to quit.")
	}
	err = c.ask(question, func(answer string) (err error) {
		players, err = Seat(game, answer, bots)
		return err
	})
	return players, err
}
