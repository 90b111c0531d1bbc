package lobby

import (
	"cmp"
	"slices"
	"time"

	"lcr/internal/night/protocol"
	"lcr/internal/text/lang"
)

const (
	// refreshEvery is how long changes gather before the lists go out.
	refreshEvery    = 250 * time.Millisecond
	defaultPageSize = 20
	maxPageSize     = 100
)

// lists are what free players see. Both are oldest first, and so sorted for searching.
type lists struct {
	games    []*game
	free     []*player
	arrivals uint64
	refresh  timer
	// owed get their page at the end of this request, without waiting for a refresh.
	owed []*player
}

// page is the part of the lists that a player looks at.
type page struct {
	games, free, size int
	selected          protocol.TableID
	// reader is set by pageRead.
	reader lang.Language
}

// pageRead is a player's page in their language.
func (p *player) pageRead() page {
	at := p.browser.page
	at.reader = p.language
	return at
}

// listing is a page's content, with the revision of its selected game.
type listing struct {
	*protocol.Lobby
	revision int
}

// browser is a player's own part of the lists.
type browser struct {
	// arrival orders the free list, and is zero for a player who is not on it.
	arrival uint64
	page    page
	shown   listing
}

func (s *lists) search(id protocol.TableID) (int, bool) {
	return slices.BinarySearchFunc(s.games, id, func(g *game, id protocol.TableID) int { return cmp.Compare(g.id, id) })
}

func (s *lists) find(id protocol.TableID) *game {
	if i, ok := s.search(id); ok {
		return s.games[i]
	}
	return nil
}

func (l *Lobby) listGame(g *game) {
	l.byCode[g.code] = g
	if !g.private {
		l.lists.games = append(l.lists.games, g)
		l.listsChanged()
	}
}

func (l *Lobby) unlistGame(g *game) {
	delete(l.byCode, g.code)
	l.archive.touch(g)
	if i, listed := l.lists.search(g.id); listed {
		l.lists.games = slices.Delete(l.lists.games, i, i+1)
		l.listsChanged()
	}
}

// listPlayer puts a player on the free list or takes them off, as is due.
func (l *Lobby) listPlayer(p *player) {
	s, b := &l.lists, &p.browser
	listed := b.arrival != 0
	switch {
	case listed == p.free(), l.home != nil:
		return
	case listed:
		i, _ := slices.BinarySearchFunc(s.free, b.arrival, func(q *player, arrival uint64) int {
			return cmp.Compare(q.browser.arrival, arrival)
		})
		s.free = slices.Delete(s.free, i, i+1)
		b.arrival, b.shown = 0, listing{}
	default:
		s.arrivals++
		s.free = append(s.free, p)
		b.arrival = s.arrivals
	}
	l.listsChanged()
}

func (l *Lobby) listsChanged() {
	if len(l.lists.free) > 0 && !l.lists.refresh.running {
		l.clock.set(&l.lists.refresh, refreshEvery)
	}
}

// browse turns a player's page. One who is in a game finds it turned when they are free again.
func (l *Lobby) browse(p *player, r protocol.Request) *refusal {
	if r.TablePage < 0 || r.FreePage < 0 || r.PageSize < 0 {
		return misuse("A page and its size cannot be negative.")
	}
	size := min(cmp.Or(r.PageSize, defaultPageSize), maxPageSize)
	p.browser.page = page{games: r.TablePage, free: r.FreePage, size: size, selected: r.Table}
	l.showLists(p)
	return nil
}

// showLists shows nothing in a window's own lobby, which has no lists.
func (l *Lobby) showLists(p *player) {
	if l.home == nil {
		l.lists.owed = append(l.lists.owed, p)
	}
}

func (l *Lobby) answerBrowsers() {
	for _, p := range l.lists.owed {
		if p.free() {
			p.browser.shown = l.list(p.pageRead())
			l.tell(p, protocol.Message{Type: protocol.Listing, Lobby: p.browser.shown.Lobby})
		}
	}
	l.lists.owed = nil
}

// refreshLists makes each page in use once, and sends it to those for whom it has changed.
func (l *Lobby) refreshLists() {
	type readers struct {
		listing listing
		to      []Conn
	}
	var inOrder []*readers
	byPage := map[page]*readers{}
	for _, p := range l.lists.free {
		at := p.pageRead()
		r := byPage[at]
		if r == nil {
			r = &readers{listing: l.list(at)}
			byPage[at] = r
			inOrder = append(inOrder, r)
		}
		if !r.listing.same(p.browser.shown) {
			p.browser.shown = r.listing
			r.to = append(r.to, p.conn)
		}
	}
	for _, r := range inOrder {
		l.send(protocol.Message{Type: protocol.Listing, Lobby: r.listing.Lobby}, r.to...)
	}
}

func (l *Lobby) list(at page) listing {
	games, free := l.lists.games, l.lists.free
	out := listing{Lobby: &protocol.Lobby{
		Tables: []protocol.Summary{}, TableCount: len(games), Free: []string{}, FreeCount: len(free),
	}}
	for i, end := bounds(at.games, at.size, len(games)); i < end; i++ {
		out.Tables = append(out.Tables, games[i].row(at.reader))
	}
	for i, end := bounds(at.free, at.size, len(free)); i < end; i++ {
		out.Free = append(out.Free, free[len(free)-1-i].name)
	}
	if g := l.lists.find(at.selected); g != nil {
		out.Selected, out.revision = l.describe(g), g.revision
		out.Selected.Name, out.Selected.View = g.nameIn(at.reader), g.viewIn(at.reader)
	}
	return out
}

// row is a table as the list shows it. Anybody could read an open party's code by watching it.
func (g *game) row(reader lang.Language) protocol.Summary {
	row := g.summary()
	row.Name = g.nameIn(reader)
	if !g.plain() && !g.party.locked {
		row.Entry = g.code
	}
	const mostSitters = 4
	for _, s := range g.seats {
		if s.character != "" && !s.left && len(row.Sitters) < mostSitters {
			row.Sitters = append(row.Sitters, s.character)
		}
	}
	return row
}

// bounds are the rows of a page. One past the end has none, however large its number.
func bounds(page, size, rows int) (first, end int) {
	first = min(page, rows) * size
	return first, min(first+size, rows)
}

func (a listing) same(b listing) bool {
	return b.Lobby != nil && a.revision == b.revision && (a.Selected == nil) == (b.Selected == nil) &&
		a.TableCount == b.TableCount && a.FreeCount == b.FreeCount &&
		slices.EqualFunc(a.Tables, b.Tables, sameRow) && slices.Equal(a.Free, b.Free)
}

func sameRow(a, b protocol.Summary) bool {
	return a.ID == b.ID && a.Name == b.Name && a.Game == b.Game && a.Phase == b.Phase && a.Count == b.Count &&
		a.Party == b.Party && a.Entry == b.Entry && slices.Equal(a.Sitters, b.Sitters)
}
