package lobby_test

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"lcr/internal/night/cast"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/play/games"
	"lcr/internal/rules"
)

// sometimesForAParty has half of the tables be parties, and turns some requests at those into a party's own.
func sometimesForAParty(r request, g *guest, random *rand.Rand) request {
	r.Party = random.IntN(2) == 0
	if g.table == nil || len(g.table.Chairs) == 0 || random.IntN(4) > 0 {
		return r
	}
	asks := []protocol.Ask{
		protocol.Next, protocol.Restart, protocol.Arrange, protocol.Shuffle, protocol.SetChair, protocol.SetChair,
		protocol.SetStake, protocol.Lock, protocol.EndEvening, protocol.Remove, protocol.Look,
	}
	chair := g.table.Chairs[random.IntN(len(g.table.Chairs))]
	r.Type, r.Worth, r.On = asks[random.IntN(len(asks))], 25, random.IntN(6) == 0
	for _, index := range random.Perm(len(g.table.Players)) {
		r.Order = append(r.Order, rules.SeatAt(index))
	}
	r.Name, r.Character, r.To = chair.Name, cast.Nth(random.IntN(5)), random.IntN(4)
	switch random.IntN(6) {
	case 0:
		r.Name, r.Seat, r.Player = "", rules.Nobody, chair.ID
	case 1:
		r.Bot = new([]rules.Level{rules.Person, rules.Easy}[random.IntN(2)])
	case 2:
		r.Rename = new([]string{"", "P", "Q"}[random.IntN(3)])
	case 3:
		r.Pick = []party.Pick{party.Plays, party.Watches}[random.IntN(2)]
	}
	return r
}

// Whatever people do, the lobby stays up, and is empty again once they have gone.
func TestRandomUseLeavesNothingBehind(t *testing.T) {
	asks := []protocol.Ask{
		protocol.Browse, protocol.Create, protocol.Enter, protocol.Enter, protocol.Enter, protocol.Leave, protocol.Claim,
		protocol.Claim, protocol.Rematch, protocol.Rematch, protocol.Hold, protocol.StartNow, protocol.Pause,
		protocol.Watch, protocol.Move, protocol.Move, protocol.AddBot, protocol.AddSeat, protocol.Remove, protocol.SetTurnTime,
	}
	w, random := newWorld(t, "max-players", "8"), rand.New(rand.NewPCG(3, 4))
	var guests [6]*guest
	for i := range guests {
		guests[i] = w.hello("P")
	}
	var newest protocol.Table
	for range 60000 {
		equal(t, len(w.lobby.Faults()), 0)
		i := random.IntN(len(guests))
		switch g, n := guests[i], random.IntN(40); {
		case n == 0:
			g.drop()
		case n == 1:
			g.ask(protocol.Goodbye)
		case n < 6:
			guests[i] = g.resume()
		case n < 9:
			w.wait(time.Second << random.IntN(9))
		default:
			r := request{Type: asks[random.IntN(len(asks))], Table: newest.ID, On: n%2 == 0, Seconds: 5}
			r.Game, r.Seat = games.All()[random.IntN(3)].ID, rules.Seat(random.IntN(4))
			if r.Private, r.Screen = random.IntN(4) == 0, random.IntN(4) == 0; r.On {
				r.Code = newest.Code
			}
			r = sometimesForAParty(r, g, random)
			if g.table != nil && g.table.View != nil {
				r.Call, r.Turn, r.Intent = g.view().Call, g.view().Moves, "roll"
			}
			if g.send(r).table != nil && g.table.ID > newest.ID {
				newest = *g.table
			}
		}
	}
	equal(t, len(w.scores) > 50, true)
	for _, g := range guests {
		g.drop()
	}
	w.wait(67 * time.Minute) // The longest wait, and as long again to be told of its end.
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
