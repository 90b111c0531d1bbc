package hometest

import (
	"sync"
	"syscall"
	"time"

	"lcr/internal/files/store"
	"lcr/internal/home"
	"lcr/internal/night/ledger"
	"lcr/internal/night/lobby"
	"lcr/internal/night/party"
	"lcr/internal/play/record"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// Access names a use of the files.
type Access string

// The uses that a test can watch. All but Load are writes.
const (
	Load        Access = "load"
	AddHistory  Access = "history"
	SaveLedger  Access = "ledger"
	SaveParty   Access = "party"
	SaveGuests  Access = "guests"
	Save        Access = "save"
	ClearSave   Access = "clear"
	KeepEarlier Access = "earlier"
)

type disk struct {
	mu     sync.Mutex
	before func(Access) error
}

// BeforeAccess has a function called, on a home's own goroutine, before each use of the files by any home.
// Its error fails a write. It takes the place of FillDisk, and nil removes it.
func (h *House) BeforeAccess(before func(Access) error) {
	h.disk.mu.Lock()
	defer h.disk.mu.Unlock()
	h.disk.before = before
}

// FillDisk makes every write of a home fail until MendDisk.
func (h *House) FillDisk() { h.FillDiskAfter(0) }

// FillDiskAfter lets so many more writes through first. With Kill, it stops a home between any two writes.
func (h *House) FillDiskAfter(writes int) {
	var mu sync.Mutex
	h.BeforeAccess(func(access Access) error {
		mu.Lock()
		defer mu.Unlock()
		if access != Load {
			writes--
		}
		if writes < 0 {
			return lang.Errorf("cannot save this game: %v", store.Reason(syscall.ENOSPC))
		}
		return nil
	})
}

// MendDisk lets writes through again.
func (h *House) MendDisk() { h.BeforeAccess(nil) }

// Files is a store on the house's disk, for one home.
func (h *House) Files() home.Files { return files{store.New(h.Dir), &h.disk} }

func (d *disk) allow(access Access) error {
	d.mu.Lock()
	before := d.before
	d.mu.Unlock()
	if before == nil {
		return nil
	}
	return before(access)
}

func (d *disk) write(access Access, write func() error) error {
	if err := d.allow(access); err != nil {
		return err
	}
	return write()
}

type files struct {
	*store.Store
	disk *disk
}

func (f files) LoadHousehold(now time.Time) (lobby.Household, []lang.Phrase) {
	_ = f.disk.allow(Load) // A load never fails.
	return f.Store.LoadHousehold(now)
}

func (f files) AddHistory(game record.Record) (path string, err error) {
	if err := f.disk.allow(AddHistory); err != nil {
		return "", err
	}
	return f.Store.AddHistory(game)
}

func (f files) SaveLedger(l ledger.Ledger) error {
	return f.disk.write(SaveLedger, func() error { return f.Store.SaveLedger(l) })
}

func (f files) SaveParty(p party.Party) error {
	return f.disk.write(SaveParty, func() error { return f.Store.SaveParty(p) })
}

func (f files) SaveGuests(now time.Time, guests lobby.Guests) error {
	return f.disk.write(SaveGuests, func() error { return f.Store.SaveGuests(now, guests) })
}

func (f files) Save(game record.Record) error {
	return f.disk.write(Save, func() error { return f.Store.Save(game) })
}

func (f files) ClearSave(game rules.GameID) error {
	return f.disk.write(ClearSave, func() error { return f.Store.ClearSave(game) })
}

func (f files) KeepEarlierSave(game rules.GameID) error {
	return f.disk.write(KeepEarlier, func() error { return f.Store.KeepEarlierSave(game) })
}
