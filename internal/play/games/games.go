// Package games is the list of games. Code that serves every game looks them
// up here, and never switches on a game's name.
package games

import (
	"lcr/internal/rules"
	"lcr/internal/rules/flying"
	"lcr/internal/rules/lcr"
	"lcr/internal/rules/lotto"
	"lcr/internal/text/lang"
)

// List is the games that a reader of records or a lobby knows.
type List []rules.Game

// All lists the games in the order of the menu.
func All() List { return List{lcr.Game(), flying.Game(), lotto.Game()} }

// Find looks a game up among all, by its name in records.
func Find(id rules.GameID) (rules.Game, error) { return All().Find(id) }

// Find looks a game up by its name in records.
func (l List) Find(id rules.GameID) (rules.Game, error) {
	var known []string
	for _, game := range l {
		if game.ID == id {
			return game, nil
		}
		known = append(known, string(game.ID))
	}
	return rules.Game{}, lang.Errorf("%s must be %s, not %.40q", "game", lang.Or(known), id)
}

// Options lists those of every game.
func (l List) Options() (options []rules.Option) {
	for _, game := range l {
		options = append(options, game.Options...)
	}
	return options
}
