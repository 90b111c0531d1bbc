package lobby_test

import (
	"encoding/json"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"lcr/internal/night/lobby"
	"lcr/internal/night/protocol"
	"lcr/internal/play/games"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/rules/lotto"
)

// disk keeps what a lobby saves, and checks that no message could outrun it.
type disk struct {
	t        testing.TB
	counters lobby.Counters
	tables   map[protocol.TableID]lobby.Change
	// marks has the mark of each of a table's moves, and is zero for restored ones.
	marks map[protocol.TableID][]uint64
}

func storingWorld(t *testing.T) (*world, *disk) {
	w, d := newWorld(t), &disk{t: t, tables: map[protocol.TableID]lobby.Change{}, marks: map[protocol.TableID][]uint64{}}
	w.drained = d.take
	d.restart(w)
	return w, d
}

func (d *disk) take(out lobby.Output) {
	for _, c := range out.Saved.Changes {
		d.counters = out.Saved.Counters
		kept := d.tables[c.ID]
		if c.Gone {
			delete(d.tables, c.ID)
			continue
		}
		equal(d.t, c.From, len(kept.Moves))
		if c.Table != nil {
			kept.ID, kept.Table = c.ID, nil
			text, _ := json.Marshal(c.Table)
			equal(d.t, json.Unmarshal(text, &kept.Table), nil)
		}
		kept.Moves = append(kept.Moves, c.Moves...)
		d.tables[c.ID], d.marks[c.ID] = kept, append(d.marks[c.ID], slices.Repeat([]uint64{out.Saved.Mark}, len(c.Moves))...)
	}
	for _, delivery := range out.Deliveries {
		d.check(delivery)
	}
}

func (d *disk) check(delivery lobby.Delivery) {
	shown := delivery.Message.Table
	if delivery.Message.Type == protocol.Answer {
		equal(d.t, delivery.After, 0)
	}
	var view struct{ Moves, Call int }
	if shown == nil || d.tables[shown.ID].Table == nil || json.Unmarshal(shown.View, &view) != nil {
		return
	}
	moves, calls := 0, 0
	for i, move := range d.tables[shown.ID].Moves {
		if d.marks[shown.ID][i] <= delivery.After {
			moves++
			calls += strings.Count(string(move), string(lotto.Call))
		}
	}
	if calls < view.Call-1 || shown.Game != lotto.ID && moves < view.Moves {
		d.t.Fatalf("%s may be sent with %d moves and %d calls stored", shown.View, moves, calls)
	}
}

func (d *disk) restart(w *world) {
	saved := lobby.Saved{Counters: d.counters}
	for _, id := range slices.Sorted(maps.Keys(d.tables)) {
		saved.Changes = append(saved.Changes, d.tables[id])
		clear(d.marks[id])
	}
	w.lobby = lobby.New(lobby.Defaults(), table.NewDice(new(uint64(len(w.guests)))))
	equal(d.t, len(w.lobby.Restore(w.now, saved)), 0)
}

// lasting is all that a restart must keep of what a guest knows.
func lasting(g *guest) string {
	kept := *g.table
	kept.LeftMs, kept.TotalMs, kept.Players = 0, 0, slices.Clone(kept.Players)
	kept.Asking = nil // A phone that waits for an answer is at no table, so it asks again.
	if kept.Game == lotto.ID && kept.Phase == protocol.Playing {
		view := g.view()
		view.Moves = 0 // A claim that changes nothing is not shown until the next call.
		kept.View, _ = json.Marshal(view)
	}
	text, _ := json.Marshal(protocol.Message{Player: g.me.Player, Name: g.me.Name, Table: &kept, Grid: &g.grid})
	return string(text)
}

func (d *disk) compareAcrossRestart(w *world, guests []*guest) {
	resume := func() (known []string) {
		for i, g := range guests {
			guests[i] = g.resume()
		}
		for _, g := range guests {
			if g.table != nil {
				known = append(known, lasting(g))
			}
		}
		return known
	}
	before, scores := resume(), len(w.scores)
	w.lobby.SaveAll()
	w.deliver()
	d.restart(w)
	equal(d.t, strings.Join(resume(), "\n"), strings.Join(before, "\n"))
	equal(d.t, len(w.scores), scores)
}

