package store

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

// takeLock is nil only if another copy holds the lock. Where no lock can be had at all, as on a read-only disk
// or some network drives, the caller goes on without. The system frees the lock of a killed process,
// and the empty file stays.
func takeLock(path string) *flock.Flock {
	// The wait outlasts another copy's lockedElsewhere.
	const patience, retry = 50 * time.Millisecond, 2 * time.Millisecond
	lock := flock.New(path)
	if locked, err := lock.TryLock(); locked || err != nil {
		return lock
	}
	wait, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	if _, err := lock.TryLockContext(wait, retry); errors.Is(err, context.DeadlineExceeded) {
		return nil
	}
	return lock
}

// lockedElsewhere reports whether a lock is held. It makes no file, and keeps no lock.
func lockedElsewhere(path string) bool {
	lock := flock.New(path, flock.SetFlag(os.O_RDONLY))
	locked, err := lock.TryRLock()
	_ = lock.Unlock() // The end of the process frees it at the latest.
	return !locked && err == nil
}

func (s *Store) partyLockPath() string { return filepath.Join(s.dir, "party.lock") }

// HoldParty makes the party this store's, for as long as its window plays or invites.
// It is false only if another copy holds the party.
func (s *Store) HoldParty() bool {
	if s.dir == "" || s.partyLock != nil {
		return true
	}
	_ = os.MkdirAll(s.dir, 0o700) // The first write will say why there is no folder.
	s.partyLock = takeLock(s.partyLockPath())
	return s.partyLock != nil
}

// ReleaseParty undoes HoldParty.
func (s *Store) ReleaseParty() {
	if s.partyLock != nil {
		_ = s.partyLock.Unlock() // The end of the process frees it at the latest.
		s.partyLock = nil
	}
}

// PartyHeldElsewhere reports whether another copy is playing or inviting.
func (s *Store) PartyHeldElsewhere() bool {
	return s.dir != "" && s.partyLock == nil && lockedElsewhere(s.partyLockPath())
}
