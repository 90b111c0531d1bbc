package window

import (
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"

	"lcr/e2e/harness"
)

func TestASeededGameByKeyAndMouseIsThatOfTheTerminal(t *testing.T) {
	t.Parallel()
	w := open(t, "instant", harness.Options{})
	fill(w, "name-1", "Ada")
	w.Key("Return") // It ends the name.
	begin(w)
	w.WaitText("Ada to roll 3 dice")
	w.Tidy()
	prompts := script(t)
	for move, prompt := range prompts {
		w.WaitText(strings.Replace(prompt, "Rusty", "Ada", 1))
		if move%2 == 0 {
			w.Key("space")
		} else {
			w.Click("roll")
		}
	}
	w.WaitScreen("victory")

	terminal := t.TempDir()
	play := exec.Command(harness.Binary(t), "play", "lcr", "--data-dir", terminal,
		"--seed", strconv.Itoa(seed), "--players", "Ada,Hopper,Hoot,Misty")
	play.Stdin = strings.NewReader(strings.Repeat("\n", len(prompts)))
	must(t, play.Run())
	if got, want := history(t, w.DataDir).Moves, history(t, terminal).Moves; !slices.Equal(got, want) {
		t.Errorf("the window played %q, and the terminal %q", got, want)
	}
}
