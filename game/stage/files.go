package stage

import (
	"cmp"
	"slices"
	"time"

	"lcr/internal/files/store"
	"lcr/internal/night/party"
	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// Files are the user's saves and history. They are written in the background, and play goes on if that fails.
type Files struct {
	Store *store.Store

	jobs    *Jobs
	notices *Notices
	// Saves are the games that can be continued.
	Saves         map[rules.GameID]record.Record
	toldOfFailure bool
	// latest is the sum of the evening's games: those in the history, and those that are not, or not yet.
	latest             party.Evening
	written, unwritten []store.Win
}

// OpenFiles opens a data folder, and reads the evening's games. It is called before the first frame.
func OpenFiles(dataDir string, jobs *Jobs, notices *Notices) *Files {
	f := &Files{Store: store.New(dataDir), jobs: jobs, notices: notices, Saves: map[rules.GameID]record.Record{}}
	f.count(f.Store.Wins(time.Now()))
	return f
}

// LoadSave looks for a game to continue. It is called before the first frame.
func (f *Files) LoadSave(game rules.GameID) {
	saved, notice := f.Store.LoadSave(game)
	if saved != nil {
		f.Saves[game] = *saved
	}
	f.notices.NotifyOnce(notice)
}

// Save writes a game as it stands. At a later frame it calls done with whether that worked.
func (f *Files) Save(r record.Record, done func(saved bool)) {
	f.Saves[r.Game] = r
	f.jobs.Add(func() func() {
		err := f.Store.Save(r)
		return func() {
			f.cannotWrite(err)
			done(err == nil)
		}
	})
}

// DropSave forgets a game that is over or given up.
func (f *Files) DropSave(game rules.GameID) {
	delete(f.Saves, game)
	f.Write(func() error { return f.Store.ClearSave(game) })
}

// addHistory counts a finished game at once, and writes it.
func (f *Files) addHistory(r record.Record) {
	if status, err := table.Scan(r, func(rules.Event) {}); err == nil && status.Winner != rules.Nobody {
		win := store.Win{ID: r.ID, Result: party.ResultOf(r, status.Winner)}
		win.Finished = cmp.Or(win.Finished, time.Now())
		f.unwritten = append(f.unwritten, win)
		f.count(f.written)
	}
	f.jobs.Add(func() func() {
		_, err := f.Store.AddHistory(r)
		if err != nil {
			return func() { f.cannotWrite(err) }
		}
		written := f.Store.Wins(time.Now())
		return func() {
			f.unwritten = slices.DeleteFunc(f.unwritten, func(win store.Win) bool { return win.ID == r.ID })
			f.count(written)
		}
	})
}

// RereadEvening follows a history that may have changed: a game was deleted, or played in a terminal.
func (f *Files) RereadEvening() {
	f.jobs.Add(func() func() {
		written := f.Store.Wins(time.Now())
		return func() { f.count(written) }
	})
}

func (f *Files) count(written []store.Win) {
	f.written = written
	f.latest = store.Latest(slices.Concat(written, f.unwritten))
}

// Write does some writing in the background.
func (f *Files) Write(work func() error) {
	f.jobs.Add(func() func() {
		err := work()
		return func() { f.cannotWrite(err) }
	})
}

// cannotWrite tells of the first failure only: a full disk fails at every move.
func (f *Files) cannotWrite(err error) {
	if err != nil && !f.toldOfFailure {
		f.toldOfFailure = true
		f.notices.Notify("%s Play goes on.", lang.SentenceOf(err))
	}
}
