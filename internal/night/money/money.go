// Package money reads and writes stakes: an amount and its unit.
package money

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/feature/plural"

	"lcr/internal/play/record"
	"lcr/internal/text/lang"
	"lcr/internal/text/names"
)

// Why a stake is refused.
var (
	ErrAmount   = lang.Errorf("type an amount in digits, such as 2 or 0.25")
	ErrDecimals = lang.Errorf("an amount has at most two decimals, and nothing between its thousands")
	ErrWorth    = lang.Errorf("a chip is worth from 0 to %d", record.MaxWorth/100)
	ErrUnit     = lang.Errorf("a unit has at most %d characters, and no digits", record.MaxUnit)
)

// Check cleans a stake's unit, and holds it to the limits.
func Check(stake record.Stake) (record.Stake, error) {
	stake.Unit = names.Clean(stake.Unit)
	switch {
	case stake.Worth < 0 || stake.Worth > record.MaxWorth:
		return record.Stake{}, ErrWorth
	case names.Length(stake.Unit) > record.MaxUnit || strings.ContainsFunc(stake.Unit, unicode.IsDigit):
		return record.Stake{}, ErrUnit
	default:
		return stake, nil
	}
}

// Amount writes "$3", "5 kr", "12 sweets" or "3 × toffee", without a sign. So that Parse can
// read it in any language, nothing stands between its thousands.
func Amount(amount record.Hundredths, unit string, l lang.Language) string {
	amount = max(amount, -amount)
	number := strconv.FormatInt(int64(amount/100), 10)
	if amount%100 != 0 {
		number = l.Say("%s.%s (an amount with decimals)", number, fmt.Sprintf("%02d", amount%100))
	}
	last, _ := utf8.DecodeLastRuneInString(unit)
	switch {
	case unit == "" || unit == "¢":
		return number + unit
	case isCurrency(unit) && unicode.Is(unicode.Sc, last):
		return l.Say("%s%s (a currency sign, an amount)", unit, number)
	case isCurrency(unit):
		return number + " " + lang.Isolate(unit)
	case isSweets(unit) && singular(amount, l):
		return l.Say(oneSweet, number)
	case isSweets(unit):
		return l.Say(manySweets, number)
	default:
		return number + " × " + lang.Isolate(unit)
	}
}

// singular is the language's own rule: French has "1,50 bonbon". A catalogue's plural forms
// cannot do this, as they take whole numbers and group the thousands.
func singular(amount record.Hundredths, l lang.Language) bool {
	whole, hundredths, decimals := int(amount/100), int(amount%100), 0
	if hundredths != 0 {
		decimals = 2
	}
	return plural.Cardinal.MatchPlural(l.Tag(), whole, decimals, decimals, hundredths, hundredths) == plural.One
}
