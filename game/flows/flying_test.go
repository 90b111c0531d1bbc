package flows

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"lcr/e2e/harness"
	"lcr/game/gametest"
	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/rules/flying"
	"lcr/internal/screen/inspect"
	"lcr/internal/screen/ui"
)

// flyingSeed gives short games, with several wheels, for the choices that these tests make.
const flyingSeed = 52770

// twin is the window's game with no window, to say what the screen should show.
func twin(t *testing.T, names ...string) *table.Table {
	t.Helper()
	setup := table.Setup{Game: flying.ID}
	for _, name := range names {
		setup.Players = append(setup.Players, table.Player{Name: name})
	}
	game, err := table.New(setup, table.NewDice(new(uint64(flyingSeed))))
	must(t, err)
	return game
}

func step(t *testing.T, game *table.Table, intent rules.Move) {
	t.Helper()
	view := game.View().Common()
	_, err := game.Do(table.Command{Seat: view.Turn, Intent: intent, Turn: view.Moves})
	must(t, err)
}

// waitPosition waits for the game's prompt, and for each player's square.
func waitPosition(w *gametest.User, game *table.Table) {
	view := game.View().(*flying.View)
	w.Wait("the position before: "+view.Prompt, func(s inspect.Screen) bool {
		return harness.HasText(s, view.Prompt) && !slices.ContainsFunc(view.Seats, func(seat flying.SeatView) bool {
			// A pin draws its square, then as much of its name as fits.
			name := slices.IndexFunc(s.Texts, func(text inspect.Text) bool {
				start, shortened := strings.CutSuffix(text.Text, "…")
				return text.Text == seat.Name || shortened && strings.HasPrefix(seat.Name, start)
			})
			return name < 1 || s.Texts[name-1].Text != strconv.Itoa(seat.Square)
		})
	})
}

func TestTabsLeadBetweenTheGames(t *testing.T) {
	flow(t, func(t *testing.T) {
		w := open(t, "instant", gametest.Options{})
		w.Click("tab-flying-chess")
		w.WaitScreen("flying-chess-setup")
		w.WaitLabel("players", "4")
		w.Click("chair-2")
		for _, level := range []string{"easy", "expert", "person"} {
			w.Click(level)
			waitSelected(w, level)
		}
		w.Click("close", "how")
		w.Tidy()
		w.Click("close", "tab-lcr")
		w.WaitScreen("lcr-setup")
	})
}

func TestFlyingSetupRefusesBesideTheField(t *testing.T) {
	flow(t, func(t *testing.T) {
		w := openFlying(t, 2)
		wantRefusals(t, w, "flying-chess-setup", []refusal{
			{"players", "21", "from 2 to 20", "2"},
			{"name-1", "HOPPER", "This name is taken", "Al"},
			{"name-2", "AL", "This name is taken", "B"},
		})
		w.Key(ui.Confirm)
		waitPosition(w, twin(t, "Al", "B"))
	})
}

func TestWholeFlyingGameByKeyboardAndByMouse(t *testing.T) {
	t.Parallel()
	keys := map[string]ui.Action{"start": ui.Confirm, "roll": ui.Space, "choice-1": "1", "choice-2": "2",
		"choice-back": ui.Back}
	for name, press := range map[string]func(w *gametest.User, id string){
		"keyboard": func(w *gametest.User, id string) { w.Key(keys[id]) },
		"mouse":    func(w *gametest.User, id string) { w.Click(id) },
	} {
		t.Run(name, func(t *testing.T) {
			flow(t, func(t *testing.T) {
				w, game := openFlying(t, 3), twin(t, "Rusty", "Hopper", "Hoot")
				press(w, "start")
				if wheels := playFlying(t, w, game, func(id string) { press(w, id) }); wheels < 2 {
					t.Errorf("%d wheels are too few to try a swap and a bomb", wheels)
				}
				wantReplayAgrees(t, w, w.WaitScreen("victory"))
				if _, r := history(t, w); !slices.Equal(r.Moves, game.Record().Moves) {
					t.Errorf("the moves were %q, want %q", r.Moves, game.Record().Moves)
				}
			})
		})
	}
}

// playFlying plays three seats to the end. At the wheels it takes turns to
// bomb the second rival and to swap with the first, each after a change of mind.
func playFlying(t *testing.T, w *gametest.User, game *table.Table, press func(id string)) (wheels int) {
	t.Helper()
	for !game.Status().Over {
		waitPosition(w, game)
		choices := game.View().Common().Choices
		if len(choices) == 0 {
			press("roll")
			step(t, game, table.Roll)
			continue
		}
		wheels++
		pick, other, choice := "choice-1", "choice-2", choices[0]
		if wheels%2 == 1 {
			pick, other, choice = other, pick, choices[3]
		}
		for _, id := range []string{other, "choice-back", pick, pick} {
			press(id)
		}
		step(t, game, choice.Move)
	}
	return wheels
}

func rollToWheel(t *testing.T, game *table.Table) {
	t.Helper()
	for len(game.View().Common().Choices) == 0 {
		step(t, game, table.Roll)
	}
}

