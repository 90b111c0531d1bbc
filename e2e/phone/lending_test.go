package phone_test

import (
	"fmt"
	"testing"

	"lcr/internal/night/protocol"
	"lcr/internal/rules/flying"
	"lcr/internal/text/lang"
)

func TestACohostBorrowsAChairAndIsShownWhoeverIsToAct(t *testing.T) {
	t.Parallel()
	host := newLaptop(t, lang.English)
	ben := newPhone(t, host.address, host.table.LinkCode())
	ben.join("Ben")
	phone := host.chair("Ben").ID
	host.Send(protocol.Request{Type: protocol.Share, Player: phone, On: true})
	// With five chairs, the deal could put Ben behind another pilot.
	host.Send(protocol.Request{Type: protocol.Remove, Person: host.chair("Hoot").Person.ID})
	ben.awaitCount(chairOf("Hoot"), 0)
	ben.addPlayer("Mia")
	mia := host.chair("Mia").Person.ID
	ben.tap(chairOf("Mia") + " button")
	ben.choose("#chair-phone", fmt.Sprint(phone))
	ben.tap("#chair-first")
	ben.tap("#close-chair")
	ben.awaitText(chairOf("Mia"), "with Ben")
	ben.tap("#start")
	ben.awaitText("#hand .own", "Mia")
	ben.awaitText("#roll", "Roll for Mia")
	ben.tap("#roll")
	host.await("Mia's roll", func() bool { return host.view.Moves == 1 })

	host.Send(protocol.Request{Type: protocol.Next, Game: flying.ID, On: true, Start: true})
	ben.awaitText("#pilots [aria-current]", "Mia")
	ben.awaitText("#pilots", "Ben")
	host.Send(protocol.Request{Type: protocol.Lend, Person: mia})
	ben.awaitText("#pilots", "You")

	host.Send(protocol.Request{Type: protocol.Next, Game: "lcr", On: true})
	ben.tap("#continue")
	ben.awaitScreen("lcr")
}
