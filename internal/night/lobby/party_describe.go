package lobby

import (
	"cmp"
	"slices"

	"lcr/internal/night/ledger"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
	"lcr/internal/text/names"
)

// describeParty adds what only those at a party are told, but for its sentences.
func (l *Lobby) describeParty(h *liveParty, t *protocol.Table) {
	g := h.table
	scores := h.ledger.Tonight.Scores()
	for _, chair := range h.Chairs {
		t.Chairs = append(t.Chairs, h.describeChair(chair, scores))
	}
	for _, p := range g.people() {
		if g.watching(p) && g.looksOn(p) || h.entrusted(p) && len(h.chairsOf(p)) == 0 {
			t.Onlookers = append(t.Onlookers, protocol.Onlooker{ID: p.id, Name: p.name})
		}
	}
	for _, c := range h.claims {
		person, _ := h.recall(c.person)
		t.Asking = append(t.Asking, protocol.Claimant{Player: c.by.id, Somebody: somebody(person)})
	}
	if len(h.Chairs) > 0 {
		t.First = cmp.Or(h.First, h.Chairs[0].Name)
	}
	t.AtHome, t.Speed, t.Places = h.home != nil, h.speed, h.places
	t.Round.Round, t.Earned = g.round(), g.earned()
	t.UpNext.Absent, t.Cohosts = h.absent(l.upNext(g).info), h.cohostIDs()
}

func (h *liveParty) describeChair(person party.Person, scores []ledger.Score) protocol.Chair {
	p := h.playerOf(person.ID)
	chair := protocol.Chair{Person: person, ID: p.id, Away: !p.present(), Absent: p.absent()}
	chair.Own = p.isDevice() && h.known[person.ID] == p.lineage()
	if at := h.table.seatOfPerson(person.ID); at != rules.Nobody && !h.table.seats[at.Index()].left {
		chair.Seat = h.table.seatInRules(at)
	}
	if was := h.playedAs(person.ID, scores); h.Named(person) && !names.Same(was, person.Name) {
		chair.Was = was
	}
	if phone := h.lent[person.ID]; phone != nil {
		chair.LentTo = phone.id
	}
	before, moved := h.moved[person.ID]
	chair.Moved = moved
	if before != nil {
		chair.MovedFrom = before.id
	}
	return chair
}

// playedAs is the name that a person had in their latest game, tonight or earlier. It is empty if they have had none.
func (h *liveParty) playedAs(id party.ID, scores []ledger.Score) string {
	if at := slices.IndexFunc(h.Remembered, func(p party.Person) bool { return p.ID == id }); at >= 0 {
		return h.Remembered[at].Name
	}
	if at := slices.IndexFunc(scores, func(s ledger.Score) bool { return s.Person == id }); at >= 0 {
		return scores[at].Name
	}
	return ""
}

// describePartyIn adds a party's sentences.
func (l *Lobby) describePartyIn(h *liveParty, reader lang.Language, t *protocol.Table) {
	g := h.table
	t.Evening = h.showEvening(reader)
	g.describeStake(reader, t)
	t.Round.Title = t.Round.In(reader)
	coming := l.upNext(g)
	next := h.setup(coming, false)
	if refused := h.lacking(coming.info, next); refused != nil {
		t.UpNext.Lacking = refused.text.In(reader)
	}
	if g.phase == protocol.Finished && coming.info.Paid != nil {
		t.UpNext.PlayedFor = ledger.PlayedFor(h.ledger.Stake, coming.info, next, reader)
	}
}

// describeToHost adds what only the host needs.
func (l *Lobby) describeToHost(h *liveParty, reader lang.Language, t *protocol.Table) {
	for _, removal := range h.removed {
		// A guest who was given a chair at the screen can be removed a second time.
		if !slices.ContainsFunc(t.Removed, func(s protocol.Somebody) bool { return s.Person == removal.ID }) {
			t.Removed = append(t.Removed, somebody(removal.Person))
		}
	}
	t.Remembered, t.Cups = h.Unseated(), h.offerCups(reader)
	if h.home != nil {
		t.Saved = l.describeSaves(h, reader)
	}
}
