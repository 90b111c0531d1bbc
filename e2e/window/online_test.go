package window

import (
	"fmt"
	"net"
	"regexp"
	"strconv"
	"testing"

	"lcr/e2e/harness"
	"lcr/internal/rules/lcr"
	"lcr/internal/screen/inspect"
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

// keepAtScreen takes chairs from a party's screen, until so many are left.
func keepAtScreen(w *harness.Window, chairs int) {
	fill(w, "players", strconv.Itoa(chairs))
	w.Key("Escape")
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
	options := harness.Options{Args: []string{"--listen", address}, DataDir: t.TempDir()}
	host := open(t, "instant", options)
	fill(host, "name-1", "Ada")
	click(host, "tab-flying-chess", "open-host")
	link := address + "/#" + codeOn(host)
	keepAtScreen(host, 1)
	host.WaitText("Needs 1 more")
	host.Tidy()

	friend := open(t, "instant", harness.Options{Args: []string{"--name", "Ben"}})
	click(friend, "more", "open-join")
	fill(friend, "address", link)
	friend.Key("Return")
	friend.WaitText("Waiting for the host")
	host.WaitText("Ben")
	host.Tidy()
	host.Click("start")
	friend.WaitText("Ada to roll")
	host.WaitScreen("flying-chess")
	click(host, "people", "turn-time")
	host.Tidy()
	host.Click("close")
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
	host.Tidy()
	host.Click("resume-party")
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
	host.WaitText("Ben starts")
	host.Click("again")
	friend.WaitText("Ben to roll")

	click(host, "pause", "menu", "yes")
	host.WaitScreen("flying-chess-setup")
	friend.WaitScreen("disconnected")
	host.Click("open-host")
	if again := address + "/#" + codeOn(host); again != link {
		t.Errorf("the link was %s, and is %s", link, again)
	}
}

func TestABigScreenShowsLottoAndItsThemeReachesADesktop(t *testing.T) {
	address := freeAddress(t)
	screen := open(t, "normal", harness.Options{Args: []string{"--listen", address, "--theme", codedTheme(t)}})
	click(screen, "tab-lotto", "open-host")
	screen.WaitText("Needs 2 more")

	guest := harness.Start(t, harness.Options{
		Args: []string{"--join", address, "--name", "Ben"}, ScreenWidth: 800, ScreenHeight: 600,
	})
	guest.WaitScreen("lobby")
	if grid := readGrid(guest, "lobby"); len(grid) != 15 {
		t.Errorf("the guest's grid shows %d of the host's pictures", len(grid))
	}
	guest.Click("enter")
	screen.WaitText("Ben")
	click(screen, "add", "chair-2", "easy", "close", "start")
	guest.WaitControl("piece")
	screen.WaitText("Numbers called")
	screen.Tidy()
}

func TestHostingDotsToWin(t *testing.T) {
	address := freeAddress(t)
	host := open(t, "instant", harness.Options{Args: []string{"--listen", address}})
	host.Click("open-host")
	link := address + "/#" + codeOn(host)
	keepAtScreen(host, 2)
	click(host, "house-rules", "dotsToWin")
	host.Tidy()
	host.Click("close")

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
