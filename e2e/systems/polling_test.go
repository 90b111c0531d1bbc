//go:build systems

package systems_test

import (
	"strings"
	"testing"

	"lcr/e2e/harness"
	"lcr/internal/rules/lcr"
)

func TestWebKitPlaysWithoutAWebSocket(t *testing.T) {
	link, _ := serve(t)
	proxy := harness.NewPlainProxy(t, strings.TrimPrefix(link, "http://"))
	w := newWebKit(t, false)
	post[struct{}](w, "/url", fields{"url": "http://" + proxy.Address})
	run[struct{}](w, keepFaults)
	w.fill("#name", "Ada")
	w.click("#join")
	w.click(`#chests [data-game="` + string(lcr.ID) + `"]`)
	w.click("#create")
	w.addPeople(2)
	w.click("#start")
	w.element("#roll")

	proxy.Hang.Store(true)
	post[struct{}](w, "/refresh", fields{})
	run[struct{}](w, keepFaults)
	run[struct{}](w, play)
	w.awaitPlay("presses >= 3")
}
