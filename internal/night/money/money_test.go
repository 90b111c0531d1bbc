package money_test

import (
	"errors"
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"lcr/internal/night/money"
	"lcr/internal/play/record"
	"lcr/internal/text/lang"
)

func TestStakesReadAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]string{
		"0.25": "0.25", "0,25": "0.25", "$1": "$1", " 1 $ ": "$1", "0,5 €": "€0.50", ".5": "0.50", "$.05": "$0.05",
		"2 sweets": "2 sweets", "２円": "2 円", "25¢": "25¢", "R$ 3": "R$3", "kr. 5": "5 kr.", "5,- kr": "5 kr", "": "0",
		"100000": "100000",
	} {
		stake, err := money.Parse(text)
		if got := money.Amount(stake.Worth, stake.Unit, lang.English); err != nil || got != want {
			t.Errorf("%q reads as %q, not %q (%v)", text, got, want, err)
		}
	}
	for text, want := range map[string]error{
		"sweets": money.ErrAmount, "-1": money.ErrAmount, "$1 each": money.ErrAmount, "1 2": money.ErrAmount,
		"1,000": money.ErrDecimals, "0.125": money.ErrDecimals, "٣": money.ErrAmount,
		"100000.01": money.ErrWorth, "99999999999999999999": money.ErrWorth, "1 chocolate buttons": money.ErrUnit,
	} {
		if _, err := money.Parse(text); !errors.Is(err, want) {
			t.Errorf("%q gives %v, not %v", text, err, want)
		}
	}
}

func TestAmountsAreWrittenAsEachLanguageDoes(t *testing.T) {
	for l, want := range map[lang.Language]string{
		"en": "€1234.50", "es": "1234,50 €", "fr": "1234,50 €", "de": "1234,50 €", "zh": "€1234.50",
	} {
		if got := money.Amount(123450, "€", l); got != want {
			t.Errorf("%s: got %q, want %q", l, got, want)
		}
	}
}

func TestAStakeReadsBackInEveryLanguage(t *testing.T) {
	unit := rapid.StringMatching(`[a$€¢元., -]{0,3}`)
	rapid.Check(t, func(t *rapid.T) {
		typed := fmt.Sprintf(rapid.SampledFrom([]string{"1%s", "%s 1"}).Draw(t, "form"), unit.Draw(t, "unit"))
		stake, _ := money.Parse(typed) // One that is refused has no unit.
		stake.Worth = record.Hundredths(rapid.Int64Range(0, int64(record.MaxWorth)).Draw(t, "worth"))
		for _, l := range lang.All() {
			text := money.Amount(stake.Worth, stake.Unit, l)
			if got, err := money.Parse(text); err != nil || got != stake {
				t.Fatalf("%+v is %q in %s, which reads as %+v, %v", stake, text, l, got, err)
			}
		}
	})
}
