package game_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"lcr/game/gametest"
	"lcr/internal/screen/ui"
)

func TestTheInvitationFollowsTheNetworkAndAdvisesWhileNobodyComes(t *testing.T) {
	atHome(t, func(e *evening) {
		advises := func() bool { return strings.Contains(fmt.Sprint(e.Words()), "Nobody yet?") }
		after := func(seconds int) { e.Frame(time.Duration(seconds)*time.Second, ui.Input{}); e.Pass(0) }
		e.house.MoveTo("192.0.0.2")
		e.Click("open-host")
		e.WantText("No network")

		e.house.MoveTo("192.168.1.20")
		after(4)
		e.WantText("192.168.1.20:7777")
		after(40)
		e.want("advice after 40 s", advises(), false)
		after(6)
		e.want("advice after 46 s", advises(), true)
		e.house.Phone("Eve")
		after(1)
		e.want("advice after a visit", advises(), false)

		e.house.MoveTo("172.20.10.2")
		after(4)
		e.WantText("172.20.10.2:7777")
		after(46)
		e.want("advice at a new address", advises(), true)
	})
}

func TestThePosterTakesAPublicLinkAndStaysLocal(t *testing.T) {
	atHome(t, func(e *evening) {
		e.Click("open-host", "qr-code")
		e.Type("public-link", "not a link")
		e.WantText("That is not a web address.")
		e.Type("public-link", "Den.example")
		e.WantText("127.0.0.1:7777")
		e.Click("close")
		e.want("the setting", e.App.Stage.Settings.PublicLink, "https://den.example")
	})
}

func TestADesktopThatJoinsByAddressIsAskedForTheCode(t *testing.T) {
	live := new(gametest.Live)
	host := gametest.Start(t, gametest.Options{Live: live, Args: []string{"--speed", "instant", "--lang", "de"}})
	host.Click("open-host", "qr-code")
	host.WaitScreen("invitation")
	host.Tidy()
	address := host.App.Home.Status().Addresses[0]
	friend := gametest.Start(t, gametest.Options{Live: live, Args: []string{"--speed", "instant", "--name", "Ben", "--join", address}})
	friend.WaitScreen("code")
	friend.Tidy()
	friend.Type("LLLLLL")
	friend.Key(ui.Confirm)
	friend.WaitText("No game has that code.")
	friend.Fill("code", strings.ToLower(host.Table().Code))
	friend.Key(ui.Confirm)
	friend.WaitText("Waiting for the host")
}
