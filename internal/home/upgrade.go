package home

import (
	"slices"
	"time"

	"lcr/internal/network/server"
	"lcr/internal/night/lobby"
	"lcr/internal/play/record"
	"lcr/internal/text/lang"
)

// adoptOldParty moves a hosted party out of tables.db, where earlier releases kept it, and into the user's files.
// It is then on a break. After a failure it stays where it was.
func (k *keeper) adoptOldParty(now time.Time, dir string) {
	code, secret, waiting := k.files.OldParty()
	if !waiting || k.takeParty() != nil {
		return
	}
	defer k.release()
	if err := k.moveOldParty(now, dir, code, secret); err != nil {
		k.oldPartyWaits = true
		k.say(lang.Later("The last party cannot be taken from tables.db: %v. "+
			"To go on with it, mend that and start LCR again before you play.", err))
	}
}

func (k *keeper) moveOldParty(now time.Time, dir, code, secret string) error {
	tables, err := server.OpenLeftovers(dir)
	if err != nil {
		return err
	}
	defer tables.Close()
	k.say(tables.Damage)
	adopted, found := lobby.Adopt(now, tables.Saved, code, secret)
	if !found {
		return k.files.SaveGuests(now, lobby.Guests{Code: code, Secret: secret})
	}
	if err := k.writeAdopted(now, adopted); err != nil {
		return err
	}
	if err := tables.Remove(adopted.Guests.Visit.Table); err != nil {
		k.say(lang.Later("An old copy of the party stays in tables.db: %v.", err))
	}
	return nil
}

// writeAdopted writes party.json last, as that marks the upgrade as done.
func (k *keeper) writeAdopted(now time.Time, adopted lobby.Household) error {
	k.load(now) // The evening's games are matched with the chairs as the old release left them.
	for _, game := range adopted.Saves {
		if err := k.saveAdopted(game); err != nil {
			return err
		}
	}
	if err := k.files.SaveParty(adopted.Party); err != nil {
		return err
	}
	return k.files.SaveGuests(now, adopted.Guests)
}

// saveAdopted keeps another unfinished game of the same kind. It finds the game itself if an earlier try was cut short.
func (k *keeper) saveAdopted(game record.Record) error {
	k.heldSaves[game.Game] = true
	if other := k.stored.Saves[game.Game]; !slices.Equal(other.Players, game.Players) || !slices.Equal(other.Moves, game.Moves) {
		if err := k.files.KeepEarlierSave(game.Game); err != nil {
			return err
		}
	}
	return k.files.Save(game)
}
