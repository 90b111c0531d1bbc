package home_test

import (
	"errors"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"lcr/internal/files/store"
	"lcr/internal/files/theme"
	"lcr/internal/home"
	"lcr/internal/home/hometest"
	"lcr/internal/network/client"
	"lcr/internal/night/protocol"
)

func wantBreak(t *testing.T, phone *hometest.Phone) {
	t.Helper()
	if link, reason := phone.Link(); link != client.Redialling || reason.String() != "The host is taking a break." {
		t.Errorf("the phone's link is %d: %q", link, reason)
	}
}

func TestEveryKindOfStopIsABreak(t *testing.T) {
	for _, killed := range []bool{false, true} {
		inHouse(t, func(t *testing.T, house *hometest.House) {
			w := openWithFamily(t, house)
			check(t, w.Invite(""))
			phone := w.enter(house)
			w.playGame(phone)
			for w.start(); w.moves() < 4; {
				w.roll(phone)
			}
			if killed {
				house.Kill(w.Home)
			} else {
				w.Close()
				wantBreak(t, phone)
			}

			pass(time.Hour)
			w = open(t, house)
			if status := w.Status(); !status.OnBreak || status.Inviting || phone.Redial() {
				t.Fatalf("before Resume: %+v", status)
			}
			check(t, w.Resume(""))
			phone.Redial()
			if status := w.Status(); status.OnBreak || !status.Inviting || w.table().Phase != protocol.Playing || w.moves() != 4 {
				t.Fatalf("after Resume: %+v", status)
			}
			w.finish(phone)
			w.wantChairs("Ann Bob Cy Di")
			w.wantGames(2)
			if _, err := os.Stat(filepath.Join(house.Dir, "tables.db")); err == nil || phone.Session.Seat() == 0 {
				t.Errorf("tables.db: %v; the phone has seat %d", err, phone.Session.Seat())
			}
		})
	}
}

func TestABreakIsCountedFromTheClose(t *testing.T) {
	inHouse(t, func(t *testing.T, house *hometest.House) {
		w := openWithFamily(t, house)
		check(t, w.Invite(""))
		w.enter(house)
		pass(4 * time.Hour)
		w.Close()
		if pass(4 * time.Hour); !open(t, house).Status().OnBreak {
			t.Error("the guests are forgotten")
		}
	})
}

func TestNotNowEndsABreakForGood(t *testing.T) {
	inHouse(t, func(t *testing.T, house *hometest.House) {
		w := openWithFamily(t, house)
		check(t, w.Invite(""))
		w.enter(house)
		house.Kill(w.Home)
		w = open(t, house)
		w.StopInviting()
		if w.Status().OnBreak || open(t, house).Status().OnBreak {
			t.Error("the break goes on")
		}
	})
}

func TestPhonesCanBeInvitedAndSentAwayManyTimesInOneGame(t *testing.T) {
	inHouse(t, func(t *testing.T, house *hometest.House) {
		w := openWithFamily(t, house)
		check(t, w.Invite(""))
		phone := w.enter(house)
		w.start()
		for range 3 {
			ungreeted := house.Phone("Eve")
			w.StopInviting()
			for _, sentAway := range []*hometest.Phone{phone, ungreeted} {
				if link, _ := sentAway.Link(); link != client.Failed || sentAway.Redial() {
					t.Fatalf("%s's link is %d", sentAway.Name, link)
				}
			}
			if status := w.Status(); status.Inviting || status.Addresses != nil {
				t.Errorf("%+v", status)
			}
			w.roll()
			check(t, w.Invite(""))
			phone.Redial()
			phone.Send(protocol.Request{Type: protocol.Enter, Code: w.table().LinkCode()})
			if phone.Table() == nil || phone.Session.Seat() == 0 || !slices.Equal(w.Status().Addresses, []string{hometest.Address}) {
				t.Fatalf("the phone is back at %+v", phone.Table())
			}
		}
		w.finish(phone)
		w.wantChairs("Ann Bob Cy Di")
	})
}

