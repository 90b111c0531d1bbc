package server

import (
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"lcr/internal/lobby"
	"lcr/internal/protocol"
	"lcr/internal/server/internal/tabledb"
)

const (
	// leisure is how long changes gather when no message waits for them.
	leisure = 500 * time.Millisecond
	// clerkRest comes between transactions, so that a busy server makes few.
	clerkRest = 25 * time.Millisecond
)

// clerk does all the writing to the disk, so that the courier never waits for it.
type clerk struct {
	tables *tabledb.DB
	scores *scoreLog
	log    *slog.Logger
	// stored is the mark up to which the lobby's changes have been dealt with.
	stored atomic.Uint64

	work, hurry chan struct{}
	quit, done  chan struct{}

	mu   sync.Mutex
	tray tabledb.Batch

	// unwritten is kept after a failure, as later moves make no sense without it.
	unwritten tabledb.Batch
	failing   bool
}

// openClerk also restores the lobby. No fault of the files stops a server.
func openClerk(config Config, scores *scoreLog, l *lobby.Lobby) *clerk {
	tables, found, notice := tabledb.Open(config.DataDir)
	switch {
	case tables == nil:
		config.Log.Warn("tables will not outlive this server", "reason", notice)
	case notice != "":
		config.Log.Warn("starting with no tables", "reason", notice)
	}
	faults := l.Restore(time.Now(), found.Saved)
	for _, err := range faults {
		config.Log.Warn("cannot restore a table", "error", err)
	}
	if count := len(found.Changes) - len(faults); count > 0 {
		config.Log.Info("restored", "tables", count)
	}
	scores.add(found.Scores)
	c := &clerk{
		tables: tables, scores: scores, log: config.Log,
		work: make(chan struct{}, 1), hurry: make(chan struct{}, 1), quit: make(chan struct{}), done: make(chan struct{}),
	}
	c.unwritten.Counters = found.Counters
	if len(found.Scores) > 0 {
		nudge(c.work) // They can be struck off.
	}
	return c
}

func nudge(signal chan<- struct{}) {
	select {
	case signal <- struct{}{}:
	default:
	}
}

// take copies what is to be stored, and never waits for the disk.
func (c *clerk) take(output *lobby.Output) {
	if len(output.Saved.Changes) == 0 && len(output.Scores) == 0 {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.tray.Add(output.Saved)
	c.tray.Scores = append(c.tray.Scores, output.Scores...)
	nudge(c.work)
	if len(output.Scores) > 0 {
		nudge(c.hurry)
	}
}

// run signals on stored after each transaction.
func (c *clerk) run(stored chan<- struct{}) {
	defer close(c.done)
	for {
		select {
		case <-c.work:
			select {
			case <-time.After(leisure):
			case <-c.hurry:
			case <-c.quit:
			}
			c.write()
			nudge(stored)
			time.Sleep(clerkRest)
		case <-c.quit:
			if scored := c.write(); scored {
				c.write()
			}
			return
		}
	}
}

// finish writes what is left.
func (c *clerk) finish() {
	close(c.quit)
	<-c.done
}

// write stores a score with its game's last move, then adds it to the scores,
// and strikes it off in the next transaction. After a crash between the two,
// its id tells whether it was added.
func (c *clerk) write() (scored bool) {
	batch := &c.unwritten
	batch.Scores = c.emptyTray()
	err := c.tables.Write(batch)
	c.report(err)
	if err == nil {
		batch.Changes = nil
	} else {
		batch.Condense()
	}
	c.scores.add(batch.Scores)
	c.stored.Store(batch.Mark) // Even after a failure: play goes on without a disk.
	if scored = len(batch.Scores) > 0; scored || err != nil {
		nudge(c.work)
	}
	return scored
}

func (c *clerk) emptyTray() []protocol.Score {
	c.mu.Lock()
	tray := c.tray
	c.tray = tabledb.Batch{}
	c.mu.Unlock()
	c.unwritten.Add(tray.Saved)
	last, _ := c.scores.latest()
	for i := range tray.Scores {
		tray.Scores[i].ID = last + int64(i) + 1
	}
	return tray.Scores
}

func (c *clerk) report(err error) {
	switch {
	case err != nil && !c.failing:
		c.log.Warn("cannot store the tables; play goes on", "error", err)
	case err == nil && c.failing:
		c.log.Info("the tables are being stored again")
	}
	c.failing = err != nil
}
