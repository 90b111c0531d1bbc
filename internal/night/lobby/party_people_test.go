package lobby_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"lcr/internal/night/cast"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/rules/flying"
	"lcr/internal/rules/lcr"
	"lcr/internal/rules/lotto"
)

// afterAGame is a party that has played one game of LCR for a dollar a chip.
func (w *world) afterAGame(people ...string) []*guest {
	guests := w.party(lcr.ID, people...)
	guests[0].stake("$1")
	w.playGame(guests...)
	return guests
}

// standings are the wins and the net of everyone who has either, by id.
func (g *guest) standings() string {
	s := score{}
	for _, person := range g.table.Evening.People {
		s.add(string(person.Person), person.Wins, int(person.Net))
	}
	return fmt.Sprint(s)
}

// lookAt looks at a host's party by its link.
func (g *guest) lookAt(host *guest, name string) *protocol.Preview {
	return g.send(request{Type: protocol.Look, Code: host.table.LinkCode(), Name: name}).last().Found
}

func namesOf(people []protocol.Somebody) string {
	var names []string
	for _, person := range people {
		names = append(names, person.Name)
	}
	return strings.Join(names, " ")
}

func (g *guest) handOver(to *guest, agreed bool) *guest {
	return g.send(request{Type: protocol.HandOver, Player: to.me.Player, On: agreed})
}

func TestANewNameKeepsThePersonUnlessItIsSomebodyNew(t *testing.T) {
	g := newWorld(t).afterAGame("Ana", "Bne", "Cleo")
	before, ben, owed := g[0].standings(), g[0].person("Bne"), g[0].score()["Bne"]
	equal(t, g[1].rename("Cleo", "Mud").last().Code, protocol.NotCreator)
	equal(t, g[1].rename("Bne", "Ben").chairOf("Ben").Was, "Bne")
	equal(t, g[0].rename("Cleo", "Bne").score()["Ben"], owed)
	equal(t, g[0].standings(), before)

	equal(t, g[1].chair(request{Person: ben, Becomes: protocol.NewPerson}).last().Code, protocol.NotCreator)
	g[0].rename("Bne", "Cleo").chair(request{Person: ben, Becomes: protocol.NewPerson})
	equal(t, g[0].person("Ben") != ben && g[0].chairOf("Ben").Was == "", true)
	equal(t, g[0].chairOf("Ben").ID, g[1].me.Player)
	equal(t, g[0].score()["Bne"], owed)
	equal(t, g[0].table.Remembered[0].ID, ben)
	equal(t, g[1].table.Remembered == nil, true)

	equal(t, g[0].chair(request{Name: "Ben", Becomes: g[0].person("Ana")}).last().Code, protocol.OutOfPlace)
	equal(t, g[0].chair(request{Name: "Ben", Becomes: ben}).person("Bne"), ben)
	equal(t, g[0].standings(), before)
}

func TestANameCanBeMendedInPlay(t *testing.T) {
	w := newWorld(t)
	g := w.party(lcr.ID, "Ana", "Bne", "Cleo")
	g[0].ask(protocol.StartNow).move()
	equal(t, strings.Contains(g[1].rename("Bne", "Ben").overview().Prompt, "Ben"), true)
	w.playOut(g...)
	prints(t, g[2].kept().Players, "[Ana Ben Cleo]")
	equal(t, g[2].kept().People[1], g[2].person("Ben"))
}

func TestEachOfTwoGuestsOfOneNameReturnsAsThemselves(t *testing.T) {
	g := newWorld(t).afterAGame("Ana", "Ben", "Ben")
	first, second, before := g[0].person("Ben"), g[0].person("Ben 2"), g[0].standings()
	g[1].ask(protocol.Goodbye)
	back := g[2].ask(protocol.Goodbye).resume()
	equal(t, back.me.Token == g[2].me.Token, false)
	equal(t, back.lookAt(g[0], "").You.Person, second)
	equal(t, back.byCode(g[0].table.Code).person("Ben 2"), second)
	equal(t, g[1].resume().byCode(g[0].table.Code).person("Ben"), first)
	equal(t, g[0].standings(), before)
}

