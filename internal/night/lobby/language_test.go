package lobby_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"lcr/internal/night/lobby"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/rules/flying"
	"lcr/internal/rules/lcr"
	"lcr/internal/rules/lotto"
	"lcr/internal/text/lang"
)

func (g *guest) speak(l lang.Language) *guest {
	return g.send(request{Type: protocol.Speak, Language: l})
}

func TestAChangeOfLanguageBringsTheStateAgainToItsSenderAlone(t *testing.T) {
	g := newWorld(t).rolling(2, flying.ID)
	english := g[1].overview().Prompt
	g[0].inbox = nil
	equal(t, len(g[1].speak("de").inbox), 1)
	equal(t, g[1].overview().Prompt != english, true)
	equal(t, len(g[1].speak("de").inbox), 0)
	equal(t, g[1].speak("Klingon").overview().Prompt, english)
	equal(t, len(g[0].inbox), 0)
}

func TestAMessageGoesOutOnceForEachLanguage(t *testing.T) {
	w := newWorld(t)
	g := w.playing(6)
	for i, l := range []lang.Language{"de", "en", "zh", "de", "Klingon"} {
		g[i].speak(l)
	}
	var readers [][]lobby.Conn
	w.drained = func(out lobby.Output) {
		for _, d := range out.Deliveries {
			readers = append(readers, d.To)
		}
	}
	w.nextCall(g[0])
	prints(t, readers, "[[0 3] [1 4 5] [2]]")
}

func TestAClaimIsAnsweredInTheClaimantsLanguage(t *testing.T) {
	w := newWorld(t)
	g := w.playing(2)
	w.until(g[0].speak("fr"), g[0].needs)
	equal(t, g[0].claim().last().Events[0].Text, lang.Language("fr").Say("%s takes the piece.", "P"))
	equal(t, g[1].last().Events[0].Text, "P takes the piece.")
}

func TestEndlessChangesOfLanguageAreNotEachStored(t *testing.T) {
	w, d := storingWorld(t)
	g := w.rolling(2, flying.ID)
	writes := 0
	w.drained = func(out lobby.Output) {
		writes += len(out.Saved.Changes)
		d.take(out)
	}
	for range 100 {
		g[1].speak("de").speak("es")
	}
	equal(t, writes, 3)
	spanish := g[1].overview().Prompt
	d.compareAcrossRestart(w, g)
	equal(t, g[1].overview().Prompt, spanish)
}

func TestTheSelectedTableIsInEachBrowsersLanguage(t *testing.T) {
	w := newWorld(t)
	g := w.rolling(2, flying.ID)
	browse := request{Type: protocol.Browse, Table: g[0].table.ID}
	english, german := w.hello("E").send(browse), w.hello("D").send(browse).speak("de")
	g[1].speak("de")
	for range 2 {
		equal(t, string(english.lists.Selected.View), string(g[0].table.View))
		equal(t, string(german.lists.Selected.View), string(g[1].table.View))
		g[g[0].overview().Turn.Index()].move()
		w.wait(time.Second)
	}
}

func TestANewcomerIsNotToldOfTheirOwnArrival(t *testing.T) {
	w := newWorld(t)
	g := w.party(lcr.ID, "Ana", "Ben", "Cleo")
	equal(t, g[1].news(), "Cleo is here.")
	g[0].ask(protocol.StartNow)
	equal(t, w.hello("Dev").byCode(g[0].table.LinkCode()).news(), "")
}

func TestWhatHappenedInAnAbsenceIsToldInTheAbsentLanguage(t *testing.T) {
	w := newWorld(t)
	g := w.party(flying.ID, "Ana", "Ben")
	g[1].speak("de")
	g[0].ask(protocol.StartNow).move()
	g[1].drop()
	w.nextCall(g[0].speak("fr"))
	equal(t, g[0].said("Coup joué pour Ben, qui n’est pas là."), true)
	g[0].send(request{Type: protocol.Next, On: true})
	equal(t, g[1].resume().news(), "Während du weg warst, wurde das Spiel abgebrochen.")
}

func TestAnAbandonedGameStaysSoInEveryLanguage(t *testing.T) {
	w, d := storingWorld(t)
	g := w.playing(2)
	for g[0].table.Phase == protocol.Playing {
		w.nextCall(g[0])
	}
	d.restart(w)
	view := g[0].resume().speak("es").overview()
	equal(t, view.Prompt, "Partida abandonada: no gana nadie.")
	equal(t, view.Over && view.Winner == rules.Nobody, true)
	equal(t, view.Standings[0].Note, lang.Language("es").Say("scores %d points", 0))
}

func TestTheTakingsOutlastANewStakeAndARestart(t *testing.T) {
	w, d := storingWorld(t)
	g := w.party(lcr.ID, "Ana", "Ben", "Cleo")
	g[0].stake("$1")
	winner := w.playGame(g...)
	g[0].stake("$2")
	d.restart(w)
	ben := g[1].resume()
	equal(t, ben.table.PlayedFor, winner+" takes $9.")
	german := ben.speak("de").table.PlayedFor
	equal(t, strings.Contains(german, "9") && !strings.Contains(german, "takes"), true)
}

func TestDefaultNamesAreInTheLanguageOfWhoeverCausedThem(t *testing.T) {
	w := newWorld(t)
	host := w.dial().send(request{Type: protocol.Hello, Version: protocol.Version, Language: "es"})
	host.send(request{Type: protocol.Create, Game: lcr.ID}).speak("de").ask(protocol.AddBot).ask(protocol.AddSeat)
	guest := w.hello("").enter(host.table.ID)
	prints(t, guest.names(), "[Jugador Piep Spieler Player]")
}

func TestEveryLanguageHasBotsEnoughForAFullTable(t *testing.T) {
	for _, l := range lang.All() {
		host := newWorld(t).hello("Otto").speak(l).ask(protocol.Create)
		for range lotto.MaxPlayers - 1 {
			host.ask(protocol.AddBot)
		}
		equal(t, len(slices.Compact(slices.Sorted(slices.Values(host.names())))), lotto.MaxPlayers)
	}
}

func TestALookBeforeTheHelloIsRefusedInItsLanguage(t *testing.T) {
	refused := newWorld(t).dial().send(request{Type: protocol.Look, Code: "ABCDEF", Language: "zh"}).last()
	equal(t, refused.Text, "请先连接，或使用完整的链接。")
}
