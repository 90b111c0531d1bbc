package home_test

import (
	"strings"
	"testing"
	"time"

	"lcr/internal/files/settings"
	"lcr/internal/files/store"
	"lcr/internal/home/hometest"
	"lcr/internal/night/protocol"
)

func TestTwoIdleWindowsKeepEachOthersChanges(t *testing.T) {
	inHouse(t, func(t *testing.T, house *hometest.House) {
		first, second := openWithFamily(t, house), open(t, house)
		first.rename(0, "Anna")
		second.rename(1, "Bobby") // It has had no time to look.
		first.send(protocol.Request{Type: protocol.SetStake, Text: "$2"})
		pass(2 * time.Second)
		for _, w := range []*window{first, second, open(t, house)} {
			w.wantChairs("Anna Bobby Cy")
			w.wantNotices()
			if worth := w.table().Evening.Worth; worth != 200 {
				t.Errorf("a chip is worth %d", worth)
			}
		}
	})
}

func TestAChangedSettingWakesNoIdleWindow(t *testing.T) {
	inHouse(t, func(t *testing.T, house *hometest.House) {
		w := openWithFamily(t, house)
		w.playGame()
		pass(time.Second)
		w.wakes.Store(0)
		check(t, store.New(house.Dir).UpdateSettings(func(s *settings.Settings) { s.Muted = true }))
		if pass(time.Minute); w.wakes.Load() > 0 {
			t.Error("the window was woken")
		}
	})
}

func TestOnlyTheWindowThatPlaysHoldsAnything(t *testing.T) {
	inHouse(t, func(t *testing.T, house *hometest.House) {
		first := openWithFamily(t, house)
		second := open(t, house)
		want := func(held bool) {
			t.Helper()
			pass(2 * time.Second)
			if store.New(house.Dir).PartyHeldElsewhere() != held || (len(second.table().Saved) == 0) != held {
				t.Errorf("want held %t; the other window can continue %+v", held, second.table().Saved)
			}
		}
		first.start()
		first.roll()
		want(true)
		first.send(protocol.Request{Type: protocol.Next, On: true})
		want(false)
		first.send(protocol.Request{Type: protocol.Continue, Game: "lcr"})
		want(true)
		first.finish()
		pass(2 * time.Second)
		second.wantGames(1)
	})
}

func TestASecondWindowPlaysApartWhileTheFirstHosts(t *testing.T) {
	inHouse(t, func(t *testing.T, house *hometest.House) {
		host := openWithFamily(t, house)
		host.playGame()
		check(t, host.Invite(""))
		host.enter(house)

		second := open(t, house)
		if err := second.Invite(""); err == nil || !strings.Contains(err.Error(), "another window") || second.Status().OnBreak {
			t.Errorf("Invite gave %v, and the status is %+v", err, second.Status())
		}
		second.rename(0, "Zed")
		second.rename(1, "Yan")
		second.playGame()
		host.rename(2, "Cyd")
		pass(time.Minute)
		second.wantNotices("are not kept")
		second.wantChairs("Zed Yan Cy Di")

		second.start()
		second.roll()
		host.StopInviting()
		second.roll()
		if err := second.Invite(""); err == nil || !strings.Contains(err.Error(), "back to the menu") {
			t.Error(err)
		}
		second.send(protocol.Request{Type: protocol.Next, On: true})
		pass(2 * time.Second)
		for _, w := range []*window{host, second} {
			w.wantChairs("Ann Bob Cyd Di")
			w.wantGames(2)
			if saved := w.table().Saved; len(saved) != 1 || saved[0].Moves != 2 {
				t.Errorf("the saves are %+v", saved)
			}
		}
		check(t, second.Invite(""))
	})
}

func TestTwoWindowsAtOneGameKeepTheFirstsSaveAndBothResults(t *testing.T) {
	inHouse(t, func(t *testing.T, house *hometest.House) {
		first := openWithFamily(t, house)
		second := open(t, house)
		second.lag = time.Second // Each of its saves waits a moment for the lock.
		first.start()
		first.roll()
		second.start()
		second.roll()
		if !strings.Contains(second.Status().Unwritten.String(), "another copy") {
			t.Errorf("the status is %+v", second.Status())
		}
		second.finish()
		house.Kill(first.Home)
		pass(2 * time.Second)
		if saved := second.table().Saved; len(saved) != 1 || saved[0].Moves != 1 || !second.Status().Unwritten.Empty() {
			t.Errorf("the saves are %+v, and the status %+v", saved, second.Status())
		}
		second.send(protocol.Request{Type: protocol.Continue, Game: "lcr"})
		second.finish()
		open(t, house).wantGames(2)
	})
}
