package web

import (
	"fmt"
	"slices"

	"lcr/internal/night/cast"
	"lcr/internal/night/money"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/play/bot"
	"lcr/internal/play/games"
	"lcr/internal/rules"
	"lcr/internal/rules/flying"
	"lcr/internal/rules/lcr"
	"lcr/internal/rules/lotto"
	"lcr/internal/screen/art"
	"lcr/internal/text/lang"
	"lcr/internal/text/lenient"
	"lcr/internal/text/names"
)

// facts are what the page needs to know of the games, so that it holds no rules of its own.
type facts struct {
	Version int      `json:"version"`
	MaxName int      `json:"maxName"`
	Colors  []string `json:"colors"`
	// Characters are in the order of Colors, and of the pictures of heads and planes.
	Characters []cast.Character `json:"characters"`
	Games      []gameFacts      `json:"games"`
	Passes     int              `json:"passes"`
	DieFaces   string           `json:"dieFaces"`
	// Squares are the kinds of Flying Chess's squares, from the first.
	Squares []flying.Kind `json:"squares"`
	Legend  []special     `json:"legend"`
	// Columns are the columns of Lotto's pieces, from the first.
	Columns  []int `json:"columns"`
	RollInMs int64 `json:"rollInMs"`

	Animals     map[cast.Character]string  `json:"animals"`
	LevelTitles map[rules.Level]levelTitle `json:"levelTitles"`
	// Units are those to pick for a stake, the phone's own currency first.
	Units []unitFacts `json:"units"`
	// Language is that of all the words here. An option's Amount alone is still a message, to be found in Messages.
	Language  lang.Language  `json:"language"`
	Languages []lang.Offer   `json:"languages"`
	Messages  lang.Catalogue `json:"messages"`
}

type unitFacts struct {
	Unit  string `json:"unit"`
	Title string `json:"title"`
}

type levelTitle struct {
	Title  string `json:"title"`
	Player string `json:"player"`
}

type gameFacts struct {
	ID         rules.GameID   `json:"id"`
	Title      string         `json:"title"`
	Style      rules.Style    `json:"style"`
	MinPlayers int            `json:"minPlayers"`
	MaxPlayers int            `json:"maxPlayers"`
	MaxPeople  int            `json:"maxPeople"` // At a party, where they may share the seats.
	Levels     []rules.Level  `json:"levels"`
	HowTo      []rules.Tip    `json:"howTo"`
	Options    []rules.Option `json:"options"`
	// Dice end with the usual die. The first that fits a table's options is thrown there.
	Dice  []dieFacts            `json:"dice"`
	Verbs map[rules.Verb]string `json:"verbs"`
}

// dieFacts is a die, and the word of an option that brings it in, if it takes one.
type dieFacts struct {
	rules.Die
	Option rules.OptionKey `json:"option,omitempty"`
	Word   string          `json:"word,omitempty"`
}

type special struct {
	Kind   flying.Kind `json:"kind"`
	Title  string      `json:"title"`
	Effect string      `json:"effect"`
}

// worded is for the rules' own types, whose fields take only a Text.
func worded(text lang.Text, l lang.Language) lang.Text { return lang.Text(l.Say(text)) }

func describe(game rules.Game, l lang.Language) gameFacts {
	g := gameFacts{
		ID: game.ID, Title: l.Say(game.Title), Style: game.Style, MinPlayers: game.MinPlayers, MaxPlayers: game.MaxPlayers,
		Levels: append([]rules.Level{}, game.Levels...), HowTo: []rules.Tip{}, Options: []rules.Option{},
		Dice: diceOf(game), Verbs: map[rules.Verb]string{}, MaxPeople: party.MostIn(game),
	}
	for _, tip := range game.HowTo() {
		g.HowTo = append(g.HowTo, rules.Tip{Title: worded(tip.Title, l), Text: worded(tip.Text, l), Under: tip.Under})
	}
	for _, option := range game.Options {
		g.Options = append(g.Options, describeOption(option, l))
	}
	for i, die := range g.Dice {
		g.Dice[i].Title = worded(die.Title, l)
	}
	for verb, title := range game.Verbs {
		g.Verbs[verb] = l.Say(title)
	}
	return g
}

func describeOption(option rules.Option, l lang.Language) rules.Option {
	option.Label, option.Summary = worded(option.Label, l), worded(option.Summary, l)
	option.Words = slices.Clone(option.Words)
	for i, word := range option.Words {
		option.Words[i].Label, option.Words[i].Summary = worded(word.Label, l), worded(word.Summary, l)
	}
	return option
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

func unitsOf(locale string, l lang.Language) (units []unitFacts) {
	for _, unit := range money.Units(locale) {
		units = append(units, unitFacts{unit, money.Title(unit, l)})
	}
	return units
}

func cssColor(c art.Color) string { return fmt.Sprintf("#%08x", uint32(c)) }

// factsIn has all but the units, which differ between the readers of one language.
func factsIn(l lang.Language) facts {
	messages := pageMessages()
	f := facts{
		Version: protocol.Version, MaxName: names.Max, Characters: cast.All(),
		Passes: lcr.PassesToGoOut, DieFaces: dieFaces(), RollInMs: bot.RollIn.Milliseconds(),
		Animals: map[cast.Character]string{}, LevelTitles: map[rules.Level]levelTitle{},
		Language: l, Languages: lang.Offers(),
	}
	for _, character := range f.Characters {
		f.Animals[character] = l.Say(character.Animal())
	}
	for i := range lcr.MaxPlayers {
		f.Colors = append(f.Colors, cssColor(art.CharacterColor(cast.Nth(i))))
	}
	for _, game := range games.All() {
		f.Games = append(f.Games, describe(game, l))
		for _, level := range game.Levels {
			f.LevelTitles[level] = levelTitle{l.Say(level.Title()), l.Say(level.Player())}
		}
		for _, option := range game.Options {
			if option.Amount != "" {
				messages = append(messages, option.Amount)
			}
		}
	}
	f.Messages = l.Excerpt(messages)
	for square := flying.Start; square <= flying.Finish; square++ {
		f.Squares = append(f.Squares, flying.KindOf(square))
	}
	for _, kind := range flying.Special() {
		f.Legend = append(f.Legend, special{kind, l.Say(kind.Title()), l.Say(kind.Effect())})
	}
	for piece := 1; piece <= lotto.Pieces; piece++ {
		f.Columns = append(f.Columns, lotto.Column(piece))
	}
	return f
}
