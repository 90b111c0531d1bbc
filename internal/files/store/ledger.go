package store

import (
	"path/filepath"
	"time"

	"lcr/internal/files/evenings"
	"lcr/internal/files/settings"
	"lcr/internal/night/ledger"
	"lcr/internal/night/party"
	"lcr/internal/play/record"
	"lcr/internal/text/lang"
)

// storedLedger is a ledger as this store last loaded or saved it. SaveLedger writes what differs from it.
type storedLedger struct {
	file  evenings.File
	stake record.Stake
	// unwritten is set while the files lack something that the load worked out.
	unwritten bool
}

func (s *Store) eveningsPath() string { return filepath.Join(s.dir, "evenings.json") }

func (s *Store) readEvenings() (file evenings.File, err error) {
	err = load(s.eveningsPath(), evenings.MaxSize, func(data []byte) (err error) {
		file, err = evenings.Decode(data)
		return err
	})
	return file, err
}

// Ledger is the stored evenings with the history's results, and the party. The caller applies ledger.At.
func (s *Store) Ledger(now time.Time) (ledger.Ledger, party.Party, lang.Phrase) {
	stored, ofSettings := s.LoadSettings()
	l, ofLedger := s.loadLedger(stored, now)
	return l, stored.Party, both(ofSettings, ofLedger)
}

func (s *Store) loadLedger(stored settings.Settings, now time.Time) (l ledger.Ledger, notice lang.Phrase) {
	if s.dir == "" {
		return l, notice
	}
	file, err := s.readEvenings()
	line, upgraded := s.timeline(), err != nil
	if upgraded {
		file, l = upgrade(stored.Evening, line, stored.Party, now)
	} else {
		l = ledgerOf(file, line, stored.Party, now)
		l.Stake = stored.Evening.Stake
	}
	listed := file.With(l)
	unwritten := listed.Tonight.ID != file.Tonight.ID || upgraded && (listed.Tonight.ID != "" || listed.Settled != nil)
	s.lastLedger = &storedLedger{file: listed, stake: l.Stake, unwritten: unwritten}
	if all := listed.Listed(); len(all) > 0 && line.faultySince(all[0].Began) { // History deals with the files.
		notice = lang.Later("A game in the history cannot be read, and may be missing from the score.")
	}
	return l, both(s.once(refuse(s.eveningsPath(), err)), s.once(notice))
}

// both joins two notices, either of which may be empty.
func both(first, second lang.Phrase) lang.Phrase {
	switch {
	case second.Empty():
		return first
	case first.Empty():
		return second
	default:
		return lang.Later("%s %s", first, second)
	}
}

// SaveLedger writes what has changed since the ledger was loaded or saved: the stake to the settings,
// and the evenings to their file. Their results are written by AddHistory.
func (s *Store) SaveLedger(l ledger.Ledger) error {
	if s.dir == "" {
		return ErrNoDir
	}
	if s.lastLedger == nil {
		s.lastLedger = &storedLedger{unwritten: true}
	}
	last := s.lastLedger
	// The stake comes first: once evenings.json is there, an old evening's stake is taken as it stands.
	if l.Stake != last.stake || last.unwritten {
		if err := s.saveStake(l.Stake); err != nil {
			return err
		}
		last.stake = l.Stake
	}
	listed := last.file.With(l)
	if listed.Same(last.file) && !last.unwritten {
		return nil
	}
	if err := s.rewriteEvenings(last.file, listed); err != nil {
		return lang.Errorf("cannot save the evening: %v", Reason(err))
	}
	last.file, last.unwritten = listed, false
	s.dropOldEvening()
	return nil
}

func (s *Store) saveStake(stake record.Stake) error {
	if stored, _ := s.peekSettings(); stored.Evening.Stake == stake {
		return nil
	}
	return s.UpdateSettings(func(stored *settings.Settings) { stored.Evening.Stake = stake })
}

func (s *Store) rewriteEvenings(before, after evenings.File) error {
	unlock, err := s.lockSettings()
	if err != nil {
		return err
	}
	defer unlock()
	stored, err := s.readEvenings()
	if err == nil {
		after = stored.CopyChanges(before, after)
	} else if err := makeWay(s.eveningsPath(), err); err != nil {
		return err
	}
	text, err := evenings.Encode(after)
	if err != nil {
		return err
	}
	return writeAtomically(s.eveningsPath(), text)
}

// Tonight is the current evening of the Ledger at a time. It reads no earlier evening, and leaves faults for Ledger to tell.
func (s *Store) Tonight(now time.Time) ledger.Evening {
	if s.dir == "" {
		return ledger.Evening{}
	}
	stored, _ := s.peekSettings()
	file, err := s.readEvenings()
	if err != nil {
		_, l := upgrade(stored.Evening, s.timeline(), stored.Party, now)
		return l.At(now).Tonight
	}
	file = file.With(ledger.Ledger{Tonight: file.Tonight.Evening()})
	return ledgerOf(file, s.timeline(), stored.Party, now).At(now).Tonight
}
