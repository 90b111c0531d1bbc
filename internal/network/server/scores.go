package server

import (
	"bytes"
	"encoding/json"
	"fmt"
	"log/slog"
	"path/filepath"
	"slices"
	"sync"

	"lcr/internal/files/store"
	"lcr/internal/night/protocol"
)

// maxRecent is how many events stay in memory, so that they are served even without a disk.
const maxRecent = 1000

// scoreLog has the score events of a data folder: this server's, and those of any other that shares it.
type scoreLog struct {
	file scoreFile
	log  *slog.Logger

	// adding is held while events are added, from a game or from the file. It guards mark.
	adding sync.Mutex
	mark   bookmark

	mu     sync.Mutex // Guards the rest, and is never held while the disk works.
	last   int64
	recent []scoreLine
	grown  chan struct{} // Closed and replaced with each addition.
}

// scoreLine is one event, as JSON on one line.
type scoreLine struct {
	id      int64
	text    []byte
	private bool
}

// event is the line as /scores sends it. A private table's is empty.
func (l scoreLine) event() string {
	if l.private {
		return ""
	}
	return fmt.Sprintf("id: %d\ndata: %s\n\n", l.id, l.text)
}

func lineOf(score protocol.Score) scoreLine {
	text, _ := json.Marshal(score) // It is only text and whole numbers.
	return scoreLine{score.ID, text, score.Private}
}

// openScores carries on from the file's last event. No fault of the file stops a server.
func openScores(dir string, log *slog.Logger) *scoreLog {
	l := &scoreLog{log: log, grown: make(chan struct{})}
	if dir != "" {
		l.file = scoreFile(filepath.Join(dir, "scores.jsonl"))
	}
	if l.file.hasNews(l.mark) {
		defer l.file.lock()()
	}
	l.read(&l.mark, func(protocol.Score) bool { return true })
	l.last = l.mark.id
	if l.mark.skipped > 0 {
		log.Warn("skipping lines that are not scores in UTF-8 JSON", "file", l.file, "lines", l.mark.skipped)
	}
	return l
}

func (l *scoreLog) read(mark *bookmark, visit func(protocol.Score) bool) {
	if err := l.file.read(mark, visit); err != nil {
		l.log.Warn("cannot read the scores", "file", l.file, "error", store.Reason(err))
	}
}

// all yields the file's events from the first.
func (l *scoreLog) all(yield func(protocol.Score) bool) { l.read(new(bookmark), yield) }

// refresh takes in what other servers have added.
func (l *scoreLog) refresh() {
	l.adding.Lock()
	defer l.adding.Unlock()
	if l.file.hasNews(l.mark) {
		defer l.file.lock()()
		l.readNews()
	}
}

func (l *scoreLog) readNews() {
	l.read(&l.mark, func(score protocol.Score) bool {
		l.publish(lineOf(score))
		return true
	})
}

// add gives each score its id, or a later one if that has been taken.
func (l *scoreLog) add(scores []protocol.Score) {
	if len(scores) == 0 {
		return
	}
	l.adding.Lock()
	defer l.adding.Unlock()
	defer l.file.lock()()
	l.readNews()
	for _, score := range scores {
		last, _ := l.latest()
		score.ID = max(score.ID, last+1)
		line := lineOf(score)
		if err := l.file.write(line.text); err != nil {
			l.log.Warn("cannot save a score", "file", l.file, "error", store.Reason(err), "score", string(line.text))
		}
		l.log.Info("game finished", "id", score.ID, "name", score.Name, "ending", score.Ending)
		l.readNews()
		l.publish(line) // In case it did not reach the file.
	}
}

// missing picks the scores that a crash kept from the file. An id alone
// does not tell, as another server may have taken it.
func (l *scoreLog) missing(scores []protocol.Score) []protocol.Score {
	if len(scores) == 0 {
		return nil
	}
	scores = slices.Clone(scores)
	for written := range l.all {
		i := slices.IndexFunc(scores, func(score protocol.Score) bool { return wasWrittenAs(score, written) })
		if i >= 0 {
			scores = slices.Delete(scores, i, i+1)
		}
	}
	return scores
}

func wasWrittenAs(score, written protocol.Score) bool {
	if written.ID < score.ID {
		return false
	}
	score.ID = written.ID
	return bytes.Equal(lineOf(score).text, lineOf(written).text)
}

// publish skips an event that it has already.
func (l *scoreLog) publish(line scoreLine) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if line.id <= l.last {
		return
	}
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
	lastOnDiskOnly := last
	if len(recent) > 0 {
		lastOnDiskOnly = recent[0].id - 1
	}
	if id < lastOnDiskOnly {
		for score := range l.all {
			if score.ID <= id || score.ID > lastOnDiskOnly {
				continue
			}
			if err := visit(lineOf(score)); err != nil {
				return id, err
			}
			id = score.ID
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
