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
	"lcr/internal/protocol"
	"lcr/internal/rules"
)

func TestNothingIsLostToAKill(t *testing.T) {
	rounds := 4
	if os.Getenv("LCR_SOAK") != "" {
		rounds = 20
	}
	binary, dir := harness.Binary(t), t.TempDir()
	server, address := serve(t, binary, dir)
	var parties []*party
	for _, game := range []rules.GameID{"lcr", "flying-chess", "lotto"} {
		parties = append(parties, newParty(t, address, game))
	}
	playUntil := func(what string, met func(*party) bool) {
		harness.Eventually(t, what, func() bool {
			for _, p := range parties {
				p.play()
			}
			return !slices.ContainsFunc(parties, func(p *party) bool { return !met(p) })
		})
	}
	luck := rand.New(rand.NewPCG(7, 7))
	for round := 0; ; round++ {
		playUntil("everyone's return", func(p *party) bool {
			p.steps = 0
			return !slices.ContainsFunc(p.guests, func(g *guest) bool { return g.welcomes <= round })
		})
		if round == rounds {
			break
		}
		steps := 3 + luck.IntN(12)
		playUntil("play to go on", func(p *party) bool { return p.steps >= steps })
		if err := server.Process.Kill(); err != nil {
			t.Fatal(err)
		}
		_ = server.Wait() // It reports the kill.
		server, _ = serve(t, binary, dir, "--addr", address)
	}
	playUntil("the end of each game", func(p *party) bool { return len(p.finished) > 0 })
	if err := server.Process.Signal(syscall.SIGTERM); err != nil || server.Wait() != nil {
		t.Fatal("no clean exit", err)
	}
	checkScores(t, dir, parties)
}

func checkScores(t *testing.T, dir string, parties []*party) {
	scored := map[string]bool{}
	for line := range strings.Lines(string(must(os.ReadFile(filepath.Join(dir, "scores.jsonl"))))) {
		var score protocol.Score
		if json.Unmarshal([]byte(line), &score) != nil || scored[score.Name] || score.ID != int64(len(scored)+1) {
			t.Fatalf("after %d scores: %s", len(scored), line)
		}
		scored[score.Name] = true
	}
	for _, p := range parties {
		t.Logf("%s: %d games finished", p.game, len(p.finished))
		for name := range p.finished {
			if !scored[name] {
				t.Errorf("%s has no score", name)
			}
		}
	}
}
