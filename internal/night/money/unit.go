package money

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/currency"
	"golang.org/x/text/language"
	"golang.org/x/text/width"

	"lcr/internal/text/lang"
	"lcr/internal/text/names"
)

const (
	// Sweets is the one unit that is translated and inflected for each reader.
	Sweets = "sweets"
	// OwnWord stands in a list of units for a word that is typed.
	OwnWord = ""
)

const (
	oneSweet   lang.Text = "%s sweet"
	manySweets lang.Text = "%s sweets"
)

// currencyWords are the usual short forms of money that have no currency sign in them.
const currencyWords = "B/ Bs Fr Ft Gs Ksh Kč Re RM Rp Rs S/ Tk c ct din kn kr lei p zł грн лв руб 元 円 圆 块 毛 角 원"

// currencySign matches "$", "R$" and "$US", but not the thousands and millions of "K€" and "M$".
var currencySign = regexp.MustCompile(`^(?:(?:[A-Z]{2,3}|[A-JLN-Z])?\p{Sc}|\p{Sc}[A-Z]{1,3})$`)

// Units lists the units to pick from: the currency of a locale such as "de-CH", other common ones, Sweets and OwnWord.
func Units(locale string) []string {
	units := []string{"$", "€", "£", "¥", Sweets, OwnWord}
	local, confidence := currency.FromTag(language.Make(locale))
	if confidence == language.No || local == currency.XXX {
		return units
	}
	first := fmt.Sprint(currency.NarrowSymbol(local))
	if !isCurrency(first) {
		first = local.String() // A symbol such as "K" could be read as a word.
	}
	others := slices.DeleteFunc(units, func(unit string) bool { return unit == first })
	return append([]string{first}, others...)
}

// Title is a unit's name in a picker.
func Title(unit string, l lang.Language) string {
	switch unit {
	case Sweets:
		return l.Say("Sweets")
	case OwnWord:
		return l.Say("Your own word")
	default:
		return unit
	}
}

// SameUnit reports whether two units count the same thing, as "Bonbons" and "sweets" do.
func SameUnit(a, b string) bool {
	return names.Same(width.Fold.String(a), width.Fold.String(b)) || isSweets(a) && isSweets(b)
}

func isCurrency(unit string) bool {
	_, err := currency.ParseISO(unit)
	isCode := err == nil && unit == strings.ToUpper(unit) // In small letters, "cup" and "pen" are words.
	return isCode || currencySign.MatchString(strings.ToUpper(unit)) || isCurrencyWord(unit)
}

// isCurrencyWord allows for the full stop of an abbreviation.
func isCurrencyWord(unit string) bool { return among(currencyWords, strings.TrimSuffix(unit, ".")) }

// among reports whether a word is in a list with spaces between its words, in any letter case.
func among(list, word string) bool {
	return slices.ContainsFunc(strings.Fields(list), func(listed string) bool { return strings.EqualFold(listed, word) })
}

// isSweets knows the word in every language.
func isSweets(unit string) bool {
	return unit == Sweets || slices.ContainsFunc(lang.All(), func(l lang.Language) bool {
		return names.Same(unit, l.Say(oneSweet, "")) || names.Same(unit, l.Say(manySweets, ""))
	})
}
