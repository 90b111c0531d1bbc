package rules_test

import (
	"reflect"
	"testing"

	"lcr/internal/rules"
)

func TestGroupByVerbKeepsTheOrder(t *testing.T) {
	swap2, swap3 := rules.Choice{Verb: "swap", Rival: 2}, rules.Choice{Verb: "swap", Rival: 3}
	bomb2 := rules.Choice{Verb: "bomb", Rival: 2}
	got := rules.GroupByVerb([]rules.Choice{swap2, bomb2, swap3})
	want := []rules.ChoiceGroup{
		{Verb: "swap", Choices: []rules.Choice{swap2, swap3}},
		{Verb: "bomb", Choices: []rules.Choice{bomb2}},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
