package lobby_test

import (
	"encoding/json"
	"reflect"
	"slices"
	"testing"
	"time"

	"lcr/internal/night/protocol"
	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/rules/flying"
	"lcr/internal/rules/lcr"
	"lcr/internal/text/lang"
	"lcr/internal/text/lenient"
)

// circle creates a game, and has some new guests enter it by its code.
func (w *world) circle(n int, create request) []*guest {
	create.Type = protocol.Create
	guests := []*guest{w.hello("P").send(create)}
	for len(guests) < n {
		guests = append(guests, w.hello("P").byCode(guests[0].table.Code))
	}
	return guests
}

func (w *world) rolling(n int, game rules.GameID) []*guest {
	guests := w.circle(n, request{Game: game})
	guests[0].ask(protocol.StartNow)
	return guests
}

// playOut has the guests move for their seats, and waits for the others.
func (w *world) playOut(guests ...*guest) {
	for g := guests[0]; g.table.Phase == protocol.Playing; {
		id := g.table.Players[g.overview().Turn.Index()].ID
		if i := slices.IndexFunc(guests, func(g *guest) bool { return g.me.Player == id }); i >= 0 {
			equal(w.t, guests[i].move().last().Type, protocol.Seated)
		} else {
			w.nextCall(g)
		}
	}
}

func (g *guest) byCode(code string) *guest { return g.send(request{Type: protocol.Enter, Code: code}) }

func (g *guest) overview() (view rules.Overview) {
	g.w.t.Helper()
	if err := json.Unmarshal(g.table.View, &view); err != nil {
		g.w.t.Fatal(err)
	}
	return view
}

// move makes a legal move for the seat whose turn it is.
func (g *guest) move() *guest {
	view := g.overview()
	r := request{Type: protocol.Move, Seat: view.Turn, Turn: view.Moves, Intent: table.Roll}
	if len(view.Choices) > 0 {
		r.Intent = view.Choices[0].Move
	}
	return g.send(r)
}

func (g *guest) movesTo(n int) func() bool { return func() bool { return g.overview().Moves == n } }

func (g *guest) names() (names []string) {
	for _, p := range g.table.Players {
		names = append(names, p.Name)
	}
	return names
}

func TestGamesOfTurnsArePlayedToAScore(t *testing.T) {
	for _, create := range []request{
		{Game: lcr.ID}, {Game: lcr.ID, Options: new(lcr.Options(lcr.Wild, 4))}, {Game: flying.ID},
	} {
		w := newWorld(t)
		g := w.circle(2, create)
		g[0].ask(protocol.AddBot).send(request{Type: protocol.AddSeat, Name: "Gran"})
		w.wait(10 * time.Minute)
		equal(t, g[0].table.Phase, protocol.Waiting)
		watcher := w.hello("W").send(request{Type: protocol.Watch, Table: g[0].table.ID})
		g[0].ask(protocol.StartNow)
		w.playOut(g...)

		var r record.Record
		equal(t, json.Unmarshal(watcher.record, &r), nil)
		var events []rules.Event
		replayed, err := table.Retell(r, nil, lang.English, func(u table.Update) { events = append(events, u.Events...) })
		equal(t, err, nil)
		view, _ := json.Marshal(replayed.View())
		for _, who := range append(g, watcher) {
			equal(t, slices.Equal(who.events, events), true)
			equal(t, string(who.table.View), string(view))
		}
		score := w.scores[0]
		equal(t, len(w.scores) == 1 && score.Ending == protocol.Won && score.Game == create.Game, true)
		equal(t, score.Winner, replayed.Status().Winner)
		for i, s := range score.Players {
			switch v := replayed.View().(type) {
			case *lcr.View:
				alike(t, s, protocol.Scorer{Name: v.Seats[i].Name, Score: v.Seats[i].Chips})
			case *flying.View:
				alike(t, s, protocol.Scorer{Name: v.Seats[i].Name, Score: v.Seats[i].Square})
			}
		}
		equal(t, len(score.Players), 4)
	}
}

