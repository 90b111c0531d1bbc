package phone_test

import (
	"fmt"
	"slices"
	"testing"

	"lcr/internal/night/protocol"
	"lcr/internal/rules/flying"
	"lcr/internal/rules/lcr"
)

// mishear makes the page read one text for another in every message, as if from another version's server.
func (p *phone) mishear(said, heard string) {
	p.t.Helper()
	read[bool](p, `(parse => Boolean(JSON.parse = text => parse(text.replaceAll(%q, %q))))(JSON.parse)`, said, heard)
}

// showsWhole checks that parts of a board need no scrolling, on the smallest screens upright and sideways.
func (p *phone) showsWhole(moment, selector string) {
	p.t.Helper()
	for _, size := range [][2]int64{{568, 320}, {667, 320}, {width, height}} {
		p.hold(size[0], size[1])
		shares := read[[]float64](p, `new Promise(done => requestAnimationFrame(() => requestAnimationFrame(() => {
			const watch = new IntersectionObserver(all => done(all.map(e => e.intersectionRatio)));
			document.querySelectorAll(%q).forEach(e => watch.observe(e));
		})))`, selector)
		p.shoot(fmt.Sprint(moment, " ", size[0]))
		if slices.Min(shares) < 0.99 {
			p.t.Errorf("at %v, one of %s is only %.2f in sight", size, selector, slices.Min(shares))
		}
	}
}

func TestTheSkyShowsWhatLiesAhead(t *testing.T) {
	t.Parallel()
	server := serve(t, "--seed", "15") // The first roll lands on the lucky wheel of square 7.
	w := newWatcher(t, server, protocol.Request{Type: protocol.Create, Game: flying.ID, Screen: true})
	w.Send(protocol.Request{Type: protocol.SetTurnTime, Seconds: protocol.MaxTurnSeconds})
	p := newPhone(t, server, "")
	p.join("Ann")
	p.tap("#open-code")
	p.fill("#code", "http://"+p.host()+"/#"+w.table.LinkCode())
	p.shoot("lobby with a table")
	p.tap("#enter-code")
	w.awaitPlayers(1)
	for _, name := range []string{widestName, "Cleo", "Grandma"} {
		w.Send(protocol.Request{Type: protocol.AddSeat, Name: name})
	}
	w.Send(protocol.Request{Type: protocol.StartNow})
	w.awaitPhase(protocol.Playing)
	p.awaitState(w)
	p.await(`new Set([...document.querySelectorAll("#board .plane")].map(e => getComputedStyle(e).transform)).size === 4`)
	p.await(`!document.querySelector("#dice .die")?.checkVisibility()`) // No die, as nobody has rolled.
	p.showsWhole("runway", "#board .plane, #pilots li, #roll")

	p.tap("#roll")
	p.awaitCount(".deal", 2)
	p.showsWhole("cards", ".deal button, #prompt, #pilots li")
	p.audit("cards")
	p.tap(`.deal [data-move="bomb:2"]`)
	p.awaitText("#said", "bombs")
	p.awaitText(`#pilots [data-seat="1"] b`, "7")
	p.showsWhole("sky", "#stretch > :nth-child(n+7 of .square):nth-child(-n+13 of .square), .followed, #pilots li")
	p.audit("sky")
	p.tap("#open-route")
	p.awaitCount("#atlas .square", flying.Finish)
	p.showsWhole("route", "#atlas .square, #atlas .plane, #legend li")
	p.audit("route")
}

func TestAnUnknownGameIsPlayedInWords(t *testing.T) {
	soakOnly(t)
	t.Parallel()
	server := serve(t, "--seed", "1")
	w := newWatcher(t, server, protocol.Request{Type: protocol.Create, Game: flying.ID, Screen: true})
	w.Send(protocol.Request{Type: protocol.SetTurnTime, Seconds: protocol.MaxTurnSeconds})
	var phones []*phone
	for _, name := range []string{"Ann", "Bob"} {
		p := newPhone(t, server, w.table.Code)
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
	p := newPhone(t, server, "")
	p.join("Ann")
	p.openChest(string(lcr.ID))
	p.fill("#chips", "11")
	p.pickCard("#rule-set", string(lcr.Wild))
	p.awaitText("#lcr-options", "a W takes a rival's chip")
	p.await(`document.querySelector("#chips").validity.rangeOverflow`)
	p.openChest(string(flying.ID))
	p.await(`document.querySelector("#create-form").checkValidity() && !document.querySelector("#chips")`)
	p.openChest(string(lcr.ID))
	p.fill("#chips", "9")
	p.tap(`.stepper [aria-label="More"]`)
	p.create(string(lcr.ID), "Den")
	p.awaitText("#subtitle", "Den · Wild · 10 chips each")
}
