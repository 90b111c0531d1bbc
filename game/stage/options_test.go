package stage

import (
	"testing"

	"lcr/internal/rules/lcr"
	"lcr/internal/text/lenient"
)

func TestOptionsFormNarrowsANumberWithItsWord(t *testing.T) {
	form := NewOptionsForm(lcr.Game(), lcr.Options(lcr.Classic, lcr.MaxWildChips+1))
	form.Choose(lcr.RulesKey, lenient.Text(string(lcr.Wild)))
	if _, wrong := form.Read(); wrong != "chips" {
		t.Errorf("too many chips for wild: %q is wrong", wrong)
	}
	form.Choose(lcr.RulesKey, lenient.Text(string(lcr.Knockout)))
	if got, wrong := form.Read(); wrong != "" || !got.Same(lcr.Options(lcr.Knockout, lcr.MaxWildChips+1)) {
		t.Errorf("back at knockout the form has %v, with %q wrong", got, wrong)
	}
}
