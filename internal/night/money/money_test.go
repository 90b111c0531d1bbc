package money_test

import (
	"errors"
	"slices"
	"testing"

	"golang.org/x/text/currency"
	"pgregory.net/rapid"

	"lcr/internal/night/money"
	"lcr/internal/play/record"
	"lcr/internal/text/lang"
)

func TestStakesReadAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]string{
		"0.25": "0.25", "0,25": "0.25", "$1": "$1", " 1 $ ": "$1", "0,5 €": "€0.50", ".5": "0.50", "$.05": "$0.05",
		"2 sweets": "2 sweets", "２円": "2 円", "25¢": "25¢", "R$ 3": "R$3", "kr. 5": "5 kr.", "5,- kr": "5 kr", "": "0",
		"100000": "100000", "Rs.10": "10 Rs.", "Rs.10.50": "10.50 Rs.", "rs 10/-": "10 rs", "S/.5": "5 S/.", "Fr.2.–": "2 Fr.",
		"$.25": "$0.25", "€ ,5": "€0.50", "0。5元": "0.50 元", "。5元": "0.50 元", "￥０．５": "¥0.50", "CHF 2": "2 CHF", "5.": "5",
		"2 Bonbons": "2 sweets", "1 caramelo": "1 sweet", "2颗糖": "2 sweets", "sweets 2": "2 sweets", "1 cup": "1 × cup",
		"3 toffee": "3 × toffee", "3×toffee": "3 × toffee", "3 x toffee": "3 × toffee", "2 🍬": "2 × 🍬", "1 × $": "$1",
		"1 × 千层饼": "1 × 千层饼", "2 choc-ices": "2 × choc-ices",
	} {
		stake, err := money.Parse(text)
		if got := money.Amount(stake.Worth, stake.Unit, lang.English); err != nil || got != want {
			t.Errorf("%q reads as %q, not %q (%v)", text, got, want, err)
		}
	}
}

func TestTextThatCouldMeanAnotherAmountIsRefused(t *testing.T) {
	for want, texts := range map[error][]string{
		money.ErrAmount: {
			"sweets", "$1 each", "1 2", "٣", "3 ×", "1€50", "1'000", "1 000", "1.000,50", "1e3", "1/2", "1:5", "5%",
			"-1", "−1", "–1", "—1", "－1", "-$1", "$-1", "$−1", "1-", "1−", "($1)", "minus 1", "负1", "±1", "~1", "<1",
			"1²", "1½", "½", "①", "1٣", "·5", "0·5", "0、5", "..5", ".5.5", "$.2.5", "$. 25", "USD.25", "₹.10", "Rs .10", "Rs,10",
			"2k", "2 k€", "1M$", "k€2", "2万", "1块五", "1块半", "2 dozen", "1 and a half", "3 mil", "2 Mio. €",
		},
		money.ErrDecimals: {"1,000", "0.125", "$.125"},
		money.ErrWorth:    {"100000.01", "99999999999999999999"},
		money.ErrUnit:     {"1 chocolate buttons", "1 × ٣"},
	} {
		for _, text := range texts {
			if stake, err := money.Parse(text); !errors.Is(err, want) {
				t.Errorf("%q gives %+v and %v, not %v", text, stake, err, want)
			}
		}
	}
}

func TestAmountsAreWrittenAsEachLanguageDoes(t *testing.T) {
	for stake, want := range map[record.Stake][]string{
		{Worth: 123450, Unit: "€"}:       {"€1234.50", "1234,50 €", "1234,50 €", "1234,50 €", "€1234.50"},
		{Worth: 100, Unit: money.Sweets}: {"1 sweet", "1 caramelo", "1 bonbon", "1 Bonbon", "1 颗糖"},
		{Worth: 150, Unit: money.Sweets}: {"1.50 sweets", "1,50 caramelos", "1,50 bonbon", "1,50 Bonbons", "1.50 颗糖"},
		{Worth: 200, Unit: "Bonbons"}:    {"2 sweets", "2 caramelos", "2 bonbons", "2 Bonbons", "2 颗糖"},
		{Worth: 300, Unit: "toffee"}:     slices.Repeat([]string{"3 × toffee"}, 5),
		{Worth: 300, Unit: "שקל"}:        slices.Repeat([]string{"3 × \u2068שקל\u2069"}, 5),
	} {
		for i, l := range []lang.Language{"en", "es", "fr", "de", "zh"} {
			if got := money.Amount(stake.Worth, stake.Unit, l); got != want[i] {
				t.Errorf("%s: got %q, want %q", l, got, want[i])
			}
		}
	}
}

