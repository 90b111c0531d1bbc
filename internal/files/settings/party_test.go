package settings_test

import (
	"os"
	"reflect"
	"strings"
	"testing"

	"lcr/internal/files/settings"
	"lcr/internal/night/cast"
	"lcr/internal/night/party"
	"lcr/internal/rules"
	"lcr/internal/rules/lcr"
)

func partyText() string { return string(must(os.ReadFile("../../../testdata/settings1-party.json"))) }

func partySample() settings.Settings {
	s := settings.Default()
	s.MusicVolume = 35
	s.Party = party.Party{
		Chairs: []party.Person{
			{Name: "Ada", Character: cast.Panda},
			{Name: "Zoë", Character: cast.Frog, SatOut: 2},
			{Name: "Hoot", Character: cast.Owl, Bot: rules.Easy, Pick: party.Watches},
		},
		First:      "Zoë",
		Remembered: []party.Person{{Name: "Grandma", Character: cast.Sheep}, {Name: "Ada", Character: cast.Panda}},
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
	german.Evening.Renamed = party.Renamings{}.Then(english.Party, german.Party)
	english.Evening.ID = "another"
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

func TestTheReleasedPlayersBecomeTheParty(t *testing.T) {
	got, reset, err := settings.Decode(must(os.ReadFile("../../../testdata/released/b1e9cfd/data/settings.json")))
	ada, ben := party.Person{Name: "Ada", Character: cast.Fox}, party.Person{Name: "Ben", Character: cast.Frog}
	want := party.Party{
		Chairs: []party.Person{
			ada, ben, {Name: "Hoot", Character: cast.Owl}, {Name: "Misty", Character: cast.Cat, Bot: rules.Expert},
		},
		Remembered: []party.Person{ada, ben, {Name: "Cleo", Character: cast.Bear}},
	}
	if err != nil || reset != nil || !reflect.DeepEqual(got.Party, want) {
		t.Errorf("got %+v, reset %q, %v", got.Party, reset, err)
	}
}
