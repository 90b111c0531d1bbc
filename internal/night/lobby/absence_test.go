package lobby_test

import (
	"testing"
	"time"

	"lcr/internal/night/protocol"
	"lcr/internal/rules/lcr"
	"lcr/internal/rules/lotto"
)

// atBothTables runs a test at a plain table and at a party.
func atBothTables(t *testing.T, test func(t *testing.T, w *world, atParty bool)) {
	t.Run("plain", func(t *testing.T) { test(t, newWorld(t), false) })
	t.Run("party", func(t *testing.T) { test(t, newWorld(t), true) })
}

func TestEveryoneIsToldWhoHasGoneAndWhoIsHostNow(t *testing.T) {
	atBothTables(t, func(t *testing.T, w *world, atParty bool) {
		g := w.circle(3, request{Game: lcr.ID, Party: atParty})
		watcher := w.hello("W").send(request{Type: protocol.Watch, Code: g[0].table.Code})
		g[0].ask(protocol.StartNow)
		g[2].news()
		g[0].ask(protocol.Leave)
		for _, who := range []*guest{g[2], watcher} {
			equal(t, who.news(), "P has left. Their seat plays itself until the game ends. P 2 is the host now.")
		}
		w.playOut(g[1:]...)
		equal(t, watcher.said("Played for P, who has left."), atParty)
	})
}

func TestTheLastPersonsSeatIsNotSaidToPlayOn(t *testing.T) {
	atBothTables(t, func(t *testing.T, w *world, atParty bool) {
		screen := w.circle(1, request{Game: lcr.ID, Party: atParty, Screen: true})[0]
		ben := w.hello("Ben").byCode(screen.table.Code)
		screen.ask(protocol.AddBot).ask(protocol.AddBot).ask(protocol.StartNow)
		ben.ask(protocol.Leave)
		equal(t, screen.news(), "Ben has left.")
		equal(t, screen.table.Phase, protocol.Finished)
	})
}

func TestALeaversFirstRollGoesToTheNextChair(t *testing.T) {
	w := newWorld(t)
	g := w.party(lcr.ID, "Ana", "Ben", "Cleo", "Dev")
	g[0].ask(protocol.StartNow).ask(protocol.Leave)
	w.playOut(g[1:]...)
	prints(t, g[1].ask(protocol.Next).names(), "[Ben Cleo Dev]")
}

func TestATableWaitsHalfAnHourForItsCreator(t *testing.T) {
	atBothTables(t, func(t *testing.T, w *world, atParty bool) {
		host := w.circle(1, request{Game: lcr.ID, Party: atParty})[0]
		host.drop()
		stranger := w.hello("S")
		w.after(30*time.Minute, func() bool { return stranger.ask(protocol.Browse).lists.TableCount == 0 })
		want := "The game waited for 30 minutes, so it was deleted."
		if atParty {
			want = "Nobody was at the party for 30 minutes, so it has ended."
		}
		equal(t, host.resume().news(), want)
	})
}

func TestALonePlainLottoTableShowsItsTimeAndGoes(t *testing.T) {
	w := newWorld(t)
	host := w.gather(1)[0]
	equal(t, host.table.LeftMs, 120000)
	host.drop()
	w.wait(5 * time.Minute)
	equal(t, host.resume().news(), "Nobody joined your game, so it was deleted.")
}

func TestAPartyLastsWhileAnyoneIsConnected(t *testing.T) {
	w := newWorld(t)
	g := w.party(lcr.ID, "Ana", "Ben", "Cleo")
	g[0].ask(protocol.StartNow).on(protocol.Pause).drop()
	g[1].drop()
	w.wait(5 * time.Hour)
	g[2].drop()
	w.wait(30*time.Minute - time.Second)
	equal(t, g[1].resume().chairs(), "Ana Ben Cleo")
}

func TestAHostWhoIsAwayHandsOverAndHasItBack(t *testing.T) {
	w := newWorld(t)
	g := w.party(lcr.ID, "Ana", "Ben", "Cleo")
	g[2].news()
	g[0].drop()
	w.after(30*time.Second, func() bool { return g[2].table.Creator == g[1].me.Player })
	equal(t, g[2].news(), "Ben is the host now.")
	g[0] = g[0].resume()
	equal(t, g[2].news(), "Ana is the host now.")
	g[0].ask(protocol.Leave).byCode(g[1].table.Code).resume()
	equal(t, g[2].news(), "Ana has left. Ben is the host now. Ana is here.")
}

func TestAnotherResumesWhenTheCreatorPausesAndDrops(t *testing.T) {
	atBothTables(t, func(t *testing.T, w *world, atParty bool) {
		g := w.circle(3, request{Game: lcr.ID, Party: atParty})
		g[0].ask(protocol.StartNow).on(protocol.Pause)
		equal(t, g[2].ask(protocol.Pause).last().Code, protocol.NotCreator)
		g[0].drop()
		equal(t, g[2].ask(protocol.Pause).table.Paused, false)
	})
}

