package phone_test

import (
	"testing"

	"github.com/chromedp/chromedp"

	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/rules/flying"
	"lcr/internal/rules/lotto"
)

// makePlainTables has the page's form make tables that are no parties, as other clients can.
func (p *phone) makePlainTables() {
	p.t.Helper()
	read[bool](p, `(write => Boolean(JSON.stringify = value =>
		write(value?.type === "create" ? {...value, party: undefined} : value)))(JSON.stringify)`)
}

// tapTwice presses one spot twice, 120 ms apart. It does so from within the page, where load cannot stretch the gap.
func (p *phone) tapTwice(selector string) {
	p.t.Helper()
	p.finger(selector)
	read[bool](p, `(e => {
		const box = e.getBoundingClientRect();
		const press = () => document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2).click();
		press();
		return new Promise(resolve => setTimeout(() => resolve(!press()), 120));
	})(%s)`, usable(selector))
}

func (p *phone) awaitCount(selector string, count int) {
	p.t.Helper()
	p.await("document.querySelectorAll(%q).length === %d", selector, count)
}

// follow opens a link in the page that is already there.
func (p *phone) follow(code string) {
	p.t.Helper()
	read[bool](p, "Boolean(location.hash = %q)", code)
}

// load opens a link afresh, with what the browser has stored.
func (p *phone) load(code string) {
	p.t.Helper()
	read[bool](p, `!history.replaceState(null, "", %q)`, "#"+code)
	p.do(chromedp.Reload())
}

func TestLinksAndAbsencesAtPlainTables(t *testing.T) {
	soakOnly(t)
	t.Parallel()
	server := serve(t, "--idle-delete", "10m")
	other := newWatcher(t, server, protocol.Request{Type: protocol.Create, Game: lotto.ID, Name: "Attic", Screen: true})
	ann := newPhone(t, server, "")
	ann.join("Ann")
	code := ann.create(string(lotto.ID), "Den")
	ann.awaitText("#prompt", "The table closes if nobody else comes in time.")
	ann.awaitText("#seconds", "9:")
	ann.audit("lone table")

	for _, open := range []func(string){ann.follow, ann.load} {
		open("ZZZZZZ")
		ann.awaitText("#notice", "No game has that code.")
		ann.await("location.hash === %q", "#"+code)
		open(other.table.LinkCode())
		ann.awaitText("#leaving", "Leave, and join Attic?")
		ann.tap("#stay")
		ann.await("location.hash === %q", "#"+code)
	}
	ann.follow(other.table.Code)
	ann.tap("#confirm-leave")
	other.awaitPlayers(1)

	other.Send(protocol.Request{Type: protocol.AddBot, Level: rules.Easy})
	other.Send(protocol.Request{Type: protocol.StartNow})
	other.awaitPhase(protocol.Playing)
	ann.awaitScreen("lotto")
	ann.tap("#leave")
	ann.awaitText("#leaving", "The game ends")
	ann.tap("#confirm-leave")
	other.await("the bot's win", func() bool { return other.view.Winner == 2 })

	ann.makePlainTables()
	code = ann.create(string(flying.ID), "Sky")
	bob := newPhone(t, server, code)
	bob.join("Bob")
	ann.tap("#start")
	ann.tap("#open-menu")
	ann.tap("#pause")
	bob.awaitText("#prompt", "The game is paused.")
	bob.await(`document.querySelector("#resume").hidden`)
	ann.wifi.drop()
	bob.tap("#resume")
	bob.awaitText("#prompt", "Ann")
}

func TestATableThatWentMeanwhileIsTold(t *testing.T) {
	soakOnly(t)
	t.Parallel()
	server := serve(t, "--idle-delete", "3s")
	ann := newPhone(t, server, "")
	ann.join("Ann")
	ann.create(string(lotto.ID), "Den")
	ann.wifi.drop()
	awaitNoTables(t, server)
	ann.wifi.restore(t)
	ann.awaitScreen("lobby")
	ann.awaitText("#farewell", "Nobody joined your game, so it was deleted.")
}
