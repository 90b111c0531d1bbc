// Package hometest gives tests of a home a disk that can fail, and phones that need no sockets.
// All of it is for use inside a bubble of testing/synctest.
package hometest

import (
	"os"
	"testing"
	"testing/synctest"

	"lcr/internal/home"
)

// House is a data folder and a network, which outlast any number of homes.
type House struct {
	Dir string

	t       *testing.T
	network network
	disk    disk
}

// New makes an empty house.
func New(t *testing.T) *House { return &House{Dir: t.TempDir(), t: t} }

// CopyOf makes a house whose folder starts as a copy of another.
func CopyOf(t *testing.T, dir string) *House {
	t.Helper()
	h := New(t)
	if err := os.CopyFS(h.Dir, os.DirFS(dir)); err != nil {
		t.Fatal(err)
	}
	return h
}

// Config puts one home in the house: it sets Dir, Files, Listen and Adapters.
func (h *House) Config(config home.Config) home.Config {
	config.Dir, config.Files, config.Listen = h.Dir, h.Files(), h.Listen
	config.Adapters = h.network.readAdapters
	return config
}

// Open opens a home in the house, and closes it when the test ends.
func (h *House) Open(config home.Config) *home.Home {
	opened := home.Open(h.Config(config))
	h.t.Cleanup(opened.Close)
	return opened
}

// Kill ends a home as kill -9 would: nothing more is written, its locks are freed, and the phones hear nothing.
// It also mends the disk.
func (h *House) Kill(victim *home.Home) {
	synctest.Wait()
	h.FillDisk()
	h.network.cut()
	victim.Close()
	synctest.Wait()
	h.MendDisk()
}
