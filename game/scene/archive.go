package scene

import "lcr/internal/record"

// Archive adds a finished game to the history. If that fails, play goes on.
func (s *Stage) Archive(r record.Record) {
	s.Chores.Add(func() func() {
		if _, err := s.Store.AddHistory(r); err != nil {
			return func() { s.Notify("This game was not added to the history: " + err.Error() + ".") }
		}
		return nil
	})
}
