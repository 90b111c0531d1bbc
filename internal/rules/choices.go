package rules

import "slices"

// ChoiceGroup is the choices of a decision that share a verb, and differ in their rival.
type ChoiceGroup struct {
	Verb    Verb
	Choices []Choice
}

// GroupByVerb lets a screen ask first what to do, and then to whom. It keeps the order of the choices.
func GroupByVerb(choices []Choice) []ChoiceGroup {
	var groups []ChoiceGroup
	for _, choice := range choices {
		i := slices.IndexFunc(groups, func(g ChoiceGroup) bool { return g.Verb == choice.Verb })
		if i < 0 {
			i = len(groups)
			groups = append(groups, ChoiceGroup{Verb: choice.Verb})
		}
		groups[i].Choices = append(groups[i].Choices, choice)
	}
	return groups
}
