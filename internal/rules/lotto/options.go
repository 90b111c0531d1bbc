package lotto

import (
	"lcr/internal/rules"
	"lcr/internal/text/lenient"
)

// The options.
const (
	RulesKey rules.OptionKey = "rules"
	GoalKey  rules.OptionKey = "goal"
)

// The words of RulesKey.
const (
	// RaceRule gives a piece to the fastest claim.
	RaceRule = "race"
	// FamilyRule fills the piece in on every grid that has it.
	FamilyRule = "family"
)

// Goal is what wins under the family rule.
type Goal string

// The goals.
const (
	FullGrid Goal = "full"
	OneLine  Goal = "line"
)

// FamilyFeature is listed by a server that has the family rule, its requests and stored grids.
const FamilyFeature rules.Feature = "family"

// familyFormat is the record format that brought the family rule in.
const familyFormat = 3

func under(rule string) rules.Condition { return rules.Condition{Option: RulesKey, Word: rule} }

func describeOptions() []rules.Option {
	return []rules.Option{{
		Key: RulesKey, Flag: "rules", Kind: rules.WordOption, Default: lenient.Text(RaceRule),
		Label: "Rules", Summary: "Who gets a piece that is called.", Format: familyFormat, PartOf: FamilyFeature,
		Words: []rules.Word{
			{Word: RaceRule, Label: "Race", Summary: "Only the fastest claim gets the piece."},
			{Word: FamilyRule, Label: "Family", Summary: "Every call counts on every card. Nobody has to be quick."},
		},
	}, {
		Key: GoalKey, Flag: "goal", Kind: rules.WordOption, Default: lenient.Text(string(FullGrid)),
		Label: "Goal", Summary: "What wins the game.", Format: familyFormat, PartOf: FamilyFeature, Under: under(FamilyRule),
		Words: []rules.Word{
			{Word: string(FullGrid), Label: "Full card", Summary: "Play on to the first full card."},
			{Word: string(OneLine), Label: "One line", Summary: "The first full line wins."},
		},
	}}
}

// FamilyOptions are those of the family rule with a goal.
func FamilyOptions(goal Goal) rules.Options {
	return rules.Options{}.With(RulesKey, lenient.Text(FamilyRule)).With(GoalKey, lenient.Text(string(goal)))
}

// IsFamily reports whether some options of Lotto ask for the family rule.
func IsFamily(options rules.Options) bool { return under(FamilyRule).Holds(options) }
