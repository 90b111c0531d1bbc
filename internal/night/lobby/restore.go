package lobby

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"time"

	"lcr/internal/night/cast"
	"lcr/internal/night/protocol"
	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
	"lcr/internal/text/names"
)

// Restore fills a new lobby with what an earlier one saved, in the order of the
// tables' ids, and has it save from now on. Everyone is away, with the usual
// time to return. A table that makes no sense is dropped, with an error.
func (l *Lobby) Restore(now time.Time, saved Saved) (faults []error) {
	l.clock.advance(now)
	l.archive = &archive{entries: map[protocol.TableID]*entry{}}
	l.lastPlayer, l.lastGame = saved.Counters.Player, saved.Counters.Table
	// A player is one and the same at their table and at any that they have left.
	players := map[protocol.PlayerID]*player{}
	for _, change := range saved.Changes {
		l.lastGame = max(l.lastGame, change.ID) // Damage to the store can take the counters alone.
		g, people, err := l.rebuild(change)
		if err != nil {
			faults = append(faults, fmt.Errorf("table %d: %w", change.ID, err))
			l.out.Saved.Changes = append(l.out.Saved.Changes, Change{ID: change.ID, Gone: true})
			continue
		}
		l.repopulate(g, change.Table, players)
		if people != nil {
			l.restoreParty(g, people, players)
		}
		l.archive.entries[g.id] = &entry{game: g, table: change.Table, moves: len(change.Moves), calls: g.calls()}
		l.lastPlayer = max(l.lastPlayer, change.Table.Creator)
		l.resume(g)
	}
	for id := range players {
		l.lastPlayer = max(l.lastPlayer, id)
	}
	return faults
}

// rebuild makes a game without its people, and reads its party if it has one. It changes nothing in the lobby.
func (l *Lobby) rebuild(change Change) (*game, *savedParty, error) {
	if t := change.Table; t == nil || l.byCode[t.Code] != nil {
		return nil, nil, errors.New("it has no code of its own")
	}
	people, err := readParty(change.Table)
	if err != nil {
		return nil, nil, err
	}
	g, err := l.rebuildGame(change)
	return g, people, err
}

// rebuildGame reads the saved options in place. A table stored without a secret or characters gets them.
func (l *Lobby) rebuildGame(change Change) (*game, error) {
	t := change.Table
	info, err := l.games.Find(t.Game)
	if err != nil {
		return nil, err
	}
	t.Options, err = info.CheckOptions(t.Options)
	if err != nil {
		return nil, err
	}
	g := &game{id: change.ID, name: t.Name, phase: t.Phase, creator: t.Creator, paused: t.Paused, terms: terms{
		info: info, options: t.Options, style: newStyle(info, t.Options, t.savedState, t.Party != nil),
		code: t.Code, secret: cmp.Or(t.Secret, rand.Text()), private: t.Private, screen: t.Screen, unnamed: t.Unnamed,
	}}
	if !t.crewsInOrder(info) {
		return nil, errors.New("its crews are out of order")
	}
	g.outcome = t.Outcome
	if t.FirstChair > 0 && t.FirstChair < len(t.Seats) {
		g.firstChair = t.FirstChair
	}
	if t.Phase != protocol.Playing && t.Phase != protocol.Finished {
		g.phase = protocol.Waiting // A countdown starts afresh.
		return g, nil
	}
	g.table, err = table.ReplayOf(info, g.recordOf(t, change.Moves), l.dice)
	if err != nil {
		return nil, err
	}
	if t.Phase == protocol.Finished {
		g.view, g.record = t.View, t.Record
		return g, nil
	}
	if g.table.Status().Over {
		return nil, errors.New("its moves end the game too soon")
	}
	g.keep(g.table.View())
	return g, nil
}

