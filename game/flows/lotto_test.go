package flows

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"lcr/e2e/harness"
	"lcr/game/gametest"
	"lcr/game/room"
	"lcr/internal/network/server"
	"lcr/internal/night/lobby"
	"lcr/internal/screen/inspect"
	"lcr/internal/screen/ui"
)

// onOffer is the piece that can be claimed, if any, and the seconds left of its call.
func onOffer(s inspect.Screen) (piece string, left float64) {
	if c := control(s, "piece"); !c.Disabled && !harness.HasText(s, "Taken by") {
		piece = c.Label
	}
	for _, text := range s.Texts {
		if number, ok := strings.CutSuffix(text.Text, " s"); ok {
			left, _ = strconv.ParseFloat(number, 64) // Any other text leaves 0.
		}
	}
	return piece, left
}

func openLotto(t *testing.T, live *gametest.Live, name string, args ...string) *gametest.User {
	t.Helper()
	return gametest.Start(t, gametest.Options{
		Args: append([]string{"--game", "lotto", "--name", name, "--seed", "1"}, args...), Live: live,
	})
}

// serveLotto runs a server on loopback, whose games start at once.
func serveLotto(t *testing.T, interval time.Duration) *server.Server {
	t.Helper()
	limits := lobby.Defaults()
	limits.PieceInterval, limits.StartDelay, limits.EndDelay = interval, 0, 10*time.Minute
	running, err := server.Start(server.Config{Addr: "127.0.0.1:0", DataDir: t.TempDir(), Dice: new(uint64(1)), Lobby: limits})
	must(t, err)
	t.Cleanup(func() { running.Close() })
	return running
}

// gridOf waits for the card of a window in a lobby, and gives its numbers.
func gridOf(w *gametest.User) map[string]bool {
	session := w.Scene.(*room.Room).Session()
	w.Wait("a grid", func(inspect.Screen) bool { return session.Grid != nil })
	grid := map[string]bool{}
	for _, row := range session.Grid {
		for _, number := range row {
			grid[strconv.Itoa(number)] = true
		}
	}
	return grid
}

// waitFresh waits for a call that has just rolled in, and whose piece is wanted.
func waitFresh(w *gametest.User, wanted func(piece string) bool) {
	before := control(w.Screen(), "piece").Label
	w.Wait("a wanted piece", func(s inspect.Screen) bool {
		piece, _ := onOffer(s)
		return piece != "" && piece != before && wanted(piece)
	})
}

// quickBots goes from the start screen into a game, and returns the grid.
func quickBots(t *testing.T) (*gametest.User, map[string]bool) {
	t.Helper()
	w := openLotto(t, nil, "Ada")
	w.WaitScreen("lotto-setup")
	w.Click("house-rules", "race", "close")
	w.Tidy()
	w.Key(ui.Confirm)
	first := gridOf(w)
	w.Click("new-grid") // It holds the countdown.
	w.Wait("another grid", func(inspect.Screen) bool { return !maps.Equal(gridOf(w), first) })
	w.Click("quick")
	w.Tidy()
	w.Click("start")
	return w, gridOf(w)
}

func TestLottoClaimsTakeTwoPressesOnOneCall(t *testing.T) {
	flow(t, func(t *testing.T) {
		w, grid := quickBots(t)
		w.Wait("the end of a call", func(s inspect.Screen) bool {
			_, left := onOffer(s)
			return control(s, "piece").Label != "" && left < 0.15
		})
		w.Key(ui.Space)
		w.Wait("the next call", func(s inspect.Screen) bool { piece, left := onOffer(s); return piece != "" && left > 0.5 })
		w.Key(ui.Space)
		w.Wait("the end of that call", func(s inspect.Screen) bool {
			if w.Shows("Ada takes") || w.Shows("Ada claims") || w.Shows("Ada is beaten") {
				t.Fatalf("single presses made a claim: %+v", s.Texts)
			}
			_, left := onOffer(s)
			return left < 0.5
		})

		for _, claim := range []func(){func() { w.Click("piece", "piece") }, func() { w.Key(ui.Space, ui.Space) }} {
			waitFresh(w, func(piece string) bool { return grid[piece] })
			claim()
			w.WaitText("Taken by Ada")
		}
		w.Tidy()
		waitFresh(w, func(piece string) bool { return !grid[piece] })
		w.Key(ui.Space, ui.Space)
		w.WaitText("Ada claims the piece wrongly, and loses the last one won.")
	})
}

