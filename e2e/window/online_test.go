package window

import (
	"fmt"
	"net"
	"regexp"
	"testing"

	"lcr/e2e/harness"
	"lcr/internal/inspect"
	"lcr/internal/rules/lcr"
)

func freeAddress(t *testing.T) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	must(t, listener.Close())
	return listener.Addr().String()
}

func codeOn(w *harness.Window) string {
	return regexp.MustCompile(`Code (\w{6})`).FindStringSubmatch(fmt.Sprint(w.WaitText("Code ").Texts))[1]
}

// takeTurn rolls or chooses at a window whose turn it is.
func takeTurn(w *harness.Window) {
	switch s := w.Screen(); {
	case control(s, "choice-1").ID != "":
		w.Key("1")
	case control(s, "roll").Label == "Roll" && !control(s, "roll").Disabled:
		w.Key("space")
	}
}

func TestAFriendsDesktopPlaysOnAfterTheHostIsKilled(t *testing.T) {
	address := freeAddress(t)
	options := harness.Options{Args: []string{"--listen", address, "--name", "Ada"}, DataDir: t.TempDir()}
	host := open(t, "instant", options)
	host.Click("open-host")
	host.Click("game-flying-chess")
	host.Click("private")
	host.Tidy()
	host.Click("start")
	link := address + "/#" + codeOn(host)

	friend := open(t, "instant", harness.Options{Args: []string{"--name", "Ben"}})
	click(friend, "more", "open-join")
	fill(friend, "address", link)
	friend.Key("Return")
	friend.WaitText("Waiting for the creator")
	host.WaitText("Ben")
	host.Tidy()
	host.Click("start")
	friend.WaitText("Ada to roll")
	friend.WaitText("s for this turn")
	host.Click("pause")
	host.Tidy()
	host.Click("break")
	friend.WaitText("Paused for everyone")
	host.Wait("Roll to be shut", func(s inspect.Screen) bool { return control(s, "roll").Disabled })
	host.Click("pause")
	host.Click("break")
	host.Click("roll")
	friend.WaitText("Ada flies")

	host.Kill()
	friend.WaitText("Redialling")
	host = open(t, "instant", options)
	host.Click("open-host")
	host.Click("start")
	host.WaitScreen("flying-chess")
	friend.Wait("the link to be back", func(s inspect.Screen) bool { return !harness.HasText(s, "Redialling") })
	host.Tidy()

	untilVictory(t, host, func() {
		takeTurn(host)
		takeTurn(friend)
	})
	friend.WaitScreen("victory")
	_, hosts := history(t, host)
	if _, friends := history(t, friend); fmt.Sprint(hosts.Moves) != fmt.Sprint(friends.Moves) {
		t.Errorf("the host's record has %q, the friend's %q", hosts.Moves, friends.Moves)
	}
	host.Click("rematch")
	friend.Click("rematch")
	friend.WaitScreen("gathering")
}

func TestABigScreenShowsLottoAndItsThemeReachesADesktop(t *testing.T) {
	address := freeAddress(t)
	screen := open(t, "normal", harness.Options{Args: []string{"--listen", address, "--theme", codedTheme(t)}})
	screen.Click("open-host")
	screen.Click("game-lotto")
	screen.Click("big-screen")
	screen.Click("start")
	screen.WaitText("Nobody is here yet")

	guest := harness.Start(t, harness.Options{
		Args: []string{"--join", address, "--name", "Ben"}, ScreenWidth: 800, ScreenHeight: 600,
	})
	guest.WaitScreen("lobby")
	if grid := readGrid(guest); len(grid) != 15 {
		t.Errorf("the guest's grid shows %d of the host's pictures", len(grid))
	}
	guest.Click("enter")
	screen.WaitText("Ben")
	screen.Click("add-bot")
	screen.Click("start")
	guest.WaitControl("piece")
	screen.WaitText("Last calls")
	screen.Tidy()
}

func TestHostingDotsToWin(t *testing.T) {
	address := freeAddress(t)
	host := open(t, "instant", harness.Options{Args: []string{"--listen", address, "--name", "Ada"}})
	host.Click("open-host")
	host.Click("dotsToWin")
	host.Tidy()
	host.Click("start")
	link := address + "/#" + codeOn(host)
	host.Click("add-bot")

	friend := harness.Start(t, harness.Options{
		Args:        []string{"--game", "flying-chess", "--join", link, "--name", "Ben", "--speed", "instant"},
		ScreenWidth: 800, ScreenHeight: 600,
	})
	friend.WaitText("Dots to win")
	friend.Tidy()
	host.WaitText("Ben")
	host.Click("start")
	untilVictory(t, host, func() {
		takeTurn(host)
		takeTurn(friend)
	})
	friend.WaitScreen("victory")
	if _, game := history(t, friend); !game.Options.On(lcr.DotsKey) {
		t.Errorf("the record's options are %v", game.Options)
	}
}
