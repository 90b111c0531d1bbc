package lobby_test

import (
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"lcr/internal/night/lobby"
	"lcr/internal/night/protocol"
	"lcr/internal/text/lang"
)

// BenchmarkACallAndItsClaims is a server's busiest work: one call of Lotto, which all ten players claim.
func BenchmarkACallAndItsClaims(b *testing.B) {
	for _, languages := range [][]lang.Language{{lang.English}, {"de"}, lang.All()} {
		b.Run(fmt.Sprint(languages), func(b *testing.B) {
			const callsInAGame = 50
			var w *world
			var out lobby.Output
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				if i%callsInAGame == 0 {
					b.StopTimer()
					w = lottoIn(b, languages)
					b.StartTimer()
				}
				for _, g := range w.guests {
					w.lobby.Handle(w.now, g.conn, request{Type: protocol.Claim, Call: i%callsInAGame + 1})
				}
				w.now = w.now.Add(3 * time.Second)
				w.lobby.Tick(w.now)
				w.lobby.DrainInto(&out)
				for d := range out.Deliveries {
					must(json.Marshal(&out.Deliveries[d].Message))
				}
				out.Reset()
			}
		})
	}
}

func lottoIn(b *testing.B, languages []lang.Language) *world {
	w := newWorld(b)
	w.lobby.Restore(w.now, lobby.Saved{})
	for i, g := range w.playing(10) {
		g.send(request{Type: protocol.Speak, Language: languages[i%len(languages)]})
	}
	return w
}
