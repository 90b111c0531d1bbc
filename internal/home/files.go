package home

import (
	"time"

	"lcr/internal/files/store"
	"lcr/internal/night/ledger"
	"lcr/internal/night/lobby"
	"lcr/internal/night/party"
	"lcr/internal/play/record"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// Files is the part of a store.Store that a home uses.
type Files interface {
	LoadHousehold(now time.Time) (lobby.Household, []lang.Phrase)
	LoadSave(game rules.GameID) (*record.Record, lang.Phrase)
	OldParty() (code, secret string, ok bool)
	Stamp() store.Stamp

	AddHistory(game record.Record) (path string, err error)
	SaveLedger(ledger.Ledger) error
	SaveParty(party.Party) error
	SaveGuests(now time.Time, guests lobby.Guests) error
	Save(game record.Record) error
	ClearSave(game rules.GameID) error
	KeepEarlierSave(game rules.GameID) error

	HoldParty() bool
	PartyHeldElsewhere() bool
	ReleaseParty()
	HoldSave(game rules.GameID) error
	ReleaseSave(game rules.GameID)
}
