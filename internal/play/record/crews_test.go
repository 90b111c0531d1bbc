package record_test

import (
	"fmt"
	"reflect"
	"testing"

	"lcr/internal/play/record"
)

func TestCrewsAreReadAsPeopleTypeThem(t *testing.T) {
	const fox, pair = `{"person": "a", "name": "Ada", "character": "fox"}`, "[[{a Ada fox } { Cy frog }] [{ Ben owl }]] map[]"
	for fields, want := range map[string]string{
		`"crews": [[` + fox + `, {"name": "Cy"}], [{"name": "Ben"}]]`:                        pair,
		`"Crews": [[{"Person": " a", "NAME": " Ada ", "character": "FOX"}, "Cy"], "Ben"]`:    pair,
		`"crews": [[` + fox + `, null, {"person": "a", "name": "Cy", "character": "fox"}]]`:  pair,
		`"crews": [[` + fox + `, "Cy"], []], "rollers": {"0": 1, "9": 1, "x": 1, "1": "no"}`: pair,
		`"crews": [["Ada", {"name": "Cy", "bot": "Easy"}]], "rollers": {"1": "2"}`:           "[[{ Ada fox } { Cy frog easy}] [{ Ben owl }]] map[1:2]",
		`"crews": [["Ada"], ["Ben"], ["Cy"]]`:                                                "[] map[]",
		`"crews": [[{"character": "fox"}, "Cy"]]`:                                            "[[{ Rusty fox } { Cy frog }] [{ Ben owl }]] map[]",
		`"crews": 3`: "[] map[]",
	} {
		r, err := record.Decode([]byte(`{"format": 1, "game": "flying-chess", "players": ["Ada", "Ben"], "moves": [1], ` + fields + `}`))
		if got := fmt.Sprint(r.Crews, r.Rollers); err != nil || got != want {
			t.Errorf("%s: got %s (%v), want %s", fields, got, err, want)
		}
		text, _ := record.Encode(r)
		if again, err := record.Decode(text); err != nil || !reflect.DeepEqual(again.Crews, r.Crews) || !reflect.DeepEqual(again.Rollers, r.Rollers) {
			t.Errorf("%s: written as %s (%v)", fields, text, err)
		}
	}
}
