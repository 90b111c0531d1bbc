package store

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/gofrs/flock"

	"lcr/internal/play/record"
	"lcr/internal/text/lang"
	"lcr/internal/text/lenient"
)

const (
	tokensFormat  = 1
	maxTokens     = 16
	maxTokensSize = 256 << 10
)

// tokens are what lets a player take their seat again after the program has restarted.
type tokens struct {
	mu sync.Mutex
	// lock is held by the one copy of the program that may use them. With
	// the same token, two copies would throw each other out.
	lock *flock.Flock
	kept []keptToken // Newest first.
}

type tokensFile struct {
	Format  int         `json:"format"`
	Servers []keptToken `json:"servers"`
}

type keptToken struct {
	Address string `json:"address"`
	Token   string `json:"token"`
}

func (s *Store) tokensPath() string { return filepath.Join(s.dir, "tokens.json") }

// Token is the one last kept for a server, or empty. Unlike the other methods,
// it may be called while another goroutine uses the store.
func (s *Store) Token(address string) string {
	s.tokens.mu.Lock()
	defer s.tokens.mu.Unlock()
	if s.dir == "" || !s.claimTokens() {
		return ""
	}
	for _, kept := range s.tokens.kept {
		if kept.Address == address {
			return kept.Token
		}
	}
	return ""
}

// KeepToken remembers a server's token, or forgets it if given none. It does
// nothing while the tokens are another running copy's.
func (s *Store) KeepToken(address, token string) error {
	if s.dir == "" {
		return ErrNoDir
	}
	err := os.MkdirAll(s.dir, 0o700)
	if err == nil {
		err = s.writeTokens(s.noteToken(address, token))
	}
	if err != nil {
		return lang.Errorf("%s: %v", s.tokensPath(), Reason(err))
	}
	return nil
}

func (s *Store) noteToken(address, token string) (kept []keptToken, ours bool) {
	s.tokens.mu.Lock()
	defer s.tokens.mu.Unlock()
	if !s.claimTokens() {
		return nil, false
	}
	kept = slices.DeleteFunc(slices.Clone(s.tokens.kept), func(k keptToken) bool { return k.Address == address })
	if token != "" {
		kept = slices.Insert(kept, 0, keptToken{address, token})
	}
	s.tokens.kept = kept[:min(len(kept), maxTokens)]
	return s.tokens.kept, true
}

func (s *Store) writeTokens(kept []keptToken, ours bool) error {
	if !ours {
		return nil
	}
	_, loaded := s.loadTokens()
	if err := makeWay(s.tokensPath(), loaded); err != nil {
		return err
	}
	data, err := json.Marshal(tokensFile{tokensFormat, kept})
	if err != nil {
		return err
	}
	return writeAtomically(s.tokensPath(), append(data, '\n'))
}

// claimTokens takes the lock and reads the file, unless that has been done.
func (s *Store) claimTokens() bool {
	if s.tokens.lock != nil {
		return true
	}
	lock := flock.New(filepath.Join(s.dir, "tokens.lock"))
	if locked, _ := lock.TryLock(); !locked { // Without a lock, the player joins as someone new.
		return false
	}
	removeLeftovers(s.tokensPath())
	s.tokens.lock = lock
	s.tokens.kept, _ = s.loadTokens() // The next write deals with a faulty file.
	return true
}

func (s *Store) loadTokens() ([]keptToken, error) {
	var file tokensFile
	err := load(s.tokensPath(), maxTokensSize, func(data []byte) error {
		data, err := lenient.ToUTF8(data)
		if err == nil {
			err = json.Unmarshal(data, &file)
		}
		if file.Format > tokensFormat {
			return record.ErrNewer
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return file.Servers, nil
}

func (t *tokens) release() {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.lock != nil {
		_ = t.lock.Unlock() // The end of the process frees it at the latest.
	}
	t.lock, t.kept = nil, nil
}
