// Package store keeps the user's files. Its errors are fit to show to a player.
package store

import (
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"lcr/internal/files/settings"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// ErrNoDir says that there is no data folder.
var ErrNoDir = lang.Errorf("this system names no folder for a program's files; choose one with --data-dir")

// Store is one data folder. It is for one goroutine at a time.
//
// Methods that load also return a notice: nothing, or a sentence for the player
// about a faulty file. A store gives each notice once.
type Store struct {
	dir string
	// locks has the saves that this store is writing. partyLock is nil unless it holds the party.
	locks     map[rules.GameID]*flock.Flock
	partyLock *flock.Flock
	// shown has the saves that this store may replace, as it last loaded or wrote them.
	shown map[rules.GameID]fingerprint
	// lastLedger is nil until a ledger has been loaded or saved.
	lastLedger *storedLedger
	// promoted has the earlier saves that ClearSave has brought back since the last load.
	promoted map[rules.GameID]fingerprint

	told   map[string]bool
	tokens tokens
	// lastSettings stand in for a settings file that is deleted or damaged while the program runs.
	lastSettings settings.Settings
}

// New names the folder. It is made when something is first written.
func New(dir string) *Store {
	return &Store{
		dir: dir, locks: map[rules.GameID]*flock.Flock{}, told: map[string]bool{},
		shown: map[rules.GameID]fingerprint{}, promoted: map[rules.GameID]fingerprint{},
		lastSettings: settings.Default(),
	}
}

// DefaultDir is "lcr" in the user's config folder. It is empty on a system that
// has none: games can still be played there, and each write says why it failed.
func DefaultDir() string {
	config, err := os.UserConfigDir()
	if err != nil {
		return ""
	}
	return filepath.Join(config, "lcr")
}

// Close leaves the party, the saves and the tokens to other copies of the program.
func (s *Store) Close() {
	s.tokens.release()
	s.ReleaseParty()
	for game := range s.locks {
		s.ReleaseSave(game)
	}
}

// once is the notice, unless it has been given.
func (s *Store) once(notice lang.Phrase) lang.Phrase {
	if !s.firstTime(notice.String()) {
		return lang.Phrase{}
	}
	return notice
}

// firstTime reports whether something is yet to be told, and counts it as told.
func (s *Store) firstTime(news string) bool {
	first := !s.told[news]
	s.told[news] = true
	return first
}
