package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"
	"syscall"
	"time"

	"go.etcd.io/bbolt"
	bbolterrors "go.etcd.io/bbolt/errors"

	"lcr/internal/lobby"
	"lcr/internal/protocol"
	"lcr/internal/record"
)

// lockWait gives a server that has just been killed time to let go.
const lockWait = 300 * time.Millisecond

var errOtherServer = errors.New("another server is using it")

// Tables is a server's running tables, in tables.db. It is for one goroutine
// at a time. A nil one keeps nothing.
type Tables struct {
	path    string
	db      *bbolt.DB
	file    *os.File
	journal *journal
}

// Batch is what one transaction writes, or all that the file holds.
type Batch struct {
	lobby.Saved
	// Scores go in with the moves that ended their games, so that a crash keeps
	// both or neither. They replace those of the last batch.
	Scores []protocol.Score
}

// OpenTables reads what a server left in a folder. If the file is faulty, the
// notice says what became of it, and tables is a new one or nil.
func OpenTables(dir string) (tables *Tables, found Batch, notice string) {
	if dir == "" {
		return nil, Batch{}, errNoDir.Error()
	}
	path := filepath.Join(dir, "tables.db")
	tables, found, err := openTables(path)
	if err == nil {
		return tables, found, ""
	}
	notice = path + " " + explain(path, err)
	if _, gone := os.Lstat(path); errors.Is(err, errDamaged) && absent(gone) {
		tables, _, _ = openTables(path) // If that fails too, the caller sees nil.
	}
	return tables, Batch{}, notice
}

func openTables(path string) (_ *Tables, found Batch, err error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, Batch{}, err
	}
	t := &Tables{path: path, journal: newJournal()}
	err = guard(func() (err error) {
		t.db, err = bbolt.Open(path, 0o600, &bbolt.Options{Timeout: lockWait, FreelistType: bbolt.FreelistMapType, OpenFile: t.openFile})
		if err != nil {
			return err
		}
		if err = t.db.View(func(tx *bbolt.Tx) error { return found.read(tx, t.journal) }); err != nil {
			return err
		}
		return t.db.Update(prepare)
	})
	if err != nil {
		t.Close()
		return nil, Batch{}, classify(err)
	}
	return t, found, nil
}

// openFile keeps hold of the file, as bbolt does not close it if it panics.
func (t *Tables) openFile(path string, flag int, mode fs.FileMode) (_ *os.File, err error) {
	t.file, err = os.OpenFile(filepath.Clean(path), flag, mode)
	return t.file, err
}

// guard turns a crash into an error: bbolt trusts the file that it maps into memory.
func guard(use func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%w: %v", errDamaged, cause)
		}
	}()
	return use()
}

// classify takes any fault that is not the system's for damage.
func classify(err error) error {
	_, system := errors.AsType[syscall.Errno](err)
	switch {
	case errors.Is(err, bbolterrors.ErrTimeout):
		return errOtherServer
	case system, errors.Is(err, record.ErrNewer):
		return err
	default:
		return fmt.Errorf("%w: %w", errDamaged, err)
	}
}

// Write puts all of a batch on the disk, or none of it.
func (t *Tables) Write(batch *Batch) error {
	if t == nil {
		return nil
	}
	write := func(tx *bbolt.Tx) error { return batch.write(tx, t.journal) }
	if err := guard(func() error { return t.db.Update(write) }); err != nil {
		return fmt.Errorf("%s: %w", t.path, Reason(err))
	}
	return nil
}

// Close leaves the file for the next server.
func (t *Tables) Close() {
	// Every write has been flushed, so there is nothing to lose.
	switch {
	case t == nil:
	case t.db != nil:
		_ = t.db.Close()
	default:
		_ = t.file.Close()
	}
}

// Delete closes the file and removes it.
func (t *Tables) Delete() error {
	if t == nil {
		return nil
	}
	t.Close()
	if err := os.Remove(t.path); err != nil && !absent(err) {
		return fmt.Errorf("%s: %w", t.path, Reason(err))
	}
	return nil
}