func TestSomebodyWhoHasLeftIsKnownByNameUnlessTheySayThatTheyAreNew(t *testing.T) {
	w := newWorld(t)
	g := w.afterAGame("Ana", "D’Arcy", "Cleo")
	darcy, cleo := g[0].chairOf("D’Arcy"), g[0].person("Cleo")
	g[1].ask(protocol.Leave)
	g[2].ask(protocol.Leave)
	back := w.hello("d'arcy").byCode(g[0].table.Code).chairOf("D’Arcy")
	equal(t, back.Person.ID == darcy.Person.ID && back.Character == darcy.Character, true)
	equal(t, w.hello("Cleo").enterAs(g[0], protocol.NewPerson).person("Cleo") == cleo, false)
}

func TestALookByCodeOffersWhomANewcomerCouldBe(t *testing.T) {
	w := newWorld(t)
	g := w.afterAGame("Ana", "Ben", "Cleo", "Dev", "Eve")
	g[0].send(request{Type: protocol.AddSeat, Name: "Gran"}).ask(protocol.AddBot).remove("Eve")
	g[1].drop()
	g[2].ask(protocol.Leave)
	found := w.hello("").lookAt(g[0], "DEV")
	equal(t, namesOf(found.Vacant), "Ben Gran Cleo")
	equal(t, namesOf(found.Present), "Ana Dev")
	equal(t, found.Namesake.Person, g[0].person("Dev"))
	equal(t, found.You, nil)
	equal(t, w.hello("").lookAt(g[0], "Eve").Namesake, nil)

	public := w.circle(1, request{Party: true})[0]
	found = w.hello("").send(request{Type: protocol.Look, Table: public.table.ID}).last().Found
	equal(t, len(found.Vacant)+len(found.Present), 0)
}

func TestANewPhoneTakesOverFromADeadOneInPlayAndAMistakeIsTakenBack(t *testing.T) {
	w := newWorld(t)
	g := w.party(lcr.ID, "Ana", "Ben", "Cleo")
	ben := g[0].ask(protocol.StartNow).move().person("Ben")
	g[1].drop()
	g[2].news()
	phone := w.hello("").enterAs(g[0], ben)
	equal(t, g[2].news(), "Ben is on another phone now.")
	equal(t, phone.chairs(), "Ana Ben Cleo")
	equal(t, len(phone.table.Onlookers), 0)
	equal(t, phone.move().overview().Moves, 2)

	old := g[1].resume()
	equal(t, old.chairOf("Ben").MovedFrom, old.me.Player)
	equal(t, g[2].about(protocol.TakeBack, ben).last().Code, protocol.NotCreator)
	old.about(protocol.TakeBack, ben).about(protocol.TakeBack, ben)
	equal(t, phone.isFree() && phone.why == "That chair has been taken back.", true)
	equal(t, old.seat() == 2 && !old.chairOf("Ben").Moved, true)
	equal(t, phone.lookAt(g[0], "").You, nil)
	w.playOut(g[0], old, g[2])
}

func TestAConnectedPersonMovesOnlyByAgreement(t *testing.T) {
	for name, answer := range map[string]func(g []*guest, phone *guest){
		"the host":      func(g []*guest, phone *guest) { g[0].handOver(phone, true) },
		"the old phone": func(g []*guest, phone *guest) { g[1].handOver(phone, true) },
		"a dead phone":  func(g []*guest, _ *guest) { g[1].drop() },
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			g := w.afterAGame("Ana", "Ben", "Cleo")
			ben, before := g[0].person("Ben"), g[0].standings()
			phone := w.hello("Ben").enterAs(g[0], ben)
			equal(t, phone.last().Type, protocol.Asked)
			equal(t, g[1].table.Asking[0].Player, phone.me.Player)
			equal(t, g[2].handOver(phone, true).last().Code, protocol.NotCreator)
			g[1].handOver(phone, false)
			equal(t, phone.last().Code, protocol.Declined)
			phone.enterAs(g[0], ben).ask(protocol.Leave)
			equal(t, len(g[0].table.Asking), 0)

			answer(g, phone.enterAs(g[0], ben))
			equal(t, phone.chairOf("Ben").ID, phone.me.Player)
			equal(t, len(phone.table.Chairs) == 3 && len(phone.table.Asking) == 0, true)
			equal(t, phone.standings(), before)
		})
	}
}

func TestAtALockedPartyEveryClaimNeedsAgreement(t *testing.T) {
	w := newWorld(t)
	g := w.party(lcr.ID, "Ana", "Ben")
	g[0].on(protocol.Lock)
	g[1].drop()
	phone := w.hello("")
	found := phone.lookAt(g[0], "")
	equal(t, phone.last().Code, protocol.Locked)
	equal(t, phone.enterAs(g[0], protocol.NewPerson).last().Code, protocol.Locked)
	equal(t, phone.enterAs(g[0], found.Vacant[0].Person).last().Type, protocol.Asked)
	equal(t, g[0].handOver(phone, true).chairOf("Ben").ID, phone.me.Player)
}

