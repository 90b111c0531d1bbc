package table

import (
	"lcr/internal/play/games"
	"lcr/internal/play/record"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// Story is one true thing to say of a recorded game's winner. It is empty if nobody has won.
func Story(r record.Record) lang.Phrase {
	game, err := games.Find(r.Game)
	if err != nil || game.Story == nil {
		return lang.Phrase{}
	}
	var events []rules.Event
	played, err := Scan(r, func(e rules.Event) { events = append(events, e) })
	if err != nil || played.Status().Winner == rules.Nobody {
		return lang.Phrase{}
	}
	return game.Story(events, played.Status().Winner)
}