func TestOptionsHaveDefaults(t *testing.T) {
	w, wild := newWorld(t), new(lcr.Options(lcr.Wild, 0))
	wild.Grids = make([]rules.Grid, 1)
	sent := func(g *guest) string { return string(must(json.Marshal(g.table.Options))) }
	equal(t, sent(w.circle(1, request{Game: lcr.ID, Options: wild})[0]), `{"rules":"wild","chips":3}`)
	equal(t, sent(w.circle(1, request{Game: flying.ID, Options: wild})[0]), "{}")
	equal(t, sent(w.playing(2)[0]), "{}")
}

func TestRefusalsAtTablesOfTurns(t *testing.T) {
	w := newWorld(t)
	g, paused, lotto, free := w.rolling(3, lcr.ID), w.rolling(2, flying.ID), w.playing(2), w.hello("Free")
	few, full := w.circle(2, request{Game: lcr.ID}), w.circle(4, request{Game: flying.ID})
	watcher := w.hello("W").enter(g[0].table.ID)
	onlooker := w.hello("W").send(request{Type: protocol.Watch, Table: lotto[0].table.ID})
	paused[0].on(protocol.Pause)
	move := func(seat rules.Seat, turn int, intent rules.Move) request {
		return request{Type: protocol.Move, Seat: seat, Turn: turn, Intent: intent}
	}
	for _, c := range []struct {
		who  *guest
		what request
		code protocol.Code
	}{
		{g[1], move(1, 0, "roll"), protocol.NotYourSeat},
		{g[0], move(0, 0, "roll"), protocol.NotYourSeat},
		{g[0], move(4, 0, "roll"), protocol.NotYourSeat},
		{watcher, move(1, 0, "roll"), protocol.NotYourSeat},
		{g[1], move(2, 0, "roll"), protocol.NotYourTurn},
		{g[0], move(1, 1, "roll"), protocol.NotYourTurn},
		{g[0], move(1, 0, "..."), protocol.IllegalMove},
		{paused[0], move(1, 0, "roll"), protocol.OutOfPlace},
		{few[0], move(1, 0, "roll"), protocol.OutOfPlace},
		{lotto[0], move(1, 0, "roll"), protocol.OutOfPlace},
		{free, move(1, 0, "roll"), protocol.OutOfPlace},
		{g[0], request{Type: protocol.Claim}, protocol.OutOfPlace},
		{onlooker, request{Type: protocol.Claim, Call: 1}, protocol.NotYourSeat},
		{watcher, request{Type: protocol.Pause, On: true}, protocol.NotCreator},
		{few[1], request{Type: protocol.AddBot}, protocol.NotCreator},
		{few[1], request{Type: protocol.Remove, Seat: 1}, protocol.NotCreator},
		{g[1], request{Type: protocol.SetTurnTime, Seconds: 5}, protocol.NotCreator},
		{g[0], request{Type: protocol.SetTurnTime, Seconds: 4}, protocol.Malformed},
		{g[0], request{Type: protocol.SetTurnTime, Seconds: 601}, protocol.Malformed},
		{lotto[0], request{Type: protocol.SetTurnTime, Seconds: 5}, protocol.OutOfPlace},
		{g[0], request{Type: protocol.Remove, Seat: 2}, protocol.OutOfPlace},
		{g[0], request{Type: protocol.AddBot}, protocol.OutOfPlace},
		{few[0], request{Type: protocol.StartNow}, protocol.OutOfPlace},
		{few[0], request{Type: protocol.Hold, On: true}, protocol.OutOfPlace},
		{few[0], request{Type: protocol.SetPace, Pace: protocol.Quick}, protocol.OutOfPlace},
		{few[0], request{Type: protocol.Remove, Seat: 3}, protocol.Malformed},
		{few[0], request{Type: protocol.AddBot, Level: "wise"}, protocol.Malformed},
		{w.gather(1)[0], request{Type: protocol.AddSeat}, protocol.OutOfPlace},
		{full[0], request{Type: protocol.AddBot}, protocol.GameFull},
		{full[0], request{Type: protocol.AddSeat}, protocol.GameFull},
		{free, request{Type: protocol.Enter, Table: full[0].table.ID}, protocol.GameFull},
		{free, request{Type: protocol.Create, Game: "chess"}, protocol.Malformed},
		{free, request{Type: protocol.Create, Game: lcr.ID, Options: new(lcr.Options(lcr.Knockout, 100))}, protocol.Malformed},
		{free, request{Type: protocol.Create, Options: new(rules.Options{}.With("chps", "4"))}, protocol.Malformed},
	} {
		w.lobby.Handle(w.now, c.who.conn, c.what)
		out := w.lobby.Drain().Deliveries
		if len(out) != 1 || len(out[0].To) != 1 || out[0].To[0] != c.who.conn || out[0].Message.Code != c.code {
			t.Errorf("%+v: want only %s, got %+v", c.what, c.code, out)
		}
	}
	equal(t, len(g[0].send(move(1, 0, "roll")).inbox), 1)
	equal(t, len(g[0].send(move(1, 0, "roll")).inbox), 0)
	equal(t, watcher.overview().Moves, 1)
}

