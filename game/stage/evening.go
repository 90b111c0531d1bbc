package stage

import (
	"crypto/rand"

	"lcr/internal/night/party"
	"lcr/internal/play/record"
	"lcr/internal/text/names"
)

// Evening is the evening at this screen.
func (s *Stage) Evening() party.Evening { return s.Settings.Evening.With(s.latest, s.Now) }

// Tonight is the score of those who have played, and of those in the chairs.
func (s *Stage) Tonight() party.Tonight {
	return s.Evening().Tonight(s.Settings.Party.Chairs, s.Language)
}

// BeginEvening is the evening that a game starting now belongs to. It has an id.
func (s *Stage) BeginEvening() party.Evening {
	evening := s.Evening().Begin(s.Now, rand.Text())
	s.keep(evening)
	return evening
}

// SetStake sets what a chip is worth from the next game on.
func (s *Stage) SetStake(stake record.Stake) error {
	evening, err := s.Evening().SetStake(s.Now, stake)
	if err == nil {
		s.keep(evening.Begin(s.Now, rand.Text()))
	}
	return err
}

// StakeOf is the stake that a saved game began with, unless the evening has since counted in another unit.
func (s *Stage) StakeOf(saved record.Record) record.Stake {
	evening := s.Evening()
	if saved.Stake.Worth > 0 && evening.Counted && !evening.Ended && !names.Same(saved.Stake.Unit, evening.Stake.Unit) {
		s.Notify("This game began for another unit than tonight's, so it is for nothing.")
		return record.Stake{}
	}
	return saved.Stake
}

// EndEvening closes the evening. Its score stays on show until the next begins.
func (s *Stage) EndEvening() { s.keep(s.Evening().End()) }

// PartyCode is the code and secret of the party that was hosted earlier this evening, if one was.
func (s *Stage) PartyCode() (code, secret string) {
	kept := s.Settings.Evening
	if kept.ID != s.Evening().ID {
		return "", ""
	}
	return kept.Code, kept.Secret
}

// KeepPartyCode stores a hosted party's code and secret until the evening ends.
func (s *Stage) KeepPartyCode(code, secret string) {
	s.BeginEvening()
	s.Settings.Evening.Code, s.Settings.Evening.Secret = code, secret
	s.Remember()
}

// Inviting reports whether this evening's party was being hosted when the window last stopped, or is now.
func (s *Stage) Inviting() bool {
	code, _ := s.PartyCode()
	return code != "" && s.Settings.Evening.Inviting
}

// SetInviting stores whether the party is being hosted.
func (s *Stage) SetInviting(on bool) {
	s.Settings.Evening.Inviting = on
	s.Remember()
}

func (s *Stage) keep(evening party.Evening) {
	s.Settings.Evening = s.Settings.Evening.Keep(evening, s.Now)
	s.Remember()
}

// Archive adds a finished game to the history, and so to the evening that its record names.
func (s *Stage) Archive(r record.Record) {
	if r.ID == "" {
		r.ID = rand.Text()
	}
	// A hosted party names a new evening itself. What was set for its first game holds for that one.
	if before := s.Evening(); r.Evening != "" && before.Games == 0 && before.ID != "" {
		s.Settings.Evening.ID = r.Evening
		s.Remember()
	}
	s.addHistory(r)
}

// ArchiveTonight is Archive for a game at this screen whose record names no evening yet.
func (s *Stage) ArchiveTonight(r record.Record) {
	r.Evening = s.BeginEvening().ID
	s.Archive(r)
}
