package web

import (
	"encoding/json"
	"fmt"

	"lcr/internal/art"
	"lcr/internal/bot"
	"lcr/internal/games"
	"lcr/internal/names"
	"lcr/internal/protocol"
	"lcr/internal/rules"
	"lcr/internal/rules/flying"
	"lcr/internal/rules/lcr"
	"lcr/internal/rules/lotto"
)

// facts are what the page needs to know of the games, so that it holds no rules of its own.
type facts struct {
	Version  int         `json:"version"`
	MaxName  int         `json:"maxName"`
	Colors   []string    `json:"colors"`
	Games    []gameFacts `json:"games"`
	RuleSets []ruleSet   `json:"ruleSets"`
	Passes   int         `json:"passes"`
	// Squares are the kinds of Flying Chess's squares, from the first.
	Squares []flying.Kind `json:"squares"`
	Legend  []special     `json:"legend"`
	// Columns are the columns of Lotto's pieces, from the first.
	Columns  []int `json:"columns"`
	RollInMs int64 `json:"rollInMs"`
}

type gameFacts struct {
	ID         rules.GameID `json:"id"`
	Title      string       `json:"title"`
	MinPlayers int          `json:"minPlayers"`
	MaxPlayers int          `json:"maxPlayers"`
	Levels     []bot.Level  `json:"levels"`
	HowTo      []rules.Tip  `json:"howTo"`
}

type ruleSet struct {
	ID       lcr.RuleSet `json:"id"`
	Title    string      `json:"title"`
	Summary  string      `json:"summary"`
	MinChips int         `json:"minChips"`
	MaxChips int         `json:"maxChips"`
	Faces    string      `json:"faces"`
}

type special struct {
	Kind   flying.Kind `json:"kind"`
	Effect string      `json:"effect"`
}

func factsJSON() ([]byte, error) {
	f := facts{Version: protocol.Version, MaxName: names.Max, Passes: lcr.PassesToGoOut, RollInMs: bot.RollIn.Milliseconds()}
	for i := range lcr.MaxPlayers {
		f.Colors = append(f.Colors, fmt.Sprintf("#%08x", uint32(art.SeatColor(i))))
	}
	for _, g := range games.All() {
		levels := []bot.Level{bot.Easy, bot.Expert}
		if g.ID == lotto.ID {
			levels = []bot.Level{bot.Easy, bot.Normal, bot.Sharp}
		}
		f.Games = append(f.Games, gameFacts{g.ID, g.Title, g.MinPlayers, g.MaxPlayers, levels, g.HowTo()})
	}
	for _, v := range lcr.Variants() {
		die := lcr.Die(v.Rules)
		f.RuleSets = append(f.RuleSets, ruleSet{v.Rules, v.Title, v.Summary, lcr.MinChips, v.MaxChips, string(die[:])})
	}
	for square := flying.Start; square <= flying.Finish; square++ {
		f.Squares = append(f.Squares, flying.KindOf(square))
	}
	for _, kind := range flying.Special() {
		f.Legend = append(f.Legend, special{kind, kind.Effect()})
	}
	for piece := 1; piece <= lotto.Pieces; piece++ {
		f.Columns = append(f.Columns, lotto.Column(piece))
	}
	return json.Marshal(f)
}
