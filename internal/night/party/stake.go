package party

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
	"lcr/internal/text/names"
)

// Why a stake is refused.
var (
	ErrAmount    = lang.Errorf("type an amount and a unit, such as $0.25 or 2 sweets")
	ErrDecimals  = lang.Errorf("an amount has at most two decimals, and nothing between its thousands")
	ErrWorth     = lang.Errorf("a chip is worth from 0 to %d", record.MaxWorth/100)
	ErrUnit      = lang.Errorf("a unit has at most %d characters, and no digits", record.MaxUnit)
	ErrUnitFixed = lang.Errorf("the unit cannot change once a game has counted")
)

// typedStake has the unit before or after, the whole part and the decimals.
var typedStake = regexp.MustCompile(`^([^\d,-]*?)\s*(\d*)(?:[.,](\d+))?\s*(\D*)$`)

// ParseStake reads "0.25", "0,25 €", "$1" or "2 sweets". Blank text is no stake.
func ParseStake(text string) (record.Stake, error) {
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
	return CheckStake(record.Stake{Worth: record.Hundredths(worth), Unit: cmp.Or(before, after)})
}

// CheckStake cleans a stake's unit, and holds it to the limits.
func CheckStake(stake record.Stake) (record.Stake, error) {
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

// Amount writes "$3", "€0.75" or "12 sweets", without a sign. So that ParseStake can read it in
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

// Counts reports whether a game is played for a stake, if it is finished.
func Counts(stake record.Stake, game rules.Game, setup table.Setup) bool {
	return stake.Worth > 0 && game.Paid != nil && !hasBot(setup)
}

func hasBot(setup table.Setup) bool {
	return slices.ContainsFunc(setup.Players, func(p table.Player) bool { return p.Bot != rules.Person })
}

// PlayedFor says what a game is for. It is empty while stakes are off.
func PlayedFor(stake record.Stake, game rules.Game, setup table.Setup, l lang.Language) string {
	switch {
	case stake.Worth == 0:
		return ""
	case game.Paid == nil:
		return l.Say("For nothing: this game has no chips.")
	case hasBot(setup):
		return l.Say("For nothing: a bot is playing.")
	default:
		return l.Say("For %s a chip.", Amount(stake.Worth, stake.Unit, l))
	}
}
