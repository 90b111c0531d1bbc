// Package money reads and writes stakes: an amount and its unit.
package money

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"lcr/internal/play/record"
	"lcr/internal/text/lang"
	"lcr/internal/text/names"
)

// Why a stake is refused.
var (
	ErrAmount   = lang.Errorf("type an amount and a unit, such as $0.25 or 2 sweets")
	ErrDecimals = lang.Errorf("an amount has at most two decimals, and nothing between its thousands")
	ErrWorth    = lang.Errorf("a chip is worth from 0 to %d", record.MaxWorth/100)
	ErrUnit     = lang.Errorf("a unit has at most %d characters, and no digits", record.MaxUnit)
)

// typedStake has the unit before or after, the whole part and the decimals.
var typedStake = regexp.MustCompile(`^([^\d,-]*?)\s*(\d*)(?:[.,](\d+))?\s*(\D*)$`)

// Parse reads "0.25", "0,25 €", "$1" or "2 sweets". Blank text is no stake.
func Parse(text string) (record.Stake, error) {
	text = names.Clean(norm.NFKC.String(text))
	if text == "" {
		return record.Stake{}, nil
	}
	parts := typedStake.FindStringSubmatch(text)
	if parts == nil || parts[2]+parts[3] == "" {
		return record.Stake{}, ErrAmount
	}
	whole, decimals := parts[2], parts[3]
	before, after := strings.TrimLeft(parts[1], ". "), strings.TrimLeft(parts[4], ".,- ")
	if before != "" && after != "" {
		return record.Stake{}, ErrAmount
	}
	if len(decimals) > 2 {
		return record.Stake{}, ErrDecimals
	}
	worth, err := strconv.ParseInt(whole+(decimals + "00")[:2], 10, 64)
	if err != nil {
		return record.Stake{}, ErrWorth
	}
	return Check(record.Stake{Worth: record.Hundredths(worth), Unit: cmp.Or(before, after)})
}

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

// Amount writes "$3", "€0.75" or "12 sweets", without a sign. So that Parse can read it in
// any language, nothing stands between its thousands.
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
	case unicode.Is(unicode.Sc, last) && !strings.ContainsAny(unit, ",-"):
		return l.Say("%s%s (a currency sign, an amount)", unit, number)
	default:
		return number + " " + unit
	}
}
