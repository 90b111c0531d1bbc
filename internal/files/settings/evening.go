package settings

import (
	"cmp"
	"math"
	"strings"
	"time"

	"lcr/internal/night/money"
	"lcr/internal/night/party"
	"lcr/internal/play/record"
	"lcr/internal/text/lenient"
	"lcr/internal/text/names"
)

// Evening is what the history cannot tell of an evening. All of it lapses with that evening.
type Evening struct {
	ID string `json:"id"`
	// Changed is when this was last changed. It dates an evening that has had no game yet.
	Changed time.Time `json:"changed"`
	// Stake is that of the next game.
	Stake record.Stake `json:"stake"`
	Ended bool         `json:"ended"`
	// Code and Secret are those of the party that this window hosts.
	Code   string `json:"code"`
	Secret string `json:"secret"`
	// Inviting is set while it is hosted, so that a window that was killed can offer to go on.
	Inviting bool `json:"inviting"`
	// Renamed keeps the score of those whose names changed with the language.
	Renamed party.Renamings `json:"renamed,omitempty"`
}

// With is the evening at a time, given the latest one of the history.
func (kept Evening) With(latest party.Evening, now time.Time) party.Evening {
	if kept.ID != latest.ID {
		awaitsGame := kept.ID != "" && !kept.Ended && now.Sub(kept.Changed) < party.LongestBreak
		if !awaitsGame || kept.Changed.Before(latest.Last) {
			return latest.At(now)
		}
		latest = party.Evening{ID: kept.ID}
	}
	// A saved game may have fixed another unit since the stake was set.
	if !latest.Counted || names.Same(kept.Stake.Unit, latest.Stake.Unit) {
		latest.Stake = kept.Stake
	}
	if kept.Ended {
		latest = latest.End()
	}
	return latest.Renamed(kept.Renamed).At(now)
}

// Keep is what there is to store of an evening.
func (kept Evening) Keep(e party.Evening, now time.Time) Evening {
	switch {
	case kept.ID != e.ID:
		kept = Evening{}
	case e.Ended:
		kept = Evening{Renamed: kept.Renamed}
	}
	kept.ID, kept.Changed, kept.Stake, kept.Ended = e.ID, now, e.Stake, e.Ended
	return kept
}

func readEvening(given section) (e Evening) {
	read(given.at("id"), &e.ID, fromText(parseID))
	read(given.at("changed"), &e.Changed, fromText(parseTime))
	read(given.at("stake"), &e.Stake, parseStake)
	read(given.at("ended"), &e.Ended, lenient.Value.Switch)
	read(given.at("code"), &e.Code, lenient.Value.Text)
	read(given.at("secret"), &e.Secret, lenient.Value.Text)
	read(given.at("inviting"), &e.Inviting, lenient.Value.Switch)
	for _, item := range readList(given.at("renamed"), math.MaxInt) {
		e.Renamed = append(e.Renamed, readRenaming(item))
	}
	return e
}

func readRenaming(given section) (r party.Renaming) {
	read(given.at("character"), &r.Character, fromText(parseCharacter))
	read(given.at("from"), &r.From, fromText(parseName))
	read(given.at("to"), &r.To, fromText(parseName))
	r.To = cmp.Or(r.To, r.From)
	return r
}

// parseID reads an evening's id as a record does.
func parseID(text string) (string, bool) { return names.Clean(text), true }

func parseTime(text string) (time.Time, bool) {
	when, err := time.Parse(time.RFC3339, strings.TrimSpace(text))
	return when, err == nil
}

func parseStake(v lenient.Value, _ string) (record.Stake, error) {
	stake, ok := record.ReadStake(v)
	if !ok {
		return stake, errNotAllowed
	}
	return money.Check(stake)
}
