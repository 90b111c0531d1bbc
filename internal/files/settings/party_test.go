package settings_test

import (
	"os"
	"reflect"
	"strings"
	"testing"

	"lcr/internal/files/settings"
	"lcr/internal/night/cast"
	"lcr/internal/night/party"
	"lcr/internal/play/record"
	"lcr/internal/rules"
	"lcr/internal/rules/lcr"
)

func partyText() string { return string(must(os.ReadFile("../../../testdata/settings1-party.json"))) }

func partySample() settings.Settings {
	s := settings.Default()
	s.MusicVolume = 35
	s.Party = party.Party{
		Chairs: []party.Person{
			{ID: record.NamedID("Ada"), Name: "Ada", Character: cast.Panda},
			{ID: record.NamedID("Zoë"), Name: "Zoë", Character: cast.Frog, SatOut: 2},
			{ID: record.NamedID("Hoot"), Name: "Hoot", Character: cast.Owl, Bot: rules.Easy, Pick: party.Watches},
		},
		First:      "Zoë",
		Remembered: []party.Person{{ID: record.NamedID("Grandma"), Name: "Grandma", Character: cast.Sheep}, {ID: record.NamedID("Ada"), Name: "Ada", Character: cast.Panda}},
	}
	return s
}

func TestThePartyIsReadAsTypedAndAsWritten(t *testing.T) {
	typed := strings.NewReplacer(`"panda"`, `" Panda"`, `"first": "Zoë"`, `"First": "ZOË"`, ": 2", `: "2"`)
	expect(t, typed.Replace(partyText()), partySample())
	var file []byte
	for _, first := range []string{"Zoë", ""} {
		want := partySample()
		want.Party.First = first
		want.Setups[lcr.ID] = want.Party.Setup(lcr.Game(), lcr.Game().Defaults(), party.MaxChairs)
		file = must(settings.Encode(want, file))
		expect(t, string(file), want)
	}
}

func TestNamesKeepTheirLanguageInTheFile(t *testing.T) {
	english := partySample()
	english.Party.Chairs[0].Name = "Bambus"
	german := english.Clone()
	german.Party = english.Party.Speak("de")
	var file []byte
	for _, want := range []settings.Settings{german, english} {
		file = must(settings.Encode(want, file))
		expect(t, string(file), want)
	}
}

func TestOneBadValueInThePartyResetsOnlyItself(t *testing.T) {
	for _, c := range []struct {
		good, bad, path string
		reset           func(*party.Party)
	}{
		{`"panda"`, `"dragon"`, "chairs.1.character", func(p *party.Party) { p.Chairs[0].Character = cast.Fox }},
		{`"owl"`, `"frog"`, "chairs.3.character", func(p *party.Party) { p.Chairs[2].Character = cast.Fox }},
		{`"Hoot"`, `"ADA"`, "chairs.3.name", func(*party.Party) {}},
		{`"Hoot"`, `"Seventeen letters"`, "chairs.3.name", func(*party.Party) {}},
		{": 2", ": -2", "chairs.2.satOut", func(p *party.Party) { p.Chairs[1].SatOut = 0 }},
		{`"watches"`, `"sleeps"`, "chairs.3.pick", func(p *party.Party) { p.Chairs[2].Pick = "" }},
		{`"first": "Zoë"`, `"first": "Eve"`, "first", func(p *party.Party) { p.First = "" }},
		{`"remembered": [`, `"remembered": 7, "x": [`, "remembered", func(p *party.Party) { p.Remembered = nil }},
	} {
		want := partySample()
		c.reset(&want.Party)
		text := strings.Replace(partyText(), c.good, c.bad, 1)
		expect(t, text, want, "party."+c.path)
		expect(t, string(must(settings.Encode(want, []byte(text)))), want)
	}
}

func TestChairsThatDifferOnlyInAnApostropheKeepTheirNames(t *testing.T) {
	got, reset, err := settings.Decode([]byte(`{"format": 1, "party": {"chairs": [{"name": "O'Neil"}, {"name": "O’Neil"}]}}`))
	if err != nil || reset != nil || got.Party.Chairs[1].Name != "O’Neil 2" {
		t.Errorf("got %+v, reset %q, %v", got.Party, reset, err)
	}
}

func TestTheReleasedPlayersBecomeTheParty(t *testing.T) {
	got, reset, err := settings.Decode(must(os.ReadFile("../../../testdata/released/b1e9cfd/data/settings.json")))
	ada, ben := party.Person{ID: record.NamedID("Ada"), Name: "Ada", Character: cast.Fox}, party.Person{ID: record.NamedID("Ben"), Name: "Ben", Character: cast.Frog}
	want := party.Party{
		Chairs: []party.Person{
			ada, ben, {ID: record.NamedID("Hoot"), Name: "Hoot", Character: cast.Owl}, {ID: record.NamedID("Misty"), Name: "Misty", Character: cast.Cat, Bot: rules.Expert},
		},
		Remembered: []party.Person{ada, ben, {ID: record.NamedID("Cleo"), Name: "Cleo", Character: cast.Bear}},
	}
	if err != nil || reset != nil || !reflect.DeepEqual(got.Party, want) {
		t.Errorf("got %+v, reset %q, %v", got.Party, reset, err)
	}
}

func TestPeopleKeepTheirIDs(t *testing.T) {
	text := string(must(os.ReadFile("../../../testdata/settings1-people.json")))
	want := settings.Default()
	want.Evening.Stake = record.Stake{Worth: 25, Unit: "€"}
	want.Party = party.Party{
		Chairs: []party.Person{
			{ID: "ada", Name: "Ada", Character: cast.Panda},
			{ID: "zoe", Name: "Zoë", Character: cast.Frog},
			{ID: "third", Name: "Hoot", Character: cast.Owl, Spare: true},
		},
		Remembered: []party.Person{{ID: "cleo", Name: "Cleo", Character: cast.Sheep}},
	}
	expect(t, text, want)
	expect(t, string(must(settings.Encode(want, nil))), want)

	want.Party.Chairs[1].ID = record.NamedID("Zoë")
	expect(t, strings.Replace(text, `"zoe"`, `"ada"`, 1), want, "party.chairs.2.person")
}

func TestAFamilyGridIsKeptUnlessItIsNoCard(t *testing.T) {
	s := partySample()
	grid := rules.Grid{{1, 10, 20, 30, 40}, {41, 50, 60, 70, 80}, {2, 11, 21, 61, 90}}
	s.Party = s.Party.SetGrid(record.NamedID("Ada"), grid).SetPrinted(record.NamedID("Ada"))
	expect(t, string(must(settings.Encode(s, nil))), s)

	s = partySample()
	s.Party.Chairs[1].Printed = true
	s.Party.Chairs[1].Grid = rules.Grid{grid[0], grid[0], grid[2]}
	expect(t, string(must(settings.Encode(s, nil))), partySample(), "party.chairs.2.grid")
}
