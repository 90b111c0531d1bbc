package phone_test

import (
	"os"
	"testing"

	"lcr/internal/night/protocol"
	"lcr/internal/rules/lcr"
	"lcr/internal/text/lang"
)

func soaking() bool { return os.Getenv("LCR_SOAK") != "" }

// soakOnly leaves a long test to make soak.
func soakOnly(t *testing.T) {
	t.Helper()
	if !soaking() {
		t.Skip("make soak runs it")
	}
}

// inLanguages runs a test in the longest wording, and in a soak in every language.
func inLanguages(t *testing.T, test func(t *testing.T, l lang.Language)) {
	t.Parallel()
	languages := []lang.Language{lang.Stretched}
	if soaking() {
		languages = append(languages, lang.All()...)
	}
	for _, l := range languages {
		t.Run(string(l), func(t *testing.T) {
			t.Parallel()
			test(t, l)
		})
	}
}

// review checks a screen's words and its accessibility.
func (p *phone) review(moment string) {
	p.t.Helper()
	p.proofread(moment)
	p.audit(moment)
}

func personIn(list, name string) string { return list + ` [data-name="` + name + `"]` }

// openChair opens somebody's sheet. Once a game has begun, the chairs are in the menu.
func (p *phone) openChair(name string) {
	p.t.Helper()
	p.await(`!document.querySelector("dialog[open]")`)
	if read[bool](p, `document.querySelector("#menu #chairs") !== null`) {
		p.tap("#open-menu")
	}
	p.tap(chairOf(name) + " button")
}

// rename gives a chair another name.
func (p *phone) rename(from, to string) {
	p.t.Helper()
	p.openChair(from)
	p.fill("#chair-name", to)
	p.tap("#chair-rename")
}

// addPlayer adds a chair at the host's phone.
func (p *phone) addPlayer(name string) {
	p.t.Helper()
	p.tap("#empty-chair")
	p.fill("#add-name", name)
	p.tap("#add-go")
	p.awaitText("#chairs", name)
}

// rollAtOnce has the page press Roll, or the first choice, whenever it can, until it shows a result.
func (p *phone) rollAtOnce() {
	p.t.Helper()
	p.await(`document.body.dataset.phase === "playing"`)
	read[bool](p, `Boolean(window.roller = setInterval(() => {
		if (document.body.dataset.phase === "finished") clearInterval(roller);
		delete document.body.dataset.guarded;
		%s?.click();
	}, 20))`, usable("#roll, #choices button"))
}

func TestAGuestStaysThemselvesOnAnotherPhone(t *testing.T) {
	inLanguages(t, func(t *testing.T, l lang.Language) {
		host := newLaptop(t, l)
		link := host.table.LinkCode()
		host.Send(protocol.Request{Type: protocol.AddSeat, Name: "GRANDMA"})
		host.chair("GRANDMA")
		old := newPhoneIn(t, host.address, link, l)
		old.await("%s", usable(personIn("#vacant", "GRANDMA")))
		old.review("name with vacant")
		old.join("BEM")
		old.rename("BEM", "BEN")
		first := host.chair("BEN")

		other := newPhoneIn(t, host.address, link, l)
		claim := func() {
			other.tap(personIn("#who", "BEN"))
			old.awaitSaid("#banner", "Another phone asks to play as %s.", "BEN")
		}
		other.join("BEN")
		other.await("%s", usable("#who-new"))
		other.review("who")
		claim()
		other.review("wait")
		old.review("asking")
		other.tap("#wait-cancel")
		old.await(`document.querySelector("#banner").hidden`)
		other.awaitScreen("name")
		other.join("BEN")
		other.tap("#who-cancel")
		other.awaitScreen("name")
		other.await(`location.hash === %q`, "#"+link)
		other.join("BEN")
		claim()
		old.tap("#banner-no")
		other.awaitSaid("#notice", "The answer was no.")
		other.awaitScreen("name")
		other.await(`/\d/.test(document.querySelector("#whose-game").textContent)`)

		host.Send(protocol.Request{Type: protocol.Lock, On: true})
		host.await("the lock", func() bool { return host.table.Locked })
		other.join("BEN")
		other.awaitSaid("#who-text", "The host has locked this party against newcomers.")
		other.await(`document.querySelector("#who-new").hidden`)
		other.proofread("who locked")
		claim()
		old.tap("#banner-yes")
		other.awaitScreen("gathering")
		old.awaitSaid("#banner-yes", "Take it back")
		old.proofread("moved")
		old.tap("#banner-yes")
		other.awaitSaid("#farewell", "That chair has been taken back.")
		host.Send(protocol.Request{Type: protocol.Lock})
		host.await("the chair's return", func() bool { return !host.table.Locked && host.chair("BEN").ID == first.ID })

		other.follow(link)
		other.tap("#who-new")
		second := host.chair("BEN 2")
		host.Send(protocol.Request{Type: protocol.Remove, Person: second.Person.ID})
		other.awaitSaid("#farewell", "The host has removed you from the party.")
		other.tap("#rename")
		other.follow(link)
		other.join("EVE")
		other.awaitSaid("#notice", "The host has removed you from this party.")

		changeName := func() {
			old.tap("#leave")
			old.tap("#confirm-leave")
			old.tap("#rename")
			old.follow(link)
		}
		changeName()
		old.join("BENNY")
		old.tap("#who-people .main")
		if now := host.chair("BENNY"); now.Person.ID != first.Person.ID {
			t.Errorf("BEN was %+v, and is %+v", first, now)
		}
		changeName()
		old.tap(personIn("#vacant", "GRANDMA"))
		host.await("a claim by one tap", func() bool { return host.chair("GRANDMA").Moved })
	})
}

