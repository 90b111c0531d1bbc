package lobby

import (
	"crypto/rand"
	"encoding/json"
	"time"

	"lcr/internal/night/protocol"
	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// must is for what only a fault in this package could make fail: the lobby
// makes every grid and move itself, and never takes one from a client.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (l *Lobby) start(g *game) {
	l.stopTimers(g)
	g.phase, g.stalled = protocol.Playing, false
	g.style.begin(l, g, g.setup())
}

// show encodes the view after a move, once, and publishes it.
func (l *Lobby) show(g *game, update table.Update) {
	g.keep(update.View)
	if update.View.Common().Over {
		g.record = must(json.Marshal(l.recordWin(g)))
		l.finish(g, update.View, g.style.ending(update.Events))
	}
	l.publish(g, update.Events)
}

func (l *Lobby) recordWin(g *game) record.Record {
	if !g.plain() {
		return l.countWin(g)
	}
	r := g.table.Record()
	r.ID, r.Finished = rand.Text(), l.clock.now.UTC().Truncate(time.Second)
	return r
}

// keep encodes a view afresh, as messages on their way still hold the last one.
func (g *game) keep(view rules.View) {
	g.view = must(json.Marshal(view))
	clear(g.translated)
}

// rankable is a game whose seats have a rank before its end too.
type rankable interface {
	Standings(names rules.Names, l lang.Language) []rules.Place
}

// abandon ends a game with scores but no winner. Its record stays unfinished.
func (l *Lobby) abandon(g *game) {
	view := g.table.View()
	g.markAbandoned(view, lang.English)
	g.keep(view)
	l.finish(g, view, protocol.Abandoned)
	l.publish(g, nil)
}

func (g *game) markAbandoned(view rules.View, reader lang.Language) {
	common := view.Common()
	common.Over, common.Prompt = true, reader.Say("The game is abandoned, with no winner.")
	common.Turn, common.Choices = rules.Nobody, nil
	if ranked, ok := g.table.State().(rankable); ok {
		common.Standings = ranked.Standings(g.table.Setup().Names(), reader)
	}
}

func (l *Lobby) finish(g *game, view rules.View, ending protocol.Ending) {
	l.stopTimers(g)
	g.phase, g.paused, g.stalled = protocol.Finished, false, false
	g.policy().showResult(l, g)
	if !g.plain() {
		g.party.Party = g.party.Played(g.table.Setup())
		l.makeUpNumbers(g.party)
	}
	g.missResult(view.Common().Winners...)
	score := protocol.Score{
		Name: g.name, Game: g.info.ID, Ended: l.clock.now.UTC().Format(time.RFC3339),
		Winner: view.Common().Winner, Winners: view.Common().Winners, Ending: ending, Private: g.private,
	}
	setup := g.table.Setup()
	names := setup.Titles(lang.English)
	for i, points := range view.Scores() {
		scorer := protocol.Scorer{Name: names.Of(rules.SeatAt(i)), Score: points}
		for _, member := range setup.Players[i].Crew {
			scorer.Crew = append(scorer.Crew, member.Name)
		}
		score.Players = append(score.Players, scorer)
	}
	l.out.Scores = append(l.out.Scores, score)
}
