package table_test

import (
	"slices"
	"testing"

	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/text/lang"
)

func TestWhoeverRolledChoosesAndTheNextMemberRolls(t *testing.T) {
	r, err := record.Decode([]byte(`{"format": 1, "game": "flying-chess", "players": ["Ada", "Dev"],
		"crews": [["Ada", "Ben", "Cy"], ["Dev", "Eve"]], "rollers": {"4": 3}, "moves": [6, "bomb:2", 1, 1, 2, 1]}`))
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	_, err = table.Retell(r, nil, lang.English, func(u table.Update) { got = append(got, u.Events[0].Text+" "+u.View.Common().Prompt) })
	want := []string{
		"Ada rolls a 6. Ada to choose: swap or bomb.", "Ada bombs Dev's crew back to 1. Dev to roll the die.",
		"Dev rolls a 1. Cy to roll the die.", "Cy rolls a 1. Eve to roll the die.",
		"Eve rolls a 2. Ada to roll the die.", "Ada rolls a 1. Dev to roll the die.",
	}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q (%v)", got, err)
	}
}
