//go:build systems

package systems_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"lcr/e2e/harness"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/rules/flying"
	"lcr/internal/rules/lcr"
	"lcr/internal/rules/lotto"
)

// gameLimit bounds a whole game. It is long, for a busy machine.
const gameLimit = 8 * time.Minute

// keepFaults gathers what goes wrong in the page from now on.
const keepFaults = `
	window.faults = [];
	console.error = (fault) => faults.push(String(fault));
	addEventListener("error", (event) => faults.push(event.message ?? "cannot load " + event.target.src), true);
	addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
	addEventListener("securitypolicyviolation", (event) => faults.push("against " + event.violatedDirective));`

// play presses whatever is on offer. It does so from within the page, as a driver is too slow for Lotto.
const play = `
	const find = (selector) => [...document.querySelectorAll(selector)].find((e) => e.offsetParent && !e.disabled);
	window.presses = 0;
	setInterval(() => {
		const move = find("#choices button, #roll");
		const piece = find('#piece[aria-disabled="false"]');
		const needed = piece && find('#grid [data-marked="false"][data-number="' + piece.dataset.number + '"]');
		const press = () => piece.dispatchEvent(new PointerEvent("pointerdown", {pointerType: "mouse"}));
		if (needed && press() && press()) presses++;
		if (move && !document.body.dataset.guarded && ++presses) move.click();
	}, 50);`

func serve(t *testing.T) (link, dataDir string) {
	t.Helper()
	address, dataDir := "127.0.0.1:"+freePort(t), t.TempDir()
	server := harness.StartProgram(t, exec.Command(harness.Binary(t),
		"serve", "--addr", address, "--data-dir", dataDir, "--seed", "1",
		"--piece-interval", "0.6s", "--start-delay", "5m", "--end-delay", "5m"))
	harness.Eventually(t, "the server to listen", func() bool { return strings.Contains(server.Stderr(), "listening") })
	return "http://" + address, dataDir
}

// addPeople gives chairs to others at this phone.
func (w *webKit) addPeople(count int) {
	w.t.Helper()
	for range count {
		w.click("#empty-chair")
		w.element("#add-go")
		if run[bool](w, `return document.querySelector("#add").offsetHeight > 0.8 * innerHeight`) {
			w.t.Error("a small sheet is stretched over the screen")
		}
		w.click("#add-go")
		w.awaitPlay(`!document.querySelector("dialog[open]")`)
	}
}

// awaitPlay waits for JavaScript to be truthy, for as long as a game may take.
func (w *webKit) awaitPlay(condition string) {
	w.t.Helper()
	deadline := time.Now().Add(gameLimit)
	for !run[bool](w, "return Boolean(%s)", condition) {
		faults := run[[]string](w, "return faults")
		if len(faults) > 0 || time.Now().After(deadline) {
			w.t.Fatalf("no %s, with the faults %q, on:\n%s", condition, faults, run[string](w, "return document.body.innerText"))
		}
		time.Sleep(250 * time.Millisecond)
	}
}

func winnerIn(t *testing.T, dataDir string) string {
	t.Helper()
	var score protocol.Score
	harness.Eventually(t, "the game's score", func() bool {
		text, err := os.ReadFile(filepath.Join(dataDir, "scores.jsonl"))
		return err == nil && json.Unmarshal(text, &score) == nil
	})
	if score.Winner == rules.Nobody {
		t.Fatalf("the game ended as %+v", score)
	}
	return score.Players[score.Winner.Index()].Name
}

func TestAGameOfEachKindInWebKit(t *testing.T) {
	for _, c := range []struct {
		game   rules.GameID
		gather func(*webKit)
		// animated is left off for the long games.
		animated bool
	}{
		{lcr.ID, func(w *webKit) { w.addPeople(2) }, true},
		{flying.ID, func(w *webKit) { w.addPeople(1) }, false},
		{lotto.ID, func(w *webKit) { w.click("#add-bot") }, false},
	} {
		t.Run(string(c.game), func(t *testing.T) {
			t.Parallel()
			link, dataDir := serve(t)
			w := newWebKit(t, c.animated)
			post[struct{}](w, "/url", fields{"url": link})
			run[struct{}](w, keepFaults)
			run[struct{}](w, "delete Navigator.prototype.wakeLock") // As without HTTPS, where loopback would have it.
			// The characters are drawn anew when the server answers, which would leave a driver with a stale one.
			w.element(`#cast [value="owl"]`)
			run[struct{}](w, `document.querySelector('#cast [value="owl"]').click()`)
			w.fill("#name", "Ada")
			w.shoot("name")
			w.click("#join")
			w.click(`#chests [data-game="` + string(c.game) + `"]`)
			w.click("#create")
			c.gather(w)
			w.shoot(string(c.game) + "-waiting")
			w.click("#start")
			run[struct{}](w, play)
			w.awaitPlay("presses >= 3")
			w.shoot(string(c.game))
			w.awaitPlay(`document.querySelector("#awake").currentTime > 0`)
			w.awaitPlay(`document.querySelector("#winner").offsetParent`)
			w.shoot(string(c.game) + "-result")

			shown, winner := run[string](w, `return document.querySelector("#winner").textContent`), winnerIn(t, dataDir)
			if !strings.Contains(shown, winner) {
				t.Errorf("the page says %q, but %s won", shown, winner)
			}
			if faults := run[[]string](w, "return faults"); len(faults) > 0 {
				t.Errorf("the page had faults: %q", faults)
			}
		})
	}
}
