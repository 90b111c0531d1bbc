package lobby_test

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"lcr/internal/protocol"
)

// Whatever people do, the lobby stays up, and is empty again once they have gone.
func TestRandomUseLeavesNothingBehind(t *testing.T) {
	asks := []protocol.Ask{
		protocol.Browse, protocol.Create, protocol.Enter, protocol.Enter, protocol.Enter, protocol.Leave, protocol.Claim,
		protocol.Claim, protocol.Rematch, protocol.Rematch, protocol.Hold, protocol.StartNow, protocol.Pause,
	}
	w, whim := newWorld(t, "max-players", "8"), rand.New(rand.NewPCG(3, 4))
	var guests [6]*guest
	for i := range guests {
		guests[i] = w.hello("P")
	}
	var newest protocol.TableID
	for range 30000 {
		i := whim.IntN(len(guests))
		switch g, n := guests[i], whim.IntN(40); {
		case n == 0:
			g.drop()
		case n == 1:
			g.ask(protocol.Goodbye)
		case n < 6:
			guests[i] = g.resume()
		case n < 9:
			w.wait(time.Second << whim.IntN(9))
		default:
			r := request{Type: asks[whim.IntN(len(asks))], Table: newest, On: n%2 == 0}
			if g.table != nil && g.table.View != nil {
				r.Call = g.view().Call
			}
			if g.send(r).table != nil {
				newest = max(newest, g.table.ID)
			}
		}
	}
	equal(t, len(w.scores) > 50, true)
	for _, g := range guests {
		g.drop()
	}
	w.wait(3*time.Minute + time.Second)
	equal(t, w.lobby.Deadline().IsZero(), true)
	prints(t, *w.hello("").lists, "{[] 0 [Player] 1 <nil>}")
	equal(t, w.gather(7)[0].table.Count, 7)
}

// BenchmarkRound is one call in every game of ten, claimed by everyone. Its time for each player should not grow.
func BenchmarkRound(b *testing.B) {
	for _, players := range []int{500, 5000} {
		b.Run(fmt.Sprint(players), func(b *testing.B) {
			const rounds = 20
			for b.Loop() {
				b.StopTimer()
				w := newWorld(b)
				for range players / 10 {
					w.playing(10)
				}
				b.StartTimer()
				for call := 1; call <= rounds; call++ {
					for _, g := range w.guests {
						g.send(request{Type: protocol.Claim, Call: call})
					}
					w.wait(3 * time.Second)
				}
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*rounds*players), "ns/claim")
		})
	}
}
