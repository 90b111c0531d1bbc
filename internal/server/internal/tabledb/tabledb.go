// Package tabledb keeps a server's running tables in tables.db, so that they outlive a crash.
package tabledb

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
	"lcr/internal/store"
)

// lockWait gives a server that has just been killed time to let go.
const lockWait = 300 * time.Millisecond

var errOtherServer = errors.New("another server is using it")

// DB is an open tables.db. It is for one goroutine at a time. A nil one keeps nothing.
type DB struct {
	path    string
	bolt    *bbolt.DB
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

// Open reads what a server left in a folder. If the file is faulty, the
// notice says what became of it, and db is a new one or nil.
func Open(dir string) (db *DB, found Batch, notice string) {
	if dir == "" {
		return nil, Batch{}, store.ErrNoDir.Error()
	}
	path := filepath.Join(dir, "tables.db")
	db, found, err := open(path)
	if err == nil {
		return db, found, ""
	}
	notice = path + " " + store.Explain(path, err)
	_, statErr := os.Lstat(path)
	setAside := errors.Is(err, store.ErrDamaged) && errors.Is(statErr, fs.ErrNotExist)
	if setAside {
		db, _, _ = open(path) // If that fails too, the caller sees nil.
	}
	return db, Batch{}, notice
}

func open(path string) (*DB, Batch, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, Batch{}, err
	}
	db := &DB{path: path, journal: newJournal()}
	var found Batch
	if err := guard(func() error { return db.load(&found) }); err != nil {
		db.Close()
		return nil, Batch{}, classify(err)
	}
	return db, found, nil
}

func (db *DB) load(found *Batch) (err error) {
	options := &bbolt.Options{Timeout: lockWait, FreelistType: bbolt.FreelistMapType, OpenFile: db.openFile}
	db.bolt, err = bbolt.Open(db.path, 0o600, options)
	if err != nil {
		return err
	}
	if err := db.bolt.View(func(tx *bbolt.Tx) error { return found.read(tx, db.journal) }); err != nil {
		return err
	}
	return db.bolt.Update(prepare)
}

// openFile keeps hold of the file, as bbolt does not close it if it panics.
func (db *DB) openFile(path string, flag int, mode fs.FileMode) (_ *os.File, err error) {
	db.file, err = os.OpenFile(filepath.Clean(path), flag, mode)
	return db.file, err
}

// guard turns a crash into an error: bbolt trusts the file that it maps into memory.
func guard(use func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%w: %v", store.ErrDamaged, cause)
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
		return fmt.Errorf("%w: %w", store.ErrDamaged, err)
	}
}

// Write puts all of a batch on the disk, or none of it.
func (db *DB) Write(batch *Batch) error {
	if db == nil {
		return nil
	}
	write := func(tx *bbolt.Tx) error { return batch.write(tx, db.journal) }
	if err := guard(func() error { return db.bolt.Update(write) }); err != nil {
		return fmt.Errorf("%s: %w", db.path, store.Reason(err))
	}
	return nil
}

// Close leaves the file for the next server.
func (db *DB) Close() {
	// Every write has been flushed, so there is nothing to lose.
	switch {
	case db == nil:
	case db.bolt != nil:
		_ = db.bolt.Close()
	default:
		_ = db.file.Close()
	}
}

// Delete closes the file and removes it.
func (db *DB) Delete() error {
	if db == nil {
		return nil
	}
	db.Close()
	if err := os.Remove(db.path); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s: %w", db.path, store.Reason(err))
	}
	return nil
}
