package record_test

import (
	"crypto/rand"
	"encoding/binary"
	"os"
	"reflect"
	"strings"
	"testing"
	"time"
	"unicode"
	"unicode/utf16"

	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/rules/lcr"
	"lcr/internal/text/lang"
)

const clean = `{"format": 1, "game": "lcr", "players": ["Zoë", "4", "🎲"],
 "options": {"rules": "knockout", "chips": 3}, "moves": ["L.C", "...", "RR."]}`

func edit(oldNew ...string) string { return strings.NewReplacer(oldNew...).Replace(clean) }

func asUTF16(text string, order binary.AppendByteOrder) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

func decode(t *testing.T, text string) record.Record {
	t.Helper()
	r, err := record.Decode([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func ordinary() map[string]string {
	return map[string]string{
		"clean":               clean,
		"byte-order mark":     "\ufeff" + clean,
		"UTF-16LE":            asUTF16("\ufeff"+clean, binary.LittleEndian),
		"UTF-16BE":            asUTF16("\ufeff"+clean, binary.BigEndian),
		"CRLF":                edit("\n", "\r\n") + "\r\n",
		"case and spaces":     edit("lcr", " LCR ", "knockout", `KnockOut\t`, "L.C", "\u00a0L.C "),
		"dots":                edit("...", `·•\u00b7`),
		"numbers as text":     edit(": 1", `: "1"`, ": 3", `: " 3"`),
		"text as a number":    edit(`"4"`, "4"),
		"decimal point":       edit(": 1", ": 1.0", ": 3", ": 3.0"),
		"no options":          edit(`"options"`, `"unknown"`),
		"null options":        edit(`"knockout"`, "null", ": 3", ": null"),
		"control codes":       edit("Zoë", `\u001bZoe\u0308\u202e\n`),
		"malformed notes":     edit(`"game"`, `"id": {}, "finished": "yesterday", "bots": "all", "game"`),
		"bots without a seat": edit(`"game"`, `"finished": 7, "bots": [0, 4, null, "x"], "game"`),
		"at the size limit":   clean + strings.Repeat(" ", record.MaxSize-len(clean)),
	}
}

func TestOrdinaryFilesReadLikeCleanOnes(t *testing.T) {
	want := record.Record{
		Format: 1, Game: "lcr", Players: []string{"Zoë", "4", "🎲"}, Bots: []rules.Seat{},
		Options: lcr.Options("knockout", 3), Moves: []rules.Move{"L.C", "...", "RR."},
	}
	for name, text := range ordinary() {
		if got, err := record.Decode([]byte(text)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{" \n", "the file is empty"},
		{"[]", "not a game record"},
		{edit(`"format": 1,`, ""), `"format" is missing`},
		{edit(": 1", ": 0"), `"format" must be 1 or more, not 0`},
		{`{"format": 4, "players": 7}`, "format 4 is newer than this program"},
		{edit(`"game"`, `"gaem"`), `"game" is missing`},
		{edit("lcr", `\u001b`), `not "\x1b"`},
		{edit(`"players"`, `"people"`), `"players" is missing`},
		{edit(`"4",`, ""), "3 to 20 players, not 2"},
		{edit(`"4"`, "{}"), "the name of player 2 must be text, not an object"},
		{edit("Zoë", strings.Repeat("x", 1001)), "player 1 is over 1000 characters"},
		{edit(`"options"`, `"options": 3, "x"`), `"options" must be an object`},
		{edit("knockout", "sudden"), `not "sudden"`},
		{edit("knockout", ""), `not ""`},
		{edit(": 3", ": 0"), "from 3 to 99 under knockout rules, not 0"},
		{edit(": 3", `: 3, "dotsToWin": "maybe"`), `"dotsToWin" must be true or false, not "maybe"`},
		{edit(": 3", ": 100"), "not 100"},
		{edit(": 3", ": 1e30"), `"chips" is out of range: 1e30`},
		{edit(": 3", ": 3.5"), `"chips" must be a whole number, not 3.5`},
		{edit(": 3", `: "NaN"`), "whole number"},
		{edit(`"moves"`, `"moves": "L.C", "x"`), `"moves" must be a list`},
		{edit(`"4",`, `"4"`), "line 1, column 53: not valid JSON"},
		{edit(`"RR."`, `"RR.",`), "line 2, column 78: not valid JSON: remove the comma"},
		{edit(`"lcr"`, "“lcr”"), "line 1, column 23: not valid JSON: unexpected '“'"},
		{"// mine\n" + clean, "comments are not allowed"},
		{"```json\n" + clean, "remove the ```"},
		{clean[:20], "line 1, column 21: not valid JSON: the text ends"},
		{clean + clean, "after top-level value"},
		{edit("ë", "\xeb"), "line 1, column 45: the text is not UTF-8"},
		{asUTF16(clean, binary.LittleEndian), "save the file as UTF-8"},
		{asUTF16(`{"format": 1}`, binary.LittleEndian), "save the file as UTF-8"},
		{asUTF16(`{"format": 1}`, binary.BigEndian), "save the file as UTF-8"},
	} {
		if _, err := record.Decode([]byte(c.text)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.200q: got %v, want %q", c.text, err, c.want)
		}
	}
}

func TestEndlessInputIsRefused(t *testing.T) {
	if _, err := record.Read(rand.Reader); err == nil || !strings.Contains(err.Error(), "16 MiB") {
		t.Errorf("got %v", err)
	}
}

// The sample stands for the files that people already have. Never edit it.
func TestFormat1StaysReadable(t *testing.T) {
	data, err := os.ReadFile("../../../testdata/format1.json")
	if err != nil {
		t.Fatal(err)
	}
	r := decode(t, string(data))
	if r.ID != "sample" || !r.Finished.Equal(time.Date(2026, 3, 14, 18, 30, 0, 0, time.UTC)) || !reflect.DeepEqual(r.Bots, []rules.Seat{3}) {
		t.Errorf("got %+v", r)
	}
	if game, err := table.Replay(r, nil); err != nil || game.Status().Winner != 2 {
		t.Errorf("seat 2 should win (error: %v)", err)
	}
}

func FuzzDecode(f *testing.F) {
	for _, text := range ordinary() {
		f.Add([]byte(text[:min(len(text), 1000)]))
	}
	f.Add([]byte(lottoSample(f)))
	f.Fuzz(func(t *testing.T, data []byte) {
		r, err := record.Decode(data)
		if err == nil {
			checkRoundTrip(t, r)
			_, err = table.Retell(r, nil, lang.English, func(u table.Update) { checkPrintable(t, u.View.Common().Prompt) })
		}
		if err != nil {
			checkPrintable(t, err.Error())
		}
	})
}

func checkRoundTrip(t *testing.T, r record.Record) {
	t.Helper()
	text, err := record.Encode(r)
	if err != nil {
		t.Fatal(err)
	}
	again := decode(t, string(text))
	if !reflect.DeepEqual(again.Options, r.Options) || !again.Finished.Equal(r.Finished) || !reflect.DeepEqual(again.Moves, r.Moves) || !reflect.DeepEqual(again.Bots, r.Bots) {
		t.Fatalf("wrote %+v, read %+v", r, again)
	}
}

func checkPrintable(t *testing.T, text string) {
	t.Helper()
	if strings.ContainsFunc(text, unicode.IsControl) {
		t.Fatalf("control code in %q", text)
	}
}

func BenchmarkDecodeAndReplay(b *testing.B) {
	data := []byte(edit(`"L.C",`, strings.Repeat(`"...", `, 36)+`"L.C",`))
	for b.Loop() {
		r, err := record.Decode(data)
		if err == nil {
			_, err = table.Replay(r, nil)
		}
		if err != nil {
			b.Fatal(err)
		}
	}
}

func TestOnlyTheHouseRuleNeedsFormat2(t *testing.T) {
	for typed, want := range map[string]int{"true": 2, `" True"`: 2, "false": 1, "null": 1} {
		for _, format := range []string{": 1", ": 2"} {
			r, err := record.Decode([]byte(edit(": 1", format, ": 3", `: 3, "DotsToWin": `+typed)))
			if err != nil {
				t.Fatal(err)
			}
			text, err := record.Encode(r)
			if err != nil || r.Format != want || strings.Contains(string(text), `"dotsToWin": true`) != (want == 2) {
				t.Errorf("%s under format%s is written as %s (%v)", typed, format, text, err)
			}
		}
	}
}

func TestTheSampleOfFormat2(t *testing.T) {
	data, err := os.ReadFile("../../../testdata/format2.json")
	if err != nil {
		t.Fatal(err)
	}
	r, err := record.Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	game, err := table.Replay(r, nil)
	if err != nil {
		t.Fatal(err)
	}
	if view := game.View().(*lcr.View); view.Winner != 3 || view.Antes != 2 || view.Pot != 15 {
		t.Errorf("got %+v", view)
	}
}

func TestTheSampleOfFormat3(t *testing.T) {
	data, err := os.ReadFile("../../../testdata/format3.json")
	if err != nil {
		t.Fatal(err)
	}
	// The race has no goal, and needs no newer reader.
	for rule, want := range map[string]int{"family": 3, "race": 1} {
		r, err := record.Decode([]byte(strings.Replace(string(data), "family", rule, 1)))
		if err != nil || r.Format != want || r.Options.Value("goal").Missing() != (rule == "race") {
			t.Errorf("%s: got %+v, %v", rule, r, err)
		}
	}
}
