package home

import (
	"maps"
	"reflect"
	"time"

	"lcr/internal/files/store"
	"lcr/internal/night/lobby"
	"lcr/internal/play/record"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// lookGap is how often an idle party looks for changes to its files.
const lookGap = time.Second

var (
	errHeldElsewhere = lang.Errorf("another window of LCR is playing or hosting the party")
	errBegunApart    = lang.Errorf("this game began while another window had the party; go back to the menu first")
)

// sharing is how a keeper stands with the other windows on its folder.
type sharing struct {
	// stamp is how the files looked when they were last read, with the keeper's own writes since.
	stamp store.Stamp
	// heldElsewhere is set if another window had the party at the last look.
	heldElsewhere bool
	// outdated has them read again, however they look.
	outdated bool
	// cleared has the saves removed since the last look. An earlier game may have taken the place of one.
	cleared map[rules.GameID]bool

	// busy is set while the party is playing or inviting.
	busy       bool
	holdsParty bool
	heldSaves  map[rules.GameID]bool
	// apart is set once the party has changed here while another window had it. Until the files
	// are read again, only results and saves are written.
	apart bool
}

func newKeeper(files Files) *keeper {
	return &keeper{files: files, sharing: sharing{cleared: map[rules.GameID]bool{}, heldSaves: map[rules.GameID]bool{}}}
}

// shouldLoad is for an idle party. Nothing is loaded over what is unwritten, or over changes made apart while they last.
func (k *keeper) shouldLoad() bool {
	k.heldElsewhere = k.files.PartyHeldElsewhere()
	switch {
	case k.failing():
		return false
	case k.apart:
		return !k.heldElsewhere
	default:
		return k.outdated || k.files.Stamp() != k.stamp || k.earlierSaveIsBack()
	}
}

func (k *keeper) earlierSaveIsBack() bool {
	for game := range k.cleared {
		if saved, _ := k.files.LoadSave(game); saved != nil {
			return true
		}
	}
	clear(k.cleared)
	return false
}

// load reads the files, and reports whether they have anything that the lobby has not.
func (k *keeper) load(now time.Time) (loaded lobby.Household, changed bool) {
	k.stamp, k.heldElsewhere = k.files.Stamp(), k.files.PartyHeldElsewhere() // First, so that a write during the load is noticed.
	loaded, notices := k.files.LoadHousehold(now)
	k.say(notices...)
	changed = k.apart || !reflect.DeepEqual(loaded, k.stored)
	k.stored, k.outdated, k.apart = loaded, false, false
	k.stored.Saves = map[rules.GameID]record.Record{}
	maps.Copy(k.stored.Saves, loaded.Saves)
	clear(k.cleared)
	return loaded, changed
}

// ownsParty reports whether this window may write the chairs, the evenings and the guests.
func (k *keeper) ownsParty() bool {
	if !k.apart && !k.holdsParty && k.files.PartyHeldElsewhere() {
		k.goApart()
	}
	return !k.apart
}

func (k *keeper) goApart() {
	k.apart = true
	k.say(lang.Later("Another window of LCR has the party, so changes to the chairs and the stake here are not kept."))
}

// takeParty keeps other windows from the party until release.
func (k *keeper) takeParty() error {
	switch {
	case k.files.PartyHeldElsewhere(): // HoldParty would wait a moment to find that out.
		return errHeldElsewhere
	case k.apart:
		return errBegunApart
	case !k.files.HoldParty():
		return errHeldElsewhere
	}
	k.holdsParty, k.heldElsewhere = true, false
	return nil
}

// hold is for a party that is playing or inviting. The files then get all of it, changed here or not.
func (k *keeper) hold(inPlay rules.GameID) {
	if !k.busy && !k.apart && k.takeParty() != nil {
		k.goApart()
	}
	k.due, k.busy = k.due || !k.busy, true
	if _, saved := k.stored.Saves[inPlay]; saved && !k.heldSaves[inPlay] {
		k.heldSaves[inPlay] = true
		_ = k.files.HoldSave(inPlay) // The first move's save tries again, and says why it cannot.
	}
}

// release is for an idle party, which holds nothing.
func (k *keeper) release() {
	for game := range k.heldSaves {
		k.files.ReleaseSave(game)
	}
	clear(k.heldSaves)
	k.files.ReleaseParty()
	k.busy, k.holdsParty = false, false
}