// moneyParty is hosted by ANN's phone, which CY shares. BOB has his own phone.
type moneyParty struct {
	ann, bob *phone
	w        *watcher
}

func TestAPhoneHostsForStakesAndNobodysMoneyIsLost(t *testing.T) {
	inLanguages(t, func(t *testing.T, l lang.Language) {
		server := serve(t, "--seed", "1")
		m := moneyParty{ann: newPhoneIn(t, server, "", l)}
		m.ann.join("ANN")
		link := m.ann.create(string(lcr.ID), "DEN")
		m.w = newWatcher(t, server, protocol.Request{Type: protocol.Watch, Code: link})
		m.bob = newPhoneIn(t, server, link, l)
		m.bob.join("BOB")
		m.w.chair("BOB")
		m.ann.awaitChairs("ANN", "BOB") // Bob's chair moves the empty one.
		m.ann.addPlayer("CY")
		m.playForADollar()
		m.tickAndShareAPurse()
		m.mendAName()
		m.removeAndUndo()
		m.beginAnotherEvening()
		m.leave()
	})
}

func (m moneyParty) playForADollar() {
	ann, bob := m.ann, m.bob
	ann.pick("#menu-stake")
	ann.fill("#stake-text", "$1")
	ann.tap("#stake-go")
	bob.awaitText("#party-note", "$")
	ann.tap("#start")
	m.w.awaitPhase(protocol.Playing)
	bob.await(`document.querySelector("#party-note").innerText.split("$").length === 3`) // The chip's worth, and the pot's.
	bob.proofread("pot")
	ann.rollAtOnce()
	bob.rollAtOnce()
	m.w.awaitPhase(protocol.Finished)
	bob.awaitResult(m.w)
	bob.awaitText("#party-note", "$")
	bob.awaitCount("#payments li", 2)
	ann.awaitResult(m.w)
}

func (m moneyParty) tickAndShareAPurse() {
	ann, bob := m.ann, m.bob
	ann.tap("#see-tonight")
	ann.tap("#payments button")
	bob.awaitCount("#payments .paid", 1)
	bob.awaitCount("#payments button", 0)
	ann.awaitCount("#payments li:first-child.paid", 1)
	ann.review("paid")
	ann.tap("#payments .paid button")
	bob.awaitCount("#payments .paid", 0)

	ann.tap("#open-purses")
	ann.choose(personIn("#payers", "CY"), string(m.w.chair("ANN").Person.ID))
	bob.awaitSaid("#purses-text", "%s pays for %s.", "ANN", "CY")
	ann.review("purses")
	ann.choose(personIn("#payers", "CY"), "")
	ann.tap("#close-purses")
	ann.tap("#tonight .close")
	bob.awaitCount("#payments li", 2)
}

