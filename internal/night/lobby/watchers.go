package lobby

import (
	"slices"

	"lcr/internal/night/protocol"
)

const maxWatchers = 100

func onlyWatching() *refusal { return refuse(protocol.NotYourSeat, "You are only watching.") }

func (g *game) watching(p *player) bool { return slices.Contains(g.watchers, p) }

// isScreen reports whether somebody is there to show the table. A party's screen stays so while another is host.
func (g *game) isScreen(p *player) bool {
	if !g.plain() {
		return g.screen && p.id == g.party.founder
	}
	return g.screen && p.id == g.creator
}

// audience counts the watchers who are connected.
func (g *game) audience() (n int) {
	for _, p := range g.watchers {
		if p.online {
			n++
		}
	}
	return n
}

func (l *Lobby) watch(p *player, g *game) *refusal {
	if len(g.watchers) >= maxWatchers {
		return refuse(protocol.TooManyWatchers,
			"That game has no room for another watcher: it takes %d.", maxWatchers)
	}
	l.stand(g, p)
	l.unstall(g)
	g.style.retime(l, g, p)
	l.publishRecord(g, nil, p)
	return nil
}

// stand puts a person at a table without a seat of their own.
func (l *Lobby) stand(g *game, p *player) {
	if !g.seated(p) { // An onlooker who takes a chair may be playing a lent one.
		g.watchers = append(g.watchers, p)
	}
	p.game = g
	l.recount(p)
}

func (g *game) dropWatcher(p *player) {
	g.watchers = slices.DeleteFunc(g.watchers, func(q *player) bool { return q == p })
}

// keepWatching leaves a device at the table, once it has no seat left there.
func (g *game) keepWatching(p *player) {
	if p.isDevice() && !g.seated(p) && !g.watching(p) {
		g.watchers = append(g.watchers, p)
	}
}
