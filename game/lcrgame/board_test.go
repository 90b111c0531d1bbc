package lcrgame

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"lcr/audio"
	"lcr/game/play"
	"lcr/game/stage"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/rules/lcr"
	"lcr/internal/text/lenient"
	"lcr/render/lcrtable"
)

const frame = 1.0 / 30

func showOf(setup table.Setup, view rules.View) (*board, *play.Show) {
	b, sound := newBoard(setup).(*board), audio.New()
	return b, play.NewShow(&stage.Stage{Sound: sound, Preferences: &stage.Preferences{}}, b, setup, view)
}

// film lists what is on the table in each frame of the last of some moves, until its dice have landed.
// It leaves out the faces.
func film(t *testing.T, moves ...rules.Move) (frames []string) {
	t.Helper()
	setup := table.Setup{Game: lcr.ID, Players: make([]table.Player, 3), Options: lcr.Options(lcr.Knockout, 3)}
	game, err := table.New(setup, nil)
	if err != nil {
		t.Fatal(err)
	}
	b, show := showOf(setup, game.View())
	for _, move := range moves {
		show.Drain()
		update, err := game.Apply(move)
		if err != nil {
			t.Fatal(err)
		}
		show.Present(update)
	}
	for {
		show.Advance(frame)
		d := b.duel
		landed := b.Throw.Number == len(moves) && b.Throw.Flown > 0.99*lcrtable.Lands(len(b.Throw.Dice)-1)
		if landed || d.open && d.Throw.Fall == 1 {
			return frames
		}
		picture := b.Table
		picture.Throw.Dice = make([]lcrtable.Die, len(b.Throw.Dice))
		d.Throw.Dice, d.position = make([][6]byte, len(d.Throw.Dice)), nil
		frames = append(frames, fmt.Sprintf("%+v %+v %v %q", picture, d, show.Music, show.Said))
	}
}

func TestThereAreNoDiceBeforeTheFirstThrow(t *testing.T) {
	setup := table.Setup{Game: lcr.ID, Players: make([]table.Player, 3)}
	game, err := table.New(setup, nil)
	if err != nil {
		t.Fatal(err)
	}
	if b, _ := showOf(setup, game.View()); len(b.Throw.Dice) > 0 {
		t.Errorf("nobody threw %+v", b.Throw.Dice)
	}
}

func TestChipsLeaveOneSoonAfterAnother(t *testing.T) {
	setup := table.Setup{Game: lcr.ID, Players: make([]table.Player, 4)}
	game, err := table.New(setup, nil)
	if err != nil {
		t.Fatal(err)
	}
	b, show := showOf(setup, game.View())
	update, err := game.Apply("LCR")
	if err != nil {
		t.Fatal(err)
	}
	show.Present(update)
	var left []int
	for ms := 0; show.Busy(); ms++ {
		show.Advance(0.001)
		if b.Seats[0].Chips < 3-len(left) {
			left = append(left, ms)
		}
	}
	if len(left) != 3 || math.Abs(float64(left[1]-left[0]-180)) > 1 || math.Abs(float64(left[2]-left[1]-180)) > 1 {
		t.Errorf("the chips left at %v ms, want three, 180 ms apart", left)
	}
}

func TestAContinuedGameHasItsLastRollOnTheTable(t *testing.T) {
	setup := table.Setup{Game: lcr.ID, Players: make([]table.Player, 4)}
	game, err := table.New(setup, nil)
	if err != nil {
		t.Fatal(err)
	}
	var turns play.Turns
	for _, move := range []rules.Move{"...", "RC."} {
		update, err := game.Apply(move)
		if err != nil {
			t.Fatal(err)
		}
		turns.Moves.Add(update)
	}
	b, show := showOf(setup, game.View())
	turns.Recall(show)
	if got := b.Throw; got.Seat != 1 || got.Flown != 1 || !slices.Equal(got.Dice, b.dice("RC.")) {
		t.Errorf("the table has %+v, want the second seat's R, C and dot", got)
	}
}

