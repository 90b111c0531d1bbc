package home

import (
	"cmp"
	"crypto/rand"
	"time"

	"lcr/internal/night/ledger"
	"lcr/internal/night/party"
	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules"
)

func (l *loop) archive(game record.Record, tonight bool) {
	game.ID = cmp.Or(game.ID, rand.Text())
	game.Evening, game.Stake = "", record.Stake{} // Somebody else's evening must not take the place of this window's.
	if tonight && l.lobby.Idle() {
		game = l.countTonight(game)
	}
	l.keeper.addResult(game)
}

// countTonight adds a game to the lobby's evening, and marks its record as the lobby would.
func (l *loop) countTonight(game record.Record) record.Record {
	now, household := time.Now(), l.lobby.Household()
	counted := household.Ledger.Begin(now, rand.Text())
	game.Evening, game.Finished = counted.Tonight.ID, counted.Tonight.Stamp(now)
	game.People = peopleNamed(game.Players, household.Party)
	if played, err := table.Replay(game, nil); err == nil && played.Status().Winner != rules.Nobody {
		counted = counted.Add(ledger.ResultOf(game, played.Status().Winner))
	}
	household.Ledger = counted
	l.lobby.Reload(now, household)
	return game
}

// peopleNamed takes a player who has a chair's name for the person in that chair.
func peopleNamed(players []string, people party.Party) (ids []party.ID) {
	for _, name := range players {
		id := record.NamedID(name)
		if chair := people.ChairNamed(name); chair >= 0 {
			id = people.Chairs[chair].ID
		}
		ids = append(ids, id)
	}
	return ids
}
