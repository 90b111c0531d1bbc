package scene

import (
	"lcr/internal/record"
	"lcr/internal/rules"
	"lcr/internal/table"
)

// LoadSaves looks for games to continue. It is called before the first frame.
func (s *Stage) LoadSaves() {
	s.saves = map[rules.GameID]record.Record{}
	for _, kit := range s.Kits {
		saved, notice := s.Store.LoadSave(kit.ID)
		if saved != nil {
			s.saves[kit.ID] = *saved
		}
		s.NotifyOnce(notice)
	}
}

// Continue takes up a game's save, if it has one.
func (s *Stage) Continue(game rules.GameID) {
	saved, ok := s.saves[game]
	if !ok {
		return
	}
	t, err := table.Replay(saved, s.Dice, nil)
	if err != nil {
		s.Notify("The saved game cannot be continued: " + err.Error() + ".")
		return
	}
	s.play(t).show.Said = "The game goes on where it was left."
}

// save writes a game as it stands. Then it calls done, on the frame's path, with whether that worked.
func (s *Stage) save(r record.Record, done func(saved bool)) {
	s.saves[r.Game] = r
	s.Chores.Add(func() func() {
		err := s.Store.Save(r)
		return func() {
			s.cannotWrite(err)
			done(err == nil)
		}
	})
}

// dropSave forgets a game that is over or given up.
func (s *Stage) dropSave(game rules.GameID) {
	delete(s.saves, game)
	s.Write(func() error { return s.Store.ClearSave(game) })
}

// Archive adds a finished game to the history.
func (s *Stage) Archive(r record.Record) {
	s.Write(func() error {
		_, err := s.Store.AddHistory(r)
		return err
	})
}

// Remember stores the settings.
func (s *Stage) Remember() {
	settings := s.Settings.Clone()
	s.Write(func() error { return s.Store.SaveSettings(settings) })
}

// Write does some writing off the frame's path. If that fails, play goes on.
func (s *Stage) Write(work func() error) {
	s.Chores.Add(func() func() {
		err := work()
		return func() { s.cannotWrite(err) }
	})
}

// cannotWrite tells of the first failure only: a full disk fails at every move.
func (s *Stage) cannotWrite(err error) {
	if err != nil && !s.toldOfDisk {
		s.toldOfDisk = true
		s.Notify(Capital(err.Error()) + ". Play goes on.")
	}
}