// crewsInOrder reports whether no seat has a crew, or else the seats are listed crew by crew.
func (t *SavedTable) crewsInOrder(info rules.Game) bool {
	if !slices.ContainsFunc(t.Seats, func(s savedSeat) bool { return s.Crew != rules.Nobody }) {
		return true
	}
	last := rules.Seat(1)
	for _, s := range t.Seats {
		if s.Crew != last && s.Crew != last+1 {
			return false
		}
		last = s.Crew
	}
	return info.Crews && t.Seats[0].Crew == 1
}

// byCrew has the first seat of each crew, and the crews. Without crews it has all the seats.
func (t *SavedTable) byCrew() (firsts []savedSeat, crews [][]record.Member) {
	for i, character := range lineup(t.Seats) {
		s := t.Seats[i]
		if s.Crew == rules.Nobody {
			return t.Seats, nil
		}
		if int(s.Crew) > len(crews) {
			firsts, crews = append(firsts, s), append(crews, nil)
		}
		member := record.Member{Person: s.Person, Name: names.Clean(cmp.Or(s.Alias, s.Name)), Character: character, Bot: s.Bot}
		crews[s.Crew.Index()] = append(crews[s.Crew.Index()], member)
	}
	return firsts, crews
}

func (g *game) recordOf(t *SavedTable, moves []rules.Move) record.Record {
	seats, crews := t.byCrew()
	r := record.Record{Game: g.info.ID, Options: g.options, Moves: moves, Characters: lineup(seats), FirstChair: g.firstChair}
	r.Crews, r.Rollers = crews, t.Rollers
	for i, s := range seats {
		r.Players = append(r.Players, names.Clean(cmp.Or(s.Alias, s.Name)))
		if s.Person != "" {
			r.People = append(r.People, s.Person)
		}
		if s.Bot != "" {
			r.AddBot(rules.SeatAt(i), s.Bot)
		}
		if g.playedBy(rules.Calls) {
			r.Options.Grids = append(r.Options.Grids, cmp.Or(s.Dealt, s.Grid))
		}
	}
	return r
}

func lineup(seats []savedSeat) []cast.Character {
	wishes := make([]cast.Character, len(seats))
	for i, s := range seats {
		wishes[i] = s.Character
	}
	return cast.Lineup(wishes)
}

func (l *Lobby) repopulate(g *game, t *SavedTable, players map[protocol.PlayerID]*player) {
	recall := func(saved savedPlayer, left bool) *player {
		p := players[saved.ID]
		if p == nil {
			p = &player{id: saved.ID, name: saved.Name, level: saved.Bot, language: lang.English}
			players[p.id] = p
		}
		if !left && p.game == nil {
			p.game, p.grid, p.language, p.waits = g, saved.Grid, saved.Language.OrEnglish(), saved.Waits
			l.expect(p, saved.Token, saved.Absent)
		}
		return p
	}
	for i, character := range lineup(t.Seats) {
		s := t.Seats[i]
		p := recall(s.savedPlayer, s.Left)
		g.seats = append(g.seats, &seat{
			player: p, person: s.Person, alias: s.Alias, character: character, left: s.Left, rematch: s.Rematch, crew: s.Crew,
		})
	}
	for _, watcher := range t.Watchers {
		g.watchers = append(g.watchers, recall(watcher, false))
	}
}

// expect keeps a person's place, as if their connection had just dropped.
func (l *Lobby) expect(p *player, token string, absent bool) {
	if p.isBot() || token == "" {
		return
	}
	if absent {
		p.awayPeriods = 1
	}
	l.enrol(p, token)
	l.recount(p)
	l.clock.set(&p.grace, grace)
}

// resume lists a game and starts its timers. One in play stands still until somebody returns.
func (l *Lobby) resume(g *game) {
	g.name = l.gameNames.take(g.name)
	l.install(g)
	switch g.phase {
	case protocol.Playing:
		g.stalled = true
		if g.paused || !g.plain() {
			l.clock.set(&g.expiry, longestWait)
		}
	case protocol.Finished:
		g.policy().showResult(l, g)
	default:
		l.gather(g)
	}
}
