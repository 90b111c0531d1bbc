package stage

import (
	"testing"

	"lcr/internal/rules"
	"lcr/internal/rules/lcr"
	"lcr/internal/text/lenient"
)

func TestOptionsFormLeavesOutWhatAHostLacks(t *testing.T) {
	plain := lcr.Options(lcr.Classic, 5)
	withDots := plain.With(lcr.DotsKey, lenient.Switch(true))
	form := NewOptionsForm(lcr.Game(), withDots)
	olderHost := func(o rules.Option) bool { return o.Feature() == "" }
	if got, wrong := form.Read(olderHost); !got.Same(plain) || wrong != "" {
		t.Errorf("an older host would be sent %v, with %q wrong", got, wrong)
	}
	if got, _ := form.Read(nil); !got.Same(withDots) {
		t.Errorf("the form now has %v", got)
	}
	if saved := form.Height(nil) - form.Height(olderHost); saved != optionRow {
		t.Errorf("leaving the switch out saves %v, want one row", saved)
	}
}

func TestOptionsFormNarrowsANumberWithItsWord(t *testing.T) {
	form := NewOptionsForm(lcr.Game(), lcr.Options(lcr.Classic, lcr.MaxWildChips+1))
	form.choose(lcr.RulesKey, lenient.Text(string(lcr.Wild)))
	if _, wrong := form.Read(nil); wrong != "chips" {
		t.Errorf("too many chips for wild: %q is wrong", wrong)
	}
	form.choose(lcr.RulesKey, lenient.Text(string(lcr.Knockout)))
	if got, wrong := form.Read(nil); wrong != "" || !got.Same(lcr.Options(lcr.Knockout, lcr.MaxWildChips+1)) {
		t.Errorf("back at knockout the form has %v, with %q wrong", got, wrong)
	}
}
