package home

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
	"time"

	"lcr/internal/night/lobby"
	"lcr/internal/play/record"
	"lcr/internal/text/lang"
)

// retryGap is the time between tries of a write that has failed.
const retryGap = 3 * time.Second

// keeper writes a lobby's household to the files.
type keeper struct {
	files Files
	// stored is what the files have, and latest is what the lobby has.
	stored, latest lobby.Household
	// results are the finished games that have yet to reach the history, oldest first.
	results []record.Record
	// due is set once the lobby has changed something. Merely opening a party writes nothing.
	due bool
	// unwritten and retryAt are set while the last write has failed.
	unwritten lang.Phrase
	retryAt   time.Time
	notices   []lang.Phrase
	// oldPartyWaits is set while tables.db has a party that could not be adopted.
	oldPartyWaits bool

	sharing
}

func (k *keeper) say(notices ...lang.Phrase) {
	k.notices = append(k.notices, slices.DeleteFunc(notices, lang.Phrase.Empty)...)
}

func (k *keeper) takeNotices() (notices []lang.Phrase) {
	notices, k.notices = k.notices, nil
	return notices
}

// startFrom takes what the lobby has made of the files, which is no change of the player's.
// Only an evening that has lapsed is written at once, so that no going back on the clock reopens it.
func (k *keeper) startFrom(household lobby.Household) {
	k.latest = household
	k.due = k.due || k.stored.Ledger.Tonight.Games() > 0 && household.Ledger.Tonight.Games() == 0
}

// note takes in a round.
func (k *keeper) note(household lobby.Household, results []record.Record) {
	k.addResults(results...)
	if !reflect.DeepEqual(household, k.latest) {
		k.latest, k.due = household, true
	}
}

func (k *keeper) addResults(results ...record.Record) {
	k.results = append(k.results, results...)
	k.due = k.due || len(results) > 0
}

func (k *keeper) failing() bool { return !k.unwritten.Empty() }

func (k *keeper) writeIfDue(now time.Time) {
	if k.due || k.failing() && !now.Before(k.retryAt) {
		k.write(now)
	}
}

// close has a last try at what is unwritten, and lets go of the files.
func (k *keeper) close(now time.Time) {
	defer k.release()
	if k.holdsParty && k.latest.Guests.Visit != nil { // A break's hours count from the last write of its guests.
		k.stored.Guests, k.due = lobby.Guests{}, true
	}
	if k.due || k.failing() {
		k.write(now)
	}
}

func (k *keeper) write(now time.Time) {
	upToDate := k.files.Stamp() == k.stamp
	err := k.writeChanges(now)
	if upToDate { // Its own writes give the keeper nothing to read again.
		k.stamp = k.files.Stamp()
	}
	k.due = false
	switch {
	case err != nil:
		if !k.failing() {
			k.say(lang.Later("%s Play goes on, and LCR will keep trying.", lang.SentenceOf(err)))
		}
		k.unwritten, k.retryAt = lang.Later("%s", lang.SentenceOf(err)), now.Add(retryGap)
	case k.failing():
		k.say(lang.Later("Everything has now been saved."))
		k.unwritten, k.retryAt = lang.Phrase{}, time.Time{}
	}
}

// writeChanges keeps an order in which a kill loses nothing that was told, and counts nothing twice.
// A result's one file is also its money, so the saves and the evenings wait until the history has every result.
// Any other failure holds nothing up. The first error is returned.
func (k *keeper) writeChanges(now time.Time) error {
	if err := k.writeResults(); err != nil {
		return cmp.Or(err, k.writeParty(), k.writeGuests(now))
	}
	return cmp.Or(k.clearSaves(), k.writeLedger(), k.writeParty(), k.writeSaves(), k.writeGuests(now))
}

func (k *keeper) writeResults() error {
	for len(k.results) > 0 {
		if _, err := k.files.AddHistory(k.results[0]); err != nil {
			return err
		}
		k.results = k.results[1:]
	}
	return nil
}

func (k *keeper) clearSaves() (failure error) {
	for _, game := range slices.Sorted(maps.Keys(k.stored.Saves)) {
		if _, kept := k.latest.Saves[game]; kept {
			continue
		}
		if err := k.files.ClearSave(game); err != nil {
			failure = cmp.Or(failure, err)
			continue
		}
		delete(k.stored.Saves, game)
		delete(k.heldSaves, game)
		k.cleared[game] = true
	}
	return failure
}

func (k *keeper) writeSaves() (failure error) {
	for _, game := range slices.Sorted(maps.Keys(k.latest.Saves)) {
		if reflect.DeepEqual(k.latest.Saves[game], k.stored.Saves[game]) {
			continue
		}
		k.heldSaves[game] = true // A save that fails may take the lock too.
		if err := k.files.Save(k.latest.Saves[game]); err != nil {
			failure = cmp.Or(failure, err)
			continue
		}
		k.stored.Saves[game] = k.latest.Saves[game]
	}
	return failure
}

func (k *keeper) writeLedger() error {
	return writeShared(k, &k.stored.Ledger, k.latest.Ledger, k.files.SaveLedger)
}

func (k *keeper) writeParty() error {
	return writeShared(k, &k.stored.Party, k.latest.Party, k.files.SaveParty)
}

func (k *keeper) writeGuests(now time.Time) error {
	save := func(guests lobby.Guests) error { return k.files.SaveGuests(now, guests) }
	if k.oldPartyWaits && k.ownsParty() { // With party.json there, the old party never returns over this one.
		if err := save(k.latest.Guests); err != nil {
			return err
		}
		k.oldPartyWaits = false
	}
	return writeShared(k, &k.stored.Guests, k.latest.Guests, save)
}

// writeShared writes a part of the household that belongs to one window at a time, if it has changed.
func writeShared[T any](k *keeper, stored *T, latest T, save func(T) error) error {
	if reflect.DeepEqual(*stored, latest) || !k.ownsParty() {
		return nil
	}
	err := save(latest)
	if err == nil {
		*stored = latest
	}
	return err
}