func TestATurnIsPlayedWhenItsTimeRunsOut(t *testing.T) {
	w := newWorld(t)
	g := w.rolling(3, lcr.ID)
	equal(t, g[1].table.LeftMs, 30000)
	w.after(30*time.Second, g[1].movesTo(1))
	w.wait(20 * time.Second)
	g[0].send(request{Type: protocol.SetTurnTime, Seconds: 7})
	equal(t, g[1].table.TurnSeconds, 7)
	w.wait(time.Second)
	g[0].on(protocol.Pause)
	w.wait(time.Minute)
	g[0].ask(protocol.Pause)
	w.after(6*time.Second, g[1].movesTo(2))
}

func TestBotsAndLeaversMoveOnceTheLastMoveHasBeenShown(t *testing.T) {
	w := newWorld(t)
	g := w.circle(2, request{Game: flying.ID})
	g[0].ask(protocol.AddBot).ask(protocol.AddBot).ask(protocol.StartNow).ask(protocol.Leave)
	equal(t, g[1].table.Creator, g[1].me.Player)
	w.after(table.BotPause, g[1].movesTo(1))
	longest := time.Duration(0)
	for g[1].table.Phase == protocol.Playing {
		view := g[1].overview()
		if view.Turn == 2 {
			g[1].move()
			continue
		}
		wait := table.ShowTime(g[1].last().Events) + table.BotPause
		longest = max(longest, wait)
		w.after(wait, g[1].movesTo(view.Moves+1))
	}
	equal(t, longest > 2*time.Second, true)
}

func TestComingBackAfterMissedMoves(t *testing.T) {
	w := newWorld(t)
	g := w.rolling(3, lcr.ID)
	g[1].drop()
	w.wait(2 * time.Minute)
	back := g[1].resume()
	equal(t, back.seat(), 2)
	equal(t, back.overview().Moves, 4)
	equal(t, reflect.DeepEqual(back.table, g[0].table), true)
	w.playOut(g[0], back, g[2])
}

func TestAGameOfTurnsWaitsForSomebodyAndIsThenAbandoned(t *testing.T) {
	w := newWorld(t)
	g := w.circle(1, request{Game: flying.ID})[0].ask(protocol.AddBot).ask(protocol.StartNow)
	g.move().drop()
	w.wait(2 * time.Minute)
	g = g.resume()
	equal(t, g.overview().Moves, 1)
	w.after(time.Duration(g.table.LeftMs)*time.Millisecond, g.movesTo(2))

	watcher := w.hello("W")
	g.drop()
	w.after(33*time.Minute, func() bool { return len(w.scores) == 1 }) // The only person is waited for.
	equal(t, w.scores[0].Ending == protocol.Abandoned && w.scores[0].Winner == rules.Nobody, true)
	w.wait(time.Second)
	equal(t, watcher.lists.TableCount, 0)
}

