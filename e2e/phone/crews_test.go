package phone_test

import (
	"slices"
	"testing"

	"lcr/internal/night/protocol"
	"lcr/internal/rules/flying"
	"lcr/internal/text/lang"
)

func TestACrewTakesTurnsOnItsOwnPhones(t *testing.T) {
	soakOnly(t)
	t.Parallel()
	server := serve(t, "--seed", "1")
	w := newWatcher(t, server, protocol.Request{Type: protocol.Create, Game: flying.ID, Screen: true, Party: true})
	ann, ben := newPhone(t, server, w.table.Code), newPhone(t, server, w.table.Code)
	ann.join("Ann")
	w.Send(protocol.Request{Type: protocol.Share, Player: w.chair("Ann").ID, On: true})
	ben.join("Ben")
	w.chair("Ben")
	for _, name := range []string{"Cleo", "Dev", "Eve"} {
		w.Send(protocol.Request{Type: protocol.AddSeat, Name: name})
	}
	w.chair("Eve")
	for _, name := range []string{"Ann", "Ben"} {
		ann.tap(chairOf(name) + " button")
		ann.choose("#chair-crew", "1")
		ann.tap("#close-chair")
	}
	ben.awaitText(chairOf("Ben"), "Ann's crew")
	ben.audit("crews gathering")
	w.Send(protocol.Request{Type: protocol.StartNow})
	w.awaitPhase(protocol.Playing)

	const hasCup = `"cup" in document.body.dataset`
	for _, turn := range [][2]*phone{{ann, ben}, {ben, ann}} {
		roller, mate := turn[0], turn[1]
		for w.view.Turn != 1 || len(w.view.Choices) > 0 {
			w.moveForCrew(ann, ben)
		}
		mate.awaitState(w)
		mate.awaitText("#pilots [aria-current]", roller.name)
		mate.await("!(%s)", hasCup)
		roller.await(hasCup)
		w.moveForCrew(ann, ben)
	}
	ben.awaitState(w)
	ben.awaitCount("#board .followed .emblem", 2)
	ben.showsWhole("crews", ".followed, #pilots li")
	ben.audit("crews")
}

// moveForCrew has the acting member move: on their phone, or else at the watcher's screen.
func (w *watcher) moveForCrew(phones ...*phone) {
	w.t.Helper()
	before, actor := w.view.Moves, w.table.Players[w.view.Turn.Index()].Actor().Name
	if at := slices.IndexFunc(phones, func(p *phone) bool { return p.name == actor }); at >= 0 {
		phones[at].awaitState(w)
		phones[at].tap("#roll, #choices button")
	} else {
		move := protocol.Request{Type: protocol.Move, Seat: w.view.Turn, Turn: before, Intent: "roll"}
		if len(w.view.Choices) > 0 {
			move.Intent = w.view.Choices[0].Move
		}
		w.Send(move)
	}
	w.await("a move", func() bool { return w.view.Moves > before })
}

func TestAPhoneAndItsPersonHaveOneLanguage(t *testing.T) {
	t.Parallel()
	host := newLaptop(t, lang.English)
	ben := newPhone(t, host.address, host.table.LinkCode())
	ben.join("Ben")
	phone := host.chair("Ben").ID
	ben.awaitScreen("gathering")
	ben.choose("#language", "de")
	host.await("Ben's German", func() bool { return host.chair("Ben").Language == "de" })
	host.Send(protocol.Request{Type: protocol.SetChair, Name: "Ben", Language: lang.English})
	ben.await(`document.documentElement.lang === "en"`)

	host.Send(protocol.Request{Type: protocol.AddSeat, Name: "Mia"})
	mia := host.chair("Mia").Person.ID
	host.Send(protocol.Request{Type: protocol.SetChair, Person: mia, Language: "es", First: true})
	host.Send(protocol.Request{Type: protocol.Lend, Person: mia, Player: phone})
	host.Send(protocol.Request{Type: protocol.Next, Game: flying.ID, Start: true})
	ben.awaitText("#prompt", lang.Language("es").Say("%s to roll the die.", "Mia"))
}
