package odds

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"math/bits"
	"math/rand/v2"
	"os"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/rules/flying"
	"lcr/internal/rules/lcr"
)

type references struct {
	Exact []struct {
		Rules          lcr.RuleSet
		Players, Chips int
		Win            []float64
		Rolls          float64
	} `json:"lcr_exact"`
	Published []struct {
		Players int
		Wins    []float64
	} `json:"lcr_published"`
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func load(t *testing.T) (r references) {
	t.Helper()
	err := json.Unmarshal(must(os.ReadFile("../../../testdata/odds.json")), &r)
	if err != nil || len(r.Exact) == 0 || len(r.Published) == 0 {
		t.Fatalf("no references: %v", err)
	}
	return r
}

func newTable(game rules.GameID, set lcr.RuleSet, players, chips int, seed uint64) *table.Table {
	setup := table.Setup{Game: game, Players: make([]table.Player, players), Options: lcr.Options(set, chips)}
	for i := range setup.Players {
		setup.Players[i].Bot = rules.Expert
	}
	return must(table.New(setup, table.NewDice(&seed)))
}

func opening(set lcr.RuleSet, players, chips int) Position {
	return must(At(newTable(lcr.ID, set, players, chips, 0).View()))
}

func wantNear(t *testing.T, what string, got, want []float64, within float64) {
	t.Helper()
	for i := range want {
		if len(got) != len(want) || !(math.Abs(got[i]-want[i]) <= within) {
			t.Fatalf("%s = %v, want %v within %g", what, got, want, within)
		}
	}
}

// sample leaves few cases for the race detector, under which each takes seconds.
func sample[T any](cases []T) []T {
	if testing.Short() {
		return cases[:1]
	}
	return cases
}

func TestSolverAndSimulatorAgreeWithTheExactOdds(t *testing.T) {
	for _, c := range sample(load(t).Exact) {
		p, name := opening(c.Rules, c.Players, c.Chips), fmt.Sprint(c.Rules, c.Players)
		exact, simulated := must(p.Solve(t.Context(), nil)), must(p.Simulate(t.Context(), 200_000, 1, nil))
		wantNear(t, name, append(exact.Win, exact.Rolls), append(c.Win, c.Rolls), 1e-8)
		wantNear(t, name+" simulated", simulated.Win, c.Win, 2*simulated.Margin)
		wantNear(t, name+" simulated rolls", []float64{simulated.Rolls}, []float64{c.Rolls}, 0.15)
	}
}

func TestSimulatorAgreesWithThePublishedOdds(t *testing.T) {
	for _, c := range sample(load(t).Published) {
		games := 0.0
		for _, wins := range c.Wins {
			games += wins
		}
		for i := range c.Wins {
			c.Wins[i] /= games
		}
		got := must(opening(lcr.Classic, c.Players, 3).Simulate(t.Context(), int64(games), 1, nil))
		wantNear(t, fmt.Sprint(c.Players, " players"), got.Win, c.Wins, 2*math.Sqrt2*got.Margin)
	}
}

// These positions have seats out and passes pending.
func TestSolverAgreesWithTheSimulatorInTheMiddleOfGames(t *testing.T) {
	for _, seed := range sample([]uint64{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}) {
		game := newTable(lcr.ID, lcr.Variants()[seed%3].Rules, 6, 3, seed)
		for p := must(At(game.View())); !p.solvable(20_000); p = must(At(game.View())) {
			must(game.PlayTurn())
		}
		p := must(At(game.View()))
		simulated := must(p.Simulate(t.Context(), 50_000, seed, nil))
		wantNear(t, fmt.Sprint("seed ", seed), simulated.Win, must(p.Solve(t.Context(), nil)).Win, 2*simulated.Margin)
	}
}

// byTheRules finishes a game in the rules engine, with the dice that a fast path would draw.
func byTheRules(game *table.Table, random *rand.PCG) (winner, rolls int) {
	throw, rest, cut := func() uint64 { return draw(random, throws) }, uint64(0), 0
	options := game.Setup().Options
	classic := lcr.RulesOf(options) == lcr.Classic && !options.On(lcr.DotsKey)
	if classic {
		throw = func() (way uint64) {
			cut++
			if cut%turnsPerDraw == 1 {
				rest = random.Uint64()
			}
			way, rest = bits.Mul64(rest, throws)
			return way
		}
	}
	for !game.Status().Over {
		if len(game.State().Choices()) > 0 {
			must(game.PlayTurn())
			continue
		}
		var move []byte
		if view, ok := game.View().(*lcr.View); ok {
			for way := throw(); len(move) < view.Dice; way /= 6 {
				move = append(move, byte(lcr.Die(view.Rules)[way%6]))
			}
		} else {
			move = append(move, flying.Faces[draw(random, 6)])
		}
		for _, e := range must(game.Apply(rules.Move(move))).Events {
			if classic && e.Kind == lcr.Passed {
				throw() // That path spends a throw on a pass too.
			}
		}
		rolls++
	}
	return game.Status().Winner.Index(), rolls
}

func TestFastPathsPlayTheSameGamesAsTheRules(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		seed := rapid.Uint64().Draw(t, "seed")
		for _, game := range []*table.Table{
			newTable(flying.ID, "", rapid.IntRange(2, 4).Draw(t, "planes"), 0, seed),
			newTable(lcr.ID, rapid.SampledFrom(lcr.Variants()).Draw(t, "rules").Rules,
				rapid.IntRange(3, 20).Draw(t, "players"), rapid.IntRange(3, 5).Draw(t, "chips"), seed),
		} {
			for moves := rapid.IntRange(0, 60).Draw(t, "moves"); moves > 0 && !game.Status().Over; moves-- {
				must(game.PlayTurn())
			}
			if game.Status().Over {
				continue
			}
			fastWinner, fastRolls := must(At(game.View())).game.playOut(rand.NewPCG(seed, 1))
			if winner, rolls := byTheRules(game, rand.NewPCG(seed, 1)); winner != fastWinner || rolls != fastRolls {
				t.Fatalf("%s: the rules give winner %d in %d rolls, the fast path %d in %d",
					game.Setup().Game, winner, rolls, fastWinner, fastRolls)
			}
		}
	})
}

