package phone_test

import (
	"testing"

	"lcr/internal/night/protocol"
	"lcr/internal/rules/lcr"
)

// payment is JavaScript for the first line of the settling up.
const payment = `document.querySelector("#payments .grow")`

// leftToRight reports whether two parts of the payment are drawn in that order.
func (p *phone) leftToRight(first, second string) bool {
	p.t.Helper()
	return read[bool](p, `(element => {
		element.style.whiteSpace = "nowrap";
		const box = (part) => {
			const range = new Range(), at = element.firstChild.data.indexOf(part);
			range.setStart(element.firstChild, at);
			range.setEnd(element.firstChild, at + part.length);
			return range.getBoundingClientRect();
		};
		return box(%q).width > 0 && box(%[1]q).right <= box(%[2]q).left;
	})(%s)`, first, second, payment)
}

func TestARightToLeftNameMovesNoAmount(t *testing.T) {
	t.Parallel()
	const sarah, ali = "שרה", "علي"
	server := serve(t, "--seed", "1")
	host := newPhone(t, server, "")
	host.join(sarah)
	link := host.create(string(lcr.ID), "Den")
	w := newWatcher(t, server, protocol.Request{Type: protocol.Watch, Code: link})
	for _, name := range []string{ali, "דוד"} {
		host.addPlayer(name)
	}

	for _, c := range []struct{ unit, word, want string }{
		{"sweets", "", "For 2 sweets a chip."}, {"", "toffee", "For 2 × toffee a chip."}, {"€", "", "For €2 a chip."},
	} {
		host.pick("#menu-stake")
		host.fill("#stake-text", "2")
		host.choose("#stake-unit", c.unit)
		if c.word != "" {
			host.fill("#stake-word", c.word)
			host.audit("party stake word")
		}
		host.tap("#stake-go")
		host.awaitText("#party-note", c.want)
	}

	host.tap("#start")
	w.awaitPhase(protocol.Playing)
	host.rollAtOnce()
	w.awaitPhase(protocol.Finished)
	host.tap("#see-tonight")
	host.awaitText("#payments", "€6")
	winner := w.nameAt(w.view.Winner)
	if !host.leftToRight("pays", winner) || !host.leftToRight(winner, "€6") {
		t.Error("the server's sentence is out of order")
	}

	host.await(`(import("./words.js").then(({and}) => %s.textContent = and([%q, %q, "3"])), true)`, payment, sarah, ali)
	host.awaitText("#payments", " and 3")
	if !host.leftToRight(sarah, ali) {
		t.Error("the page's own sentence is out of order")
	}
	read[string](host, `%s.textContent = %q`, payment, "Ben pays "+sarah+" €6.")
	if host.leftToRight(sarah, "€6") {
		t.Error("a name that is not isolated should move the amount, or this test measures nothing")
	}
}
