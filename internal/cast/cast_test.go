package cast_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"lcr/internal/cast"
	"lcr/internal/names"
)

func TestEveryCharacterHasItsOwnName(t *testing.T) {
	seen := map[string]bool{}
	for i, c := range cast.All() {
		if c.Index() != i || seen[c.Name()] || names.Length(c.Name()) > names.Max {
			t.Errorf("%s, called %q, is at %d and says %d", c, c.Name(), i, c.Index())
		}
		seen[c.Name()] = true
	}
}

func TestALineupKeepsWishesAndDoublesNobody(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		wish := rapid.SampledFrom(append(cast.All(), "", "dragon"))
		wishes := rapid.SliceOfN(wish, 0, cast.Count).Draw(t, "wishes")
		lineup := cast.Lineup(wishes)
		for i, c := range lineup {
			first := wishes[i].Known() && slices.Index(wishes, wishes[i]) == i
			if !c.Known() || slices.Index(lineup, c) != i || first && c != wishes[i] {
				t.Fatalf("%v became %v", wishes, lineup)
			}
		}
	})
}
