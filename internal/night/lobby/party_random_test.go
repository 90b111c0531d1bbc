package lobby_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"lcr/internal/night/cast"
	"lcr/internal/night/lobby"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/rules/flying"
	"lcr/internal/rules/lcr"
	"lcr/internal/rules/lotto"
	"lcr/internal/text/lang"
)

// rabble is some devices that do anything at one party. The first is its host, or was.
type rabble struct {
	*world
	random  *rand.Rand
	devices []*guest
	// link is the party's, and people are all the ids that it has shown.
	link   string
	people []party.ID
	// done counts the requests that were not refused.
	done map[protocol.Ask]int
}

func oneOf[T any](r *rabble, choices ...T) (choice T) {
	if len(choices) > 0 {
		choice = choices[r.random.IntN(len(choices))]
	}
	return choice
}

func (r *rabble) oneIn(n int) bool { return r.random.IntN(n) == 0 }

// powers are the requests that hostMay and guestsMay speak of.
func powers() []protocol.Ask {
	return []protocol.Ask{
		protocol.StartNow, protocol.Pause, protocol.SetTurnTime, protocol.SetPace, protocol.Rematch, protocol.AddBot,
		protocol.AddSeat, protocol.Remove, protocol.SetChair, protocol.Arrange, protocol.Shuffle, protocol.SetPlaces,
		protocol.Forget, protocol.LetBack, protocol.Lock, protocol.HandOver, protocol.TakeBack, protocol.Next,
		protocol.Restart, protocol.SetSpeed, protocol.SetStake, protocol.EndEvening, protocol.Paid, protocol.SetPurse,
		protocol.Continue, protocol.Shown, protocol.Skip, protocol.Sit, protocol.Lend, protocol.Share, protocol.DealCrews,
		protocol.CallNext, protocol.PlanCup, protocol.ToScreen,
	}
}

func (r *rabble) anyRequest(t *protocol.Table) request {
	often := []protocol.Ask{protocol.StartNow, protocol.SetChair, protocol.Remove, protocol.AskLeaving, protocol.Look}
	q := request{
		Type: oneOf(r, slices.Concat(powers(), often, often)...), Code: r.link, On: r.oneIn(3),
		Person: oneOf(r, oneOf(r, t.Chairs...).Person.ID, oneOf(r, r.people...)), PaidBy: oneOf(r, t.Chairs...).Person.ID,
		Game: oneOf(r, lcr.ID, lcr.ID, flying.ID, lotto.ID), Start: r.oneIn(2), Everyone: r.oneIn(2), Undo: r.oneIn(3),
		Player: oneOf(r, t.Asking...).Player, Payment: oneOf(r, append(t.Evening.Open(), t.Evening.Paid...)...).ID,
		Seconds: oneOf(r, 0, 5), Pace: protocol.Quick, Speed: oneOf(r, 1, protocol.Instant), Places: oneOf(r, 0, 3),
		Worth: oneOf[record.Hundredths](r, 0, 25, 100), Unit: oneOf(r, "$", "$", "sweets"),
	}
	if q.Type == protocol.PlanCup {
		q.Games, q.At = oneOf(r, 0, 3, 9), oneOf(r, 0, 0, 2)
	}
	if q.Type == protocol.Next {
		q.Game, q.Final = oneOf(r, "", q.Game), oneOf(r, nil, nil, new(q.On))
	}
	if q.Game == lotto.ID && r.oneIn(2) {
		q.Options, q.Pace = new(lotto.FamilyOptions(lotto.OneLine)), oneOf(r, protocol.Quick, protocol.ByPress)
	}
	for _, index := range r.random.Perm(len(t.Players)) {
		q.Order = append(q.Order, rules.SeatAt(index))
	}
	switch r.random.IntN(10) {
	case 8:
		q.Type, q.Player = protocol.Lend, oneOf(r, 0, oneOf(r, r.devices...).me.Player, oneOf(r, r.devices...).me.Player)
	case 9:
		q.Type, q.Player, q.On = protocol.Share, oneOf(r, r.devices...).me.Player, !r.oneIn(3)
	case 0:
		q.Person, q.Player = "", cmp.Or(q.Player, oneOf(r, r.devices...).me.Player)
	case 1:
		q.Bot = new(oneOf(r, rules.Person, rules.Person, rules.Easy))
	case 2:
		q.Rename = new(oneOf(r, "", "P", "Q", "Rusty"))
	case 3:
		q.Becomes = oneOf(r, protocol.NewPerson, oneOf(r, r.people...))
	case 4:
		if at := slices.IndexFunc(t.Chairs, func(c protocol.Chair) bool { return c.Moved }); at >= 0 {
			q.Type, q.Person = protocol.TakeBack, t.Chairs[at].Person.ID
		}
	case 5:
		if len(t.Asking) > 0 {
			q.Type, q.On = protocol.HandOver, r.oneIn(2)
		}
	case 7:
		q.Crew = new(r.random.IntN(6))
	case 6:
		q.Character, q.To, q.Pick = cast.Nth(r.random.IntN(6)), r.random.IntN(4), oneOf(r, party.Plays, party.Watches)
	}
	return q
}

