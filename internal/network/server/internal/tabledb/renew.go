package tabledb

import (
	"errors"
	"io/fs"
	"os"

	"go.etcd.io/bbolt"

	"lcr/internal/files/store"
)

func (db *DB) freshPath() string { return db.path + ".new" }

// renew puts a fresh file in the old one's place, and opens it. The old one goes only
// once the fresh one is whole, so a kill at any moment leaves one of the two to start from.
// Neither is open when it is renamed, which Windows would refuse.
func (db *DB) renew() error {
	if err := db.finishRenewal(); err != nil {
		return err
	}
	if err := db.writeFresh(); err != nil {
		_ = store.Remove(db.freshPath()) // The first error is the one to report.
		return err
	}
	if db.found.damaged {
		aside, err := store.SetAside(db.path)
		if err != nil {
			return err
		}
		db.aside, db.found.damaged = aside, false
	}
	if err := store.Replace(db.freshPath(), db.path); err != nil {
		return err
	}
	bolt, err := openBolt(db.path)
	if err != nil {
		return err
	}
	db.bolt, db.found = bolt, nil
	return nil
}

// finishRenewal completes a renewal that stopped between its two renames.
func (db *DB) finishRenewal() error {
	if _, err := os.Lstat(db.path); !errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if _, err := os.Lstat(db.freshPath()); err == nil {
		return store.Replace(db.freshPath(), db.path)
	}
	return nil
}

func (db *DB) writeFresh() error {
	if err := remove(db.freshPath()); err != nil {
		return err
	}
	fresh, err := openBolt(db.freshPath())
	if err != nil {
		return err
	}
	db.journal = newJournal()
	err = fresh.Update(func(tx *bbolt.Tx) error { return db.found.write(tx, db.journal) })
	return errors.Join(err, fresh.Close())
}

func openBolt(path string) (*bbolt.DB, error) {
	return bbolt.Open(path, 0o600, &bbolt.Options{Timeout: lockWait, FreelistType: bbolt.FreelistMapType})
}