func TestAPortInUseChangesNothing(t *testing.T) {
	inHouse(t, func(t *testing.T, house *hometest.House) {
		w := openWithFamily(t, house)
		check(t, w.Invite(""))
		w.enter(house)
		w.Close()
		w = open(t, house)
		taken, uses := must(house.Listen("")), watch(house)
		if err := w.Resume(""); !errors.Is(err, hometest.ErrPortInUse) {
			t.Error(err)
		}
		if status := w.Status(); status.Inviting || !status.OnBreak || uses() != "" || store.New(house.Dir).PartyHeldElsewhere() {
			t.Errorf("%+v", status)
		}
		check(t, taken.Close())
		check(t, w.Resume(""))
	})
}

func TestOnlyGamesWithPhonesInvitedAreScored(t *testing.T) {
	inHouse(t, func(t *testing.T, house *hometest.House) {
		w := openWithFamily(t, house)
		w.playGame()
		check(t, w.Invite(""))
		w.playGame()
		if status, _ := fetch(t, house, "/scores"); status != http.StatusNotFound {
			t.Errorf("/scores answers %d", status)
		}
		w.StopInviting()
		w.playGame()
		stored := string(must(os.ReadFile(filepath.Join(house.Dir, "scores.jsonl"))))
		if strings.Count(stored, "\n") != 1 || !strings.Contains(stored, `"private":true`) {
			t.Errorf("the file has %s", stored)
		}
	})
}

func TestAThemeChosenAfterInvitingReachesThePhones(t *testing.T) {
	symbols := must(theme.Open(theme.Symbols))
	inHouse(t, func(t *testing.T, house *hometest.House) {
		w := openWithFamily(t, house)
		check(t, w.Invite(""))
		phone := w.enter(house)
		phone.Poll(0)
		w.SetTheme(symbols)
		if told := phone.Poll(0); len(told) != 1 || told[0].Type != protocol.Themed || told[0].Theme != symbols.ID() {
			t.Errorf("%+v", told)
		}
		w.StopInviting()
		check(t, w.Invite(""))
		named := func(m protocol.Message) bool { return m.Theme == symbols.ID() }
		if slices.ContainsFunc(house.Phone("Eve").Poll(0), named) || !slices.ContainsFunc(w.enter(house).Poll(0), named) {
			t.Error("the theme is for guests, and for them alone")
		}
		_, strangers := fetch(t, house, "/theme/piece-01.png")
		_, guests := fetch(t, house, "/theme/piece-01.png?"+symbols.ID())
		if want, _ := symbols.File("piece-01.png"); guests != string(want) || strangers == guests {
			t.Error("its pictures are for guests, and for them alone")
		}
	})
}

func TestAPortIsFreeAsSoonAsInvitingStops(t *testing.T) {
	h := home.Open(home.Config{Dir: t.TempDir(), Game: "lcr"})
	defer h.Close()
	check(t, h.Invite("127.0.0.1:0"))
	address := h.Status().Addresses[0]
	for range 2 {
		silent := must(net.Dial("tcp", address))
		h.StopInviting()
		check(t, h.Invite(address))
		check(t, silent.Close())
	}
}

func TestSomebodyRemovedTwiceIsListedOnce(t *testing.T) {
	inHouse(t, func(t *testing.T, house *hometest.House) {
		w := openWithFamily(t, house)
		check(t, w.Invite(""))
		w.enter(house)
		guest := w.table().Chairs[3].Person.ID
		for _, ask := range []protocol.Ask{protocol.Remove, protocol.AddSeat, protocol.Remove} {
			w.send(protocol.Request{Type: ask, Person: guest})
		}
		removed := slices.DeleteFunc(slices.Clone(w.table().Removed), func(s protocol.Somebody) bool { return s.Person != guest })
		if len(removed) != 1 {
			t.Errorf("the list has %+v", removed)
		}
	})
}

func TestAPhoneThatSleptForHoursIsBackInItsChair(t *testing.T) {
	inHouse(t, func(t *testing.T, house *hometest.House) {
		w := openWithFamily(t, house)
		check(t, w.Invite(""))
		phone := w.enter(house)
		w.start()
		phone.Drop()
		pass(2 * time.Hour)
		phone.Redial()
		if phone.Table() == nil || phone.Session.Seat() == 0 {
			t.Fatalf("the phone is at %+v", phone.Table())
		}
		w.finish(phone)
	})
}
