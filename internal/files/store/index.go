package store

import (
	"bytes"
	"crypto/sha256"
	"encoding/gob"
	"encoding/json"
	"os"
	"path/filepath"
	"sync/atomic"

	"lcr/internal/play/games"
	"lcr/internal/rules"
)

const (
	// worthIndexing is how many games must have been replayed before the index is written again.
	worthIndexing = 20
	maxIndexSize  = 256 << 20
)

// index spares the replay of games that have been read before. It is only ever a copy of what the records say.
type index struct {
	// Program is the one that wrote it. Another may read or score the same records differently.
	Program version
	// Games are by the name of their file.
	Games map[string]indexed
}

type indexed struct {
	File  version
	Entry Entry
	// Options are the entry's, as JSON: gob cannot see into them.
	Options []byte
}

func readIndexed(path string, file version) (indexed, error) {
	entry, err := readEntry(path)
	if err != nil {
		return indexed{}, err
	}
	options, err := json.Marshal(entry.Options)
	return indexed{file, entry, options}, err
}

// restore fills in what the index leaves out of an entry.
func (game *indexed) restore(path string) error {
	kind, err := games.Find(game.Entry.Game)
	var options rules.Options
	if err == nil {
		err = json.Unmarshal(game.Options, &options)
	}
	if err == nil {
		game.Entry.Path = path
		game.Entry.Options, err = kind.CheckOptions(options)
	}
	return err
}

// version tells a file from what it was before a change.
type version struct{ Size, Changed int64 }

func versionOf(path string) (version, error) {
	info, err := os.Stat(path)
	if err != nil {
		return version{}, err
	}
	return version{info.Size(), info.ModTime().UnixNano()}, nil
}

func programVersion() (version, error) {
	path, err := os.Executable()
	if err != nil {
		return version{}, err
	}
	return versionOf(path)
}

func (s *Store) indexPath() string { return filepath.Join(s.dir, "history.index") }

// readEntries sums up the history's files, from the index where they have not changed.
func (s *Store) readEntries(paths []string) ([]Entry, []error) {
	program, err := programVersion()
	if err != nil {
		return readAll(paths, readEntry)
	}
	known := s.loadIndex(program)
	var reused atomic.Int64
	all, faults := readAll(paths, func(path string) (indexed, error) {
		file, err := versionOf(path)
		if game, found := known[filepath.Base(path)]; err == nil && found && game.File == file && game.restore(path) == nil {
			reused.Add(1)
			return game, nil
		}
		return readIndexed(path, file)
	})
	entries, next := make([]Entry, len(all)), index{program, map[string]indexed{}}
	for i, game := range all {
		if faults[i] == nil {
			entries[i], game.Entry.Path = game.Entry, ""
			next.Games[filepath.Base(paths[i])] = game
		}
	}
	// A deleted game must not live on in the index.
	if kept := int(reused.Load()); kept < len(known) || len(next.Games)-kept >= worthIndexing {
		s.saveIndex(next)
	}
	return entries, faults
}

// loadIndex has no games if the index is missing, damaged or another program's.
func (s *Store) loadIndex(program version) (known map[string]indexed) {
	_ = load(s.indexPath(), maxIndexSize, func(data []byte) error {
		sum, body := data[:min(len(data), sha256.Size)], data[min(len(data), sha256.Size):]
		var stored index
		if want := sha256.Sum256(body); bytes.Equal(sum, want[:]) &&
			gob.NewDecoder(bytes.NewReader(body)).Decode(&stored) == nil && stored.Program == program {
			known = stored.Games
		}
		return nil
	})
	return known
}

// saveIndex writes a checksum and then the index. If that fails, the next reading is only slower.
func (s *Store) saveIndex(next index) {
	var body bytes.Buffer
	if gob.NewEncoder(&body).Encode(next) == nil {
		sum := sha256.Sum256(body.Bytes())
		_ = writeAtomically(s.indexPath(), append(sum[:], body.Bytes()...))
	}
}
