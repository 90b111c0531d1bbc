package settings

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"

	"lcr/internal/games"
	"lcr/internal/names"
	"lcr/internal/record"
	"lcr/internal/rules"
	"lcr/internal/rules/lotto"
	"lcr/internal/table"
)

// MaxSize is the size of the largest settings file, in bytes.
const MaxSize = 1 << 20

// SyntaxError says where a file stops being JSON.
type SyntaxError struct{ Line int }

func (e SyntaxError) Error() string { return fmt.Sprintf("not valid JSON at line %d", e.Line) }

// Decode reads settings as people edit them. A value that cannot be used keeps
// its default, and is listed in reset by its path, such as "lotto.bots".
// With an error, which is record.ErrNewer for a later format, all are defaults.
func Decode(data []byte) (s Settings, reset []string, err error) {
	s = Default()
	fields, err := parse(data)
	if err != nil {
		return s, nil, err
	}
	file, format := section{field{bad: &reset}, fields}, Format
	if read(file.at("format"), &format, between(1, math.MaxInt32)); format > Format {
		return s, nil, fmt.Errorf("format %d is %w", format, record.ErrNewer)
	}
	read(file.at("volume"), &s.Volume, between(0, maxVolume))
	read(file.at("muted"), &s.Muted, onOrOff)
	read(file.at("speed"), &s.Speed, ParseSpeed)
	read(file.at("fullScreen"), &s.FullScreen, onOrOff)
	read(file.at("width"), &s.Width, between(minSide, maxSide))
	read(file.at("height"), &s.Height, between(minSide, maxSide))
	read(file.at("reducedMotion"), &s.ReducedMotion, onOrOff)
	read(file.at("largeText"), &s.LargeText, onOrOff)
	read(file.at("odds"), &s.Odds, onOrOff)
	read(file.at("theme"), &s.Theme, anyText)
	setups := file.at("setups").section()
	for _, game := range games.All() {
		if setup := setups.at(string(game.ID)).section(); setup.object != nil {
			s.Setups[game.ID] = readSetup(setup, game)
		}
	}
	s.Lotto = readLotto(file.at("lotto").section())
	return s, reset, nil
}

func parse(data []byte) (object, error) {
	if len(data) > MaxSize {
		return nil, errors.New("too large: settings are at most 1 MiB")
	}
	text, err := record.ToUTF8(data)
	if err != nil {
		return nil, err
	}
	var fields object
	err = json.Unmarshal(text, &fields)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok && syntax.Offset > 1 {
		return nil, SyntaxError{Line: 1 + bytes.Count(text[:syntax.Offset-1], []byte("\n"))}
	}
	if fields == nil {
		return nil, errors.New("not a JSON object")
	}
	return fields, nil
}

// readSetup lets the game itself judge each option.
func readSetup(given section, game rules.Game) table.Setup {
	setup := table.Setup{Game: game.ID, Players: readPlayers(given.at("players"), game), Options: game.Defaults}
	allowed := func(o rules.Options) (rules.Options, bool) {
		_, err := game.New(game.MinPlayers, o)
		return o, err == nil
	}
	options := given.at("options").section()
	read(options.at("rules"), &setup.Options, func(text string) (rules.Options, bool) {
		o := setup.Options
		o.Rules = rules.RuleSet(word(text))
		return allowed(o)
	})
	read(options.at("chips"), &setup.Options, func(text string) (rules.Options, bool) {
		chips, whole := between(0, math.MaxInt32)(text)
		o := setup.Options
		if o.Chips = chips; !whole {
			return o, false
		}
		return allowed(o)
	})
	return setup
}

func readPlayers(given field, game rules.Game) []table.Player {
	if given.missing() {
		return nil
	}
	var items []json.RawMessage
	if json.Unmarshal(given.value, &items) != nil || len(items) < game.MinPlayers || len(items) > game.MaxPlayers {
		given.refuse()
		return nil
	}
	players := make([]table.Player, len(items))
	for i, item := range items {
		player := given.child(strconv.Itoa(i+1), item).section()
		read(player.at("name"), &players[i].Name, parseName)
		read(player.at("bot"), &players[i].Bot, record.ParseLevel)
	}
	return players
}

func parseName(text string) (string, bool) {
	name := names.Clean(text)
	return name, names.Length(name) <= names.Max
}

func readLotto(given section) (l Lotto) {
	read(given.at("way"), &l.Way, func(text string) (string, bool) { return word(text), true })
	read(given.at("name"), &l.Name, parseName)
	read(given.at("address"), &l.Address, anyText)
	read(given.at("bots"), &l.Bots, between(0, lotto.Game().MaxPlayers-1))
	read(given.at("level"), &l.Level, record.ParseLevel)
	host := given.at("host").section()
	for _, key := range slices.Sorted(maps.Keys(host.object)) {
		var text string
		// The key is not put in the path, which goes into a notice.
		if read(field{host.path, host.object[key], host.bad}, &text, anyText); text != "" {
			if l.Host == nil {
				l.Host = map[string]string{}
			}
			l.Host[key] = text
		}
	}
	return l
}