func TestLottoPausesAndRestarts(t *testing.T) {
	flow(t, func(t *testing.T) {
		w, _ := quickBots(t)
		piece := w.WaitControl("piece").Label
		w.Key(ui.Back)
		w.WaitScreen("paused")
		w.Watch(5 * time.Second)
		w.Key(ui.Back)
		if got := control(w.WaitScreen("lotto"), "piece").Label; got != piece {
			t.Errorf("paused on piece %s, and resumed on %s", piece, got)
		}
		w.Key(ui.Back)
		w.Click("restart", "yes")
		w.WaitText("Starting in")
	})
}

func TestTwoWindowsPlayLottoThroughOneServer(t *testing.T) {
	t.Parallel()
	live, address := new(gametest.Live), serveLotto(t, 200*time.Millisecond).Addr().String()
	ada := openLotto(t, live, "Ada", "--join", address)
	ben := openLotto(t, live, "Ben")
	joinByTyping(ben, address)
	grids := map[*gametest.User]map[string]bool{ada: gridOf(ada), ben: gridOf(ben)}
	ada.WaitText("Ben")
	ada.Click("game-name")
	ada.Type("Friday")
	ada.Key(ui.Confirm)
	ada.WaitText("Waiting for a rival")
	ben.WaitText("Friday")
	ben.Click("game-1", "enter")

	untilVictory(ada, func() {
		for w, grid := range grids {
			if piece, left := onOffer(w.Screen()); grid[piece] && left > 0 {
				w.Key(ui.Space, ui.Space)
			}
		}
	})
	var replays [][]byte
	for w := range grids {
		w.WaitText("60 points")
		w.Tidy()
		w.Click("standings")
		w.WaitText("boxes 15 + lines 15 + card 30 = 60")
		w.Tidy()
		path, _ := history(t, w)
		replays = append(replays, replayJSON(t, path))
	}
	var end struct {
		Over  bool
		Seats []struct{ Score int }
	}
	must(t, json.Unmarshal(replays[0], &end))
	if !bytes.Equal(replays[0], replays[1]) || !end.Over ||
		len(end.Seats) != 2 || max(end.Seats[0].Score, end.Seats[1].Score) != 60 {
		t.Errorf("the histories replay as %s and %s", replays[0], replays[1])
	}
}

func joinByTyping(w *gametest.User, address string) {
	w.Click("join", "address")
	w.Type(address)
	w.Key(ui.Confirm)
}

func TestHostingLotto(t *testing.T) {
	t.Parallel()
	live := new(gametest.Live)
	w := openLotto(t, live, "Ada")
	w.Click("host")
	w.Fill("max-players", "1")
	w.Key(ui.Confirm)
	w.WaitText("From 2")
	w.WaitScreen("open-lobby")
	w.Tidy()
	w.Fill("max-players", "2")
	w.Key(ui.Confirm)
	w.WaitScreen("lobby")
	address := regexp.MustCompile(`127\.0\.0\.1:\d+`).FindString(fmt.Sprint(w.WaitText("127.0.0.1:").Texts))
	w.Tidy()
	openLotto(t, live, "Ben", "--join", address).WaitText("Ada")
	w.WaitText("Ben")
	w.Click("create")
	w.WaitText("the game closes in")
	w.Tidy()
}

func TestLottoShowsThatItRedials(t *testing.T) {
	t.Parallel()
	running := serveLotto(t, time.Second)
	address := running.Addr().String()
	live := new(gametest.Live)
	w := openLotto(t, live, "Ada", "--join", address)
	w.WaitControl("create") // The lobby is open, so there is a connection to lose.
	w.WaitText("Ada")
	running.Close()
	w.WaitText("Redialling")
	w.Tidy()
}

func TestLottoTellsOfAWrongAddress(t *testing.T) {
	t.Parallel()
	other := httptest.NewServer(http.NotFoundHandler())
	defer other.Close()
	live := new(gametest.Live)
	w := openLotto(t, live, "Ada")
	joinByTyping(w, other.Listener.Addr().String())
	w.WaitText("it is not an LCR server")
	w.Tidy()
	w.Click("back")
	w.WaitScreen("lotto-setup")
}
