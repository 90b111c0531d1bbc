package lobby

import (
	"encoding/json"
	"errors"
	"slices"

	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/text/names"
)

// savedParty is stored with the party's current table, so that a win and its stake are stored together.
type savedParty struct {
	party.Party
	// Players has the id of each chair's player.
	Players     []protocol.PlayerID `json:"players"`
	Evening     party.Evening       `json:"evening"`
	Founder     protocol.PlayerID   `json:"founder"`
	Locked      bool                `json:"locked,omitempty"`
	Removed     []string            `json:"removed,omitempty"`
	TurnSeconds int                 `json:"turnSeconds,omitempty"`
}

func (h *hostedParty) encode() json.RawMessage {
	saved := savedParty{
		Party: h.Party, Evening: h.evening, Founder: h.founder,
		Locked: h.locked, Removed: h.removed, TurnSeconds: h.turnSeconds,
	}
	for _, chair := range h.Chairs {
		saved.Players = append(saved.Players, h.playerOf(chair.Name).id)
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
	checked := party.Party{Language: saved.Language}
	for i, chair := range saved.Chairs {
		checked = checked.AddAnyway(chair)
		if len(checked.Chairs) <= i || checked.Chairs[i] != chair || chair.Bot == rules.Person && !t.holds(saved.Players[i]) {
			return nil, errors.New("its party has a chair that cannot be")
		}
	}
	return &saved, nil
}

// holds reports whether a person is at a stored table.
func (t *SavedTable) holds(id protocol.PlayerID) bool {
	seated := func(s savedSeat) bool { return s.ID == id && !s.Left && s.Bot == rules.Person }
	watching := func(p savedPlayer) bool { return p.ID == id }
	return slices.ContainsFunc(t.Seats, seated) || slices.ContainsFunc(t.Watchers, watching)
}

// restoreParty gives the chairs their players. A bot that has no seat was not stored, and is made again.
func (l *Lobby) restoreParty(saved *savedParty, players map[protocol.PlayerID]*player) *hostedParty {
	h := &hostedParty{
		Party: saved.Party, evening: saved.Evening, players: map[string]*player{},
		founder: saved.Founder, locked: saved.Locked, removed: saved.Removed, turnSeconds: saved.TurnSeconds,
	}
	for i, chair := range h.Chairs {
		p := players[saved.Players[i]]
		if p == nil {
			p = &player{id: saved.Players[i], name: chair.Name, level: chair.Bot, grid: l.newGrid()}
		}
		h.players[names.Key(chair.Name)] = p
	}
	return h
}
