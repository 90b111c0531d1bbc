package home_test

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"lcr/internal/files/store"
	"lcr/internal/home"
	"lcr/internal/home/hometest"
	"lcr/internal/night/protocol"
	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/rules/lcr"
)

func TestAnUntouchedPartyWritesNothingAndWakesNobody(t *testing.T) {
	inHouse(t, func(t *testing.T, house *hometest.House) {
		uses := watch(house)
		w := open(t, house)
		if table := w.session.Table; table == nil || !table.AtHome || !w.session.Creator() {
			t.Fatalf("the first poll gave %+v", table)
		}
		pass(time.Minute)
		w.Close()
		if got, files := uses(), must(os.ReadDir(house.Dir)); got != "load" || len(files) > 0 || w.wakes.Load() > 0 {
			t.Errorf("used the files for %q, made %v, and woke the window %d times", got, files, w.wakes.Load())
		}
	})
}

func TestEachRoundWritesTheLeastInASafeOrder(t *testing.T) {
	inHouse(t, func(t *testing.T, house *hometest.House) {
		w := openWithFamily(t, house)
		uses := watch(house)
		w.start()
		if got := uses(); !strings.HasPrefix(got, "ledger") || !strings.Contains(got, "save") {
			t.Errorf("a start: %q", got)
		}
		for w.roll(); w.table().Phase == protocol.Playing; w.roll() {
			if got := uses(); got != "save" {
				t.Fatalf("a move: %q", got)
			}
		}
		pass(time.Minute)
		if got := uses(); got != "history clear ledger party" {
			t.Errorf("a result, and a minute's rest: %q", got)
		}
	})
}

func TestAMoveIsToldOnlyOnceItIsWritten(t *testing.T) {
	inHouse(t, func(t *testing.T, house *hometest.House) {
		w := openWithFamily(t, house)
		check(t, w.Invite(""))
		phone := w.enter(house)
		w.start()
		phone.Poll(0)
		written := make(chan struct{})
		house.BeforeAccess(func(hometest.Access) error { <-written; return nil })

		began := time.Now()
		w.send(protocol.Request{Type: protocol.Move, Seat: 1, Intent: "roll"})
		w.table()
		if waited := time.Since(began); waited > 16*time.Millisecond {
			t.Errorf("a hung disk held two frames up for %v", waited)
		}
		if told := phone.Poll(0); w.moves() != 0 || len(told) > 0 {
			t.Errorf("the window has %d moves, and the phone %+v", w.moves(), told)
		}
		wakes := w.wakes.Load()
		close(written)
		if phone.Table(); w.table() == nil || w.moves() != 1 || phone.Session.View.Common().Moves != 1 || w.wakes.Load() == wakes {
			t.Error("the move was never told")
		}
	})
}

func TestAKillBetweenAnyTwoWritesOfAResultCountsItOnce(t *testing.T) {
	var length int
	var balances map[string]record.Hundredths
	inHouse(t, func(t *testing.T, house *hometest.House) {
		w := openWithFamily(t, house)
		w.playGame()
		length, balances = w.moves(), w.balances()
	})
	for writes := range 5 {
		inHouse(t, func(t *testing.T, house *hometest.House) {
			w := openWithFamily(t, house)
			for w.start(); w.moves() < length-1; {
				w.roll()
			}
			house.FillDiskAfter(writes)
			w.roll()
			house.Kill(w.Home)

			w = open(t, house)
			saved := w.table().Saved
			if writes == 0 {
				if w.wantGames(0); len(saved) != 1 || saved[0].Moves != length-1 {
					t.Errorf("with no write, the saves are %+v", saved)
				}
				return
			}
			if w.wantGames(1); len(saved) > 0 || len(history(house)) != 1 || !maps.Equal(w.balances(), balances) {
				t.Errorf("after %d writes: saves %+v, balances %v", writes, saved, w.balances())
			}
		})
	}
}

func TestAFullDiskIsSaidAndCatchesUp(t *testing.T) {
	for name, mended := range map[string]func(*window){
		"while running": func(*window) { pass(5 * time.Second) },
		"at the close":  (*window).Close,
	} {
		t.Run(name, func(t *testing.T) {
			inHouse(t, func(t *testing.T, house *hometest.House) {
				w := openWithFamily(t, house)
				house.FillDisk()
				w.playGame()
				w.playGame()
				w.rename(0, "Anna")
				w.Reload()
				pass(time.Minute)
				w.wantGames(2)
				w.wantNotices("the disk is full. Play goes on")
				if w.Status().Unwritten.Empty() {
					t.Error("nothing is said to be unwritten")
				}

				house.MendDisk()
				mended(w)
				w.wantNotices("has now been saved")
				later := open(t, house)
				later.wantGames(2)
				later.wantChairs("Anna Bob Cy")
				if !w.Status().Unwritten.Empty() || !maps.Equal(later.balances(), w.balances()) {
					t.Errorf("%q; the balances %v came back as %v", w.Status().Unwritten, w.balances(), later.balances())
				}
			})
		})
	}
}

