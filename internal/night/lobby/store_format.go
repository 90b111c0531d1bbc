package lobby

import (
	"encoding/json"
	"errors"
	"slices"

	"lcr/internal/night/cast"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/play/record"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
	"lcr/internal/text/lenient"
)

// Saved is some changes to store, in order, or all that has been stored. The
// JSON of its parts is a file format: the store's format number covers it.
type Saved struct {
	Counters Counters
	Changes  []Change
	// Mark rises with each lot of changes. A delivery names the one that it waits for.
	Mark uint64
}

// Counters keep the ids of stored tables and players from being used again.
type Counters struct {
	Player protocol.PlayerID `json:"player"`
	Table  protocol.TableID  `json:"table"`
}

// Change is what has become of one table. The lobby never alters one that it has handed over.
type Change struct {
	ID   protocol.TableID
	Gone bool
	// Table is nil if only the moves have changed.
	Table *SavedTable
	// Moves are the new ones, which follow From earlier ones.
	From  int
	Moves []rules.Move
}

// SavedTable is all of a table but its moves and timers.
type SavedTable struct {
	savedState
	// Options stand among the other fields in JSON.
	Options  rules.Options  `json:"-"`
	Seats    []savedSeat    `json:"seats"`
	Watchers []savedPlayer  `json:"watchers,omitempty"`
	Rollers  record.Rollers `json:"rollers,omitempty"`
	// Party is a savedParty, or nil at a plain table.
	Party json.RawMessage `json:"party,omitempty"`
	// View and Record are a finished game's, as its moves do not say how and when it ended.
	View   json.RawMessage `json:"view,omitempty"`
	Record json.RawMessage `json:"record,omitempty"`
}

// plainTable is a SavedTable without its methods for JSON.
type plainTable SavedTable

// MarshalJSON writes the options and the other fields as one object.
func (t SavedTable) MarshalJSON() ([]byte, error) {
	own, ownErr := json.Marshal(plainTable(t))
	options, optionsErr := json.Marshal(t.Options)
	var fields lenient.Object
	err := errors.Join(ownErr, optionsErr, json.Unmarshal(options, &fields), json.Unmarshal(own, &fields))
	if err != nil {
		return nil, err
	}
	return json.Marshal(fields)
}

// UnmarshalJSON offers every field as an option. Restore lets the game pick its own.
func (t *SavedTable) UnmarshalJSON(text []byte) error {
	return errors.Join(json.Unmarshal(text, (*plainTable)(t)), json.Unmarshal(text, &t.Options))
}

type savedState struct {
	Name        string            `json:"name"`
	Game        rules.GameID      `json:"game"`
	Phase       protocol.Phase    `json:"phase"`
	Creator     protocol.PlayerID `json:"creator"`
	Code        string            `json:"code"`
	Secret      string            `json:"secret,omitempty"`
	FirstChair  int               `json:"firstChair,omitempty"`
	Outcome     outcome           `json:"outcome,omitzero"`
	Pace        protocol.Pace     `json:"pace"`
	TurnSeconds int               `json:"turnSeconds,omitempty"`
	Private     bool              `json:"private,omitempty"`
	Screen      bool              `json:"screen,omitempty"`
	Unnamed     bool              `json:"unnamed,omitempty"`
	Held        bool              `json:"held,omitempty"`
	Paused      bool              `json:"paused,omitempty"`
}

type savedPlayer struct {
	ID    protocol.PlayerID `json:"id"`
	Name  string            `json:"name"`
	Token string            `json:"token,omitempty"`
	Bot   rules.Level       `json:"bot,omitempty"`
	Grid  rules.Grid        `json:"grid,omitzero"`
	// Language is left out for English.
	Language lang.Language `json:"language,omitempty"`
	// Absent is stored only at a party, which would otherwise deal them in again after a restart.
	Absent bool `json:"absent,omitempty"`
	Waits  bool `json:"waits,omitempty"`
}

type savedSeat struct {
	savedPlayer
	Person    party.ID       `json:"person,omitempty"`
	Alias     string         `json:"alias,omitempty"`
	Character cast.Character `json:"character,omitempty"`
	Left      bool           `json:"left,omitempty"`
	Rematch   bool           `json:"rematch,omitempty"`
	Crew      rules.Seat     `json:"crew,omitempty"`
	// Dealt is the seat's grid under the family rule, where a device may have several.
	Dealt rules.Grid `json:"dealt,omitzero"`
}

// Add appends later changes.
func (s *Saved) Add(later Saved) {
	if len(later.Changes) > 0 {
		s.Changes = append(s.Changes, later.Changes...)
		s.Counters, s.Mark = later.Counters, later.Mark
	}
}

// Condense drops what later changes make needless, for a store that cannot write for long.
func (s *Saved) Condense() {
	gone, described := map[protocol.TableID]bool{}, map[protocol.TableID]bool{}
	for i, c := range slices.Backward(s.Changes) {
		switch {
		case gone[c.ID]:
			s.Changes[i] = Change{}
		case described[c.ID]:
			s.Changes[i].Table = nil
		}
		gone[c.ID] = gone[c.ID] || c.Gone
		described[c.ID] = described[c.ID] || c.Table != nil
	}
	s.Changes = slices.DeleteFunc(s.Changes, func(c Change) bool {
		return !c.Gone && c.Table == nil && len(c.Moves) == 0
	})
}
