package server

import (
	"sync"
	"time"

	"lcr/internal/network/server/internal/tabledb"
	"lcr/internal/night/lobby"
	"lcr/internal/night/protocol"
)

const (
	// saveDelay is how long changes gather when no message waits for them.
	saveDelay = 500 * time.Millisecond
	// saveGap comes between transactions, so that a busy server makes few.
	saveGap = 25 * time.Millisecond
)

// saver does all the writing to the disk, on a goroutine of its own.
type saver struct {
	db     *tabledb.DB
	scores *scoreLog
	report reporter

	// work says that there is something to write, and hurry that somebody waits for it.
	work, hurry chan struct{}
	quit, done  chan struct{}

	mu      sync.Mutex
	pending tabledb.Batch
	// stored is the mark up to which the lobby's changes have been dealt with.
	stored   uint64
	advanced chan struct{} // Closed and replaced whenever stored is set.

	// unwritten is kept after a failure, as later moves make no sense without it.
	unwritten tabledb.Batch
	failing   bool
}

// openSaver also restores the lobby. No fault of the files stops a server.
func openSaver(dir string, report reporter, scores *scoreLog, l *lobby.Lobby) *saver {
	db, found, err := tabledb.Open(dir)
	if err != nil {
		report.notOpened(err)
	}
	if aside, damaged := db.Damage(); damaged {
		report.damaged(aside)
	}
	faults := l.Restore(time.Now(), found.Saved)
	report.notRestored(faults)
	if count := len(found.Changes) - len(faults); count > 0 {
		report.log.Info("restored", "tables", count)
	}
	scores.add(scores.missing(found.Scores))
	s := &saver{
		db:       db,
		scores:   scores,
		report:   report,
		work:     make(chan struct{}, 1),
		hurry:    make(chan struct{}, 1),
		quit:     make(chan struct{}),
		done:     make(chan struct{}),
		advanced: make(chan struct{}),
	}
	s.unwritten.Counters = found.Counters
	if len(found.Scores) > 0 {
		signal(s.work) // They can leave the database now.
	}
	return s
}

// add takes what is to be stored, and never waits for the disk.
func (s *saver) add(saved lobby.Saved, scores []protocol.Score) {
	if len(saved.Changes) == 0 && len(scores) == 0 {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.pending.Add(saved)
	s.pending.Scores = append(s.pending.Scores, scores...)
	signal(s.work)
	if len(scores) > 0 {
		signal(s.hurry)
	}
}

// await waits until the changes up to a mark are stored. It is false if cancel closes first.
func (s *saver) await(mark uint64, cancel <-chan struct{}) bool {
	for {
		stored, advanced := s.progress()
		if stored >= mark {
			return true
		}
		signal(s.hurry)
		select {
		case <-advanced:
		case <-cancel:
			return false
		}
	}
}

func (s *saver) progress() (stored uint64, advanced <-chan struct{}) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.stored, s.advanced
}

func (s *saver) advance(mark uint64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.stored = mark
	close(s.advanced)
	s.advanced = make(chan struct{})
}

func (s *saver) run() {
	defer close(s.done)
	for {
		select {
		case <-s.work:
			select {
			case <-time.After(saveDelay):
			case <-s.hurry:
			case <-s.quit:
			}
			s.write()
			time.Sleep(saveGap)
		case <-s.quit:
			scored := s.write()
			if scored {
				s.write()
			}
			return
		}
	}
}

// finish writes what is left.
func (s *saver) finish() {
	close(s.quit)
	<-s.done
}

// write stores a score with its game's last move, then adds it to the scores,
// and drops it from the database in the next transaction. After a crash between
// the two, the file tells whether it was added.
func (s *saver) write() (scored bool) {
	pending := s.takePending()
	batch := &s.unwritten
	batch.Add(pending.Saved)
	batch.Scores = pending.Scores
	lastID, _ := s.scores.latest()
	for i := range batch.Scores {
		batch.Scores[i].ID = lastID + int64(i) + 1
	}

	err := s.db.Write(batch)
	s.note(err)
	if err == nil {
		batch.Changes = nil
	} else {
		batch.Condense()
	}
	s.scores.add(batch.Scores)
	s.advance(batch.Mark) // Even after a failure: play goes on without a disk.

	scored = len(batch.Scores) > 0
	if scored || err != nil {
		signal(s.work)
	}
	return scored
}

func (s *saver) takePending() tabledb.Batch {
	s.mu.Lock()
	defer s.mu.Unlock()
	pending := s.pending
	s.pending = tabledb.Batch{}
	return pending
}

// note reports the start and the end of a run of failures.
func (s *saver) note(err error) {
	switch {
	case err != nil && !s.failing:
		s.report.notStored(err)
	case err == nil && s.failing:
		s.report.storedAgain()
	}
	s.failing = err != nil
}

// signal never waits: the channel has room for one, and a second would say nothing new.
func signal(to chan<- struct{}) {
	select {
	case to <- struct{}{}:
	default:
	}
}