func TestARestartAtAnyMomentKeepsEveryTable(t *testing.T) {
	asks := []protocol.Ask{
		protocol.Create, protocol.Enter, protocol.Enter, protocol.Leave, protocol.Claim, protocol.Claim, protocol.Rematch,
		protocol.Hold, protocol.StartNow, protocol.Pause, protocol.Watch, protocol.Move, protocol.Move,
		protocol.AddBot, protocol.AddSeat, protocol.Remove, protocol.SetTurnTime,
	}
	w, d := storingWorld(t)
	random := rand.New(rand.NewPCG(5, 6))
	guests := []*guest{w.hello("P"), w.hello("P"), w.hello("Pip"), w.hello("Q")}
	code := ""
	for range 10000 {
		switch g, n := guests[random.IntN(len(guests))], random.IntN(40); {
		case n == 0:
			d.compareAcrossRestart(w, guests)
		case n < 5:
			w.wait(time.Second << random.IntN(7))
		default:
			r := request{
				Type: asks[random.IntN(len(asks))], Code: code, On: n%4 == 0, Seconds: n, Intent: table.Roll,
				Game: games.All()[random.IntN(3)].ID, Seat: rules.Seat(random.IntN(4)), Private: n%3 == 0, Screen: n%5 == 0,
			}
			r = sometimesForAParty(r, g, random)
			if g.table != nil && g.table.View != nil {
				r.Call, r.Turn = g.view().Call, g.view().Moves
			}
			if g.send(r).table != nil {
				code = g.table.Code
			}
		}
	}
	equal(t, len(w.scores) > 20, true)
	d.restart(w)
	w.wait(33 * time.Minute)
	equal(t, len(d.tables), 0)
}

func TestARestoredGameWaitsThreeMinutes(t *testing.T) {
	w, d := storingWorld(t)
	guests := w.playing(2)
	w.wait(time.Second)
	d.restart(w)
	w.wait(3*time.Minute - time.Second)
	back := guests[0].resume()
	equal(t, back.view().Call, 1)
	equal(t, back.table.LeftMs, 3000)
	w.after(time.Second, func() bool { return back.table.Players[1].Left })
}

func TestATableThatMakesNoSenseIsDroppedAlone(t *testing.T) {
	w, d := storingWorld(t)
	w.playing(2)
	good, bad := w.playing(2)[0], d.tables[1]
	bad.Moves = []rules.Move{"fly"}
	w.lobby = lobby.New(lobby.Defaults(), table.NewDice(nil))
	equal(t, len(w.lobby.Restore(w.now, lobby.Saved{Changes: []lobby.Change{bad, d.tables[2]}})), 1)
	clear(d.marks[2])
	equal(t, good.resume().view().Call, 1)
	equal(t, len(d.tables), 1)
}

func TestCondensingKeepsTheMovesAndTheLastSeats(t *testing.T) {
	seats, moves := new(lobby.SavedTable), []rules.Move{"1"}
	saved := lobby.Saved{Changes: []lobby.Change{
		{ID: 1, Table: seats}, {ID: 2, Table: seats, Moves: moves}, {ID: 1, Table: seats, Moves: moves}, {ID: 2, Gone: true}, {ID: 1, Table: seats},
	}}
	saved.Condense()
	equal(t, len(saved.Changes), 3)
	prints(t, saved.Changes[:2], "[{1 false <nil> 0 [1]} {2 true <nil> 0 []}]")
	equal(t, saved.Changes[2].Table, seats)
}

func TestATableStoredWithNamesThatLookAlikeIsRestored(t *testing.T) {
	w, d := storingWorld(t)
	guests := w.rolling(3, "lcr")
	for i, name := range []string{"Ada", "Ada\u200d", "\u3164"} {
		d.tables[1].Table.Seats[i].Name = name
	}
	d.restart(w)
	for i, want := range []string{"Ada", "Ada\u200d 2", "Player"} {
		guests[i] = guests[i].resume()
		equal(t, guests[i].me.Name, want)
	}
	equal(t, w.hello("A\u00adda").me.Name, "A\u00adda 3")
	w.playOut(guests...)
	equal(t, guests[0].table.Phase, protocol.Finished)
}