func TestAutoRollStopsAtAWheelWhereOtherKeysAreRefused(t *testing.T) {
	flow(t, func(t *testing.T) {
		w, game := openFlying(t, 2), twin(t, "Rusty", "Hopper")
		w.Key(ui.Confirm, ui.AutoRoll)
		rollToWheel(t, game)
		waitPosition(w, game)
		w.Watch(watch)
		waitPosition(w, game)
		for _, key := range []ui.Action{"3", "x", ui.Space, ui.Confirm} {
			w.Key(key)
			w.WaitText("Click your choice, or press 1 or 2.")
		}
		w.Key("2")
		step(t, game, game.View().Common().Choices[1].Move)
		rollToWheel(t, game)
		waitPosition(w, game)
	})
}

func TestAGameFollowsAChangeOfLanguage(t *testing.T) {
	flow(t, func(t *testing.T) {
		w, game := openFlying(t, 2), twin(t, "Fuchsi", "Hüpfer") // Unnamed chairs follow the language too.
		w.Key(ui.Confirm, ui.Space)
		game.Speak("de")
		first, err := game.PlayTurn()
		must(t, err)
		w.WaitText("Hopper to roll")
		w.Click("pause", "settings", "settings-game", "language", "language-de", "close", "close")
		w.WaitText("Fliegerrennen")
		w.Click("resume")
		w.WaitText(first.Events[len(first.Events)-1].Text)
		w.WaitText(first.View.Common().Prompt)
		w.Click("roll")
		step(t, game, table.Roll)
		w.WaitText(game.View().Common().Prompt)
		w.Click("moves")
		w.WaitText(first.Events[0].Text)
	})
}

func TestFlyingIsTidyWithWideNamesInASmallWindow(t *testing.T) {
	flow(t, func(t *testing.T) {
		w := openFlying(t, 4)
		var names []string
		for i, initials := range []string{"WW", "WM", "MW", "MM"} {
			names = append(names, initials+strings.Repeat("W", 14))
			w.Click("name-" + strconv.Itoa(i+1))
			w.Key(ui.SelectAll)
			w.Type(names[i])
		}
		w.Tidy()
		w.Key(ui.Confirm, ui.Confirm)
		for game := twin(t, names...); !game.Status().Over; {
			waitPosition(w, game)
			w.Tidy()
			choices := game.View().Common().Choices
			if len(choices) == 0 {
				w.Key(ui.Space)
				step(t, game, table.Roll)
				continue
			}
			for _, key := range []ui.Action{"x", "1", "3"} {
				w.Key(key)
				w.Tidy()
			}
			step(t, game, choices[2].Move)
		}
		w.WaitScreen("victory")
		w.Tidy()
	})
}

// openFlying starts on the game's set-up, with so many players.
func openFlying(t *testing.T, players int) *gametest.User {
	t.Helper()
	w := start(t, "--game", "flying-chess", "--seed", strconv.Itoa(flyingSeed), "--speed", "instant")
	w.WaitScreen("flying-chess-setup")
	for range flying.MaxPlayers - players {
		w.Click("players-less")
	}
	return w
}

func TestTheHostMovesPeopleBetweenCrewsAndTheRollerOutlastsQuit(t *testing.T) {
	flow(t, func(t *testing.T) {
		dir := t.TempDir()
		w := open(t, "instant", gametest.Options{DataDir: dir})
		w.Click("tab-flying-chess")
		w.Fill("players", "12")
		w.Click("deal-crews")
		moveToCrew(w, "member-1", "crew-3")
		moveToCrew(w, "member-2", "crew-3")
		w.WaitText("Rusty's crew")
		w.Click("start")
		w.WaitText("Rusty to roll the die.")
		for !w.Shows("Hopper to roll the die.") {
			takeTurn(w)
		}
		w.Close()

		w = gametest.Start(t, gametest.Options{DataDir: dir})
		w.Click("tab-flying-chess")
		w.WaitText("These crews are for a new game")
		w.Tidy()
		w.Click("continue")
		w.WaitText("Hopper to roll the die.")
	})
}

// moveToCrew moves somebody to a crew, by way of another if the deal has put them there already.
func moveToCrew(w *gametest.User, member, crew string) {
	w.Click(member)
	w.WaitText("which crew?")
	if !w.Offers(crew) {
		w.Click("crew-1", member)
	}
	w.Click(crew)
}

func TestACrewsWinNamesItsMembers(t *testing.T) {
	flow(t, func(t *testing.T) {
		w := openFlying(t, 4)
		w.Fill("players", "8")
		w.Click("start")
		for !w.Offers("again") {
			takeTurn(w)
		}
		screen := w.WaitScreen("victory")
		_, r := history(t, w)
		if !slices.ContainsFunc(r.Crews, func(crew []record.Member) bool {
			return harness.HasText(screen, crew[0].Name+" and "+crew[1].Name+" win!")
		}) {
			t.Errorf("no crew is named in %v", screen.Texts)
		}
	})
}
