package store

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"lcr/internal/play/record"
	"lcr/internal/text/lang"
)

func (s *Store) historyPath() string { return filepath.Join(s.dir, "history") }

// AddHistory writes a finished game to the history folder, under a name that
// sorts by time, unless its id is there already. It sets the record's id and time where they are unset.
func (s *Store) AddHistory(r record.Record) (path string, err error) {
	if s.dir == "" {
		return "", ErrNoDir
	}
	if path, found := s.findInHistory(r.ID); found {
		return path, nil
	}
	if r.ID == "" {
		r.ID = rand.Text()
	}
	finished := r.Finished
	if finished.IsZero() {
		finished = time.Now()
		r.Finished = finished.Truncate(time.Second)
	}
	folder := s.historyPath()
	path = filepath.Join(folder, historyName(finished, r.ID))
	text, err := record.Encode(r)
	if err == nil {
		err = writeAtomically(path, text)
	}
	if err != nil {
		return "", lang.Errorf("cannot save the game in %s: %v", folder, Reason(err))
	}
	return path, nil
}

const historyLayout = "2006-01-02T150405.000000Z"

// historyName is in UTC, so that the order survives a change of clocks. An id
// can come from any file, so only its checksum goes into a path.
func historyName(finished time.Time, id string) string {
	return finished.UTC().Format(historyLayout) + historySuffix(id)
}

func historySuffix(id string) string {
	return fmt.Sprintf("-%08x.json", crc32.ChecksumIEEE([]byte(id)))
}

// findInHistory looks for a game among the files that historyName has named.
func (s *Store) findInHistory(id string) (path string, found bool) {
	if id == "" {
		return "", false
	}
	suffix := historySuffix(id)
	paths, _ := listRecords(s.historyPath()) // A folder that cannot be read has no games.
	for _, path := range paths {
		if !strings.HasSuffix(path, suffix) {
			continue
		}
		if r, _, err := scan(path, nil); err == nil && r.ID == id {
			return path, true
		}
	}
	return "", false
}

// historyTime is the time in a name that historyName made.
func historyTime(path string) (finished time.Time, named bool) {
	name := filepath.Base(path)
	finished, err := time.Parse(historyLayout, name[:min(len(name), len(historyLayout))])
	return finished, err == nil
}

// History lists every game in the history folder once, newest first.
func (s *Store) History() (entries []Entry, notice lang.Phrase) {
	if s.dir == "" {
		return nil, lang.Phrase{}
	}
	paths, err := listRecords(s.historyPath())
	if err != nil && !absent(err) {
		return nil, s.once(lang.Later("The history cannot be read (%.60s).", Reason(err)))
	}
	all, faults := s.readEntries(paths)
	entries = all[:0]
	var left leftOut
	for i, fault := range faults {
		if fault == nil {
			entries = append(entries, all[i])
		} else if !absent(fault) && s.firstTime(paths[i]) { // Another copy may just have deleted it.
			left.add(paths[i], fault)
		}
	}
	slices.SortFunc(entries, func(a, b Entry) int {
		return cmp.Or(b.Finished.Compare(a.Finished), strings.Compare(b.Path, a.Path))
	})
	return mergeCopies(entries), left.notice()
}

// mergeCopies keeps the oldest copy of each game. The entries are newest first.
func mergeCopies(entries []Entry) (merged []Entry) {
	places := make(map[string]int, len(entries))
	for _, e := range slices.Backward(entries) {
		if place, seen := places[e.Key]; seen {
			merged[place].Copies = append(merged[place].Copies, e.Path)
			continue
		}
		places[e.Key] = len(merged)
		merged = append(merged, e)
	}
	slices.Reverse(merged)
	return merged
}

// listRecords passes over hidden files, such as those that macOS puts on a memory stick.
func listRecords(folder string) (paths []string, err error) {
	files, err := os.ReadDir(folder)
	for _, file := range files {
		name, plain := file.Name(), file.Type()&^os.ModeSymlink == 0
		if plain && name[0] != '.' && strings.EqualFold(filepath.Ext(name), ".json") {
			paths = append(paths, filepath.Join(folder, name))
		}
	}
	return paths, err
}

// readAll shares the reading of files among the cores.
func readAll[T any](paths []string, read func(path string) (T, error)) ([]T, []error) {
	contents, faults := make([]T, len(paths)), make([]error, len(paths))
	var readers sync.WaitGroup
	cores := min(runtime.GOMAXPROCS(0), len(paths))
	for first := range cores {
		readers.Go(func() {
			for i := first; i < len(paths); i += cores {
				contents[i], faults[i] = read(paths[i])
			}
		})
	}
	readers.Wait()
	return contents, faults
}

// leftOut counts the files of the history that did not load.
type leftOut struct{ damaged, newer, unreadable int }

func (l *leftOut) add(path string, fault error) {
	switch {
	case errors.Is(fault, record.ErrNewer):
		l.newer++
	case errors.Is(fault, ErrDamaged) && makeWay(path, fault) == nil:
		l.damaged++
	default:
		l.unreadable++
	}
}

func (l leftOut) notice() lang.Phrase {
	var parts []lang.Phrase
	tell := func(files lang.Text, count int) {
		if count > 0 {
			parts = append(parts, lang.Later(files, count))
		}
	}
	tell("%d files set aside as damaged", l.damaged)
	tell("%d files from a newer version of LCR", l.newer)
	tell("%d files that cannot be read", l.unreadable)
	if parts == nil {
		return lang.Phrase{}
	}
	return lang.Later("The history leaves out %s.", lang.And(parts))
}