func TestASeatOfTurnsIsKeptForAsLongAsOthersPlay(t *testing.T) {
	w := newWorld(t)
	g := w.circle(3, request{Game: lcr.ID, Options: new(lcr.Options(lcr.Knockout, 99))})
	g[0].ask(protocol.StartNow).drop()
	w.after(3*time.Minute, func() bool { return g[1].table.Creator == g[1].me.Player })
	w.wait(20 * time.Minute)
	turnOfFirst := func() int {
		for w.nextCall(g[1]); g[1].overview().Turn != 1; {
			w.nextCall(g[1])
		}
		return g[1].table.TotalMs
	}
	equal(t, time.Duration(turnOfFirst())*time.Millisecond, table.ShowTime(g[1].last().Events)+table.BotPause)

	back := g[0].resume()
	equal(t, back.seat(), 1)
	alike(t, back.table.Players[0], protocol.Player{ID: g[0].me.Player, Name: "P", Character: "fox"})
	equal(t, turnOfFirst(), 30000)
}

func TestAPausedGameOfTurnsOutlastsSleepingPhones(t *testing.T) {
	w := newWorld(t)
	g := w.rolling(2, flying.ID)
	g[0].move().on(protocol.Pause).drop()
	g[1].drop()
	w.wait(29 * time.Minute)
	first, second := g[0].resume(), g[1].resume()
	equal(t, first.seat() == 1 && second.seat() == 2 && second.overview().Moves == 1, true)
	first.ask(protocol.Pause)
	w.playOut(first, second)
	equal(t, w.scores[0].Ending, protocol.Won)
}

func TestARematchKeepsTheTableAndRotatesIt(t *testing.T) {
	w := newWorld(t)
	g := w.circle(2, request{Game: lcr.ID, Private: true, Options: new(lcr.Options(lcr.Classic, 3))})
	g[0].ask(protocol.AddBot).ask(protocol.AddSeat).send(request{Type: protocol.SetTurnTime, Seconds: 9}).ask(protocol.StartNow)
	watcher, old := w.hello("W").byCode(g[0].table.Code), g[0].table
	w.playOut(g...)
	equal(t, watcher.ask(protocol.Rematch).last().Code, protocol.NotYourSeat)
	g[0].ask(protocol.Rematch)
	w.after(15*time.Second, watcher.in(protocol.Waiting))
	prints(t, watcher.names(), "[P 2 Pip Player P]")
	now := watcher.table
	equal(t, now.Code == old.Code && now.Private && now.Creator == old.Creator && now.ID != old.ID, true)
	prints(t, []int{now.TurnSeconds, now.Watchers}, "[9 1]")
	equal(t, lcr.RulesOf(now.Options), lcr.Classic)
	g[0].ask(protocol.StartNow)
	w.playOut(g...)
	equal(t, len(w.scores), 2)
}

func TestABotWaitsForADecidingRollAndANewAnte(t *testing.T) {
	w := newWorld(t)
	options := lcr.Options(lcr.Knockout, 3).With(lcr.DotsKey, lenient.Switch(true))
	longest := map[rules.EventKind]time.Duration{}
	for longest[lcr.Anted] == 0 {
		g := w.circle(1, request{Game: lcr.ID, Options: &options})[0]
		g.ask(protocol.AddBot).ask(protocol.AddBot).ask(protocol.StartNow)
		for g.table.Phase == protocol.Playing {
			view, shown := g.overview(), g.last().Events
			if view.Turn == 1 {
				g.move()
				continue
			}
			w.after(table.ShowTime(shown)+table.BotPause, g.movesTo(view.Moves+1))
			for i, e := range shown {
				longest[e.Kind] = max(longest[e.Kind], table.ShowTime(shown[i:i+1]))
			}
		}
	}
	equal(t, longest[rules.Rolled] > 2*time.Second && longest[lcr.Anted] > 4*time.Second, true)
}
