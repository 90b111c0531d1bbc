package lcr_test

import (
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"lcr/internal/rules"
	"lcr/internal/rules/lcr"
)

func botMove(s *lcr.State, dice *rand.Rand) rules.Move {
	if choices := s.Choices(); len(choices) > 0 {
		return lcr.Game().Best(choices).Move
	}
	return s.Roll(dice)
}

func wildAfter(t *testing.T, players int, moves string) *lcr.State {
	t.Helper()
	s := deal(t, lcr.Wild, players, 3)
	for move := range strings.FieldsSeq(moves) {
		apply(t, s, rules.Move(move))
	}
	return s
}

func TestWildEndsOnlyAfterTheWholeTurn(t *testing.T) {
	// Seat 1 is left the sole rival, and loses its last chip with a W to spare.
	s := wildAfter(t, 3, "CC. CCC WWC")
	if v := view(s); v.Over || v.Takes != 2 {
		t.Fatalf("%d takes at %s", v.Takes, draw(s))
	}
	apply(t, s, "take:1")
	if v := view(s); v.Takes != 0 || len(v.Choices) != 0 || draw(s) != "0 0 *3 pot 6" {
		t.Errorf("%d takes at %s", v.Takes, draw(s))
	}
}

func TestIllegalTakesChangeNothing(t *testing.T) {
	const moves = "CCC W.."
	s := wildAfter(t, 3, moves)
	for _, move := range []rules.Move{"", "...", "take:1", "take:2", "take:4", "take:0", "take", "swap:3"} {
		_, err := s.Apply(move)
		if err == nil || !strings.HasSuffix(err.Error(), ": take:3") || !reflect.DeepEqual(s, wildAfter(t, 3, moves)) {
			t.Errorf("%q: error %v, position %s", move, err, draw(s))
		}
	}
}

func TestWildTakesAtMostTenChips(t *testing.T) {
	deal(t, lcr.Wild, 3, 10)
	if _, err := lcr.Game().CheckOptions(lcr.Options(lcr.Wild, 11)); err == nil || !strings.Contains(err.Error(), "from 3 to 10") {
		t.Errorf("11 chips: %v", err)
	}
}

func TestABotTakesFromThePoorestRivalWithAChip(t *testing.T) {
	if got := botMove(wildAfter(t, 4, "C.. CCC CC. W.."), nil); got != "take:3" {
		t.Errorf("with rivals of 2, 0 and 1 chips: %s", got)
	}
}

func TestBotsFinishTheLargestWildGame(t *testing.T) {
	for seed := range uint64(5) {
		s, dice, moves := deal(t, lcr.Wild, lcr.MaxPlayers, lcr.MaxWildChips), rand.New(rand.NewPCG(seed, 0)), 0
		for ; !s.Status().Over; moves++ {
			if moves == 1_000_000 {
				t.Fatalf("seed %d: no end in sight: %s", seed, draw(s))
			}
			apply(t, s, botMove(s, dice))
		}
		t.Logf("seed %d: %d moves", seed, moves)
	}
}