func TestOneFaultyFileHoldsUpNoOther(t *testing.T) {
	inHouse(t, func(t *testing.T, house *hometest.House) {
		w := openWithFamily(t, house)
		house.BeforeAccess(func(access hometest.Access) error {
			return map[hometest.Access]error{hometest.SaveLedger: os.ErrPermission}[access]
		})
		w.playGame()
		w.start()
		w.roll()
		house.Kill(w.Home)
		w = open(t, house)
		if w.wantGames(1); len(w.table().Saved) != 1 {
			t.Error("the second game was not saved")
		}
	})
}

func TestAPanicOfTheLobbyKeepsTheMoveAndReachesTheWindow(t *testing.T) {
	inHouse(t, func(t *testing.T, house *hometest.House) {
		w := openWithFamily(t, house)
		check(t, w.Invite(""))
		phone := w.enter(house)
		w.start()
		house.BeforeAccess(func(hometest.Access) error {
			house.MendDisk()
			panic("a fault")
		})
		w.session.Send(protocol.Request{Type: protocol.Move, Seat: 1, Intent: "roll"})
		pass(time.Second)
		func() {
			defer func() {
				if cause := fmt.Sprint(recover()); !strings.Contains(cause, "a fault") || !strings.Contains(cause, "keeper") {
					t.Errorf("the window got %q", cause)
				}
			}()
			w.table()
		}()
		wantBreak(t, phone)
		later := open(t, house)
		if saved := later.table().Saved; len(saved) != 1 || saved[0].Moves != 1 || !later.Status().OnBreak {
			t.Errorf("the saves are %+v", saved)
		}
	})
}

func TestAHungDiskDoesNotHangTheWindow(t *testing.T) {
	inHouse(t, func(t *testing.T, house *hometest.House) {
		w := openWithFamily(t, house)
		back := make(chan struct{})
		house.BeforeAccess(func(hometest.Access) error { <-back; return nil })
		w.rename(0, "Anna")
		if err := w.Invite(""); err == nil || !strings.Contains(err.Error(), "not answering") {
			t.Error(err)
		}
		w.Close()
		close(back)
		pass(time.Second)
		if later := open(t, house); later.Status().OnBreak {
			t.Error("the refused invitation was made later")
		} else {
			later.wantChairs("Anna Bob Cy")
		}
	})
}

func TestTheDiceAreTheSeeds(t *testing.T) {
	inHouse(t, func(_ *testing.T, house *hometest.House) {
		seed := new(uint64(3))
		if got, want := house.Open(home.Config{Seed: seed}).Dice().Perm(20), table.NewDice(seed).Perm(20); !slices.Equal(got, want) {
			t.Errorf("%v, want %v", got, want)
		}
	})
}

func TestOtherLobbiesGamesAreArchived(t *testing.T) {
	inHouse(t, func(t *testing.T, house *hometest.House) {
		w := openWithFamily(t, house)
		game := record.Record{
			Game: "lcr", Players: []string{"Ann", "Bob", "Eve"}, Options: lcr.Options("classic", 3), Moves: []rules.Move{"CCC", "CCC"},
			Evening: "theirs", Stake: record.Stake{Worth: 100},
		}
		w.Archive(game, false)
		w.Archive(game, true)
		w.wantGames(1)
		w.Close()
		w = open(t, house)
		if w.wantGames(1); len(history(house)) != 2 || len(w.balances()) != 4 || w.balances()["Eve"] != 0 {
			t.Errorf("%d games in the history, and the balances %v", len(history(house)), w.balances())
		}
	})
}

func TestADeletedGameLeavesTheEvening(t *testing.T) {
	inHouse(t, func(t *testing.T, house *hometest.House) {
		w := openWithFamily(t, house)
		w.playGame()
		w.playGame()
		check(t, store.New(house.Dir).Delete(history(house)[0]))
		w.Reload()
		w.wantGames(1)
	})
}

func TestALapsedEveningIsWrittenByMerelyOpening(t *testing.T) {
	inHouse(t, func(t *testing.T, house *hometest.House) {
		w := openWithFamily(t, house)
		w.playGame()
		w.Close()
		played := time.Now()
		pass(7 * time.Hour)
		open(t, house).Close()

		stored, _ := house.Files().LoadHousehold(played)
		if games := stored.Ledger.At(played).Tonight.Games(); games != 0 {
			t.Errorf("with the clock set back, tonight has %d games", games)
		}
	})
}
