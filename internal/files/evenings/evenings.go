// Package evenings is the format of evenings.json: the facts of a party's evenings that the history cannot tell.
package evenings

import (
	"reflect"
	"slices"
	"time"

	"lcr/internal/night/cast"
	"lcr/internal/night/ledger"
)

// File is the content of evenings.json.
type File struct {
	Tonight Entry `json:"tonight,omitzero"`
	// Earlier are the evenings that are over but not settled, oldest first.
	Earlier []Entry `json:"earlier,omitempty"`
	// Settled has the ids of the evenings that are over and no longer listed, so that none reopens.
	Settled []string `json:"settled,omitempty"`
	// SettledUntil does the same for the games of versions without this file, whose records have no people.
	SettledUntil time.Time `json:"settledUntil,omitzero"`
}

// Entry is an evening without its results.
type Entry struct {
	// ID is empty until tonight has begun, which purses and a plan do not wait for.
	ID string `json:"id,omitempty"`
	// Began is no later than the evening's first game.
	Began  time.Time         `json:"began,omitzero"`
	Ended  bool              `json:"ended,omitempty"`
	Paid   []ledger.Transfer `json:"paid,omitempty"`
	Purses []ledger.Purse    `json:"purses,omitempty"`
	Plan   ledger.Plan       `json:"plan,omitzero"`
	// Renamed keeps a score whole in an evening whose records have no people.
	Renamed []Renaming `json:"renamed,omitempty"`
}

// Renaming is a character whose name changed with the language.
type Renaming struct {
	Character cast.Character `json:"character"`
	From      string         `json:"from"`
	To        string         `json:"to"`
}

// Evening is the entry's evening, with no results yet.
func (e Entry) Evening() ledger.Evening {
	return ledger.Evening{ID: e.ID, Began: e.Began, Ended: e.Ended, Paid: e.Paid, Purses: e.Purses, Plan: e.Plan}
}

// Name is today's name for a player of one of the evening's records.
func (e Entry) Name(recorded string, who cast.Character) string {
	for _, renaming := range e.Renamed {
		if renaming.Character == who && renaming.From == recorded {
			return renaming.To
		}
	}
	return recorded
}

// Listed are the earlier evenings, and then tonight if it has begun.
func (f File) Listed() []Entry {
	if f.Tonight.ID == "" {
		return f.Earlier
	}
	return slices.Concat(f.Earlier, []Entry{f.Tonight})
}

// Find is a listed evening.
func (f File) Find(id string) (entry Entry, listed bool) {
	all := f.Listed()
	if i := slices.IndexFunc(all, func(e Entry) bool { return e.ID == id }); i >= 0 {
		return all[i], true
	}
	return Entry{}, false
}

// Knows reports whether an evening is listed or settled.
func (f File) Knows(id string) bool {
	_, listed := f.Find(id)
	return listed || slices.Contains(f.Settled, id)
}

// Settle notes that an evening is over for good, unless the file knows it.
func (f File) Settle(id string) File {
	if id != "" && !f.Knows(id) {
		f.Settled = append(slices.Clip(f.Settled), id)
	}
	return f
}

// With is the file that lists a ledger's evenings. Evenings that the ledger has dropped are settled.
func (f File) With(l ledger.Ledger) File {
	next := File{Tonight: f.entryOf(l.Tonight), SettledUntil: f.SettledUntil}
	for _, evening := range l.Earlier {
		if evening.ID != "" {
			next.Earlier = append(next.Earlier, f.entryOf(evening))
		}
	}
	next = next.settleAll(f.Settled)
	for _, dropped := range f.Listed() {
		next = next.Settle(dropped.ID)
	}
	return next
}

// settleAll is Settle for many evenings.
func (f File) settleAll(ids []string) File {
	known := map[string]bool{}
	for _, entry := range f.Listed() {
		known[entry.ID] = true
	}
	all := slices.Concat(f.Settled, ids)
	f.Settled = nil
	for _, id := range all {
		if !known[id] {
			known[id] = true
			f.Settled = append(f.Settled, id)
		}
	}
	return f
}

func (f File) entryOf(e ledger.Evening) Entry {
	began := e.Began
	if len(e.Results) > 0 && (began.IsZero() || e.Results[0].Finished.Before(began)) { // The clock may have gone back.
		began = e.Results[0].Finished
	}
	before, _ := f.Find(e.ID)
	return Entry{
		ID: e.ID, Began: began.UTC(), Ended: e.Ended, Renamed: before.Renamed, Plan: e.Plan,
		Paid: append([]ledger.Transfer(nil), e.Paid...), Purses: append([]ledger.Purse(nil), e.Purses...),
	}
}

// Same reports whether two files say the same.
func (f File) Same(other File) bool { return reflect.DeepEqual(f, other) }

// CopyChanges is the file after the changes that lead from before to after.
// What another copy of the program has written since before stays, unless the same evening has changed here too.
func (f File) CopyChanges(before, after File) File {
	merged := File{SettledUntil: f.SettledUntil}
	for _, entry := range after.Earlier {
		if entry = f.newest(before, entry); entry.ID != "" {
			merged.Earlier = append(merged.Earlier, entry)
		}
	}
	merged.Tonight = f.newest(before, after.Tonight)
	if after.Tonight.ID == before.Tonight.ID && !after.Knows(f.Tonight.ID) && f.Tonight.ID != "" {
		if merged.Tonight.ID != "" { // Another copy has begun a later evening.
			merged.Earlier = append(merged.Earlier, merged.Tonight)
		}
		merged.Tonight = f.Tonight
	}
	for _, entry := range f.Listed() {
		if !after.Knows(entry.ID) && !merged.Knows(entry.ID) {
			merged.Earlier = append(merged.Earlier, entry)
		}
	}
	return merged.settleAll(slices.Concat(f.Settled, after.Settled))
}

// newest is an entry that has changed since before, or else the file's version of it, which is empty if it is settled.
func (f File) newest(before File, entry Entry) Entry {
	if old, _ := before.Find(entry.ID); !reflect.DeepEqual(old, entry) || !f.Knows(entry.ID) {
		return entry
	}
	stored, _ := f.Find(entry.ID)
	return stored
}
