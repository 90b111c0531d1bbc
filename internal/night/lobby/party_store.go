package lobby

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"time"

	"lcr/internal/night/cast"
	"lcr/internal/night/ledger"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/play/record"
	"lcr/internal/rules"
)

// savedParty is stored with the party's current table, so that a win and its stake are stored together.
type savedParty struct {
	party.Party
	// Players has the id of each chair's player. Devices has the device of each chair that a bot plays.
	Players []protocol.PlayerID            `json:"players"`
	Devices map[party.ID]protocol.PlayerID `json:"devices,omitempty"`
	// Lent has the phone that each lent chair is lent to.
	Lent    map[party.ID]protocol.PlayerID `json:"lent,omitempty"`
	Cohosts []protocol.PlayerID            `json:"cohosts,omitempty"`
	// Moved has the device that had each claimed chair before, or 0.
	Moved       map[party.ID]protocol.PlayerID `json:"moved,omitempty"`
	Ledger      json.RawMessage                `json:"ledger,omitempty"`
	Founder     protocol.PlayerID              `json:"founder"`
	Locked      bool                           `json:"locked,omitempty"`
	Known       map[party.ID]string            `json:"known,omitempty"`
	Removals    []Removal                      `json:"removals,omitempty"`
	TurnSeconds int                            `json:"turnSeconds,omitempty"`
	Pace        protocol.Pace                  `json:"pace,omitempty"`
	Speed       float64                        `json:"speed,omitempty"`
	Places      int                            `json:"places,omitempty"`
	Deal        party.Deal                     `json:"deal,omitzero"`

	// Evening and Removed are only read, from a party that was stored before people had ids.
	Evening *summedEvening `json:"evening,omitempty"`
	Removed []string       `json:"removed,omitempty"`

	ledger ledger.Ledger
}

func (h *liveParty) encode() json.RawMessage {
	if h.storedLedger == nil {
		h.storedLedger = must(json.Marshal(h.ledger))
	}
	saved := savedParty{
		Party: h.Party, Ledger: h.storedLedger, Founder: h.founder, Locked: h.locked, Known: h.known, Removals: h.removed,
		TurnSeconds: h.turnSeconds, Pace: h.pace, Speed: h.speed, Places: h.places,
		Devices: map[party.ID]protocol.PlayerID{}, Moved: map[party.ID]protocol.PlayerID{},
		Lent: map[party.ID]protocol.PlayerID{}, Cohosts: h.cohostIDs(),
	}
	if h.table.hasCrews() {
		saved.Deal = h.deal
	}
	for _, chair := range h.Chairs {
		saved.Players = append(saved.Players, h.ownerOf(chair.ID).id)
		if phone := h.lent[chair.ID]; phone != nil {
			saved.Lent[chair.ID] = phone.id
		}
		if device := h.devices[chair.ID]; chair.Bot != rules.Person && device != nil {
			saved.Devices[chair.ID] = device.id
		}
		if before, moved := h.moved[chair.ID]; moved {
			saved.Moved[chair.ID] = cmp.Or(before, new(player)).id
		}
	}
	return must(json.Marshal(saved))
}

// readParty checks a table's party. It gives nil for a plain table.
func readParty(t *SavedTable) (*savedParty, error) {
	if t.Party == nil {
		return nil, nil
	}
	var saved savedParty
	if err := json.Unmarshal(t.Party, &saved); err != nil {
		return nil, err
	}
	if len(saved.Players) != len(saved.Chairs) || !t.holds(saved.Founder) {
		return nil, errors.New("its party has lost some of its people")
	}
	if saved.Evening != nil {
		saved.giveIDs(t)
	} else if err := json.Unmarshal(saved.Ledger, &saved.ledger); err != nil {
		return nil, err
	}
	saved.ledger.Tonight.Plan = saved.ledger.Tonight.Plan.Checked()
	saved.countOldWins()
	checked := party.Party{Language: saved.Language}
	for i, chair := range saved.Chairs {
		checked = checked.AddAnyway(chair)
		if len(checked.Chairs) <= i || checked.Chairs[i] != chair || chair.Bot == rules.Person && !t.holds(saved.Players[i]) {
			return nil, errors.New("its party has a chair that cannot be")
		}
	}
	return &saved, nil
}

// countOldWins gives points to a sum from before there were any. It has no places but the first.
func (saved *savedParty) countOldWins() {
	for _, result := range saved.ledger.Tonight.Results {
		for i := range result.Scores {
			if score := &result.Scores[i]; score.Games == 0 {
				score.Games, score.Points = max(1, score.Wins), max(1, score.Wins*ledger.Points(1, false))
			}
		}
	}
}

