package phone_test

import (
	"testing"

	"lcr/internal/night/protocol"
	"lcr/internal/rules/lcr"
)

func TestARollIsShownInItsTimeAtTheTablesSpeed(t *testing.T) {
	t.Parallel()
	server := serve(t, "--seed", "1")
	ann := newPhone(t, server, "")
	ann.makePlainTables()
	ann.join("Ann")
	code := ann.create(string(lcr.ID), "Den")
	w := newWatcher(t, server, protocol.Request{Type: protocol.Watch, Code: code})
	ann.tap("#add-bot")
	ann.tap("#add-bot")
	w.awaitPlayers(lcr.MinPlayers)
	ann.tap("#start")
	w.awaitPhase(protocol.Playing)
	ann.awaitState(w)

	ann.prefer("no-preference")
	ann.mishear(`"ms":1145`, `"ms":100000`)
	ann.mishear(`"turnSeconds"`, `"speed":4,"turnSeconds"`)
	// The test adds up the times that the last die is asked to take, and ends each animation at once.
	read[bool](ann, `(animate => Boolean(Element.prototype.animate = function (frames, timing) {
		if (this.matches(".die:last-child .cube")) (window.throwMs ??= []).push(timing.duration);
		return animate.call(this, frames, 0);
	}))(Element.prototype.animate)`)
	ann.tap("#roll")
	ann.awaitText("#moves", "Ann rolls")
	if ms := read[[]float64](ann, "throwMs"); len(ms) < 2 || ms[0]+ms[1] < 18000 || ms[0]+ms[1] > 25000 {
		t.Errorf("the last die tumbles and teeters for %v ms, want most of 25,000", ms)
	}
}