// usePower checks a request's fate against what its sender was told that they may do.
func (r *rabble) usePower(g *guest) {
	before, q := g.table, r.anyRequest(g.table)
	if g.send(q); len(g.inbox) == 0 {
		return
	}
	offered, answer := before.May(g.me.Player, q.Type), g.last()
	switch {
	case answer.Type != protocol.Refused:
		r.done[q.Type]++
		// Ending an evening with no games is allowed, and of no use.
		equal(r.t, offered || !slices.Contains(powers(), q.Type) || q.Type == protocol.EndEvening, true)
	case offered && before.Hosts(g.me.Player) && q.Type != protocol.TakeBack:
		equal(r.t, answer.Code == protocol.NotCreator, false)
	}
	for _, ask := range before.GuestsMay {
		guests := []protocol.Ask{
			protocol.Pause, protocol.Rematch, protocol.SetChair, protocol.HandOver, protocol.TakeBack, protocol.Sit,
			protocol.NewGrid,
		}
		equal(r.t, slices.Contains(guests, ask), true)
	}
}

// play has everybody make some moves.
func (r *rabble) play() {
	for range oneOf(r, 1, 3, 40) {
		for _, g := range r.devices {
			switch {
			case g.isFree() || g.table.Phase != protocol.Playing:
			case g.table.Game != lotto.ID:
				g.shown().move()
			case g.seat() != rules.Nobody && g.needs(g.view().Piece):
				g.claim()
			}
		}
		r.wait(3 * time.Second)
	}
}

// act has one device do something. The devices before the index first never go away.
func (r *rabble) act(first int) {
	i := first + r.random.IntN(len(r.devices)-first)
	host := slices.IndexFunc(r.devices, func(g *guest) bool { return g.table != nil && g.table.Creator == g.me.Player })
	switch g, n := r.devices[i], r.random.IntN(100); {
	case n < 3:
		g.drop()
		g.table = nil
	case n < 6:
		g.ask(oneOf(r, protocol.Leave, protocol.Leave, protocol.Goodbye))
	case n < 14:
		r.devices[i] = g.resume()
	case n < 16:
		g.drop()
		r.devices[i] = r.hello(oneOf(r, "P", "Q", "R", ""))
	case n < 18:
		r.wait(oneOf(r, time.Minute, 4*time.Minute, 4*time.Minute, 7*time.Hour))
	case n < 24:
		if host >= 0 {
			next := oneOf(r, request{Game: lcr.ID}, request{Game: flying.ID}, familyGame(protocol.Next, lotto.FullGrid))
			next.Type, next.Start = protocol.Next, true
			r.devices[host].send(next)
		}
		r.play()
	case n < 26:
		oneOf(r, r.devices...).send(request{Type: protocol.Speak, Language: oneOf(r, lang.All()...)})
	case n < 50 && g.isFree():
		person := oneOf(r, "", protocol.NewPerson, oneOf(r, r.people...), oneOf(r, r.people...))
		g.send(request{Type: oneOf(r, protocol.Enter, protocol.Enter, protocol.Enter, protocol.Watch), Code: r.link, Person: person})
	case n < 40 && !g.isFree():
		r.usePower(g)
	case host >= 0:
		r.usePower(r.devices[host])
	}
}