// holds reports whether a person is at a stored table.
func (t *SavedTable) holds(id protocol.PlayerID) bool {
	seated := func(s savedSeat) bool { return s.ID == id && !s.Left && s.Bot == rules.Person }
	watching := func(p savedPlayer) bool { return p.ID == id }
	return slices.ContainsFunc(t.Seats, seated) || slices.ContainsFunc(t.Watchers, watching)
}

// restoreParty gives the chairs their players. A bot that has no seat was not stored, and is made again.
func (l *Lobby) restoreParty(g *game, saved *savedParty, players map[protocol.PlayerID]*player) {
	h := l.newParty(saved.Founder, saved.Party)
	g.party = h
	h.table, h.ledger, h.locked, h.removed = g, saved.ledger, saved.Locked, saved.Removals
	h.turnSeconds, h.pace, h.speed, h.places = saved.TurnSeconds, saved.Pace, cmp.Or(saved.Speed, 1), saved.Places
	maps.Copy(h.known, saved.Known)
	if saved.Deal.Crews != nil {
		h.deal = saved.Deal
	}
	for i, chair := range h.Chairs {
		p := players[saved.Players[i]]
		if chair.Bot == rules.Person {
			h.devices[chair.ID] = p
		} else {
			h.bots[chair.ID] = cmp.Or(p, &player{id: saved.Players[i], name: chair.Name, level: chair.Bot, grid: l.newGrid()})
			h.devices[chair.ID] = g.find(saved.Devices[chair.ID])
		}
		if before, moved := saved.Moved[chair.ID]; moved {
			h.moved[chair.ID] = g.find(before)
		}
		if phone := g.find(saved.Lent[chair.ID]); phone != nil && chair.Bot == rules.Person {
			h.lent[chair.ID] = phone
		}
	}
	for _, id := range saved.Cohosts {
		if phone := g.find(id); phone != nil {
			h.cohosts = append(h.cohosts, phone)
		}
	}
	if saved.Evening != nil {
		h.recogniseGuests()
	}
	l.followLoans(g)
	l.clock.stop(&g.step) // A seat that has changed hands is not timed until somebody is back.
}

// recogniseGuests takes the first chair of each phone for its own, in a party that did not store that.
func (h *liveParty) recogniseGuests() {
	for _, p := range h.table.people() {
		if chairs := h.chairsOf(p); len(chairs) > 0 && !h.table.isScreen(p) {
			h.recognise(p, chairs[0].ID)
		}
	}
}

// summedEvening is an evening as a party stored it before people had ids: a sum for each name.
type summedEvening struct {
	ID      string         `json:"id"`
	Last    time.Time      `json:"last"`
	Games   int            `json:"games"`
	People  []ledger.Score `json:"people"`
	Stake   record.Stake   `json:"stake"`
	Counted bool           `json:"counted"`
	Ended   bool           `json:"ended"`
}

// giveIDs brings a party from before ids up to date, with its table. Everybody gets the id of their name.
func (saved *savedParty) giveIDs(t *SavedTable) {
	for _, people := range [][]party.Person{saved.Chairs, saved.Remembered} {
		for i := range people {
			people[i].ID = record.NamedID(people[i].Name)
		}
	}
	for i, s := range t.Seats {
		t.Seats[i].Person = record.NamedID(cmp.Or(s.Alias, s.Name))
	}
	for i, token := range saved.Removed {
		guest := party.Person{ID: record.NewPersonID(), Name: saved.Language.Say(unnamedPlayer), Character: cast.Nth(i)}
		saved.Removals = append(saved.Removals, Removal{Person: guest, Lineage: token, Place: -1})
	}
	if t.Phase == protocol.Playing {
		t.Outcome = outcome{ID: rand.Text(), Stake: saved.Evening.Stake}
	}
	saved.ledger = saved.Evening.ledger()
}

// ledger has the sum as one result. An evening that was over counts as settled.
func (e *summedEvening) ledger() ledger.Ledger {
	tonight := ledger.Evening{ID: e.ID, Ended: e.Ended}
	for i, score := range e.People {
		e.People[i].Person = record.NamedID(score.Name)
	}
	if e.Games > 0 {
		tonight = tonight.Add(ledger.Result{Finished: e.Last, Games: e.Games, Staked: e.Counted, Unit: e.Stake.Unit, Scores: e.People})
	}
	if e.Ended {
		tonight.Paid = tonight.Open()
	}
	return ledger.Ledger{Stake: e.Stake, Tonight: tonight}
}
