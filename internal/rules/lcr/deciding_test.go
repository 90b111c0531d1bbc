package lcr_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"lcr/internal/rules"
	"lcr/internal/rules/lcr"
	"lcr/internal/text/lang"
	"lcr/internal/text/lenient"
)

func decidingOf(s *lcr.State) *lcr.Deciding {
	return s.View(rules.Names{"Ann", "Bo", "Cy", "Di"}, lang.English).(*lcr.View).Deciding
}

func TestTheStakesOfADecidingRollAreSaid(t *testing.T) {
	for _, c := range []struct {
		set    lcr.RuleSet
		dots   bool
		moves  []rules.Move
		stakes string
	}{
		{lcr.Classic, false, nil, ""},
		{lcr.Classic, false, []rules.Move{"CCC"}, "Cy could win on this roll!"},
		{lcr.Classic, false, []rules.Move{"CCC", "CC.", "..."}, "If it is L or C, Cy will win"},
		{lcr.Knockout, false, []rules.Move{"CCC", "CC.", "...", ".", "..."}, "Needs a dot!"},
		{lcr.Classic, true, []rules.Move{"CCC"}, ""},
		{lcr.Classic, true, []rules.Move{"CCC", "CCC"}, "Needs 3 dots to win!"},
		{lcr.Wild, false, []rules.Move{"CCC", "CC."}, "Bo could win on this roll!"},
	} {
		s, err := lcr.New(3, lcr.Options(c.set, 3).With(lcr.DotsKey, lenient.Switch(c.dots)))
		if err != nil {
			t.Fatal(err)
		}
		for _, move := range c.moves {
			apply(t, s, move)
		}
		stakes := ""
		if deciding := decidingOf(s); deciding != nil {
			stakes = deciding.Stakes
		}
		if stakes != c.stakes {
			t.Errorf("%s after %v: %q, not %q", c.set, c.moves, stakes, c.stakes)
		}
	}
}

func TestEveryGameEndsOnADecidingRollWonByAContender(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		options := lcr.Options(rapid.SampledFrom(lcr.Variants()).Draw(t, "variant").Rules, 3)
		options = options.With(lcr.DotsKey, lenient.Switch(rapid.Bool().Draw(t, "dots")))
		s, err := lcr.New(rapid.IntRange(lcr.MinPlayers, 6).Draw(t, "players"), options)
		if err != nil {
			t.Fatal(err)
		}
		dice := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		var last *lcr.Deciding
		for !s.Status().Over {
			if choices := s.Choices(); len(choices) > 0 {
				apply(t, s, choices[dice.IntN(len(choices))].Move)
				continue
			}
			last = decidingOf(s)
			apply(t, s, s.Roll(dice))
		}
		if last == nil || !slices.Contains(last.Contenders, s.Status().Winner) {
			t.Fatalf("seat %d won after %+v", s.Status().Winner, last)
		}
	})
}

func TestADecidingRollNamesTheFacesThatWin(t *testing.T) {
	s, err := lcr.New(3, lcr.Options(lcr.Classic, 3))
	if err != nil {
		t.Fatal(err)
	}
	for _, move := range []rules.Move{"CCC", "CC.", "..."} {
		apply(t, s, move)
	}
	if got, want := decidingOf(s).WinsOn, (map[string]rules.Seat{"L": 3, "C": 3}); !maps.Equal(got, want) {
		t.Errorf("the faces that win are %v, want %v", got, want)
	}
}
