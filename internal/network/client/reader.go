package client

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"

	"lcr/internal/night/protocol"
	"lcr/internal/play/games"
	"lcr/internal/rules"
	"lcr/internal/rules/lotto"
)

const (
	// maxCodeBytes leaves a later server room, and still fits a QR code.
	maxCodeBytes = 32
	// maxSecretBytes does the same.
	maxSecretBytes = 64
)

// Reader decodes and checks the messages of one connection, so that screens can trust them.
// Fields, kinds of message and kinds of event that it does not know pass.
type Reader struct {
	// table is the player's, which an answer's events are about.
	table *protocol.Table
}

// Read decodes the next message, and cleans every string in it, those of views and records too.
func (r *Reader) Read(text []byte) (protocol.Message, error) {
	var m protocol.Message
	if json.Unmarshal(cleanStrings(text), &m) != nil || m.Type == "" {
		return protocol.Message{}, errNotLCR
	}
	m.Text = shortened(m.Text)
	if err := r.check(&m); err != nil {
		return protocol.Message{}, unusableError{err}
	}
	return m, nil
}

func (r *Reader) check(m *protocol.Message) error {
	switch m.Type {
	case protocol.Offer:
		if m.Grid == nil {
			return errors.New("the grid is missing")
		}
		return lotto.CheckGrid(*m.Grid)
	case protocol.Listing:
		return checkLists(m.Lobby)
	case protocol.Found:
		return checkPreview(m.Found)
	case protocol.Refused:
		if m.Found != nil {
			return checkPreview(m.Found)
		}
	case protocol.Leaving:
		return checkDeparture(m.Leaving)
	case protocol.Reacted:
		if m.Reaction == nil {
			return errors.New("the reaction is missing")
		}
	case protocol.Welcome, protocol.Free: // A server that has restarted may use a table's id again.
		r.table = nil
	case protocol.Seated:
		if err := checkTable(m.Table, m.Events); err != nil {
			return err
		}
		before := r.table
		r.table = m.Table
		return checkChange(before, m.Table)
	case protocol.Answer:
		m.Table = nil
		if r.table == nil {
			m.Events = nil // The player has left the table that they are about.
			return nil
		}
		return checkView(r.table, m.Events)
	}
	return nil
}

// checkLists leaves out what this version cannot show, so that the other tables can still be joined.
func checkLists(lists *protocol.Lobby) error {
	if lists == nil {
		return errors.New("the lobby's lists are missing")
	}
	lists.Tables = slices.DeleteFunc(lists.Tables, func(t protocol.Summary) bool {
		_, err := games.Find(t.Game)
		return err != nil
	})
	if checkTable(lists.Selected, nil) != nil {
		lists.Selected = nil
	}
	return cmp.Or(
		rules.InRange("the count of tables", lists.TableCount, 0, rules.MaxCount),
		rules.InRange("the count of free players", lists.FreeCount, 0, rules.MaxCount))
}

// checkTable also puts the table's options in their clean spelling.
func checkTable(t *protocol.Table, events []rules.Event) error {
	if t == nil {
		return errors.New("the table is missing")
	}
	game, err := games.Find(t.Game)
	if err != nil {
		return err
	}
	t.Options, err = game.CheckOptions(t.Options)
	if err != nil {
		return err
	}
	people := 0
	for _, player := range t.Players {
		people += max(1, len(player.Members))
	}
	return cmp.Or(
		rules.InRange("the count of seats", len(t.Players), 0, game.MaxPlayers),
		rules.InRange("the count of players", t.Count, 0, people),
		rules.InRange("the length of the table's code", len(t.Code), 0, maxCodeBytes),
		rules.InRange("the length of the table's secret", len(t.Secret), 0, maxSecretBytes),
		rules.InRange("the first chair", t.FirstChair, 0, max(0, len(t.Players)-1)),
		rules.InRange("the count of allowed requests", max(len(t.HostMay), len(t.CohostsMay), len(t.GuestsMay)), 0, maxListed),
		checkPeople(t),
		rules.InRange("the time left", t.LeftMs, 0, math.MaxInt32),
		rules.InRange("the time allowed", t.TotalMs, 0, math.MaxInt32),
		rules.InRange("the time for a turn", t.TurnSeconds, 0, protocol.MaxTurnSeconds),
		checkView(t, events))
}

func checkView(t *protocol.Table, events []rules.Event) error {
	if t.View == nil && len(events) > 0 {
		return errors.New("a game that has not started has events")
	}
	if t.View == nil {
		return nil
	}
	game, view, err := decodeView(t)
	if err != nil {
		return err
	}
	return game.Check(view, events, len(t.Players), t.Options)
}

// checkChange sees that a table keeps what its screen was laid out for.
func checkChange(before, now *protocol.Table) error {
	if before == nil || before.ID != now.ID {
		return nil
	}
	game, _ := games.Find(now.Game) // It has been checked.
	joined := len(now.Players) - len(before.Players)
	switch {
	case now.Game != before.Game:
		return errors.New("the table has changed its game")
	case lotto.IsFamily(now.Options) != lotto.IsFamily(before.Options):
		return errors.New("the table has changed its rules")
	case before.View == nil:
		return nil
	case now.View == nil:
		return errors.New("a game that had started has no view")
	case joined < 0, joined > 0 && (game.Style == rules.Turns || lotto.IsFamily(now.Options)):
		return errors.New("the seats have changed during the game")
	default:
		return nil
	}
}

func decodeView(t *protocol.Table) (rules.Game, rules.View, error) {
	game, err := games.Find(t.Game)
	if err != nil {
		return game, nil, err
	}
	view := game.NewView()
	if json.Unmarshal(t.View, view) != nil {
		return game, nil, fmt.Errorf("the view is not one of %s", game.Title)
	}
	fillInResult(view.Common())
	return game, view, nil
}

// fillInResult adds the winners and the ranks that an earlier server does not send.
func fillInResult(o *rules.Overview) {
	if len(o.Winners) == 0 && o.Winner != rules.Nobody {
		o.Winners = []rules.Seat{o.Winner}
	}
	for i, place := range o.Standings {
		o.Standings[i].Rank = cmp.Or(place.Rank, i+1)
	}
}
