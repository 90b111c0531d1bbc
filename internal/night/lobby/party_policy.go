package lobby

import (
	"maps"
	"slices"

	"lcr/internal/night/ledger"
	"lcr/internal/night/protocol"
)

// A party is its tables' policy: its host says when to start and when to go on, and everyone's chair is kept.

func (h *liveParty) gather(l *Lobby, g *game) {
	h.catchUp(l.clock.now)
	l.makeUpNumbers(h)
	h.reseat(h.setup(g.terms, false))
}

func (h *liveParty) start(l *Lobby, g *game, r protocol.Request) *refusal {
	if refused := h.checkStart(l.clock.now, g.terms, r.Everyone); refused != nil {
		return refused
	}
	l.startAtParty(g, r.Everyone)
	return nil
}

func (*liveParty) paused(*Lobby, *game) {}

func (*liveParty) showResult(l *Lobby, g *game) {
	l.clock.allow(&g.step, 0)
	l.timeParty(g)
}

func (*liveParty) expire(l *Lobby, g *game) {
	l.remove(g, "Nobody was at the party for 30 minutes, so it has ended.")
}

// keeps lets only an onlooker go, and one who may still take a chair back only after a long time.
func (h *liveParty) keeps(g *game, p *player) bool {
	hasChair := slices.Contains(slices.Collect(maps.Values(h.devices)), p)
	return hasChair || h.entrusted(p) || p.id == g.creator || p.id == h.founder || p.recentlyHere()
}

func (h *liveParty) connected(g *game, p *player) {
	if h.founder == p.id && g.creator != p.id {
		g.appoint(p)
	}
	if !g.started() { // They may have been left out as absent.
		h.reseat(h.setup(g.terms, false))
	}
}

func (h *liveParty) disconnected(l *Lobby, _ *game) { l.reviewClaims(h) }

func (*liveParty) becameAbsent(l *Lobby, g *game) { l.changed(g) }

// timeParty runs a party's clocks: for when nobody is connected, for when its host is not, and for its evening.
func (l *Lobby) timeParty(g *game) {
	h, attended := g.party, g.anyConnected()
	l.clock.runWhile(&g.expiry, !attended && h.home == nil, longestWait)
	l.clock.runWhile(&g.handOver, attended && g.hostAway(), hostWait)
	l.clock.stop(&h.lapse)
	if tonight := h.ledger.Tonight; g.phase != protocol.Playing && tonight.Games() > 0 {
		l.clock.set(&h.lapse, tonight.Last().Add(ledger.LongestBreak).Sub(l.clock.now))
	}
}
