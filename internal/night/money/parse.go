package money

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"lcr/internal/play/record"
	"lcr/internal/text/names"
)

var (
	// typedStake has the text before the digits, the whole part, the decimals and the text after.
	// A whole amount may end as in "5,-", "5/-" or "5.".
	typedStake = regexp.MustCompile(`^(\D*)(\d+)(?:[.,。](\d+)|[.,/][-–—]+|[.。])? ?(\D*)$`)
	// barePoint ends the text before the digits of ".5" and "$.25". After other signs it may be a full stop: "₹.10".
	barePoint = regexp.MustCompile(`^(|.*[$€£¥]) ?[.,。]$`)
	// timesUnit is the text after the digits of "3 × toffee".
	timesUnit = regexp.MustCompile(`^(?:× ?|[x*] )(.+)$`)
	// plainWords are letters and emoji, with no sign that could belong to the amount.
	plainWords = regexp.MustCompile(`^[\pL\p{So}][\pL\pM\p{So}\p{Sk}\p{Cf} .'’-]*$`)
	// shortScale is the thousand or million of "2k" and "1 M€".
	shortScale = regexp.MustCompile(`^[kKmM](?:$|[ \p{Sc}])`)
)

// A unit with one of these in it would change the amount.
const (
	numberWords = "half quarter dozen hundred thousand million grand lakh minus " +
		"medio media docena docenas cien mil millón millones menos " +
		"demi demie douzaine douzaines mille millions moins " +
		"halb einhalb dutzend hundert tausend tsd mio millionen"
	numberCharacters = "零一二两三四五六七八九十百千万萬亿億半负負"
)

// Parse reads "0.25", "0,25 €", "Rs.10", "2 sweets" or "3 × toffee". Blank text is no stake.
// Text that could mean another amount is refused.
func Parse(text string) (record.Stake, error) {
	// Only widths are folded: NFKC would make 12 of "1²".
	text = names.Clean(width.Fold.String(text))
	if text == "" {
		return record.Stake{}, nil
	}
	parts := typedStake.FindStringSubmatch(text)
	if parts == nil {
		return record.Stake{}, ErrAmount
	}
	before, whole, decimals, after := parts[1], parts[2], parts[3], parts[4]
	if point := barePoint.FindStringSubmatch(before); point != nil && decimals == "" {
		before, whole, decimals = point[1], "0", whole
	}
	unit, ok := unitAround(strings.TrimSpace(before), after)
	if !ok {
		return record.Stake{}, ErrAmount
	}
	if len(decimals) > 2 {
		return record.Stake{}, ErrDecimals
	}
	worth, err := strconv.ParseInt(whole+(decimals + "00")[:2], 10, 64)
	if err != nil {
		return record.Stake{}, ErrWorth
	}
	return Check(record.Stake{Worth: record.Hundredths(worth), Unit: canonical(unit)})
}

// Picked reads an amount that was typed beside a picker of units. A unit that is typed with the amount wins.
func Picked(amount, unit string) (record.Stake, error) {
	stake, err := Parse(amount)
	if err != nil || stake.Worth == 0 || stake.Unit != "" {
		return stake, err
	}
	stake.Unit = canonical(unit)
	return Check(stake)
}

func canonical(unit string) string {
	if unit != "" && !isCurrency(unit) && isSweets(unit) {
		return Sweets
	}
	return unit
}

// unitAround finds the unit in the text on either side of the digits. It reports false for any other text.
func unitAround(before, after string) (string, bool) {
	if before != "" {
		// A word in front could be "minus", so only known units may stand there.
		return before, after == "" && (isCurrency(before) || isSweets(before))
	}
	if times := timesUnit.FindStringSubmatch(after); times != nil {
		return times[1], true
	}
	return after, after == "" || !scales(after) && (isCurrency(after) || plainWords.MatchString(after))
}

// scales reports whether the text after the digits goes on with the number.
func scales(after string) bool {
	words := strings.FieldsFunc(after, func(r rune) bool { return !unicode.IsLetter(r) })
	return shortScale.MatchString(after) || strings.ContainsAny(after, numberCharacters) ||
		slices.ContainsFunc(words, func(word string) bool { return among(numberWords, word) })
}
