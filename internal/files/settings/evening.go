package settings

import (
	"cmp"
	"math"
	"strings"
	"time"

	"lcr/internal/files/evenings"
	"lcr/internal/night/money"
	"lcr/internal/play/record"
	"lcr/internal/text/lenient"
	"lcr/internal/text/names"
)

// Evening holds the party's stake.
type Evening struct {
	// Stake is what a chip is worth in the next game.
	Stake record.Stake `json:"stake,omitzero"`
	OldEvening
}

// OldEvening is the current evening as versions without evenings.json stored it. It stays until other files hold it.
type OldEvening struct {
	ID string `json:"id,omitempty"`
	// Changed dates an evening that has had no game yet.
	Changed time.Time `json:"changed,omitzero"`
	Ended   bool      `json:"ended,omitempty"`
	// Code and Secret are the hosted party's. Inviting is set if that version was killed while it hosted.
	Code     string              `json:"code,omitempty"`
	Secret   string              `json:"secret,omitempty"`
	Inviting bool                `json:"inviting,omitempty"`
	Renamed  []evenings.Renaming `json:"renamed,omitempty"`
}

func eveningKeys() []string {
	return []string{"stake", "id", "changed", "ended", "code", "secret", "inviting", "renamed"}
}

func readEvening(given section) (e Evening) {
	read(given.at("id"), &e.ID, fromText(parseID))
	read(given.at("changed"), &e.Changed, lenient.Value.Time)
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

func readRenaming(given section) (r evenings.Renaming) {
	read(given.at("character"), &r.Character, fromText(parseCharacter))
	read(given.at("from"), &r.From, fromText(parseName))
	read(given.at("to"), &r.To, fromText(parseName))
	r.To = cmp.Or(r.To, r.From)
	return r
}

// parseID reads an evening's id as a record does.
func parseID(text string) (string, bool) { return names.Clean(text), true }

// parseStake reads a worth and a unit, or text such as "$0.25". A bare number is refused, as it may or may not be hundredths.
func parseStake(v lenient.Value, name string) (record.Stake, error) {
	if strings.HasPrefix(string(v), `"`) {
		text, _ := v.Text(name) // Every JSON string is text.
		return money.Parse(text)
	}
	stake, ok := record.ReadStake(v)
	if !ok {
		return stake, errNotAllowed
	}
	return money.Check(stake)
}
