package store

import (
	"time"

	"lcr/internal/files/evenings"
	"lcr/internal/files/settings"
	"lcr/internal/night/ledger"
	"lcr/internal/night/party"
	"lcr/internal/play/record"
	"lcr/internal/text/names"
)

// upgrade is the ledger of a folder with no evenings.json, and the file that stands for it.
// Tonight is the evening that a version without that file would show, and every other evening is settled.
func upgrade(kept settings.Evening, line timeline, people party.Party, now time.Time) (evenings.File, ledger.Ledger) {
	old := kept.OldEvening
	recent := old.ID != "" && !old.Ended && now.Sub(old.Changed) < ledger.LongestBreak
	run := latestRun(line, now, func(game *played) bool {
		// An evening that is dated ahead does not displace the evening that was begun after it.
		return farAhead(game.Finished, now) || recent && game.Evening != old.ID && game.Finished.After(now)
	})
	file := evenings.File{Tonight: evenings.Entry{ID: run.evening, Began: run.first.UTC()}, SettledUntil: run.before.UTC()}
	if run.evening != old.ID && recent && !old.Changed.Before(run.last) { // It has had no game yet.
		file.Tonight = evenings.Entry{ID: old.ID, Began: old.Changed.UTC()}
	}
	if old.ID != "" && file.Tonight.ID == old.ID {
		file.Tonight.Ended, file.Tonight.Renamed = old.Ended, old.Renamed
	}
	for _, id := range append(run.met, old.ID) {
		file = file.Settle(id)
	}
	l := ledgerOf(file, line, people, now)
	l.Stake = oldStake(kept, l.Tonight)
	if l.Tonight.Ended { // Its payments stay on show, and can be unticked.
		l.Tonight.Paid = l.Tonight.Open()
	}
	return file, l
}

// oldStake is the stake of versions in which it ended with its evening.
func oldStake(kept settings.Evening, tonight ledger.Evening) record.Stake {
	unit, fixed := tonight.Unit()
	switch {
	case kept.ID == "":
		return kept.Stake
	case kept.ID != tonight.ID, fixed && !names.Same(kept.Stake.Unit, unit):
		return record.Stake{Unit: unit}
	case kept.Ended:
		return record.Stake{Unit: kept.Stake.Unit}
	default:
		return kept.Stake
	}
}

// run is the latest games of one evening, back to the first long break.
type run struct {
	// evening is empty if the break is the one up to now.
	evening     string
	first, last time.Time
	// before is when the last game before the break ended.
	before time.Time
	// met has the evening of every game that was read.
	met []string
}

func latestRun(line timeline, now time.Time, misdated func(*played) bool) (r run) {
	next := now
	for game := range line.games() {
		r.met = append(r.met, game.Evening)
		if misdated(game) {
			continue
		}
		// A record with people is from after the upgrade. Its debts stand, however long ago the file was lost.
		owed := r.evening == "" && game.People != nil && game.counts()
		if next.Sub(game.Finished) >= ledger.LongestBreak && !owed {
			r.before = game.Finished
			break
		}
		if r.evening == "" && game.counts() {
			r.evening, r.last = game.Evening, game.Finished
		}
		if game.counts() && game.Evening == r.evening {
			r.first, next = game.Finished, game.Finished
		}
	}
	return r
}

// OldParty is the code of the party that a version without party.json was hosting when it was killed.
// There is none once SaveGuests has been called.
func (s *Store) OldParty() (code, secret string, ok bool) {
	stored, _ := s.peekSettings()
	old := stored.Evening
	if !old.Inviting || old.Code == "" || exists(s.guestsPath()) {
		return "", "", false
	}
	return old.Code, old.Secret, true
}

// oldCode is the party code in the settings, while its evening lasts.
func oldCode(old settings.OldEvening, tonight ledger.Evening, now time.Time) (code, secret string) {
	unplayed := len(tonight.Results) == 0 && now.Sub(old.Changed) >= ledger.LongestBreak
	if old.ID == "" || old.ID != tonight.ID || tonight.Ended || tonight.Lapsed(now) || unplayed {
		return "", ""
	}
	return old.Code, old.Secret
}

// dropOldEvening takes out of the settings what evenings.json and party.json now hold.
// If that fails the keys stay, and nothing reads them.
func (s *Store) dropOldEvening() {
	stored, _ := s.peekSettings()
	old := stored.Evening
	if old.ID == "" && old.Changed.IsZero() && old.Code == "" {
		return
	}
	if !exists(s.eveningsPath()) || old.Code != "" && !exists(s.guestsPath()) {
		return
	}
	_ = s.UpdateSettings(func(stored *settings.Settings) { stored.Evening.OldEvening = settings.OldEvening{} })
}
