package lobby

import (
	"maps"
	"slices"

	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// archive knows how much of each table has been handed over to be stored. It
// is nil in a lobby that stores nothing.
type archive struct {
	entries map[protocol.TableID]*entry
	touched []*entry
	// mark is the latest, and seatingMark the latest to change more than moves.
	mark, seatingMark uint64
	// draft is used again, as most looks at a table find that its seats are the same.
	draft SavedTable
}

type entry struct {
	game         *game
	table        *SavedTable
	moves, calls int
	touched      bool
	// mark is that of the last change, and after is what the table's messages wait for.
	mark, after uint64
}

// touch has a game looked at when the output is next drained.
func (a *archive) touch(g *game) {
	if a == nil {
		return
	}
	e := a.entries[g.id]
	if e == nil {
		e = &entry{game: g}
		a.entries[g.id] = e
	}
	if !e.touched {
		e.touched = true
		a.touched = append(a.touched, e)
	}
}

// SaveAll adds the claims since each game's last call to the output, which otherwise wait for the next.
func (l *Lobby) SaveAll() {
	if l.archive == nil {
		return
	}
	for _, g := range l.byCode {
		l.archive.touch(g)
		if g.started() {
			l.archive.entries[g.id].calls = -1
		}
	}
}

// save adds the changes to the output, and says what each delivery must wait for.
func (l *Lobby) save() {
	a, saved := l.archive, &l.out.Saved
	if a == nil {
		return
	}
	for _, e := range a.touched {
		e.touched = false
		if change, changed := l.changeOf(e, a.mark+1); changed {
			saved.Changes = append(saved.Changes, change)
		}
	}
	clear(a.touched)
	a.touched = a.touched[:0]
	if len(saved.Changes) > 0 {
		a.mark++
		saved.Mark, saved.Counters = a.mark, Counters{l.lastPlayer, l.lastGame}
	}
	for i := range l.out.Deliveries {
		l.out.Deliveries[i].After = a.after(&l.out.Deliveries[i].Message)
	}
}

func (l *Lobby) changeOf(e *entry, mark uint64) (change Change, changed bool) {
	a, g := l.archive, e.game
	change = Change{ID: g.id, From: e.moves}
	if !l.isOpen(g) {
		delete(a.entries, g.id)
		a.seatingMark, change.Gone = mark, true
		return change, true
	}
	a.draft.describe(g)
	if !a.draft.same(e.table) {
		e.table = a.draft.clone()
		a.seatingMark, change.Table = mark, e.table
	}
	calls := g.calls()
	if g.started() && (change.Table != nil || !g.isRace() || calls != e.calls) {
		change.Moves = g.table.Moves()[e.moves:]
	}
	if change.Table == nil && len(change.Moves) == 0 {
		return change, false
	}
	e.after = mark
	if change.Table == nil && calls == e.calls+1 {
		e.after = e.mark // A call waits only for the one before, which has usually long been stored.
	}
	e.moves, e.calls, e.mark = e.moves+len(change.Moves), calls, mark
	return change, true
}

// calls counts those of a race. It is zero in other games, where every move is stored before it is sent.
func (g *game) calls() int {
	if !g.started() || !g.isRace() {
		return 0
	}
	return g.state().Calls()
}

func (a *archive) after(m *protocol.Message) uint64 {
	shown := m.Table
	if m.Lobby != nil {
		shown = m.Lobby.Selected
	}
	switch {
	case shown != nil && a.entries[shown.ID] != nil:
		return a.entries[shown.ID].after
	case shown != nil, m.Type == protocol.Free:
		return a.seatingMark
	default:
		return 0
	}
}

func (t *SavedTable) describe(g *game) {
	*t = SavedTable{Seats: t.Seats[:0], Watchers: t.Watchers[:0], Options: g.options, savedState: savedState{
		Name: g.name, Game: g.info.ID, Phase: g.phase, Creator: g.creator,
		Code: g.code, Secret: g.secret, Private: g.private, Screen: g.screen, Paused: g.paused,
		FirstChair: g.firstChair, Outcome: g.outcome, Unnamed: g.unnamed,
	}}
	if !g.plain() {
		t.Party = g.party.encode()
	}
	g.style.save(&t.savedState)
	for i, s := range g.seats {
		saved := savedSeat{
			savedPlayer: s.saved(), Person: s.person, Alias: s.alias, Character: s.character, Left: s.left, Rematch: s.rematch, Crew: s.crew,
		}
		if s.left { // Its player has moved on, with another grid.
			saved.Token, saved.Language, saved.Grid, saved.Absent = "", "", rules.Grid{}, false
			if grids := g.table.Setup().Options.Grids; grids != nil {
				saved.Grid = grids[i]
			}
		}
		if g.started() && g.byFamilyRule() {
			saved.Dealt = g.table.Setup().Options.Grids[i]
		}
		t.Seats = append(t.Seats, saved)
	}
	for _, p := range g.watchers {
		t.Watchers = append(t.Watchers, p.saved())
	}
	if g.started() {
		t.Rollers = g.table.Rollers()
	}
	if g.phase == protocol.Finished {
		t.View, t.Record = g.view, g.record
	}
}

func (p *player) saved() savedPlayer {
	saved := savedPlayer{ID: p.id, Name: p.name, Token: p.token, Bot: p.level, Grid: p.grid, Waits: p.waits}
	saved.Absent = p.absent() && p.game != nil && !p.game.plain()
	if p.language != lang.English {
		saved.Language = p.language
	}
	return saved
}

func (t *SavedTable) same(other *SavedTable) bool {
	return other != nil && t.savedState == other.savedState && t.Options.Same(other.Options) &&
		slices.Equal(t.Seats, other.Seats) && slices.Equal(t.Watchers, other.Watchers) && slices.Equal(t.Party, other.Party) &&
		maps.Equal(t.Rollers, other.Rollers)
}

func (t *SavedTable) clone() *SavedTable {
	c := *t
	c.Seats, c.Watchers = slices.Clone(t.Seats), slices.Clone(t.Watchers)
	return &c
}
