package terminal

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/rules/flying"
	"lcr/internal/text/lang"
)

func TestPicturesFitAndAlign(t *testing.T) {
	name := rapid.StringOfN(rapid.RuneFrom([]rune("AaBÉ李🎲ß")), 1, 16, -1)
	rapid.Check(t, func(t *rapid.T) {
		game := rapid.SampledFrom(Games()).Draw(t, "game")
		setup := table.Setup{Game: game.ID, Options: game.Defaults()}
		for _, n := range rapid.SliceOfN(name, game.MinPlayers, game.MaxPlayers).Draw(t, "names") {
			setup.Players = append(setup.Players, table.Player{Name: n})
		}
		played, err := table.New(setup, table.NewDice(new(rapid.Uint64().Draw(t, "seed"))))
		for moves := rapid.IntRange(0, 200).Draw(t, "moves"); err == nil && moves > 0 && !played.Status().Over; moves-- {
			_, err = played.PlayTurn()
		}
		if err != nil {
			t.Fatal(err)
		}
		lines := pictureOf(game.ID).draw(played.View(), true, rapid.SampledFrom(lang.All()).Draw(t, "language"))
		const titleAndGap = 2
		if widest(lines) >= usualWidth || len(lines)+titleAndGap+wordRows > usualHeight {
			t.Fatalf("too large:\n%s", strings.Join(lines, "\n"))
		}
		if view, ok := played.View().(*flying.View); ok {
			checkBoard(t, view, lines)
		}
	})
}

func checkBoard(t *rapid.T, view *flying.View, lines []string) {
	for _, line := range lines[1:8] { // The first three runs end in one column.
		if width(line) != 60 {
			t.Fatalf("%q is %d wide", line, width(line))
		}
	}
	given := letters(view.Seats)
	if len(slices.Compact(slices.Sorted(slices.Values(given)))) != len(given) || slices.Contains(given, 0) {
		t.Fatalf("letters %q", given)
	}
}

func TestChineseWrapsWithoutSpaces(t *testing.T) {
	got := wrap("按回车掷骰，按回车掷骰。", 11)
	if want := []string{"按回车掷", "骰，按回车", "掷骰。"}; !slices.Equal(got, want) { // No line starts with a comma.
		t.Errorf("%q, want %q", got, want)
	}
}

func TestOneVerbAsksOnlyForTheRival(t *testing.T) {
	view := &rules.Overview{Prompt: "Take a chip."}
	for seat := 2; seat <= 20; seat++ {
		view.Choices = append(view.Choices, rules.Choice{
			Move: rules.Verb("take").On(seat), Verb: "take", Rival: rules.Seat(seat), Label: fmt.Sprint("Take from Player ", seat),
		})
	}
	for typed, want := range map[string]rules.Move{"1\n": "take:2", "20\n\n 19 \r\n": "take:20", "PLAYER 7": "take:7"} {
		var out strings.Builder
		got, err := Open(strings.NewReader(typed), &out, true, lang.English).intent(view, nil)
		if got != want || err != nil || !strings.Contains(out.String(), "19: Take from Player 20.") {
			t.Errorf("%q: %q, %v after %s", typed, got, err, &out)
		}
	}
}
