package lobby_test

import (
	"fmt"
	"testing"

	"lcr/internal/night/protocol"
	"lcr/internal/rules/lcr"
)

func TestALookBeforeTheHelloNeedsTheWholeLink(t *testing.T) {
	w := newWorld(t)
	at := w.party(lcr.ID, "Ana", "Ben")[0].table
	stranger := w.dial()
	look := func(code string) protocol.Message {
		return stranger.send(request{Type: protocol.Look, Code: code}).last()
	}
	wrong := look("ZZZZZZ")
	equal(t, wrong.Code, protocol.NoSuchGame)
	for range 40 {
		for _, guess := range []string{at.Code, at.Code + "-WRONG", ""} {
			prints(t, look(guess), fmt.Sprint(wrong))
		}
	}

	found := look(at.LinkCode()).Found
	equal(t, found.Host, "Ana")
	prints(t, found.Taken, fmt.Sprintf("[%s %s]", at.Chairs[0].Character, at.Chairs[1].Character))

	stranger.send(request{Type: protocol.Hello, Version: protocol.Version, Name: "Cleo"}).byCode(at.Code)
	equal(t, stranger.chairs(), "Ana Ben Cleo")
}

func TestAScreensPartyIsNotNamedAfterAChair(t *testing.T) {
	w := newWorld(t)
	screen := w.hello("TV").send(request{Type: protocol.Create, Game: lcr.ID, Party: true, Screen: true})
	host := func() string {
		return w.dial().send(request{Type: protocol.Look, Code: screen.table.Code}).last().Found.Host
	}
	screen.ask(protocol.AddBot)
	equal(t, host(), "")
	screen.send(request{Type: protocol.AddSeat, Name: "Gran"})
	equal(t, host(), "")
}
