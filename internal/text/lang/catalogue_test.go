package lang_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/feature/plural"

	"lcr/internal/text/lang"
)

func TestEveryMessageIsInEveryCatalogue(t *testing.T) {
	code := readSource(t)
	for _, fault := range code.faults {
		t.Error(fault)
	}
	for _, l := range lang.All() {
		for _, fault := range gaps(l, l.Catalogue(), code.places) {
			t.Errorf("%s.json: %s", l, fault)
		}
	}
}

func gaps(l lang.Language, catalogue lang.Catalogue, places map[lang.Text]string) (faults []string) {
	for _, text := range slices.Sorted(maps.Keys(places)) {
		if catalogue[text] == nil && l != lang.English {
			faults = append(faults, fmt.Sprintf("missing %q, of %s", text, places[text]))
		}
	}
	for _, text := range slices.Sorted(maps.Keys(catalogue)) {
		if places[text] == "" {
			faults = append(faults, fmt.Sprintf("unused %q", text))
		}
	}
	return faults
}

func TestEveryWordingFitsItsMessage(t *testing.T) {
	english := lang.English.Catalogue()
	for _, l := range lang.All() {
		for text, wording := range l.Catalogue() {
			if fault := mismatch(l, text, wording, len(english[text]) > 1); fault != "" {
				t.Errorf("%s.json: %q %s", l, text, fault)
			}
		}
	}
}

// formsOf lists the plural forms that whole numbers take in a language.
func formsOf(l lang.Language) []lang.Form {
	names := map[plural.Form]lang.Form{
		plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many",
	}
	forms := []lang.Form{lang.Other}
	for n := range 200 {
		if form := names[plural.Cardinal.MatchPlural(l.Tag(), n, 0, 0, 0, 0)]; form != "" && !slices.Contains(forms, form) {
			forms = append(forms, form)
		}
	}
	return forms
}

// mismatch says what is wrong with a wording. It needs every plural form if English does.
func mismatch(l lang.Language, text lang.Text, wording lang.Wording, counted bool) string {
	slots := lang.Slots(string(text))
	count := slices.IndexFunc(slots, func(s lang.Slot) bool { return s.Verb == "d" })
	if len(wording) > 1 && count < 0 {
		return "has plural forms, but no %d"
	}
	for _, form := range formsOf(l) {
		if wording[form] == "" && (counted || form == lang.Other) {
			return fmt.Sprintf("lacks the form %q", form)
		}
	}
	for form, format := range wording {
		needed := slots
		if form != lang.Other {
			needed = slices.Delete(slices.Clone(slots), count, count+1) // "A chip" need not say 1.
		}
		if fault := slotMismatch(format, slots, needed); fault != "" {
			return fault
		}
	}
	return ""
}

func slotMismatch(format string, allowed, needed []lang.Slot) string {
	own := lang.Slots(format)
	for _, slot := range own {
		if !slices.Contains(allowed, slot) {
			return fmt.Sprintf("has no value %d for %%%s in %q", slot.Value, slot.Verb, format)
		}
	}
	for _, slot := range needed {
		if !slices.Contains(own, slot) {
			return fmt.Sprintf("leaves out value %d in %q", slot.Value, format)
		}
	}
	return ""
}

func TestEveryMessageCanBeSaidWithAnyNameAndCount(t *testing.T) {
	const name = "%s{0}${x}%[1]d"
	for _, l := range append(lang.All(), lang.Stretched) {
		for text := range l.Catalogue() {
			for _, count := range []int{0, 1, 2, 5} {
				values, names := samples(text, name, count)
				said := l.Say(text, values...)
				if strings.Contains(said, "%!") || strings.Count(said, name) < names {
					t.Errorf("%s.json: %q comes out as %q", l, text, said)
				}
			}
		}
	}
}

func samples(text lang.Text, name string, count int) (values []any, names int) {
	for _, slot := range lang.Slots(string(text)) {
		for len(values) < slot.Value {
			values = append(values, nil)
		}
		if values[slot.Value-1] == nil && slot.Verb == "s" {
			names++
		}
		switch slot.Verb[len(slot.Verb)-1] {
		case 'd':
			values[slot.Value-1] = count
		case 'f', 'g':
			values[slot.Value-1] = 0.5
		default:
			values[slot.Value-1] = name
		}
	}
	return values, names
}

func TestTheChecksFindWhatIsWrong(t *testing.T) {
	found := gaps("de", lang.Catalogue{"Old": {lang.Other: "Alt"}}, map[lang.Text]string{"New": "here"})
	if want := []string{`missing "New", of here`, `unused "Old"`}; !slices.Equal(found, want) {
		t.Errorf("found %q, want %q", found, want)
	}
	for want, wording := range map[string]lang.Wording{
		"":                   {"one": "%[1]s hat einen Chip", "other": "%[2]d Chips hat %[1]s"},
		"lacks the form":     {"other": "%s hat %d Chips"},
		"has no value 1":     {"one": "%s hat einen Chip", "other": "%d Chips hat %s"},
		"leaves out value 2": {"one": "%s hat einen Chip", "other": "%s hat Chips"},
	} {
		if got := mismatch("de", "%s has %d chips", wording, true); !strings.HasPrefix(got, want) || (want == "") != (got == "") {
			t.Errorf("%q: got %q, want %q", wording, got, want)
		}
	}
}
