package home

import (
	"cmp"
	"crypto/rand"
	"time"

	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules"
)

func (l *loop) archive(game record.Record, tonight bool) {
	if played, err := table.Replay(game, nil); tonight && err == nil && played.Status().Winner != rules.Nobody {
		l.lobby.Count(time.Now(), game, played)
		return
	}
	game.ID = cmp.Or(game.ID, rand.Text())        // So that a second try adds no second file.
	game.Evening, game.Stake = "", record.Stake{} // Somebody else's evening must not take the place of this window's.
	l.keeper.addResults(game)
}
