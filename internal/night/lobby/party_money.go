package lobby

import (
	"errors"
	"slices"
	"time"

	"lcr/internal/night/awards"
	"lcr/internal/night/ledger"
	"lcr/internal/night/money"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// outcome is what a party's game is played for, fixed at its start, and what each seat has paid at its end.
type outcome struct {
	// ID is the id of its record, so that a save of a game that is in the history is known for what it is.
	ID    string            `json:"id,omitempty"`
	Stake record.Stake      `json:"stake"`
	Each  record.Hundredths `json:"each"`
	// Round is set once it is won.
	Round ledger.Round `json:"round,omitzero"`
}

// setLedger takes a changed ledger. If that has closed an evening, the chairs that nobody has named start afresh.
func (h *liveParty) setLedger(changed ledger.Ledger) {
	closed := h.ledger.Tonight.Games() > 0 && changed.Tonight.Games() == 0
	if h.home == nil { // A server stores the ledger with every change, and has no history to keep the games in.
		changed = changed.Folded()
	}
	h.ledger, h.storedLedger = changed, nil
	if !closed {
		return
	}
	before := h.Party
	h.Party = h.Renewed()
	for i, chair := range before.Chairs {
		h.replacePerson(chair.ID, h.Chairs[i].ID)
	}
	h.removed = slices.DeleteFunc(h.removed, func(r Removal) bool { return r.Lineage == "" })
}

// catchUp closes an evening that has lapsed. It is for between games.
func (h *liveParty) catchUp(now time.Time) {
	if h.ledger.Tonight.Lapsed(now) || h.ledger.Tonight.Stale(now) {
		h.setLedger(h.ledger.At(now))
	}
}

// recordSoFar is the party's game as a save has it. Once a game is over, only a stake that counted stays.
func (h *liveParty) recordSoFar() record.Record {
	g := h.table
	r := g.table.Record()
	r.ID, r.Evening = g.outcome.ID, h.ledger.Tonight.ID
	if !g.table.Status().Over || ledger.Counts(g.outcome.Stake, g.info, g.table.Setup()) {
		r.Stake = g.outcome.Stake
	}
	return r
}

// countWin adds a party's won game to its evening, and returns the game's record.
func (l *Lobby) countWin(g *game) record.Record {
	h := g.party
	r, round := h.recordSoFar(), h.ledger.Tonight.Next()
	r.Cup, r.Final = h.ledger.Tonight.Plan.Cup, round.Final
	r = l.count(h, r, g.table)
	g.outcome.Round, g.outcome.Each = round, ledger.Each(r, g.table)
	return r
}

// count adds a result to tonight, and stamps its record with the time.
func (l *Lobby) count(h *liveParty, r record.Record, played *table.Table) record.Record {
	r.Finished, r.Scored = h.ledger.Tonight.Stamp(l.clock.now), true
	result := ledger.ResultAt(r, played)
	result.Deeds, _, _ = awards.Read(r) // A game that is not one of the program's has no deeds.
	h.setLedger(h.ledger.Add(result))
	if h.home != nil {
		l.out.Results = append(l.out.Results, r)
	}
	return r
}

// changeLedger publishes a change that the host has asked for, or refuses it with the ledger's error as a sentence.
func (l *Lobby) changeLedger(g *game, changed ledger.Ledger, err error) *refusal {
	switch {
	case errors.Is(err, ledger.ErrUnitFixed), errors.Is(err, ledger.ErrNoPayment), errors.Is(err, ledger.ErrTooManyPaid):
		return &refusal{code: protocol.OutOfPlace, text: lang.SentenceOf(err)}
	case err != nil:
		return unfit(err)
	}
	g.party.setLedger(changed)
	l.changed(g)
	return nil
}

func (l *Lobby) setStake(p *player, r protocol.Request) *refusal {
	stake := record.Stake{Worth: r.Worth, Unit: r.Unit}
	if r.Text != "" {
		var err error
		stake, err = money.Parse(r.Text)
		if err != nil {
			return unfit(err)
		}
	}
	changed, err := p.game.party.ledger.SetStake(l.clock.now, stake)
	return l.changeLedger(p.game, changed, err)
}

func (l *Lobby) endEvening(p *player, _ protocol.Request) *refusal {
	return l.changeLedger(p.game, p.game.party.ledger.End(), nil)
}

func (l *Lobby) tick(p *player, r protocol.Request) *refusal {
	changed, err := p.game.party.ledger.Tick(r.Payment, r.Undo)
	return l.changeLedger(p.game, changed, err)
}

func (l *Lobby) setPurse(p *player, r protocol.Request) *refusal {
	h := p.game.party
	if !h.hereTonight(r.Person) || r.PaidBy != "" && !h.hereTonight(r.PaidBy) {
		return notHere()
	}
	changed := h.ledger
	if changed.Tonight.Ended && changed.Tonight.Games() == 0 {
		changed = changed.Closed() // The purse is for the games to come.
	}
	changed.Tonight = changed.Tonight.SetPayer(r.Person, r.PaidBy)
	gone := func(purse ledger.Purse) bool { return !h.hereTonight(purse.Person) }
	changed.Tonight.Purses = slices.DeleteFunc(changed.Tonight.Purses, gone) // SetPayer has made a copy.
	return l.changeLedger(p.game, changed, nil)
}

// hereTonight reports whether somebody has a chair, or has played tonight.
func (h *liveParty) hereTonight(id party.ID) bool {
	played := func(s ledger.Score) bool { return s.Person == id }
	return h.Chair(id) >= 0 || slices.ContainsFunc(h.ledger.Tonight.Scores(), played)
}

// playedFor says what a party's game is for, or what its winner took.
func (g *game) playedFor(reader lang.Language) string {
	next, setup := g.party.ledger.Stake, g.setup()
	switch {
	case !g.started():
		return ledger.PlayedFor(next, g.info, setup, reader)
	case g.phase == protocol.Playing:
		return reader.Sentences(playedForSoFar(g.outcome.Stake, next, g.info, setup, reader), g.newAntes(reader))
	case g.info.Paid == nil: // Nobody expects takings, and "for nothing" would only dampen the win.
		return ""
	case !ledger.Counts(g.outcome.Stake, g.info, setup):
		return ledger.PlayedFor(g.outcome.Stake, g.info, setup, reader)
	case g.table.Status().Winner == rules.Nobody:
		return reader.Say("For nothing: the game was abandoned.")
	default:
		takings := money.Amount(g.outcome.Each*record.Hundredths(len(g.seats)), g.outcome.Stake.Unit, reader)
		return reader.Sentences(reader.Say("%s takes %s.", setup.Names().Of(g.table.Status().Winner), takings), g.newAntes(reader))
	}
}

// newAntes says why a game costs more than its starting chips. It is empty if it does not.
func (g *game) newAntes(reader lang.Language) string {
	stake := g.outcome.Stake
	if !ledger.Counts(stake, g.info, g.setup()) {
		return ""
	}
	view := g.table.View()
	antes := g.info.Antes(view)
	if antes == 1 {
		return ""
	}
	each := money.Amount(stake.Worth*record.Hundredths(g.info.Paid(view)), stake.Unit, reader)
	return reader.Say("Chips dealt %d times: %s a player.", antes, each)
}

// playedForSoFar says what a game that has begun is for, where the party's stake may have changed since.
func playedForSoFar(own, next record.Stake, info rules.Game, setup table.Setup, reader lang.Language) string {
	switch {
	case own.Worth > 0:
		return ledger.PlayedFor(own, info, setup, reader)
	case ledger.Counts(next, info, setup):
		return reader.Say("For nothing: this game began before the stake was set.")
	default:
		return ledger.PlayedFor(next, info, setup, reader)
	}
}

// describeStake adds what a chip is worth, and the pot in play, if the game counts.
func (g *game) describeStake(reader lang.Language, t *protocol.Table) {
	t.PlayedFor = g.playedFor(reader)
	stake := g.outcome.Stake
	if !g.started() {
		stake = g.party.ledger.Stake
	}
	if !ledger.Counts(stake, g.info, g.setup()) {
		return
	}
	t.Stake = stake
	if g.phase == protocol.Playing {
		t.PotWorth = money.Amount(stake.Worth*record.Hundredths(g.info.Pot(g.table.View())), stake.Unit, reader)
	}
}