func TestAClaimNeverCarriesTheHostsPowers(t *testing.T) {
	w := newWorld(t)
	g := w.party(lcr.ID, "Ana", "Ben")
	g[0].drop()
	phone := w.hello("").enterAs(g[1], g[1].person("Ana"))
	equal(t, phone.on(protocol.Lock).last().Code, protocol.NotCreator)
	w.wait(time.Hour)
	equal(t, phone.table.Creator, g[1].me.Player)
}

func TestAClaimInLottoBringsTheGridAndItsMarks(t *testing.T) {
	w := newWorld(t)
	g := w.party(lotto.ID, "Ana", "Ben")
	g[0].ask(protocol.StartNow)
	w.until(g[1], g[1].needs)
	piece := g[1].claim().view().Piece
	g[1].drop()
	phone := w.hello("").enterAs(g[0], g[0].person("Ben"))
	equal(t, phone.grid, g[1].grid)
	equal(t, phone.needs(piece), false)
	w.win(phone)
	equal(t, g[0].table.Evening.Wins(g[0].person("Ben")), 1)
}

func TestAGameThatStoodStillGoesOnWhenTheHostTakesASeatBack(t *testing.T) {
	w := newWorld(t)
	screen := w.circle(1, request{Game: flying.ID, Party: true, Screen: true})[0]
	screen.ask(protocol.AddBot).send(request{Type: protocol.AddSeat, Name: "Gran"}).ask(protocol.StartNow)
	gran := screen.person("Gran")
	w.hello("").enterAs(screen, gran).drop()
	w.wait(time.Minute)
	equal(t, screen.about(protocol.TakeBack, gran).overview().Moves, 0)
	w.after(table.BotPause, screen.movesTo(1))
}

func TestSomebodyWhoLeavesAndReturnsHasTheirSeatAgain(t *testing.T) {
	w := newWorld(t)
	g := w.party(lcr.ID, "Ana", "Ben", "Cleo")
	g[0].ask(protocol.StartNow)
	equal(t, g[1].ask(protocol.Leave).byCode(g[0].table.Code).chairOf("Ben").Seat, 2)
	equal(t, g[0].move().table.TotalMs, 0)
	equal(t, g[1].move().overview().Moves, 2)
}

func TestTheAbsentAreDealtInOnlyIfTheHostSaysSo(t *testing.T) {
	w := newWorld(t)
	g := w.party(lcr.ID, "Ana", "Ben", "Cleo", "Dev")
	g[0].stake("$1")
	g[3].drop()
	w.after(3*time.Minute, func() bool { return g[0].chairOf("Dev").Absent })
	w.wait(2 * time.Hour)
	equal(t, slices.Equal(g[0].table.UpNext.Absent, []party.ID{g[0].person("Dev")}), true)
	equal(t, g[0].ask(protocol.StartNow).news(), "Dev is away, and sits this game out.")
	w.playOut(g...)
	equal(t, g[0].score()["Dev"], [2]int{})
	g[0].send(request{Type: protocol.Next, Start: true, Everyone: true})
	equal(t, g[0].chairs(), "Ana Ben Cleo Dev")
	w.playOut(g[:3]...)
	equal(t, g[0].next(flying.ID).chairs(), "Ana Ben Cleo (Dev)")
	equal(t, g[3].resume().chairs(), "Ana Ben Cleo Dev")
}

func TestARestartWithTooFewLosesNothing(t *testing.T) {
	w := newWorld(t)
	g := w.party(lcr.ID, "Ana", "Ben", "Cleo")
	g[0].ask(protocol.StartNow).move()
	g[2].ask(protocol.Leave)
	lacking := g[0].table.UpNext.Lacking
	equal(t, lacking, "This game needs 3 players before it can start.")
	equal(t, g[0].ask(protocol.Restart).last().Text, lacking)
	equal(t, g[0].send(request{Type: protocol.Next, On: true, Start: true}).last().Text, lacking)
	equal(t, g[1].move().overview().Moves, 2)
}