func TestPlayingOutAllocatesNothing(t *testing.T) {
	random := rand.NewPCG(1, 2)
	for _, p := range []Position{
		opening(lcr.Knockout, 8, 3), opening(lcr.Wild, 4, 3), must(At(newTable(flying.ID, "", 4, 0, 0).View())),
	} {
		if n := testing.AllocsPerRun(100, func() { p.game.playOut(random) }); n != 0 {
			t.Errorf("%T allocates %v times a game", p.game, n)
		}
	}
}

func TestASeedGivesOneResultOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	p := opening(lcr.Knockout, 7, 3)
	one := must(p.Simulate(t.Context(), 100_001, 5, nil))
	runtime.GOMAXPROCS(5)
	if five := must(p.Simulate(t.Context(), 100_001, 5, nil)); !reflect.DeepEqual(one, five) || one.Games != 100_001 {
		t.Errorf("one core gives %v, five %v", one, five)
	}
	if other := must(p.Simulate(t.Context(), 100_001, 6, nil)); reflect.DeepEqual(one, other) {
		t.Error("the seed makes no difference")
	}
}

func TestSolverRefusesAndStops(t *testing.T) {
	if _, err := opening(lcr.Classic, 20, 99).Solve(t.Context(), nil); err == nil || !strings.Contains(err.Error(), "GB") {
		t.Errorf("a huge table gives %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	if _, err := opening(lcr.Classic, 6, 3).Solve(ctx, func(float64) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled solver gives %v", err)
	}
	Estimate(ctx, newTable(lcr.ID, lcr.Wild, 9, 9, 0).View(), func(Result) { t.Error("a cancelled estimate reports") })
}

func TestTheTurningMoveIsFoundBetweenPoints(t *testing.T) {
	// Nothing happens for long, then the first seat pays everything and the second does too.
	game := newTable(lcr.ID, lcr.Classic, 3, 3, 0)
	for _, move := range strings.Fields(strings.Repeat("... ", 30) + "CCC CCC") {
		must(game.Apply(rules.Move(move)))
	}
	var last Course
	Trace(t.Context(), game.Record(), 4, func(c Course) { last = c })
	if len(last.Win) != 5 || last.Win[4][2] != 1 || last.Turning != 32 {
		t.Errorf("the course is %+v", last)
	}
}

func BenchmarkSimulate(b *testing.B) {
	b.Run("all cores", func(b *testing.B) {
		must(opening(lcr.Classic, 8, 3).Simulate(b.Context(), int64(b.N), 1, nil))
		b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "games/s")
	})
	b.Run("rules engine on one core", func(b *testing.B) {
		dice := table.NewDice(new(uint64))
		for b.Loop() {
			for state := must(lcr.New(8, lcr.Options(lcr.Classic, 3))); !state.Status().Over; {
				must(state.Apply(state.Roll(dice)))
			}
		}
		b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "games/s")
	})
}

func BenchmarkSolve(b *testing.B) {
	for _, c := range []struct {
		set     lcr.RuleSet
		players int
	}{{lcr.Knockout, 5}, {lcr.LastSeat, 5}, {lcr.Classic, 5}, {lcr.Classic, 6}} {
		b.Run(fmt.Sprint(c.set, "/", c.players), func(b *testing.B) {
			for b.Loop() {
				must(opening(c.set, c.players, 3).Solve(b.Context(), nil))
			}
		})
	}
}

// BenchmarkFirstEstimate times the wait for the meter's first figure.
func BenchmarkFirstEstimate(b *testing.B) {
	for name, game := range map[string]*table.Table{
		"4 players":       newTable(lcr.ID, lcr.Knockout, 4, 3, 0),
		"20 with 99":      newTable(lcr.ID, lcr.Knockout, 20, 99, 0),
		"wild 20 with 10": newTable(lcr.ID, lcr.Wild, 20, 10, 0),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				ctx, cancel := context.WithCancel(b.Context())
				Estimate(ctx, game.View(), func(Result) { cancel() })
				cancel()
			}
		})
	}
}
