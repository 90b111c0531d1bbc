package phone_test

import (
	"testing"

	"lcr/internal/files/theme"
	"lcr/internal/night/protocol"
	"lcr/internal/text/lang"
)

func TestAPhoneWaitsOutABreakAndIsAskedBackAfterAnythingElse(t *testing.T) {
	t.Parallel()
	host := newLaptop(t, lang.English)
	ben := newPhone(t, host.address, host.table.LinkCode())
	ben.redialAtOnce()
	ben.join("Ben")
	person := host.chair("Ben").Person.ID
	onHisPhone := func() bool { return host.chair("Ben").ID != host.table.Creator && !host.chair("Ben").Away }
	host.Send(protocol.Request{Type: protocol.StartNow})
	ben.tap("#roll")
	host.await("Ben's roll", func() bool { return host.view.Moves == 1 })

	ben.wifi.drop() // To a phone, a crash looks the same.
	ben.awaitText("#link", "The host may be taking a break.")
	ben.wifi.restore(t)
	ben.awaitText("#link", "Connected")

	host.home.Close()
	ben.awaitText("#link", "The host is taking a break.")
	ben.wifi.awaitDials(t, 8)
	ben.await(`document.querySelector("#trouble").hidden && document.querySelector("#redial").hidden`)
	ben.shoot("break")
	host.open(t)
	check(t, host.home.Resume(host.address))
	host.await("Ben's return", onHisPhone)
	ben.awaitState(host.watcher)

	host.Send(protocol.Request{Type: protocol.SetChair, Person: person, Rename: new("Benny")})
	ben.awaitText("#hand .own", "Benny")
	host.Send(protocol.Request{Type: protocol.SetChair, Person: person, Rename: new("Ben")})
	ben.await(`document.querySelector("#hand .own .tag").textContent === "Ben"`)

	comeBack := func() {
		check(t, host.home.Invite(host.address))
		ben.await("%s", usable(`#who-people .main[data-name="Ben"]`))
		if onHisPhone() {
			t.Error("the phone came in unasked")
		}
		ben.tap("#who-people .main")
		host.await("Ben's return", onHisPhone)
		ben.await(`document.body.dataset.party && !document.querySelector("dialog[open]")`)
	}
	host.home.StopInviting()
	ben.awaitText("#link", "The host has stopped inviting phones.")
	ben.shoot("dismissed")
	comeBack()

	host.home.Close()
	ben.awaitText("#link", "The host is taking a break.")
	host.open(t)
	host.home.StopInviting() // Not now.
	comeBack()
	if now := host.chair("Ben").Person.ID; now != person {
		t.Errorf("Ben was %s, and is %s", person, now)
	}

	host.Send(protocol.Request{Type: protocol.Next, Game: "lotto", On: true})
	ben.awaitCount("#dealt li b", 15)
	symbols, err := theme.Open("symbols")
	check(t, err)
	host.home.SetTheme(symbols)
	ben.await(`[...document.querySelectorAll("#dealt img")].filter(i => i.naturalWidth && i.src.includes("?")).length === 15`)
}

// redialAtOnce cuts the page's waits between two dials to a fiftieth.
func (p *phone) redialAtOnce() {
	p.t.Helper()
	read[bool](p, "Boolean(Math.random = () => -0.96)")
}
