package table

import (
	system "crypto/rand"
	"encoding/binary"
	"math/rand/v2"
)

// NewDice makes the dice's own random source: ChaCha8, from the given seed or,
// without one, from the system. Nothing else may draw from it, so that a seed
// gives the same game at any speed.
func NewDice(seed *uint64) *rand.Rand {
	var key [32]byte
	if seed != nil {
		binary.LittleEndian.PutUint64(key[:], *seed)
	} else {
		_, _ = system.Read(key[:]) // Documented never to fail.
	}
	return rand.New(rand.NewChaCha8(key))
}