func (m moneyParty) mendAName() {
	ann, cy := m.ann, m.w.chair("CY").Person.ID
	ann.rename("CY", "DI")
	ann.awaitSaid("#banner", "%s keeps the score of %s.", "DI", "CY")
	m.bob.awaitText("#payments", "DI")
	ann.proofread("was")
	ann.proofreadSheet("chair", "#open-menu", chairOf("DI")+" button")
	ann.tap("#banner-yes")
	m.bob.awaitText("#payments", "CY")
	ann.rename("DI", "CY")
	ann.awaitSaid("#question-title", "Is this the same %s?", "CY")
	ann.proofread("namesake")
	ann.tap("#confirm")
	m.w.await("the same CY", func() bool { return m.w.table.Chairs[2].Person.ID == cy })
}

func (m moneyParty) removeAndUndo() {
	ann, bob := m.ann, m.bob
	remove := func() {
		ann.openChair("BOB")
		ann.tap("#chair-remove")
	}
	remove()
	ann.tap("#leaving-payments button")
	ann.awaitCount("#leaving-payments .paid", 1)
	ann.review("remove")
	ann.tap("#leaving-payments .paid button")
	ann.awaitCount("#leaving-payments .paid", 0)
	ann.tap("#confirm-leave")
	bob.awaitText("#farewell", "$")
	bob.load("")
	bob.awaitScreen("lobby")
	bob.awaitText("#farewell", "$")
	bob.review("farewell")
	ann.awaitSaid("#banner", "%s was removed.", "BOB")
	ann.tap("#banner-yes")
	bob.awaitChairs("ANN", "BOB", "CY")

	remove()
	ann.tap("#confirm-leave")
	bob.tap("#close-farewell")
	ann.tap("#open-menu")
	ann.finger("#removed button")
	ann.proofread("removed")
	ann.tap("#removed button")
	ann.awaitChairs("ANN", "BOB", "CY") // Bob's return moves the menu.
	ann.tap("#close-menu")
	bob.await("document.body.dataset.party")
}

// The lobby's tests wait out the three minutes. Here the page is merely told that they are over.
func (m moneyParty) beginAnotherEvening() {
	ann, bob := m.ann, m.bob
	ann.mishear(`"upNext":{`, `"upNext":{"absent":["`+string(m.w.chair("BOB").Person.ID)+`"],`)
	ann.pick("#end-evening")
	ann.tap("#confirm")
	bob.awaitText("#finale", m.w.nameAt(m.w.view.Winner))
	ann.await(`!document.querySelector("#finale").hidden`)
	read[bool](ann, `(send => Boolean(WebSocket.prototype.send = function (text) {
		window.everyone ||= JSON.parse(text).everyone;
		send.call(this, text);
	}))(WebSocket.prototype.send)`)
	ann.tap("#rematch")
	ann.awaitSaid("#question-text", "Away for a while: %s.", "BOB")
	ann.review("absent")
	ann.tap("#confirm")
	ann.await("window.everyone")
	m.w.awaitPhase(protocol.Playing)

	ann.awaitScreen(string(lcr.ID)) // A new screen closes the sheet.
	bob.awaitScreen(string(lcr.ID))
	bob.pick("#earlier summary")
	bob.awaitCount("#earlier li", 2)
	ann.pick("#earlier summary")
	ann.tap("#earlier button")
	bob.awaitCount("#earlier .paid", 1)
	ann.awaitCount("#earlier .paid", 1)
	ann.review("earlier")
	ann.tap(".close")
	bob.tap(".close")
}

func (m moneyParty) leave() {
	ann, bob := m.ann, m.bob
	ann.tap("#leave")
	ann.awaitSaid("#leaving-text", "%s plays on your device, and leaves with you.", "CY")
	ann.proofread("leaving with a child")
	ann.tap("#confirm-leave")
	bob.awaitSaid("#news", "%s is the host now.", "BOB")
	bob.tap("#leave")
	bob.awaitSaid("#leaving-text", "Somebody else becomes the host.")
	m.w.Send(protocol.Request{Type: protocol.Leave})
	bob.awaitSaid("#leaving-text", "You are the last one here. The party will end, and its score goes with it.")
	bob.awaitCount("#leaving-payments button", 1)
}