func TestAGuestsChairIsTheirsAgainAfterABotHasHadIt(t *testing.T) {
	w, d := storingWorld(t)
	g := w.party(lcr.ID, "Ana", "Ben", "Cleo")
	g[0].chair(request{Name: "Ben", Bot: new(rules.Easy)})
	d.compareAcrossRestart(w, g)
	g[0].chair(request{Name: "Ben", Bot: new(rules.Person)})
	equal(t, g[1].seat(), 2)
	equal(t, len(g[1].table.Onlookers), 0)
}

func TestARemovalHoldsUnderAnyNameUntilItIsUndone(t *testing.T) {
	w := newWorld(t)
	g := w.afterAGame("Ana", "Ben", "Cleo")
	ben, before := g[0].person("Ben"), g[0].standings()
	equal(t, namesOf(g[0].about(protocol.Remove, ben).table.Removed), "Ben")
	equal(t, g[2].table.Removed == nil, true)
	g[1].ask(protocol.Goodbye)
	renamed := w.dial().send(request{Type: protocol.Hello, Version: protocol.Version, Name: "Max", Token: g[1].me.Token})
	equal(t, renamed.enterAs(g[0], protocol.NewPerson).last().Code, protocol.Removed)
	equal(t, w.hello("").enterAs(g[0], ben).last().Text, "They are not here.")

	g[0].ask(protocol.Next).about(protocol.LetBack, ben).about(protocol.LetBack, ben)
	equal(t, renamed.chairs(), "Ana Ben Cleo")
	equal(t, renamed.chairOf("Ben").ID, renamed.me.Player)
	equal(t, renamed.standings(), before)
	equal(t, len(g[0].table.Removed), 0)
}

func TestSomebodyWhoWasRemovedTwiceIsLetBackAtOnce(t *testing.T) {
	g := newWorld(t).party(lcr.ID, "Ana", "Ben")
	ben := g[0].person("Ben")
	equal(t, namesOf(g[0].remove("Ben").about(protocol.AddSeat, ben).remove("Ben").table.Removed), "Ben")
	equal(t, len(g[0].about(protocol.LetBack, ben).table.Removed), 0)
	equal(t, g[1].seat(), 2)
}

func TestARememberedPersonCanBeGivenAChairOrForgotten(t *testing.T) {
	w := newWorld(t)
	host := w.party(lcr.ID, "Ana")[0].send(request{Type: protocol.AddSeat, Name: "Gran", Character: cast.Owl})
	gran := host.chairOf("Gran").Person
	equal(t, host.remove("Gran").about(protocol.AddSeat, gran.ID).chairOf("Gran").Person, gran)
	equal(t, host.about(protocol.AddSeat, gran.ID).last().Text, "Gran has a chair already.")
	equal(t, len(host.remove("Gran").about(protocol.Forget, gran.ID).table.Remembered), 0)
}

func TestPlacesAreThePlanesWhereNotAllFit(t *testing.T) {
	host := newWorld(t).party(flying.ID, "A", "B", "C", "D", "E")[0]
	equal(t, host.send(request{Type: protocol.SetPlaces, Places: 5}).last().Code, protocol.Malformed)
	equal(t, host.send(request{Type: protocol.SetPlaces, Places: 3}).chairs(), "A B C D E")
	equal(t, len(host.table.Players), 3)
	equal(t, len(host.next(lcr.ID).table.Players), 5)
}

func TestAPersonKeepsTheLanguageThatTheyOrTheHostPicked(t *testing.T) {
	w := newWorld(t)
	g := w.party(lcr.ID, "Ana", "Ben", "Cleo")
	g[0].ask(protocol.StartNow)
	equal(t, g[0].chair(request{Name: "Cleo", Language: "zh"}).chairOf("Cleo").Language, "zh")
	equal(t, g[1].chair(request{Name: "Ben", Language: "es"}).chairOf("Ben").Language, "es")
	equal(t, g[1].chair(request{Name: "Cleo", Language: "es"}).last().Code, protocol.NotCreator)
	equal(t, g[1].chair(request{Name: "Ben", Language: "tlh"}).last().Type, protocol.Refused)
	equal(t, g[1].rename("Ben", "Benito").chairOf("Benito").Language, "es")
	equal(t, g[1].ask(protocol.Leave).byCode(g[0].table.Code).chairOf("Benito").Language, "es")
	equal(t, g[0].chair(request{Name: "Cleo", Language: protocol.ScreensLanguage}).chairOf("Cleo").Language, "")
}
