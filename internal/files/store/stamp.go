package store

import (
	"fmt"
	"hash/fnv"
	"os"

	"lcr/internal/play/games"
	"lcr/internal/play/record"
)

// Stamp differs from an earlier one if LoadHousehold may find something else.
type Stamp uint64

// Stamp reads the small files whole, as two writes can have the same size and date. It does not list the history.
func (s *Store) Stamp() Stamp {
	if s.dir == "" {
		return 0
	}
	sum := fnv.New64a()
	add := func(path string) {
		err := load(path, record.MaxSize, func(data []byte) error {
			_, err := sum.Write(data)
			return err
		})
		_, _ = fmt.Fprintln(sum, err == nil) // A hash takes every write.
	}
	add(s.settingsPath())
	add(s.eveningsPath())
	add(s.guestsPath())
	for _, game := range games.All() {
		if !s.saveInUse(game.ID) { // Another copy's moves change nothing here.
			add(s.savePath(game.ID))
		}
	}
	if folder, err := os.Stat(s.historyPath()); err == nil {
		_, _ = fmt.Fprintln(sum, folder.ModTime().UnixNano(), folder.Size())
	}
	return Stamp(sum.Sum64())
}
