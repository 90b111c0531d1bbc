package flying

import (
	"cmp"
	"slices"

	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// ID names the game in records.
const ID rules.GameID = "flying-chess"

// The limits of a table.
const (
	MinPlayers = 2
	MaxPlayers = 4
)

// Game describes Flying Chess.
func Game() rules.Game {
	const title = "Flying Chess"
	return rules.Game{
		ID: ID, Title: title, Style: rules.Turns,
		MinPlayers: MinPlayers, MaxPlayers: MaxPlayers, UsualPlayers: MaxPlayers, Crews: true,
		Levels:  []rules.Level{rules.Easy, rules.Expert},
		Die:     func(rules.Options) rules.Die { return rules.Die{Title: title, Faces: Faces} },
		New:     func(players int, _ rules.Options) (rules.State, error) { return New(players) },
		NewView: func() rules.View { return &View{} },
		Verbs:   map[rules.Verb]lang.Text{Swap: "Swap", Bomb: "Bomb"},
		Tell:    tell, NewPacer: newPacer, Best: best, Story: story, HowTo: howTo,
	}
}

// New puts the planes on the first square.
func New(players int) (*State, error) {
	if players < MinPlayers || players > MaxPlayers {
		return nil, lang.Errorf("a game of Flying Chess takes %d to %d players, not %d", MinPlayers, MaxPlayers, players)
	}
	return &State{planes: slices.Repeat([]plane{{square: Start}}, players), status: rules.Status{Turn: 1}}, nil
}

// best takes on the leading rival, in whichever way gains the most on them.
func best(choices []rules.Choice) rules.Choice {
	leader := rules.Choice{}
	for _, c := range choices {
		if c.Verb == Swap && c.Count > leader.Count { // A swap ends on the rival's square.
			leader = c
		}
	}
	lead := func(c rules.Choice) int {
		if c.Rival != leader.Rival {
			return -Finish
		}
		return c.Count - c.RivalCount
	}
	return slices.MaxFunc(choices, func(a, b rules.Choice) int { return cmp.Compare(lead(a), lead(b)) })
}
