package lcr

import (
	"lcr/internal/rules"
	"lcr/internal/text/lang"
	"lcr/internal/text/lenient"
)

// The options.
const (
	RulesKey rules.OptionKey = "rules"
	ChipsKey rules.OptionKey = "chips"
)

// RuleSet names a variant of the game.
type RuleSet string

// The rule sets.
const (
	Knockout RuleSet = "knockout"
	LastSeat RuleSet = "last-seat"
	Classic  RuleSet = "classic"
	Wild     RuleSet = "wild"
)

// Variant describes a rule set.
type Variant struct {
	Rules    RuleSet
	Title    lang.Text
	Summary  lang.Text
	MaxChips int
	// GoesOut is set where passes are counted and put a seat out.
	GoesOut bool
}

// Variants lists the rule sets, the default first. No summary says who wins, as Dots to win changes that.
func Variants() []Variant {
	return []Variant{
		{Knockout, "Knockout", "Two lives, then out. Play down to one player with chips.", MaxChips, true},
		{LastSeat, "Last seat", "Knockout, but that player rolls on until the rest are out.", MaxChips, true},
		{Classic, "Classic", "Nobody goes out. Play down to one player with chips.", MaxChips, false},
		{Wild, "Wild", "Classic, but a W takes a rival's chip.", MaxWildChips, false},
	}
}

// VariantOf finds a rule set by name.
func VariantOf(name RuleSet) (Variant, error) {
	var known []string
	for _, v := range Variants() {
		if v.Rules == name {
			return v, nil
		}
		known = append(known, string(v.Rules))
	}
	return Variant{}, lang.Errorf("%s must be %s, not %.40q", RulesKey, lang.Or(known), name)
}

func describeOptions() []rules.Option {
	var sets []rules.Word
	for _, v := range Variants() {
		most := map[rules.OptionKey]int{ChipsKey: v.MaxChips}
		sets = append(sets, rules.Word{Word: string(v.Rules), Label: v.Title, Summary: v.Summary, Most: most})
	}
	return []rules.Option{{
		Key: RulesKey, Flag: "rules", Kind: rules.WordOption, Default: lenient.Text(string(Knockout)), Words: sets,
		Label: "Rules", Summary: "Who goes out, and how the game ends.",
	}, {
		Key: ChipsKey, Flag: "chips", Kind: rules.NumberOption, Default: lenient.Number(MinChips),
		Least: MinChips, Most: MaxChips,
		Label: "Chips each", Amount: "%d chips each", Summary: "The chips that every player starts with.",
	}, dotsOption()}
}

// Options are the defaults, with a rule set and a number of chips.
func Options(set RuleSet, chips int) rules.Options {
	return Game().Defaults().With(RulesKey, lenient.Text(string(set))).With(ChipsKey, lenient.Number(chips))
}

// RulesOf is the rule set of some options.
func RulesOf(options rules.Options) RuleSet { return RuleSet(options.Word(RulesKey)) }
