package rules_test

import (
	"testing"

	"lcr/internal/rules"
)

func TestPick(t *testing.T) {
	choices := []rules.Choice{{Move: "take:2", Verb: "take", Rival: 2}, {Move: "take:3", Verb: "take", Rival: 3}}
	for typed, want := range map[rules.Move]rules.Move{
		"take:2": "take:2", "TAKE : 3": "take:3", "take:4": "", "swap:2": "", "take": "", "take:x": "",
	} {
		if got, ok := rules.Pick(choices, typed); got.Move != want || ok != (want != "") {
			t.Errorf("%q picks %q, want %q", typed, got.Move, want)
		}
	}
	if got := rules.Spell(choices).String(); got != "take:2 or take:3" {
		t.Errorf("spelt %q", got)
	}
}
