// Package tabledb keeps a server's running tables in tables.db, so that they outlive a crash.
//
// Each start reads the file with checks of its own, and writes a fresh one from what
// passed them. So bbolt only ever works on a file that this process has made.
package tabledb

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"
	"time"

	"github.com/gofrs/flock"
	"go.etcd.io/bbolt"

	"lcr/internal/files/store"
	"lcr/internal/night/lobby"
	"lcr/internal/night/protocol"
	"lcr/internal/text/lang"
)

const (
	// lockWait gives a server that has just been killed time to let go.
	lockWait  = 300 * time.Millisecond
	lockRetry = 50 * time.Millisecond
)

var errOtherServer = lang.Errorf("another server is using it")

// DB is an open tables.db. It is for one goroutine at a time. A nil one keeps nothing.
type DB struct {
	path string
	// lock is on a file of its own, as tables.db is replaced.
	lock *flock.Flock
	// found is kept until there is a fresh file, and bolt is nil until then.
	found   *contents
	bolt    *bbolt.DB
	journal *journal
	// aside is the name that a damaged file was given.
	aside string
}

// Batch is what one transaction writes, or all that the file holds.
type Batch struct {
	lobby.Saved
	// Scores go in with the moves that ended their games, so that a crash keeps
	// both or neither. They replace those of the last batch.
	Scores []protocol.Score
}

// Open reads what a server left in a folder, or as much of it as is undamaged.
// After an error the file is left alone, and db is nil.
func Open(dir string) (db *DB, found Batch, err error) {
	if dir == "" {
		return nil, Batch{}, store.ErrNoDir
	}
	db = &DB{path: filepath.Join(dir, "tables.db"), lock: flock.New(filepath.Join(dir, "tables.lock"))}
	if err := db.load(); err != nil {
		db.Close()
		return nil, Batch{}, db.describe(err)
	}
	found = db.found.Batch
	_ = db.renew() // The disk may be full. Each Write tries again, and reports it.
	return db, found, nil
}

func (db *DB) load() error {
	if err := os.MkdirAll(filepath.Dir(db.path), 0o700); err != nil {
		return err
	}
	wait, cancel := context.WithTimeout(context.Background(), lockWait)
	defer cancel()
	_, err := db.lock.TryLockContext(wait, lockRetry)
	if errors.Is(err, context.DeadlineExceeded) {
		return errOtherServer
	}
	if err != nil {
		return err
	}
	if err := db.finishRenewal(); err != nil {
		return err
	}
	db.found, err = readFile(db.path)
	return err
}

// Damage says whether Open met any. The name that the file was set aside under is empty while that has not worked.
func (db *DB) Damage() (aside string, damaged bool) {
	if db == nil {
		return "", false
	}
	return db.aside, db.aside != "" || db.found != nil && db.found.damaged
}

// Write puts all of a batch on the disk, or none of it.
func (db *DB) Write(batch *Batch) error {
	if db == nil {
		return nil
	}
	if db.bolt == nil {
		if err := db.renew(); err != nil {
			return db.describe(err)
		}
	}
	write := func(tx *bbolt.Tx) error { return batch.write(tx, db.journal) }
	if err := guard(func() error { return db.bolt.Update(write) }); err != nil {
		return db.describe(err)
	}
	return nil
}

// guard turns a crash into an error: bbolt trusts the file that it maps into memory.
func guard(use func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			err = lang.Errorf("%s: %v", store.ErrDamaged, cause)
		}
	}()
	return use()
}

func (db *DB) describe(err error) error {
	return fileError{db.path, store.Reason(err)}
}

// fileError names the file, for a log.
type fileError struct {
	path   string
	reason error
}

func (e fileError) Error() string { return e.path + ": " + e.reason.Error() }

func (e fileError) Unwrap() error { return e.reason }

// Reason is an error of this package without the file's path, for a player.
func Reason(err error) error {
	if failed, ok := errors.AsType[fileError](err); ok {
		return failed.reason
	}
	return err
}

// Close leaves the file for the next server.
func (db *DB) Close() {
	if db == nil {
		return
	}
	db.closeFile()
	_ = db.lock.Unlock() // The end of the process frees it at the latest.
}

func (db *DB) closeFile() {
	if db.bolt != nil {
		_ = db.bolt.Close() // Every write has been flushed, so there is nothing to lose.
	}
}

// Delete closes the file and removes it.
func (db *DB) Delete() error {
	if db == nil {
		return nil
	}
	defer db.Close()
	db.closeFile()
	err := remove(db.freshPath())
	switch {
	case err != nil:
	case db.found != nil && db.found.damaged:
		_, err = store.SetAside(db.path)
	default:
		err = remove(db.path)
	}
	if err != nil {
		return db.describe(err)
	}
	return nil
}

func remove(path string) error {
	if err := store.Remove(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
