package phone_test

import (
	"testing"

	"lcr/internal/night/protocol"
	"lcr/internal/rules/lcr"
)

// wakeAndClick has the page redial, as it does when it comes back into view, and presses a control before the welcome.
func (p *phone) wakeAndClick(selector string) {
	p.t.Helper()
	p.await("%s && !document.body.dataset.guarded", usable(selector))
	read[bool](p, `document.dispatchEvent(new Event("visibilitychange")) && !%s.click()`, usable(selector))
}

func TestAReconnectionLosesNoTapAndNothingThatIsOpen(t *testing.T) {
	t.Parallel()
	server := serve(t, "--seed", "1")
	ann := newPhone(t, server, "")
	ann.join("Ann")
	w := newWatcher(t, server, protocol.Request{Type: protocol.Watch, Code: ann.create(string(lcr.ID), "Den")})
	ann.addPlayer("Ben")

	ann.pick("#menu-add")
	ann.fill("#add-name", "Cy")
	ann.wakeAndClick("#add-go")
	ann.awaitChairs("Ann", "Ben", "Cy")
	ann.await(`!document.querySelector("#add").open`)

	// A request that is lost with its connection leaves its sheet open, and says so.
	ann.pick("#menu-add")
	ann.fill("#add-name", "Dee")
	read[bool](ann, `(send => {
		WebSocket.prototype.send = function () { WebSocket.prototype.send = send; this.close(); };
		return true;
	})(WebSocket.prototype.send)`)
	ann.tap("#add-go")
	ann.awaitText("#add .refusal", "There is no connection.")
	ann.awaitText("#link", "Connected")
	ann.tap("#add-go")
	ann.awaitChairs("Ann", "Ben", "Cy", "Dee")

	ann.tap("#start")
	w.awaitPhase(protocol.Playing)
	ann.wakeAndClick("#roll")
	w.await("Ann's roll", func() bool { return w.view.Moves == 1 })
	ann.rollAtOnce()
	w.awaitPhase(protocol.Finished)
	ann.awaitResult(w)

	read[bool](ann, `!document.querySelector("#standings").scrollIntoView()`)
	ann.await(`document.querySelector("#stage").scrollTop > 0 && !document.body.dataset.guarded`)
	read[bool](ann, `import("./news.js").then(news => news.tell("Unread.", true) ?? true)`)
	// #own-result gets new children each time that the table is drawn.
	read[bool](ann, `(() => {
		window.drawn = document.querySelector("#own-result").firstChild;
		new MutationObserver(() => { window.guarded = true; }).observe(document.body, {attributeFilter: ["data-guarded"]});
		return document.dispatchEvent(new Event("visibilitychange"));
	})()`)
	ann.await("!drawn.isConnected")
	for fault, happened := range map[string]string{
		"taps are ignored":          "window.guarded",
		"Tonight has scrolled away": `document.querySelector("#stage").scrollTop === 0`,
		"unread news is gone":       `!document.querySelector("#news").textContent.includes("Unread.")`,
	} {
		if read[bool](ann, "Boolean(%s)", happened) {
			t.Errorf("after a reconnection, %s", fault)
		}
	}
}