func TestAStakeReadsBackInEveryLanguage(t *testing.T) {
	units := rapid.OneOf(
		rapid.SampledFrom([]string{money.Sweets, "Bonbons", "Rs.", "kr", "CHF", "R$", "$US", "k€", "M$", "half", "x y", "﷼"}),
		rapid.StringMatching(`[akxRM$€¢₹￥元万½ש×。., −-]{0,4}`),
		rapid.StringN(0, 4, -1),
	)
	rapid.Check(t, func(t *rapid.T) {
		worth := record.Hundredths(rapid.Int64Range(0, int64(record.MaxWorth)).Draw(t, "worth"))
		stake, _ := money.Check(record.Stake{Unit: units.Draw(t, "unit")}) // One that is refused has no unit.
		for _, l := range lang.All() {
			text := money.Amount(worth, stake.Unit, l)
			if got, err := money.Parse(text); err != nil || got.Worth != worth || !money.SameUnit(got.Unit, stake.Unit) {
				t.Fatalf("%d of %q is %q in %s, which reads as %+v, %v", worth, stake.Unit, text, l, got, err)
			}
		}
	})
}

func TestAStoredUnitIsKeptAsItWas(t *testing.T) {
	for _, unit := range []string{"", "$", "Rs", "Bonbons", "toffees", "−", "k", "half a bun"} {
		stored := record.Stake{Worth: 10, Unit: unit}
		if got, err := money.Check(stored); err != nil || got != stored {
			t.Errorf("%+v became %+v, %v", stored, got, err)
		}
	}
}

func TestTheLocalCurrencyIsOfferedFirst(t *testing.T) {
	for locale, want := range map[string][]string{
		"en-US": {"$", "€", "£", "¥"}, "en-GB": {"£", "$", "€", "¥"}, "de": {"€", "$", "£", "¥"}, "zh-CN": {"¥", "$", "€", "£"},
		"de-CH": {"CHF", "$", "€", "£", "¥"}, "en-IN": {"₹", "$", "€", "£", "¥"}, "sv_SE": {"kr", "$", "€", "£", "¥"},
		"": {"$", "€", "£", "¥"}, "no such place": {"$", "€", "£", "¥"}, "en-AQ": {"$", "€", "£", "¥"},
	} {
		if got := money.Units(locale); !slices.Equal(got, append(want, money.Sweets, money.OwnWord)) {
			t.Errorf("%q is offered %q", locale, got)
		}
	}
}

func TestEveryRegionsCurrencyCanBeTyped(t *testing.T) {
	for tender := currency.Query(); tender.Next(); {
		unit := money.Units("und-" + tender.Region().String())[0]
		if got, err := money.Parse(unit + "2"); err != nil || got != (record.Stake{Worth: 200, Unit: unit}) {
			t.Errorf("%s: %q reads as %+v, %v", tender.Region(), unit, got, err)
		}
	}
}

func TestAPickedUnitGoesWithABareAmount(t *testing.T) {
	for typed, want := range map[[2]string]record.Stake{
		{"0,5", "€"}: {Worth: 50, Unit: "€"}, {"$1", "€"}: {Worth: 100, Unit: "$"}, {"", "€"}: {},
		{"2", " toffee "}: {Worth: 200, Unit: "toffee"}, {"2", "Bonbon"}: {Worth: 200, Unit: money.Sweets},
	} {
		if got, err := money.Picked(typed[0], typed[1]); err != nil || got != want {
			t.Errorf("%q reads as %+v, %v", typed, got, err)
		}
	}
	if _, err := money.Picked("2", "7up"); !errors.Is(err, money.ErrUnit) {
		t.Errorf("a word with a digit gives %v", err)
	}
}
