package awards

import (
	"testing"

	"lcr/internal/text/lang"
)

func TestNoTwoKindsLookAlikeInAnyLanguage(t *testing.T) {
	seen := map[any]bool{Crown: true, star: true}
	for _, k := range kinds() {
		marks := []any{k.deed, k.symbol}
		for _, l := range lang.All() {
			marks = append(marks, string(l)+": "+l.Say(k.title))
		}
		for _, mark := range marks {
			if seen[mark] {
				t.Errorf("%s shares %v with another", k.title, mark)
			}
			seen[mark] = true
		}
	}
}
