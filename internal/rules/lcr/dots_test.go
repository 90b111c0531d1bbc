package lcr_test

import (
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"lcr/internal/rules"
	"lcr/internal/rules/lcr"
	"lcr/internal/text/lang"
	"lcr/internal/text/lenient"
)

func dealDots(t rapid.TB, set lcr.RuleSet, players int) *lcr.State {
	t.Helper()
	s, err := lcr.New(players, lcr.Options(set, 3).With(lcr.DotsKey, lenient.Switch(true)))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestTheLastHolderIsToldWhatHappens(t *testing.T) {
	for _, c := range []struct {
		set          lcr.RuleSet
		moves        []rules.Move
		said, prompt string
	}{
		{lcr.Classic, []rules.Move{"CCC", "CCC"},
			"Player 2 passes 3 to the pot.", "Only Player 3 has chips, and needs 3 dots to win."},
		{lcr.Wild, []rules.Move{"CCC", "CCC", "CC."},
			"Player 2 has no chips and passes.", "Only Player 3 has chips, and needs a dot to win. A W counts."},
		{lcr.Wild, []rules.Move{"CCC", "CCC", ".W."},
			"Player 3 rolls no L, C or R as the last holder, and wins the pot of 6!", "Player 3 wins!"},
		{lcr.Knockout, []rules.Move{"CCC", "CCC", "CCC"},
			"The last chip is in the pot, so nobody has won. All are back in with 3 chips, and the pot of 9 stays.",
			"Player 1 to roll 3 dice."},
	} {
		s, said := dealDots(t, c.set, 3), ""
		for _, move := range c.moves {
			events := apply(t, s, move)
			lcr.Game().Tell(events, nil, lang.English)
			for _, e := range events {
				if e.Text != "" {
					said = e.Text
				}
			}
		}
		if prompt := s.View(make(rules.Names, 3), lang.English).Common().Prompt; said != c.said || prompt != c.prompt {
			t.Errorf("%v: said %q, then %q", c.moves, said, prompt)
		}
	}
}

func TestEveryAnteIsCountedAndShown(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		players := rapid.IntRange(lcr.MinPlayers, 6).Draw(t, "players")
		s := dealDots(t, rapid.SampledFrom(lcr.Variants()).Draw(t, "variant").Rules, players)
		dice := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		for !s.Status().Over {
			shown := view(s)
			follow(t, shown, apply(t, s, botMove(s, dice)))
			checkPosition(t, shown, view(s), players*3*view(s).Antes)
		}
	})
}

func TestKnockoutAndLastSeatAreOneGameUnderDots(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		knockout, lastSeat := dealDots(t, lcr.Knockout, 4), dealDots(t, lcr.LastSeat, 4)
		dice := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		for !knockout.Status().Over {
			move := knockout.Roll(dice)
			apply(t, knockout, move)
			apply(t, lastSeat, move)
			if draw(knockout) != draw(lastSeat) || knockout.Status() != lastSeat.Status() {
				t.Fatalf("%s, but %s", draw(knockout), draw(lastSeat))
			}
		}
	})
}

func TestNobodyWinsAPotOfNothing(t *testing.T) {
	s, names := dealDots(t, lcr.Classic, 3), make(rules.Names, 3)
	var events []rules.Event
	for _, move := range []rules.Move{"RRR", "LLL", "..."} {
		events = apply(t, s, move)
	}
	lcr.Game().Tell(events, nil, lang.English)
	said, note := events[len(events)-1].Text, s.View(names, lang.English).Common().Standings[0].Note
	if said != "Player 3 has all the chips, and wins!" || note != "has all the chips" {
		t.Errorf("said %q, with the note %q", said, note)
	}
}
