package flows

import (
	"strconv"
	"strings"
	"testing"

	"lcr/game/gametest"
	"lcr/internal/screen/inspect"
	"lcr/internal/screen/ui"
)

// percents are the figures of the meter, in the order of the seats.
func percents(s inspect.Screen) (figures string) {
	for _, text := range s.Texts {
		if _, err := strconv.Atoi(strings.TrimSuffix(text.Text, "%")); err == nil && strings.HasSuffix(text.Text, "%") {
			figures += text.Text + " "
		}
	}
	return figures
}

func TestSetUpForecastsLengthAndChances(t *testing.T) {
	t.Parallel()
	w := open(t, "normal", gametest.Options{Live: new(gametest.Live)}) // The odds are sampled for a real time.
	w.Click("house-rules")
	w.WaitText("About a minute")
	w.Click("odds")
	w.WaitText("About 85 seconds; 9 in 10 end within 120.")
	w.Click("close", "close", "players-less", "house-rules", "odds")
	w.WaitText("37.2%")
	w.Click("close", "close")
	w.Fill("players", "20")
	w.Fill("chips", "99")
	w.Click("house-rules", "odds")
	w.WaitText(" hours; 9 in 10")
	w.Wait("rough chances", func(s inspect.Screen) bool { return strings.Count(percents(s), "%") >= 8 })
	w.Tidy()
}

func TestTheMeterMovesAndLeavesTheDiceAlone(t *testing.T) {
	t.Parallel()
	w := open(t, "instant", gametest.Options{Live: new(gametest.Live)}) // The odds are sampled for a real time.
	begin(w)
	w.Key(ui.Odds)
	before := percents(w.Wait("four chances", func(s inspect.Screen) bool {
		return strings.Count(percents(s), "%") == 4
	}))
	w.Tidy()
	w.Key(ui.Space)
	w.Wait("other chances", func(s inspect.Screen) bool { return percents(s) != before })
	w.Key(ui.AutoRoll)
	w.WaitScreen("victory")
	wantSeedsGame(t, w)

	w.Click("standings", "chances")
	w.WaitText(" turned it")
	w.Tidy()
	w.Key(ui.Back)
	w.WaitScreen("victory")

	path, _ := history(t, w)
	replay := gametest.Start(t, gametest.Options{
		Args: []string{"watch", path}, DataDir: w.DataDir, Live: new(gametest.Live),
	})
	replay.Wait("the meter in a replay", func(s inspect.Screen) bool { return s.Name == "replay" && percents(s) != "" })
	replay.Click("chart-2")
	replay.WaitText(" turned it")
	replay.Tidy()
}
