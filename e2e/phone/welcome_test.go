package phone_test

import (
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"lcr/internal/rules/flying"
)

// beforeEachLoad runs a script ahead of the page's own, to stand for another browser.
func (p *phone) beforeEachLoad(script string) {
	p.t.Helper()
	_, err := chromedp.Call(p.tab, page.AddScriptToEvaluateOnNewDocument,
		page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	check(p.t, err)
}

// failToConnect loads the page with no way to the server, until it says what to try.
func (p *phone) failToConnect() {
	p.t.Helper()
	p.beforeEachLoad(`
		Math.random = () => -0.99; // It redials at once.
		window.WebSocket = class { constructor() { setTimeout(() => this.onclose?.()); } close() {} };
		window.fetch = (get => (address, options) => options?.method === "POST" ? Promise.reject(new TypeError()) : get(address, options))(fetch);`)
	p.load("")
	p.await(`document.querySelector("#trouble")?.open`)
}

func TestAGuestIsWelcomedPicksACharacterAndIsToldWhatIsWrong(t *testing.T) {
	t.Parallel()
	server := serve(t)
	ann := newPhone(t, server, "")
	ann.tap(`#cast [value="owl"]`)
	ann.join("<s>Ann")
	code := ann.create(string(flying.ID), "Den")
	read[bool](ann, `!addEventListener("copy", () => { window.copied = String(getSelection()); })`)
	ann.tap("#share")
	ann.awaitText("#share", "Copied!")
	ann.await("window.copied.trim() === %q", "http://"+ann.host()+"/#"+code)

	bob := newPhone(t, server, code)
	bob.awaitText("#whose", "<s>Ann’s party")
	bob.await(`[...document.querySelectorAll("#cast :disabled")].map(e => e.value).join() === "owl"`)
	// A tap would be lost if the server's answer replaced what is under the finger.
	read[bool](bob, `(window.frog = document.querySelector('#cast [value="frog"]')) && dispatchEvent(new Event("hashchange"))`)
	bob.await(`document.querySelector('#cast [value="owl"]').disabled && frog.isConnected`)
	bob.tap(`#cast [value="frog"]`)
	bob.audit("welcome")
	bob.fits("welcome", "#whose, #cast, #name, #join")
	bob.join("Bob")
	bob.await(`document.querySelector("#awake")?.paused === false && document.querySelector("#awake").videoWidth`)
	bob.tap(`#chairs [data-name="Bob"] button`)
	bob.await(`document.querySelector('#characters [aria-pressed="true"]')?.ariaLabel === "Frog"`)

	bob.beforeEachLoad(`
		navigator.audioSession = {type: "auto"};
		navigator.wakeLock = {request: async () => (window.held = true, {release: () => { held = false; }})};`)
	bob.load(code)
	bob.await(`window.held && !document.querySelector("#awake")`)
	bob.tap("#leave")
	bob.await(`navigator.audioSession.type === "playback"`)
	bob.tap("#confirm-leave")
	bob.await("!window.held")

	bob.failToConnect()
	bob.awaitText("#trouble", "with no VPN")
	bob.shoot("trouble")

	ann.beforeEachLoad("delete window.HTMLDialogElement")
	ann.load("")
	ann.awaitText("body", "It needs iOS 15.4")
	ann.shoot("outdated")
	ann.takeFaults() // The page's modules fail in such a browser.
}
