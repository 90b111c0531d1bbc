package phone_test

import (
	"testing"

	"lcr/internal/protocol"
	"lcr/internal/rules/flying"
	"lcr/internal/rules/lcr"
)

// mishear makes the page read one text for another in every message, as if from another version's server.
func (p *phone) mishear(said, heard string) {
	p.t.Helper()
	read[bool](p, `(parse => Boolean(JSON.parse = text => parse(text.replaceAll(%q, %q))))(JSON.parse)`, said, heard)
}

func TestAnUnknownGameIsPlayedInWords(t *testing.T) {
	t.Parallel()
	server := serve(t, "--seed", "1")
	w := newWatcher(t, server, protocol.Request{Type: protocol.Create, Game: flying.ID, Screen: true})
	w.Send(protocol.Request{Type: protocol.SetTurnTime, Seconds: protocol.MaxTurnSeconds})
	browser := newBrowser(t)
	var phones []*phone
	for _, name := range []string{"Ann", "Bob"} {
		p := newPhone(browser, t, server, w.table.Code)
		p.mishear(`"flying-chess"`, `"ludo"`)
		p.join(name)
		phones = append(phones, p)
		w.awaitPlayers(len(phones))
	}
	w.Send(protocol.Request{Type: protocol.StartNow})
	w.awaitPhase(protocol.Playing)
	ann := phones[0]
	ann.awaitText("#no-board", "This page has no board for ludo")
	chose := false
	for !w.view.Over {
		p, before := w.toAct(phones), w.view.Moves
		chose = chose || len(w.view.Choices) > 0
		p.await("Number(document.body.dataset.moves) === %d", before)
		p.tap("#roll, #choices [data-move]")
		w.await("a move", func() bool { return w.view.Moves > before })
		if before == 0 {
			ann.awaitText("#said", "Ann")
			ann.audit("unknown game")
		}
	}
	if !chose {
		t.Error("no choice came up: pick another seed")
	}
	ann.awaitText("#standings", w.nameAt(w.view.Winner))
	ann.await(`!document.querySelector("#piece").checkVisibility()`)
}

func TestTheFormFollowsTheGamesOptions(t *testing.T) {
	t.Parallel()
	server := serve(t)
	p := newPhone(newBrowser(t), t, server, "")
	p.join("Ann")
	p.fill("#chips", "11")
	p.choose("#rule-set", string(lcr.Wild))
	p.awaitText("#lcr-options", "a W takes a rival's chip")
	p.await(`document.querySelector("#chips").validity.rangeOverflow`)
	p.choose("#game-kind", string(flying.ID))
	p.await(`document.querySelector("#create-form").checkValidity() && !document.querySelector("#chips")`)
	p.choose("#game-kind", string(lcr.ID))
	p.fill("#chips", "10")
	p.create(string(lcr.ID), "Den")
	p.awaitText("#subtitle", "Den · Wild · 10 chips each")
}
