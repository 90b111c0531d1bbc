package home

import (
	"math/rand/v2"
	"sync"

	"lcr/internal/play/table"
)

// sharedDice throw what table.NewDice would, for any number of goroutines.
func sharedDice(seed *uint64) *rand.Rand { return rand.New(&lockedSource{source: table.NewDice(seed)}) }

type lockedSource struct {
	mu     sync.Mutex
	source rand.Source
}

func (s *lockedSource) Uint64() uint64 {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.source.Uint64()
}