// check holds the lobby to its invariants, and notes the party's link and its latest people.
func (r *rabble) check() {
	if faults := r.lobby.Faults(); faults != nil {
		r.t.Fatal(faults)
	}
	for _, g := range r.devices {
		if len(g.inbox) > 0 && g.last().Type == protocol.Closing {
			g.table = nil
		}
	}
	at := slices.IndexFunc(r.devices, func(g *guest) bool { return !g.isFree() })
	if at < 0 {
		return
	}
	t := r.devices[at].table
	r.link = t.LinkCode()
	for _, chair := range t.Chairs {
		if !slices.Contains(r.people, chair.Person.ID) {
			r.people = append(r.people[max(0, len(r.people)-12):], chair.Person.ID)
		}
	}
	var sum record.Hundredths
	for _, person := range t.Evening.People {
		sum += person.Net
	}
	equal(r.t, sum, 0)
}

// wantVariety checks that the run has got somewhere. Shuffles and a window's grids follow no seed, so runs differ.
func wantVariety(t *testing.T, done map[protocol.Ask]int) {
	if len(done) < 20 {
		t.Errorf("only these requests were carried out: %v", done)
	}
}

const randomSeeds, randomActs = 8, 500

func TestAnythingMayHappenAtAServersParty(t *testing.T) {
	done := map[protocol.Ask]int{}
	for seed := range uint64(randomSeeds) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			w, d := storingWorld(t)
			r := &rabble{world: w, random: rand.New(rand.NewPCG(seed, 1)), done: done}
			r.devices = w.party(lcr.ID, "P", "P", "Q", "R", "S")
			r.devices[0].stake("$1")
			for range randomActs {
				r.check()
				switch {
				case r.oneIn(50):
					d.compareAcrossRestart(w, r.devices)
				case len(d.tables) == 0:
					r.devices[0] = w.party(lcr.ID, "P")[0]
				default:
					r.act(0)
				}
			}
			for _, g := range w.guests {
				g.drop()
			}
			w.wait(67 * time.Minute)
			equal(t, w.lobby.Deadline().IsZero() && len(d.tables) == 0, true)
		})
	}
	wantVariety(t, done)
}

// actAtHome has the window do something that is no request.
func (r *rabble) actAtHome(h *house) {
	switch n := r.random.IntN(8); {
	case n == 0:
		h.do((*lobby.Lobby).StopInviting)
	case n == 1:
		h.do(func(l *lobby.Lobby, now time.Time) { l.Reload(now, h.files()) })
	case n < 4:
		before, lapsed := h.screen.standings(), h.files().Ledger.Tonight.Lapsed(h.now)
		h.reopen()
		equal(r.t, lapsed || h.screen.standings() == before, true)
		for _, g := range r.devices {
			g.table = nil
		}
		r.devices[0] = h.screen
		if !r.oneIn(4) {
			h.resume(r.devices)
		}
	default:
		h.do((*lobby.Lobby).Invite)
	}
}

func TestAnythingMayHappenAtHome(t *testing.T) {
	done := map[protocol.Ask]int{}
	for seed := range uint64(randomSeeds) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			h := newHouse(t)
			r := &rabble{world: h.world, random: rand.New(rand.NewPCG(seed, 2)), done: done}
			r.devices = h.invite("P", "P", "Q", "R")
			for range randomActs {
				r.check()
				switch inviting := h.lobby.Household().Guests.Visit != nil && !h.lobby.OnBreak(); {
				case r.oneIn(15):
					r.actAtHome(h)
				case inviting:
					r.act(1)
				case r.oneIn(6):
					r.play()
				default:
					r.usePower(h.screen)
				}
			}
			wantHistoryAgrees(t, h)
		})
	}
	wantVariety(t, done)
}

// wantHistoryAgrees checks that each game is in the history once, and that tonight has counted its own.
func wantHistoryAgrees(t *testing.T, h *house) {
	ids, games := map[string]bool{}, 0
	for _, r := range h.history {
		equal(t, must(table.Replay(r, nil)).Status().Over && len(r.People) == len(r.Players) && !ids[r.ID], true)
		ids[r.ID] = true
		if r.Evening == h.files().Ledger.Tonight.ID {
			games++
		}
	}
	equal(t, h.screen.table.Evening.Games, games)
}
