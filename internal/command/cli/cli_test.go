package cli_test

import (
	"cmp"
	"errors"
	"reflect"
	"strings"
	"testing"

	"lcr/internal/command/cli"
	"lcr/internal/files/settings"
	"lcr/internal/files/store"
)

func run(args string, window func(settings.Launch) error) (code int, stdout, stderr string) {
	var out, errOut strings.Builder
	code = cli.Run(strings.Fields(args), cli.Streams{In: strings.NewReader(""), Out: &out, Err: &errOut}, "1.2.3", window)
	return code, out.String(), errOut.String()
}

func TestFlagsReachTheWindow(t *testing.T) {
	for args, want := range map[string]settings.Launch{
		"":                    {Version: "1.2.3", DataDir: store.DefaultDir()},
		"--game Flying-Chess": {Version: "1.2.3", DataDir: store.DefaultDir(), Game: "flying-chess"},
		"--seed 0":            {Version: "1.2.3", DataDir: store.DefaultDir(), Seed: new(uint64(0))},
		"--seed 010 --speed Fast --mute --data-dir here": {
			Version: "1.2.3", DataDir: "here", Seed: new(uint64(10)), General: settings.General{Speed: settings.Fast, Muted: true},
		},
		"--join den --name Ada\a --theme symbols --listen :80 --public-url Den.example:443/": {
			Version: "1.2.3", DataDir: store.DefaultDir(), Join: "den", Name: "Ada", Listen: ":80",
			General: settings.General{Theme: "symbols", PublicLink: "https://den.example"},
		},
		"--join den --game lcr": {Version: "1.2.3", DataDir: store.DefaultDir(), Game: "lcr", Join: "den"},
	} {
		want.OrNextPort = want.Listen == ""
		want.Listen = cmp.Or(want.Listen, ":7777")
		var got settings.Launch
		code, _, stderr := run(args, func(launch settings.Launch) error { got = launch; return nil })
		if code != 0 || !reflect.DeepEqual(got, want) {
			t.Errorf("%q: exit %d, %+v, %s", args, code, got, stderr)
		}
	}
}

func TestExitCodes(t *testing.T) {
	for args, want := range map[string]struct {
		code int
		text string
	}{
		"--version":                {0, "lcr 1.2.3\n"},
		"--help":                   {0, "--data-dir DIR"},
		"help replay":              {0, "--json"},
		"":                         {1, "lcr: no display\n"},
		"replay -":                 {1, "standard input: the file is empty"},
		"replay \x1b[2J":           {1, `\x1b[2J: no such file`},
		"--seed -1":                {2, "expected a whole number"},
		"--speed warp":             {2, "slow, normal, fast or instant"},
		"--data-dir=":              {2, "path of a folder"},
		"--game ludo":              {2, "flying-chess"},
		"--join den:99999":         {2, "from 1 to 65535"},
		"--name=":                  {2, "1 to 16 characters"},
		"--listen 7777":            {2, "HOST:PORT"},
		"serve --help":             {0, "--piece-interval"},
		"serve --addr 127.0.0.1:x": {2, "a port from 0"},
		"serve --addr 127.0.0.1:0 --max-players 1":  {2, "--max-players"},
		"odds --players 010 --games 1":              {0, "Player 10 "},
		"odds --players 3 --games 1":                {0, "over 1 game,"},
		"odds --players 3 --games 010":              {0, "over 10 games"},
		"odds --players 0x3 --games 1_000":          {0, "over 1000 games"},
		"odds --players 3 --games 1e6":              {2, `"--games" flag: expected a whole number`},
		"odds --players 99999999999999999999":       {2, "too large"},
		"odds --players 3 --rules wild --chips 011": {2, "11"},
		"play lcr --bots 021":                       {2, "not 21"},
		"serve --addr 127.0.0.1:0 --end-delay 1e6":  {2, "not a time from 1s to 10m"},
		"stats --json=maybe":                        {2, `"--json" flag: expected true or false`},
		"--loud":                                    {2, "unknown flag: --loud"},
		"repaly":                                    {2, "Did you mean this?\n\treplay"},
		"help nonsense":                             {2, "unknown command"},
		"replay":                                    {2, "lcr replay --help"},
		"replay one.json b":                         {2, "one FILE"},
	} {
		code, text, other := run(args, func(settings.Launch) error { return errors.New("no display") })
		if want.code != 0 {
			text, other = other, text
		}
		if code != want.code || !strings.Contains(text, want.text) || other != "" {
			t.Errorf("%q: exit %d with %q and %q, want %+v", args, code, text, other, want)
		}
	}
}

func TestWatchOpensTheWindowOnTheRecord(t *testing.T) {
	var got settings.Launch
	code, _, stderr := run("watch ../../../testdata/format1.json --speed slow --mute",
		func(launch settings.Launch) error { got = launch; return nil })
	if code != 0 || got.Watch == nil || len(got.Watch.Moves) != 6 || got.Speed != settings.Slow || !got.Muted {
		t.Errorf("exit %d, %+v, %s", code, got, stderr)
	}
}
