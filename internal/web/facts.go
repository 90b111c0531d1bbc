package web

import (
	"encoding/json"
	"fmt"

	"lcr/internal/art"
	"lcr/internal/bot"
	"lcr/internal/cast"
	"lcr/internal/games"
	"lcr/internal/lang"
	"lcr/internal/lenient"
	"lcr/internal/names"
	"lcr/internal/protocol"
	"lcr/internal/rules"
	"lcr/internal/rules/flying"
	"lcr/internal/rules/lcr"
	"lcr/internal/rules/lotto"
)

// facts are what the page needs to know of the games, so that it holds no rules of its own.
type facts struct {
	Version int      `json:"version"`
	MaxName int      `json:"maxName"`
	Colors  []string `json:"colors"`
	// Characters are in the order of Colors, and of the pictures of heads and planes.
	Characters []cast.Character `json:"characters"`
	Games      []gameFacts      `json:"games"`
	RuleSets   []ruleSet        `json:"ruleSets"`
	Passes     int              `json:"passes"`
	// Squares are the kinds of Flying Chess's squares, from the first.
	Squares []flying.Kind `json:"squares"`
	Legend  []special     `json:"legend"`
	// Columns are the columns of Lotto's pieces, from the first.
	Columns  []int `json:"columns"`
	RollInMs int64 `json:"rollInMs"`
}

type gameFacts struct {
	ID         rules.GameID  `json:"id"`
	Title      lang.Text     `json:"title"`
	Style      rules.Style   `json:"style"`
	MinPlayers int           `json:"minPlayers"`
	MaxPlayers int           `json:"maxPlayers"`
	Levels     []rules.Level `json:"levels"`
	HowTo      []rules.Tip   `json:"howTo"`
	Options    []optionFacts `json:"options"`
	// Dice end with the usual die. The first that fits a table's options is thrown there.
	Dice []dieFacts `json:"dice"`
}

type optionFacts struct {
	rules.Option
	Feature rules.Feature `json:"feature,omitempty"`
}

// dieFacts is a die, and the word of an option that brings it in, if it takes one.
type dieFacts struct {
	rules.Die
	Option rules.OptionKey `json:"option,omitempty"`
	Word   string          `json:"word,omitempty"`
}

// ruleSet is there for the pages of the first release.
type ruleSet struct {
	ID       lcr.RuleSet `json:"id"`
	Title    lang.Text   `json:"title"`
	Summary  lang.Text   `json:"summary"`
	MinChips int         `json:"minChips"`
	MaxChips int         `json:"maxChips"`
	Faces    string      `json:"faces"`
}

type special struct {
	Kind   flying.Kind `json:"kind"`
	Effect lang.Text   `json:"effect"`
}

func describe(game rules.Game) gameFacts {
	options := make([]optionFacts, len(game.Options))
	for i, option := range game.Options {
		options[i] = optionFacts{option, option.Feature()}
	}
	return gameFacts{
		ID: game.ID, Title: game.Title, Style: game.Style, MinPlayers: game.MinPlayers, MaxPlayers: game.MaxPlayers,
		Levels: append([]rules.Level{}, game.Levels...), HowTo: game.HowTo(), Options: options, Dice: diceOf(game),
	}
}

func diceOf(game rules.Game) []dieFacts {
	dice := []dieFacts{}
	if game.Die == nil {
		return dice
	}
	defaults := game.Defaults()
	usual := game.Die(defaults)
	for _, option := range game.Options {
		for _, word := range option.Spellings() {
			if die := game.Die(defaults.With(option.Key, lenient.Text(word))); die != usual {
				dice = append(dice, dieFacts{die, option.Key, word})
			}
		}
	}
	return append(dice, dieFacts{Die: usual})
}

func factsJSON() ([]byte, error) {
	f := facts{
		Version: protocol.Version, MaxName: names.Max, Characters: cast.All(),
		Passes: lcr.PassesToGoOut, RollInMs: bot.RollIn.Milliseconds(),
	}
	for i := range lcr.MaxPlayers {
		f.Colors = append(f.Colors, fmt.Sprintf("#%08x", uint32(art.CharacterColor(cast.Nth(i)))))
	}
	for _, game := range games.All() {
		f.Games = append(f.Games, describe(game))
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
