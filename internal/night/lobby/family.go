package lobby

import (
	"time"

	"lcr/internal/night/protocol"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/rules/lotto"
	"lcr/internal/text/lang"
)

// lineHold is how long the first line's celebration holds the calls up.
const lineHold = 4 * time.Second

// family is the style of Lotto's family rule: each call counts on every grid, so nobody is waited for or hurried.
type family struct {
	calls
	goal lotto.Goal
	// holdEnds is when the first line's celebration is over.
	holdEnds time.Time
}

// byFamilyRule reports whether a game is one of calls in which nobody claims.
func byFamilyRule(info rules.Game, options rules.Options) bool {
	return info.Style == rules.Calls && lotto.IsFamily(options)
}

func (t terms) byFamilyRule() bool { return byFamilyRule(t.info, t.options) }

// isRace reports whether a game is one of claims, in which a device can play only one seat.
func (t terms) isRace() bool { return t.info.Style == rules.Calls && !t.byFamilyRule() }

func newFamily(options rules.Options, saved savedState) *family {
	f := &family{calls: *newCalls(saved), goal: lotto.Goal(options.Word(lotto.GoalKey))}
	if saved.Pace == protocol.ByPress {
		f.pace = protocol.ByPress
	}
	return f
}

// attended needs only a screen: the grids may all be on paper.
func (*family) attended(g *game) bool { return g.anyConnected() }

// interval is zero while the host makes the calls.
func (f *family) interval(l *Lobby) time.Duration {
	if f.pace == protocol.ByPress {
		return 0
	}
	return 2 * f.calls.interval(l)
}

func (f *family) timeToReturn(l *Lobby, g *game) time.Duration {
	if !g.started() {
		return f.calls.interval(l)
	}
	return f.interval(l)
}

func (f *family) ending([]rules.Event) protocol.Ending {
	if f.goal == lotto.OneLine {
		return protocol.FullLine
	}
	return protocol.FullGrid
}

// begin deals everyone in, and leaves them a moment to look at their grids.
func (f *family) begin(l *Lobby, g *game, setup table.Setup) {
	f.held, f.holdEnds = false, time.Time{}
	l.dealFamilyGrids(g)
	for _, s := range g.seats {
		setup.Options.Grids = append(setup.Options.Grids, g.familyGridOf(s))
	}
	g.table = must(table.Of(g.info, setup, l.dice))
	l.clock.allow(&g.step, f.interval(l)/2)
	l.show(g, table.Update{View: g.table.View()})
}

// advance makes the next call.
func (f *family) advance(l *Lobby, g *game) {
	update := must(g.table.Apply(g.table.State().Roll(l.dice)))
	if len(rules.SeatsOf(update.Events, lotto.Lined)) > 0 {
		f.holdEnds = l.clock.now.Add(lineHold)
	}
	f.timeCall(l, g)
	l.show(g, update)
}

func (f *family) timeCall(l *Lobby, g *game) {
	if f.pace == protocol.ByPress {
		l.clock.allow(&g.step, 0)
		return
	}
	l.clock.repeat(&g.step, f.holdLeft(l)+f.interval(l))
	l.freezeTimers(g)
}

func (f *family) holdLeft(l *Lobby) time.Duration { return max(f.holdEnds.Sub(l.clock.now), 0) }

// quit lets the grid play on.
func (*family) quit(l *Lobby, g *game, _ rules.Seat) {
	if g.creator != 0 { // Otherwise the game is about to be deleted.
		l.publish(g, nil)
	}
}

// setPace takes effect at once, as there may be no timer to wait for.
func (f *family) setPace(l *Lobby, g *game, pace protocol.Pace) *refusal {
	switch {
	case !pace.Timed() && pace != protocol.ByPress:
		return misuse("The pace must be relaxed, normal, quick or press.")
	case pace == f.pace:
		return nil
	}
	f.pace = pace
	if g.started() {
		f.timeCall(l, g)
	}
	l.publish(g, nil)
	return nil
}

func (g *game) takesPresses() bool { return g.byFamilyRule() && !g.paused }

// callNext makes a call for the host, as soon as any celebration is over.
func (l *Lobby) callNext(p *player, r protocol.Request) *refusal {
	g := p.game
	f, ok := g.style.(*family)
	switch {
	case !ok:
		return outOfPlace(noPresses)
	case r.Call != len(g.table.Moves()):
		return nil // A repeat, or a call that the timer has made already.
	case g.paused:
		return outOfPlace("The game is paused.")
	case f.holdLeft(l) > 0:
		l.clock.set(&g.step, f.holdLeft(l))
		l.publish(g, nil)
	default:
		f.advance(l, g)
	}
	return nil
}

const noPresses lang.Text = "Only the family rule lets the host make the calls."

// greetLatecomer tells somebody who is about to be shown a game why they are not in it.
func (g *game) greetLatecomer() {
	if g.byFamilyRule() && g.phase == protocol.Playing {
		g.news.greeting = lang.Later("Everyone is dealt in at the start, so you play in the next game.")
	}
}

// waitForNext lets a latecomer watch a plain table's game, and keeps them a seat in its rematch.
func (l *Lobby) waitForNext(g *game, p *player) *refusal {
	if len(g.watchers) < maxWatchers {
		p.waits = true
		g.greetLatecomer()
	}
	return l.watch(p, g)
}

// seatLatecomers gives those who have waited through a game a seat in the next, as far as there is room.
func (l *Lobby) seatLatecomers(g *game) {
	for _, p := range g.people() {
		if p.waits && g.hasRoom() {
			p.waits = false
			g.dropWatcher(p)
			l.sit(g, p, "")
		}
	}
}

// findRivals seats bots beside somebody who is alone at a party. They are there for one game, and get no chairs.
func (l *Lobby) findRivals(g *game) {
	if !g.byFamilyRule() || len(g.seats) >= g.info.MinPlayers {
		return
	}
	spare := spareBotNames(g.party.Language.OrEnglish(), g.labels())
	names := append(g.setup().Names(), spare[:g.info.UsualPlayers-len(g.seats)]...)
	people := g.party.Identify(names)
	for i := len(g.seats); i < len(names); i++ {
		rival := table.Player{Person: people[i], Name: names[i], Bot: rules.Easy, Character: g.freeCharacter("")}
		g.addSeatFor(rival, l.newPlayer(rival.Name, rival.Bot))
	}
}