func TestADecidingRollGivesNothingAway(t *testing.T) {
	ordinary, first := film(t, "CCC"), film(t, "CCC", "...")
	for _, roll := range []rules.Move{"CCC", "LLL", "LCR", "C.R", "CC."} {
		if !slices.Equal(film(t, "CCC", roll), first) {
			t.Errorf("%s is staged otherwise than three dots", roll)
		}
	}
	if !slices.Equal(film(t, "CCC", "...", "...", "CCC"), film(t, "CCC", "...", "...", "L..")) {
		t.Error("the third deciding roll is staged by its result")
	}
	repeat := film(t, "CCC", "...", "...")
	if len(ordinary) >= len(repeat) || len(repeat) >= len(first) {
		t.Errorf("an ordinary roll has %d frames, a repeat %d and the first deciding one %d",
			len(ordinary), len(repeat), len(first))
	}
}

func TestAMoveIsShownForAsLongAsItsEventsSay(t *testing.T) {
	options := lcr.Options(lcr.Wild, 3).With(lcr.DotsKey, lenient.Switch(true))
	setup := table.Setup{Game: lcr.ID, Players: make([]table.Player, 4), Options: options}
	game, err := table.New(setup, table.NewDice(new(uint64)))
	if err != nil {
		t.Fatal(err)
	}
	_, show := showOf(setup, game.View())
	for !game.Status().Over {
		update, err := game.PlayTurn()
		if err != nil {
			t.Fatal(err)
		}
		show.Present(update)
		if got, want := show.Seconds(), table.ShowTime(update.Events).Seconds(); math.Abs(got-want) > 1e-6 {
			t.Fatalf("%+v takes %v s, want %v", update.Events, got, want)
		}
		show.Jump()
	}
}

func TestTheTableShowsOneTurnAtATimeAndEndsAsTheRulesSay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		options := lcr.Options(rapid.SampledFrom(lcr.Variants()).Draw(t, "variant").Rules, 3)
		setup := table.Setup{
			Game: lcr.ID, Players: make([]table.Player, rapid.IntRange(3, 6).Draw(t, "players")),
			Options: options.With(lcr.DotsKey, lenient.Switch(rapid.Bool().Draw(t, "dots"))),
		}
		game, err := table.New(setup, table.NewDice(new(rapid.Uint64().Draw(t, "seed"))))
		if err != nil {
			t.Fatal(err)
		}
		b, show := showOf(setup, game.View())
		for turn := 0; turn < 80 && !game.Status().Over; turn++ {
			update, err := game.PlayTurn()
			if err != nil {
				t.Fatal(err)
			}
			// The events alone must lead to the position, as Settle would hide a wrong count.
			for i := range update.Events {
				b.Animate(show, update, i)
			}
			view := update.View.(*lcr.View)
			for show.Busy() {
				show.Advance(frame)
				if len(b.Flights) > 0 && b.Flights[0].Face != 0 && !b.Seats[b.Throw.Seat].ToPlay {
					t.Fatalf("seat %d's dice move a chip in another's turn", b.Throw.Seat+1)
				}
			}
			wantPosition(t, b, view)
			b.Settle(view)
		}
	})
}

func wantPosition(t *rapid.T, b *board, view *lcr.View) {
	if len(b.Throw.Dice) == 0 || b.Throw.Gathered > 0 {
		t.Fatal("the dice do not lie there until the next throw")
	}
	if b.Pot.Chips != view.Pot {
		t.Fatalf("the pot shows %d, want %d", b.Pot.Chips, view.Pot)
	}
	for i, want := range view.Seats {
		if got := b.Seats[i]; got.Chips != want.Chips || got.Passes != want.Passes || got.Call != "" {
			t.Fatalf("seat %d shows %+v, want %+v", i+1, got, want)
		}
	}
}

func TestADuelThatIsWonStaysUntilTheGameIsOver(t *testing.T) {
	setup := table.Setup{Game: lcr.ID, Players: make([]table.Player, 3)}
	game, err := table.New(setup, nil)
	if err != nil {
		t.Fatal(err)
	}
	b, show := showOf(setup, game.View())
	for _, move := range []rules.Move{"CCC", "CCC"} {
		update, err := game.Apply(move)
		if err != nil {
			t.Fatal(err)
		}
		show.Present(update)
	}
	for ; show.Busy(); show.Advance(frame) {
		if b.duel.Verdict != "" && !b.duel.open {
			t.Fatal("the table is back after the verdict")
		}
	}
	if b.duel.Verdict == "" || b.duel.open {
		t.Errorf("at the end the verdict is %q, and the duel is open: %v", b.duel.Verdict, b.duel.open)
	}
}
