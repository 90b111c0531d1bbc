package scene

import (
	"lcr/internal/record"
	"lcr/internal/rules"
	"lcr/internal/store"
)

// Files are the user's saves and history. They are written in the background, and play goes on if that fails.
type Files struct {
	Store *store.Store

	chores  *Chores
	notices *Notices
	// saves are the games that can be continued.
	saves         map[rules.GameID]record.Record
	toldOfFailure bool
}

// OpenFiles opens a data folder.
func OpenFiles(dataDir string, chores *Chores, notices *Notices) *Files {
	return &Files{Store: store.New(dataDir), chores: chores, notices: notices, saves: map[rules.GameID]record.Record{}}
}

// LoadSave looks for a game to continue. It is called before the first frame.
func (f *Files) LoadSave(game rules.GameID) {
	saved, notice := f.Store.LoadSave(game)
	if saved != nil {
		f.saves[game] = *saved
	}
	f.notices.NotifyOnce(notice)
}

// save writes a game as it stands. At a later frame it calls done with whether that worked.
func (f *Files) save(r record.Record, done func(saved bool)) {
	f.saves[r.Game] = r
	f.chores.Add(func() func() {
		err := f.Store.Save(r)
		return func() {
			f.cannotWrite(err)
			done(err == nil)
		}
	})
}

// dropSave forgets a game that is over or given up.
func (f *Files) dropSave(game rules.GameID) {
	delete(f.saves, game)
	f.Write(func() error { return f.Store.ClearSave(game) })
}

// Archive adds a finished game to the history.
func (f *Files) Archive(r record.Record) {
	f.Write(func() error {
		_, err := f.Store.AddHistory(r)
		return err
	})
}

// Write does some writing in the background.
func (f *Files) Write(work func() error) {
	f.chores.Add(func() func() {
		err := work()
		return func() { f.cannotWrite(err) }
	})
}

// cannotWrite tells of the first failure only: a full disk fails at every move.
func (f *Files) cannotWrite(err error) {
	if err != nil && !f.toldOfFailure {
		f.toldOfFailure = true
		f.notices.Notify(Capital(err.Error()) + ". Play goes on.")
	}
}
