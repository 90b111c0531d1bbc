package store

import (
	"slices"
	"time"

	"lcr/internal/files/settings"
	"lcr/internal/night/ledger"
	"lcr/internal/night/lobby"
	"lcr/internal/night/party"
	"lcr/internal/play/games"
	"lcr/internal/play/record"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// LoadHousehold reads all that a window stores of its party, and keeps no lock.
// It writes only to finish an upgrade, a break that has lasted too long, or what a crash cut short.
func (s *Store) LoadHousehold(now time.Time) (lobby.Household, []lang.Phrase) {
	h := lobby.Household{Saves: map[rules.GameID]record.Record{}}
	if s.dir == "" {
		return h, nil
	}
	var notices []lang.Phrase
	tell := func(notice lang.Phrase) {
		if !notice.Empty() {
			notices = append(notices, notice)
		}
	}
	stored, notice := s.LoadSettings()
	tell(notice)
	h.Party = stored.Party
	h.Ledger, notice = s.loadLedger(stored, now)
	tell(notice)
	if s.lastLedger.unwritten {
		_ = s.SaveLedger(h.Ledger) // The next SaveLedger tries again, and reports the error.
	}
	h.Guests, notice = s.loadGuests(stored.Evening.OldEvening, h.Ledger.Tonight, now)
	tell(notice)
	for _, game := range games.All() {
		saved, notice := s.LoadSave(game.ID)
		tell(notice)
		if saved != nil {
			h.Saves[game.ID] = *saved
		}
	}
	return h, notices
}

func (s *Store) loadGuests(old settings.OldEvening, tonight ledger.Evening, now time.Time) (lobby.Guests, lang.Phrase) {
	file, err := s.readGuests()
	if absent(err) {
		file.Code, file.Secret = oldCode(old, tonight, now)
		if old.Code != "" && !old.Inviting { // A party that was inviting waits for OldParty.
			_ = s.SaveGuests(now, file.Guests) // The settings keep the code until this works.
		}
		return file.Guests, lang.Phrase{}
	}
	longAgo := func(when time.Time) bool { return now.Sub(when).Abs() >= ledger.LongestBreak }
	if longAgo(file.Changed) && longAgo(tonight.Last()) {
		stale := file.Stale()
		if stale.Code != file.Code && !s.PartyHeldElsewhere() { // Otherwise the next game would make the break short again.
			_ = s.SaveGuests(now, stale) // The next load tries again.
		}
		file.Guests = stale
	}
	return file.Guests, s.once(refuse(s.guestsPath(), err))
}

// Party is the stored people. It leaves a fault in the settings for LoadSettings to tell.
func (s *Store) Party() party.Party {
	stored, _ := s.peekSettings()
	return stored.Party
}

// SaveParty writes the people to the settings, if they differ there.
func (s *Store) SaveParty(p party.Party) error {
	stored, read := s.peekSettings()
	old := stored.Party
	if read && slices.Equal(old.Chairs, p.Chairs) && slices.Equal(old.Remembered, p.Remembered) &&
		old.First == p.First && old.Language == p.Language {
		return nil
	}
	return s.UpdateSettings(func(stored *settings.Settings) { stored.Party = p.Clone() })
}
