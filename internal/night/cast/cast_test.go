package cast_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"lcr/internal/night/cast"
	"lcr/internal/text/lang"
	"lcr/internal/text/names"
)

func TestEveryCharacterHasItsOwnName(t *testing.T) {
	for _, l := range append(lang.All(), lang.Stretched) {
		seen := map[string]bool{}
		for i, c := range cast.All() {
			name := c.Name(l)
			if c.Index() != i || seen[names.Key(name)] || name != names.Clean(name) || names.Length(name+" 20") > names.Max {
				t.Errorf("%s, called %q in %s, is at %d and says %d", c, name, l, i, c.Index())
			}
			seen[names.Key(name)] = true
		}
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