func TestBotsWaitForTheOnlyPerson(t *testing.T) {
	atBothTables(t, func(t *testing.T, w *world, atParty bool) {
		host := w.circle(1, request{Game: lotto.ID, Party: atParty})[0]
		host.ask(protocol.AddBot).ask(protocol.AddBot).ask(protocol.StartNow).drop()
		w.wait(25 * time.Minute)
		host = host.resume()
		equal(t, host.view().Call, 1)
		w.after(3*time.Second, host.at(2))
	})
}

func TestAResultThatWasMissedIsToldOnce(t *testing.T) {
	atBothTables(t, func(t *testing.T, w *world, atParty bool) {
		g := w.circle(2, request{Game: lotto.ID, Party: atParty})
		g[0].ask(protocol.StartNow)
		g[1].drop()
		w.win(g[0])
		g[0].ask(protocol.Next)
		w.wait(10 * time.Minute)
		g[1].resume().drop() // A slow connection, given up before its answer was read.
		back := g[1].resume()
		equal(t, back.news(), "While you were away, P won Lotto.")
		equal(t, back.isFree(), !atParty)
		back.send(request{Type: protocol.Speak, Language: "en"}) // A page answers each welcome so.
		equal(t, back.resume().news(), "")
	})
}

func TestARestartThatWasMissedIsTold(t *testing.T) {
	w := newWorld(t)
	g := w.party(lcr.ID, "Ana", "Ben", "Cleo")
	g[1].drop()
	g[0].ask(protocol.StartNow).ask(protocol.Restart)
	equal(t, g[1].resume().news(), "While you were away, the game was abandoned.")
}

func TestNobodyWhoIsConnectedToAPartyIsHurried(t *testing.T) {
	w := newWorld(t)
	g := w.party(lcr.ID, "Ana", "Ben", "Cleo")
	g[0].ask(protocol.StartNow).move()
	w.wait(time.Hour)
	equal(t, g[0].overview().Moves == 1 && g[0].table.TotalMs == 0, true)
	equal(t, g[0].move().last().Code, protocol.NotYourSeat)

	g[1].drop()
	g[1] = g[1].resume()
	w.wait(time.Hour)
	g[1].drop()
	w.after(30*time.Second, g[0].movesTo(2))
	equal(t, g[0].said("Played for Ben, who is away."), true)

	g[2].drop()
	equal(t, g[0].move().said("Played for Cleo, who is away."), true)

	g[0].send(request{Type: protocol.SetTurnTime, Seconds: 10})
	w.after(10*time.Second, g[0].movesTo(4))
	equal(t, g[0].said("Played for Ana, whose time ran out."), true)
}

func TestAGuestUnderABotsNameIsToldApart(t *testing.T) {
	atBothTables(t, func(t *testing.T, w *world, atParty bool) {
		host := w.circle(1, request{Game: lcr.ID, Party: atParty})[0]
		name := host.ask(protocol.AddBot).names()[1]
		seated := w.hello(name).byCode(host.table.Code).names()
		equal(t, min(seated[1], seated[2]), name)
		equal(t, max(seated[1], seated[2]), name+" 2")
	})
}

func TestALookAtAnotherCodeChangesNothing(t *testing.T) {
	atBothTables(t, func(t *testing.T, w *world, atParty bool) {
		g := w.circle(2, request{Game: lcr.ID, Party: atParty})
		other := w.party(lotto.ID, "Zoë")[0]
		g[1].inbox = nil
		equal(t, g[0].send(request{Type: protocol.Look, Code: "AAAAAA"}).last().Code, protocol.NoSuchGame)
		found := g[0].send(request{Type: protocol.Look, Code: other.table.LinkCode()}).last().Found
		alike(t, found.Summary, other.table.Summary)
		equal(t, found.Host, "Zoë")
		equal(t, len(g[0].inbox) == 1 && len(g[1].inbox) == 0, true)
	})
}

func TestALinkGetsInWhateverOthersGuess(t *testing.T) {
	atBothTables(t, func(t *testing.T, w *world, atParty bool) {
		at := w.circle(1, request{Game: lcr.ID, Party: atParty, Private: true})[0].table
		for range 17 {
			w.wait(time.Second)
			pest := w.hello("Pest")
			for range 5 {
				pest.byCode("AAAAAA")
			}
			pest.ask(protocol.Goodbye)
			equal(t, w.hello("G").byCode(at.LinkCode()).isFree(), false)
		}
		equal(t, w.hello("G").byCode(at.Code+"-WRONG").last().Code, protocol.TooManyGuesses)
		w.wait(time.Minute)
		equal(t, w.hello("G").byCode(at.Code).isFree(), false)
	})
}

func TestALatecomerDoesNotGetTheFaceOfSomebodyWhoHasPlayedAndLeft(t *testing.T) {
	w := newWorld(t)
	g := w.party(lcr.ID, "Ana", "Ben", "Cleo", "Dev")
	g[0].ask(protocol.StartNow)
	w.playOut(g...)
	leaver := g[0].table.Chairs[3].Character
	g[3].ask(protocol.Leave)
	g[0].ask(protocol.Next).ask(protocol.AddSeat)
	w.hello("Zoe").byCode(g[0].table.Code)
	equal(t, len(g[0].table.Chairs), 5)
	for _, chair := range g[0].table.Chairs {
		equal(t, chair.Character == leaver, false)
	}
}
