package lobby_test

import (
	"slices"
	"testing"

	"lcr/internal/night/cast"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/rules/lcr"
)

func TestANameThatNobodyTypedIsInEachReadersLanguage(t *testing.T) {
	w, d := storingWorld(t)
	w.hello("Ana").send(request{Type: protocol.Create, Name: "Game"})
	ben := w.hello("Ben").send(request{Type: protocol.Speak, Language: "de"}).ask(protocol.Create)
	equal(t, ben.table.Name, "Spiel 2")
	cleo := w.hello("Cleo").send(request{Type: protocol.Speak, Language: "fr"})
	equal(t, cleo.lists.Tables[0].Name+", "+cleo.lists.Tables[1].Name, "Game, Jeu 2")
	equal(t, cleo.lookAt(ben, "").Name, "Jeu 2")
	d.restart(w)
	equal(t, ben.resume().send(request{Type: protocol.Speak, Language: "es"}).table.Name, "Juego 2")
}

func TestARemovalIsNotCalledALeaving(t *testing.T) {
	g := newWorld(t).party(lcr.ID, "Ana", "Ben", "Cleo", "Dan", "Eve")
	g[0].send(request{Type: protocol.AddSeat, Name: "Mia"})
	equal(t, g[0].remove("Eve").news(), "Eve was removed.")
	g[0].ask(protocol.StartNow)
	for _, name := range []string{"Dan", "Mia"} {
		equal(t, g[0].remove(name).news(), name+" was removed. Their seat plays itself until the game ends.")
	}
}

func TestAPhonesOwnChairIsKnownAfterARenameAndAnAddedChild(t *testing.T) {
	g := newWorld(t).party(lcr.ID, "Ana", "Ben")
	g[0].send(request{Type: protocol.AddSeat, Name: "Mia"}).rename("Ana", "Anna")
	prints(t, []bool{g[1].chairOf("Anna").Own, g[1].chairOf("Ben").Own, g[1].chairOf("Mia").Own}, "[true true false]")
	g[1].news()
	g[0].ask(protocol.Leave)
	equal(t, g[1].news(), "Anna has left. Ben is the host now.")
}

func TestAnOnlookerIsOfferedAChairThatComesFree(t *testing.T) {
	w := newWorld(t)
	g := w.party(lcr.ID, slices.Repeat([]string{"P"}, party.MaxChairs)...)
	zoe := w.hello("Zoë").byCode(g[0].table.Code)
	offered := func() bool { return zoe.table.May(zoe.me.Player, protocol.Sit) }
	equal(t, offered(), false)
	equal(t, zoe.ask(protocol.Sit).last().Code, protocol.GameFull)
	g[0].on(protocol.Lock)
	g[1].ask(protocol.Leave)
	equal(t, offered(), false)
	equal(t, zoe.ask(protocol.Sit).last().Code, protocol.Locked)
	g[0].ask(protocol.Lock)
	equal(t, offered(), true)
	equal(t, zoe.ask(protocol.Sit).ask(protocol.Sit).chairOf("Zoë").ID, zoe.me.Player)
	equal(t, len(zoe.table.Onlookers), 0)
}

func TestAPhoneWhoseChairHasMovedTwiceIsNoOnlooker(t *testing.T) {
	w := newWorld(t)
	g := w.party(lcr.ID, "Ana", "Ben")
	phone := g[1]
	for range 2 {
		phone.drop()
		phone = w.hello("Ben").enterAs(g[0], g[0].person("Ben"))
		equal(t, len(phone.table.Onlookers), 0)
	}
}

func TestALeaverIsToldWhichGamesTheyCannotEnter(t *testing.T) {
	ben := newWorld(t).playing(3)[1]
	left := func(g *guest) []protocol.TableID {
		return g.inbox[slices.IndexFunc(g.inbox, func(m protocol.Message) bool { return m.Type == protocol.Free })].Left
	}
	prints(t, left(ben.ask(protocol.Leave)), "[1]")
	prints(t, left(ben.resume()), "[1]")
}

func TestTheListLeadsToWhomANewcomerCouldBe(t *testing.T) {
	w := newWorld(t)
	host := w.hello("Ana").send(request{Type: protocol.Create, Game: lcr.ID, Party: true})
	host.send(request{Type: protocol.AddSeat, Name: "Gran"})
	gran := w.hello("Gran")
	equal(t, namesOf(gran.send(request{Type: protocol.Look, Code: gran.lists.Tables[0].Entry}).last().Found.Vacant), "Gran")
	host.on(protocol.Lock)
	equal(t, gran.ask(protocol.Browse).lists.Tables[0].Entry, "")
}

func TestTheListShowsATablesFirstFourSitters(t *testing.T) {
	w := newWorld(t)
	host := w.hello("Ana").send(request{Type: protocol.Create, Game: lcr.ID, Party: true, Character: "owl"})
	for _, character := range []cast.Character{"lion", "fox", "bear", "frog"} {
		host.send(request{Type: protocol.AddSeat, Character: character})
	}
	prints(t, w.hello("Gran").lists.Tables[0].Sitters, "[owl lion fox bear]")
}
