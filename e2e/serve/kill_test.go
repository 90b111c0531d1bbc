package serve_test

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"lcr/e2e/harness"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
)

func TestNothingIsLostToAKill(t *testing.T) {
	rounds := 4
	if os.Getenv("LCR_SOAK") != "" {
		rounds = 20
	}
	binary, dir := harness.Binary(t), t.TempDir()
	server, address := serve(t, binary, dir)
	var circles []*circle
	for _, game := range []rules.GameID{"lcr", "flying-chess", "lotto"} {
		circles = append(circles, newCircle(t, address, game))
	}
	parties := []*circle{newParty(t, address, "lcr"), newParty(t, address, "lcr", "lotto", "lcr", "flying-chess")}
	circles = append(circles, parties...)
	playUntil := func(what string, met func(*circle) bool) {
		harness.Eventually(t, what, func() bool {
			for _, c := range circles {
				c.play()
			}
			return !slices.ContainsFunc(circles, func(c *circle) bool { return !met(c) })
		})
	}
	playUntil("a stake to lose", func(c *circle) bool { return c.evening == nil || len(c.evening.records) > 0 })
	luck := rand.New(rand.NewPCG(7, 7))
	for round := 0; ; round++ {
		playUntil("everyone's return", func(c *circle) bool {
			c.steps = 0
			return !slices.ContainsFunc(c.guests, func(g *guest) bool { return g.welcomes <= round })
		})
		if round == rounds {
			break
		}
		steps := 3 + luck.IntN(12)
		playUntil("play to go on", func(c *circle) bool { return c.steps >= steps })
		if err := server.Process.Kill(); err != nil {
			t.Fatal(err)
		}
		_ = server.Wait() // It reports the kill.
		server, _ = serve(t, binary, dir, "--addr", address)
	}
	won := len(parties[0].evening.records)
	playUntil("the end of each game", func(c *circle) bool { return len(c.finished) > 0 })
	playUntil("a game after the last kill", func(c *circle) bool {
		return c != parties[0] || len(c.evening.records) > won
	})
	if err := server.Process.Signal(syscall.SIGTERM); err != nil || server.Wait() != nil {
		t.Fatal("no clean exit", err)
	}
	checkScores(t, dir, circles)
}

func checkScores(t *testing.T, dir string, circles []*circle) {
	scored, events := map[string]int{}, 0
	for line := range strings.Lines(string(must(os.ReadFile(filepath.Join(dir, "scores.jsonl"))))) {
		var score protocol.Score
		if json.Unmarshal([]byte(line), &score) != nil || score.ID != int64(events+1) {
			t.Fatalf("after %d scores: %s", events, line)
		}
		scored[score.Name]++
		events++
	}
	for _, c := range circles {
		least, most := 1, 1
		if c.evening != nil { // Its last game may have ended unseen.
			least, most = len(c.evening.records), len(c.evening.records)+1
		}
		t.Logf("%s: %d games finished", c.game, least*len(c.finished))
		for name := range c.finished {
			if scored[name] < least || scored[name] > most {
				t.Errorf("%s has %d scores, want %d", name, scored[name], least)
			}
		}
	}
}
