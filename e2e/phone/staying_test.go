package phone_test

import (
	"testing"

	"github.com/chromedp/chromedp"

	"lcr/e2e/harness"
	"lcr/internal/night/protocol"
	"lcr/internal/text/lang"
)

// setLocked locks or unlocks the phone, as far as the page can tell.
func (p *phone) setLocked(locked bool) {
	p.t.Helper()
	read[bool](p, `Object.defineProperty(document, "hidden", {value: %t, configurable: true})
		.dispatchEvent(new Event("visibilitychange"))`, locked)
}

func TestAPhonePlaysWithoutAWebSocketAndComesBackToItsChair(t *testing.T) {
	t.Parallel()
	host := newLaptop(t, lang.English)
	proxy := harness.NewPlainProxy(t, host.address)
	ben := newPhone(t, proxy.Address, host.table.LinkCode())
	ben.join("Ben")
	person := host.chair("Ben").Person.ID
	host.Send(protocol.Request{Type: protocol.StartNow})
	ben.tap("#roll")
	host.await("Ben's roll", func() bool { return host.view.Moves == 1 })
	ben.awaitState(host.watcher)

	proxy.Hang.Store(true)
	host.home.Close()
	ben.awaitText("#link", "taking a break.")
	host.open(t)
	check(t, host.home.Resume(host.address))
	ben.awaitText("#link", "Connected")
	host.await("Ben's return", func() bool { return !host.chair("Ben").Away && host.view.Moves == 1 })
	ben.awaitState(host.watcher)
	ben.await(`!document.querySelector("dialog[open]")`)

	ben.do(chromedp.Navigate("about:blank"))
	host.await("Ben to be away", func() bool { return host.chair("Ben").Away })
	rescanned := newPhone(t, host.address, host.table.LinkCode()) // A new address has storage of its own.
	rescanned.tap(`#vacant-people [data-name="Ben"]`)
	host.await("Ben's return", func() bool { return !host.chair("Ben").Away && host.chair("Ben").Person.ID == person })
	rescanned.awaitState(host.watcher)
	rescanned.await(`!document.querySelector("dialog[open]")`)
}

func TestAnIPhonesVideoHasSoundAfterJoinAnUnlockAndAFlick(t *testing.T) {
	t.Parallel()
	const holds = `(v => v && !v.paused && !v.muted && v.srcObject.getAudioTracks()[0]?.readyState === "live")(
		document.querySelector("#awake"))`
	host := newLaptop(t, lang.English)
	code := host.table.LinkCode()
	ben := newPhone(t, host.address, code)
	ben.beforeEachLoad(`navigator.audioSession = {type: "auto"}`)
	ben.load(code)
	ben.join("Ben")
	ben.await(holds)

	for range 2 {
		ben.setLocked(true)
		ben.await(`document.querySelector("#awake").paused`)
		ben.setLocked(false)
		ben.await(holds)
	}

	host.Send(protocol.Request{Type: protocol.StartNow})
	ben.load(code)
	ben.await(`document.querySelector("#awake")?.muted && %s`, usable("#roll"))
	ben.await("!document.body.dataset.guarded")
	ben.swipe("#cup")
	ben.await(holds)
}
