package settings_test

import (
	"errors"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"lcr/internal/files/settings"
	"lcr/internal/night/party"
	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/rules/lcr"
	"lcr/internal/text/lenient"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func sampleText() string { return string(must(os.ReadFile("../../../testdata/settings1.json"))) }

func sample() settings.Settings {
	s := settings.Settings{
		General: settings.General{
			Volume: 40, MusicVolume: 60, Muted: true, Speed: settings.Fast, FullScreen: true, Width: 1600, Height: 900,
			ReducedMotion: true, LargeText: true, Odds: true, Theme: "symbols", Voice: settings.VoiceNumbers,
		},
		Setups: map[rules.GameID]table.Setup{"lcr": {
			Game: "lcr", Options: lcr.Options("wild", 5),
			Players: []table.Player{{Name: "Ada"}, {Name: "Zoë"}, {Name: "Cleo", Bot: rules.Expert}},
		}},
		Online: settings.Online{Name: "Ada", Address: "den:7777"},
		Lotto:  settings.Lotto{Way: "join", Bots: 4, Level: rules.Sharp, Host: map[string]string{"start-delay": "5s"}},
	}
	s.Party = party.Of(s.Setups["lcr"])
	return s
}

func expect(t *testing.T, text string, want settings.Settings, wantReset ...string) {
	t.Helper()
	got, reset, err := settings.Decode([]byte(text))
	if err != nil || !reflect.DeepEqual(got, want) || !slices.Equal(reset, wantReset) {
		t.Errorf("got %+v, reset %q, %v\nwant %+v, reset %q", got, reset, err, want, wantReset)
	}
}

func TestEditedFilesReadLikeCleanOnes(t *testing.T) {
	clean := sampleText()
	for name, text := range map[string]string{
		"clean":   clean,
		"written": string(must(settings.Encode(sample(), nil))),
		"Notepad": "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"UTF-16":  must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)),
		"typed": strings.NewReplacer(`"volume": 40`, `"Volume": "40"`, `"fast"`, `" Fast "`, "true", `"TRUE"`,
			"900", "900.0", `"wild"`, `"Wild"`, `"format": 1,`, "").Replace(clean),
	} {
		t.Run(name, func(t *testing.T) { expect(t, text, sample()) })
	}
	expect(t, "{}", settings.Settings{
		General: settings.General{Volume: 100, MusicVolume: 60, Voice: settings.VoiceNumbers, Speed: "normal", Width: 1280, Height: 720},
		Setups:  map[rules.GameID]table.Setup{},
	})
}

func TestOneBadValueResetsOnlyItself(t *testing.T) {
	for _, c := range []struct {
		good, bad, path string
		reset           func(*settings.Settings, *table.Setup)
	}{
		{": 40", ": 101", "volume", func(s *settings.Settings, _ *table.Setup) { s.Volume = 100 }},
		{": 40", ": 0.5", "volume", func(s *settings.Settings, _ *table.Setup) { s.Volume = 100 }},
		{`"fast"`, `"warp"`, "speed", func(s *settings.Settings, _ *table.Setup) { s.Speed = settings.Normal }},
		{"1600", "-1", "width", func(s *settings.Settings, _ *table.Setup) { s.Width = 1280 }},
		{`"muted": true`, `"muted": "loud"`, "muted", func(s *settings.Settings, _ *table.Setup) { s.Muted = false }},
		{`"symbols"`, "[]", "theme", func(s *settings.Settings, _ *table.Setup) { s.Theme = "" }},
		{`"bots": 4`, `"bots": 20`, "lotto.bots", func(s *settings.Settings, _ *table.Setup) { s.Lotto.Bots = 0 }},
		{`"chips": 5`, `"chips": 11`, "setups.lcr.options.chips", func(_ *settings.Settings, s *table.Setup) { s.Options = lcr.Options(lcr.Wild, 3) }},
		{`"wild"`, `"tame"`, "setups.lcr.options.rules", func(_ *settings.Settings, s *table.Setup) { s.Options = lcr.Options(lcr.Knockout, 5) }},
		{`"expert"`, `"genius"`, "setups.lcr.players.3.bot", func(_ *settings.Settings, s *table.Setup) { s.Players[2].Bot = rules.Person }},
		{`{"name": "Ada"}, `, "", "setups.lcr.players", func(_ *settings.Settings, s *table.Setup) { s.Players = nil }},
	} {
		want := sample()
		setup := want.Setups["lcr"]
		c.reset(&want, &setup)
		want.Setups["lcr"], want.Party = setup, party.Of(setup)
		text := strings.Replace(sampleText(), c.good, c.bad, 1)
		expect(t, text, want, c.path)
		expect(t, string(must(settings.Encode(want, []byte(text)))), want)
	}
}

func TestUnusableFiles(t *testing.T) {
	for text, newer := range map[string]bool{
		"": false, "null": false, "[]": false, "\x00\x00\x00": false, sampleText()[:99]: false,
		"{}" + strings.Repeat(" ", settings.MaxSize): false, `{"format": 2, "volume": 5}`: true,
	} {
		got, _, err := settings.Decode([]byte(text))
		if err == nil || errors.Is(err, record.ErrNewer) != newer || !reflect.DeepEqual(got, settings.Default()) {
			t.Errorf("%.20q: %+v, %v", text, got, err)
		}
	}
}

func TestUnknownFieldsSurviveASave(t *testing.T) {
	old := `{"Volume": 7, "note": "<mine>", "lotto": {"hat": 12345678901234567890},
		"setups": {"ludo": {"seats": 4}, "flying-chess": {}, "lcr": {"options": {"stakes": 2}}}}`
	text := string(must(settings.Encode(sample(), []byte(old))))
	expect(t, text, sample())
	for _, kept := range []string{`"note": "<mine>"`, `"hat": 12345678901234567890`, `"seats": 4`, `"stakes": 2`} {
		if !strings.Contains(text, kept) || strings.Contains(text, `"Volume"`) {
			t.Errorf("want %s and one volume in %s", kept, text)
		}
	}
}

func TestCloneSharesNothing(t *testing.T) {
	original := sample()
	clone := original.Clone()
	clone.Setups["lcr"].Players[0].Name, clone.Lotto.Host["start-delay"] = "Eve", "9s"
	clone.Party.Chairs[0].Name, clone.Party.Remembered[0].Name = "Eve", "Eve"
	delete(clone.Setups, "lcr")
	if !reflect.DeepEqual(original, sample()) {
		t.Errorf("the original became %+v", original)
	}
}

func TestASwitchIsRememberedOnAndOff(t *testing.T) {
	var file []byte
	for _, on := range []bool{true, false} {
		want := sample()
		setup := want.Setups["lcr"]
		setup.Options = setup.Options.With(lcr.DotsKey, lenient.Switch(on))
		want.Setups["lcr"] = setup
		file = must(settings.Encode(want, file))
		expect(t, string(file), want)
	}
}

func TestReleasedPlayersWhoseNamesLookAlikeAllKeepAChair(t *testing.T) {
	players := `[{"name": "Ada"}, {"name": "Ada\ufe0f"}, {"name": "\u3164"}]`
	s, reset, err := settings.Decode([]byte(`{"format": 1, "setups": {"lcr": {"players": ` + players + `}}}`))
	chairs := s.Party.Chairs
	if err != nil || len(reset) > 0 || len(chairs) != 3 {
		t.Fatal(chairs, reset, err)
	}
	if chairs[0].Name != "Ada" || chairs[1].Name != "Ada\ufe0f 2" || chairs[2].Name != "Hoot" {
		t.Error(chairs)
	}
}
