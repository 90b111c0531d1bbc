package flows

import (
	"fmt"
	"net"
	"regexp"
	"strconv"
	"testing"

	"lcr/e2e/harness"
	"lcr/game/gametest"
	"lcr/internal/rules/lcr"
	"lcr/internal/screen/inspect"
	"lcr/internal/screen/ui"
)

func freeAddress(t *testing.T) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	must(t, listener.Close())
	return listener.Addr().String()
}

func codeOn(w *gametest.User) string {
	return regexp.MustCompile(`Code (\w{6})`).FindStringSubmatch(fmt.Sprint(w.WaitText("Code ").Texts))[1]
}

// keepAtScreen takes chairs from a party's screen, until so many are left.
func keepAtScreen(w *gametest.User, chairs int) {
	w.Fill("players", strconv.Itoa(chairs))
	w.Key(ui.Back)
}

// takeTurn rolls or chooses at a window whose turn it is.
func takeTurn(w *gametest.User) {
	switch {
	case w.Offers("choice-1"):
		w.Key("1")
	case w.Offers("roll"):
		w.Key(ui.Space)
	}
}

func TestAFriendsDesktopPlaysOnAfterTheHostStops(t *testing.T) {
	t.Parallel()
	address := freeAddress(t)
	live := new(gametest.Live)
	options := gametest.Options{Args: []string{"--speed", "instant"}, Live: live, Listen: address, DataDir: t.TempDir()}
	host := open(t, "instant", options)
	host.Fill("name-1", "Ada")
	host.Click("tab-flying-chess", "open-host")
	link := address + "/#" + codeOn(host)
	keepAtScreen(host, 1)
	host.WaitText("This game needs 2 players")
	host.Tidy()

	friend := open(t, "instant", gametest.Options{Live: live, Args: []string{"--name", "Ben"}})
	friend.Click("more", "open-join")
	friend.Fill("address", link)
	friend.Key(ui.Confirm)
	friend.Click("somebody")
	friend.WaitText("Waiting for the host")
	host.WaitText("Ben")
	host.Tidy()
	host.Click("start")
	friend.WaitText("Ada to roll")
	host.WaitScreen("flying-chess")
	host.Click("people", "turn-time")
	host.Tidy()
	host.Click("close")
	friend.WaitText("s for this turn")
	host.Click("pause")
	host.Tidy()
	host.Click("break")
	friend.WaitText("Paused for everyone")
	host.Wait("Roll to be shut", func(s inspect.Screen) bool { return control(s, "roll").Disabled })
	host.Click("pause", "break")
	host.Click("roll")
	friend.WaitText("Ada flies")

	host.Close()
	friend.WaitText("The host is taking a break.")
	host = gametest.Start(t, options)
	host.Tidy()
	host.Click("resume-party")
	host.WaitScreen("flying-chess")
	friend.Wait("the link to be back", func(s inspect.Screen) bool { return !harness.HasText(s, "taking a break") })
	host.Tidy()

	untilVictory(host, func() {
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

	host.Click("pause", "menu")
	host.WaitScreen("flying-chess-party")
	host.Click("stop-inviting", "yes")
	host.WaitScreen("flying-chess-setup")
	friend.WaitScreen("disconnected")
	host.Click("open-host")
	if again := address + "/#" + codeOn(host); again != link {
		t.Errorf("the link was %s, and is %s", link, again)
	}
}

func TestHostingDotsToWin(t *testing.T) {
	t.Parallel()
	address := freeAddress(t)
	live := new(gametest.Live)
	host := open(t, "instant", gametest.Options{Live: live, Listen: address})
	host.Click("open-host")
	link := address + "/#" + codeOn(host)
	host.Fill("name-1", "Ada") // A chair without a name would give way to the friend.
	host.Fill("name-2", "Cy")
	keepAtScreen(host, 2)
	host.Click("house-rules", "dotsToWin")
	host.Tidy()
	host.Click("close")

	friend := gametest.Start(t, gametest.Options{
		Args: []string{"--game", "flying-chess", "--join", link, "--name", "Ben", "--speed", "instant"}, Live: live,
	})
	friend.Click("somebody")
	friend.WaitText("Dots to win")
	friend.Tidy()
	host.WaitText("Ben")
	host.Click("start")
	untilVictory(host, func() {
		takeTurn(host)
		takeTurn(friend)
	})
	friend.WaitScreen("victory")
	if _, game := history(t, friend); !game.Options.On(lcr.DotsKey) {
		t.Errorf("the record's options are %v", game.Options)
	}
}

func TestABigScreenShowsLotto(t *testing.T) {
	t.Parallel()
	address, live := freeAddress(t), new(gametest.Live)
	screen := open(t, "normal", gametest.Options{Live: live, Listen: address})
	screen.Click("tab-lotto", "house-rules", "race", "close", "open-host")
	screen.Fill("players", "0")
	screen.WaitText("This game needs 2 players")

	guest := openLotto(t, live, "Ben", "--join", address)
	guest.Fill("code", codeOn(screen))
	guest.Click("enter-code")
	screen.WaitText("Ben")
	screen.Click("add", "chair-2", "easy", "close", "start")
	guest.WaitControl("piece")
	screen.WaitText("Numbers called")
	screen.Tidy()
}
