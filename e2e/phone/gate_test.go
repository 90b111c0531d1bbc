package phone_test

import (
	"strings"
	"testing"

	"lcr/internal/night/protocol"
	"lcr/internal/text/lang"
)

func TestAVisitorIsAskedForTheCodeAndToldOfALockBeforeAName(t *testing.T) {
	t.Parallel()
	host := newLaptop(t, lang.English)
	ben := newPhone(t, host.address, "")
	try := func(code string) {
		ben.fill("#gate-code", code)
		ben.tap("#open-gate")
	}
	lock := func(on bool) {
		host.Send(protocol.Request{Type: protocol.Lock, On: on})
		host.await("the lock", func() bool { return host.table.Locked == on })
	}
	ben.awaitText("#whose-game", "by invitation")
	ben.await(`document.querySelector("#name-form").hidden`)
	ben.audit("gate")
	try("LLLLLL-" + strings.Repeat("A", 26))
	ben.awaitText("#whose-game", "has ended")

	lock(true)
	try(host.table.Code)
	ben.awaitText("#whose-game", "locked")
	ben.await(`document.querySelector("#name-form").hidden`)

	lock(false)
	ben.follow(host.table.LinkCode())
	ben.awaitText("#whose", "Game night")
	ben.join("Ben")
	host.Send(protocol.Request{Type: protocol.Remove, Person: host.chair("Ben").Person.ID})
	ben.awaitScreen("lobby")
	ben.await(`document.querySelector("#code").offsetParent && !document.querySelector("#chests button").offsetParent`)
}
