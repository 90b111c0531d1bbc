package server

import (
	"bufio"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"lcr/internal/protocol"
	"lcr/internal/store"
)

// maxRecent is how many events stay in memory, so that they are served even without a disk.
const maxRecent = 1000

// scoreLog keeps the score events in scores.jsonl. Only the saver adds to it.
type scoreLog struct {
	path string // Empty without a data folder.
	log  *slog.Logger

	mu     sync.Mutex
	last   int64
	recent []scoreLine
	grown  chan struct{} // Closed and replaced with each addition.
}

// scoreLine is one event, as JSON on one line.
type scoreLine struct {
	id   int64
	text []byte
}

// openScores carries on from the file's last event. No fault of the file stops a server.
func openScores(dir string, log *slog.Logger) *scoreLog {
	l := &scoreLog{log: log, grown: make(chan struct{})}
	if dir != "" {
		l.path = filepath.Join(dir, "scores.jsonl")
	}
	for line := range l.lines {
		l.last = max(l.last, line.id)
	}
	return l
}

// lines yields the file's events, and skips damaged lines.
func (l *scoreLog) lines(yield func(scoreLine) bool) {
	file, err := os.Open(l.path)
	if err == nil {
		defer func() { _ = file.Close() }() // It was only read.
	}
	for lines := bufio.NewReader(file); err == nil; {
		var text []byte
		text, err = lines.ReadBytes('\n')
		line, ok := parseScoreLine(text)
		if !ok {
			continue
		}
		if !yield(line) {
			return
		}
	}
	if !errors.Is(err, io.EOF) && !errors.Is(err, fs.ErrNotExist) {
		l.log.Warn("cannot read the scores", "file", l.path, "error", store.Reason(err))
	}
}

// parseScoreLine also tidies away what an editor adds: a byte-order mark, or a carriage return.
func parseScoreLine(text []byte) (scoreLine, bool) {
	var score protocol.Score
	start := max(0, slices.Index(text, '{'))
	if json.Unmarshal(text[start:], &score) != nil || score.ID < 1 {
		return scoreLine{}, false
	}
	text, err := json.Marshal(score)
	return scoreLine{score.ID, text}, err == nil
}

// add skips the events that it has already.
func (l *scoreLog) add(scores []protocol.Score) {
	for _, score := range scores {
		if last, _ := l.latest(); score.ID <= last {
			continue
		}
		text, err := json.Marshal(score)
		if err == nil {
			err = l.write(text)
		}
		if err != nil {
			l.log.Warn("cannot save a score", "file", l.path, "error", store.Reason(err), "score", string(text))
		}
		l.log.Info("game finished", "id", score.ID, "name", score.Name, "ending", score.Ending)
		l.publish(scoreLine{score.ID, text})
	}
}

// write opens the file each time, so that it can be moved away, and a disk can come back.
func (l *scoreLog) write(text []byte) error {
	if l.path == "" {
		return errors.New("there is no data folder")
	}
	if err := os.MkdirAll(filepath.Dir(l.path), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(l.path, os.O_RDWR|os.O_APPEND|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	_, err = file.Write(slices.Concat(missingNewline(file), text, []byte("\n")))
	return errors.Join(err, file.Sync(), file.Close())
}

// missingNewline keeps a line that a crash tore from spoiling the next.
func missingNewline(file *os.File) []byte {
	var last [1]byte
	if size, err := file.Seek(0, io.SeekEnd); err == nil && size > 0 {
		if _, err := file.ReadAt(last[:], size-1); err == nil && last[0] != '\n' {
			return []byte("\n")
		}
	}
	return nil
}

func (l *scoreLog) publish(line scoreLine) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.last = line.id
	l.recent = append(l.recent[max(0, len(l.recent)+1-maxRecent):], line)
	close(l.grown)
	l.grown = make(chan struct{})
}

// latest gives the last id, and a channel that closes when there is a later one.
func (l *scoreLog) latest() (id int64, grown <-chan struct{}) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.last, l.grown
}

// since visits the events after an id, until visit fails, and returns the id to go on from.
func (l *scoreLog) since(id int64, visit func(scoreLine) error) (reached int64, err error) {
	l.mu.Lock()
	recent, last := l.recent, l.last // Lines are never changed once added.
	l.mu.Unlock()
	lastOnDiskOnly := last - int64(len(recent))
	if id < lastOnDiskOnly {
		for line := range l.lines {
			if line.id <= id || line.id > lastOnDiskOnly {
				continue
			}
			if err := visit(line); err != nil {
				return id, err
			}
			id = line.id
		}
	}
	for _, line := range recent {
		if line.id <= id {
			continue
		}
		if err := visit(line); err != nil {
			return id, err
		}
	}
	return last, nil
}
