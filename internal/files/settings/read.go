package settings

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/play/games"
	"lcr/internal/play/record"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/rules/lotto"
	"lcr/internal/text/lenient"
	"lcr/internal/text/names"
)

// MaxSize is the size of the largest settings file, in bytes.
const MaxSize = 1 << 20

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
	read(file.at("format"), &format, between(1, math.MaxInt32))
	if format > Format {
		return s, nil, fmt.Errorf("format %d is %w", format, record.ErrNewer)
	}
	for _, setting := range s.List() {
		setting.read(file.at(setting.Key))
	}
	setups := file.at("setups").section()
	var played []table.Setup
	for _, game := range games.All() {
		setup := setups.at(string(game.ID)).section()
		if setup.object != nil {
			s.Setups[game.ID] = readSetup(setup, game)
			played = append(played, s.Setups[game.ID])
		}
	}
	s.Party = readParty(file.at("party").section())
	if len(s.Party.Chairs) == 0 { // A file with no party has only each game's players.
		s.Party = party.Of(played...).Remember(s.Party.Remembered...)
	}
	s.Evening = readEvening(file.at("evening").section())
	lottoSection := file.at("lotto").section()
	s.Online = readOnline(lottoSection)
	s.Lotto = readLotto(lottoSection)
	return s, reset, nil
}

func parse(data []byte) (lenient.Object, error) {
	if len(data) > MaxSize {
		return nil, errors.New("too large: settings are at most 1 MiB")
	}
	return lenient.Parse(data)
}

func readSetup(given section, game rules.Game) table.Setup {
	players := readPlayers(given.at("players"), game)
	typed := given.at("options").section()
	options, refused := game.ReadOptions(rules.OptionsIn(typed.object))
	for _, wrong := range refused {
		typed.at(string(wrong.Key)).refuse()
	}
	setup := table.Setup{Game: game.ID, Players: players, Options: options}
	read(given.at("firstChair"), &setup.FirstChair, between(0, game.MaxPlayers-1))
	return setup
}

func readPlayers(given field, game rules.Game) []table.Player {
	if given.value.Missing() {
		return nil
	}
	items, err := given.value.List(given.path)
	if err != nil || len(items) < game.MinPlayers || len(items) > game.MaxPlayers {
		given.refuse()
		return nil
	}
	players := make([]table.Player, len(items))
	for i, item := range items {
		player := given.child(strconv.Itoa(i+1), item).section()
		read(player.at("name"), &players[i].Name, fromText(parseName))
		read(player.at("bot"), &players[i].Bot, fromText(record.ParseLevel))
		read(player.at("character"), &players[i].Character, fromText(parseCharacter))
		read(player.at("person"), &players[i].Person, fromText(record.ParsePersonID))
	}
	return players
}

func parseName(text string) (string, bool) {
	name := names.Clean(text)
	return name, names.Length(name) <= names.Max
}

func readOnline(given section) (o Online) {
	read(given.at("name"), &o.Name, fromText(parseName))
	read(given.at("address"), &o.Address, lenient.Value.Text)
	return o
}

func parsePace(text string) (protocol.Pace, bool) {
	pace := protocol.Pace(strings.ToLower(strings.TrimSpace(text)))
	return pace, pace == "" || pace == protocol.ByPress || pace.Timed()
}

func readLotto(given section) (l Lotto) {
	read(given.at("rules"), &l.Rules, lenient.Value.Word)
	read(given.at("goal"), &l.Goal, lenient.Value.Word)
	read(given.at("pace"), &l.Pace, fromText(parsePace))
	read(given.at("way"), &l.Way, lenient.Value.Word)
	read(given.at("bots"), &l.Bots, between(0, lotto.Game().MaxPlayers-1))
	read(given.at("level"), &l.Level, fromText(record.ParseLevel))
	host := given.at("host").section()
	for _, key := range slices.Sorted(maps.Keys(host.object)) {
		var text string
		// The key is not put in the path, which goes into a notice.
		read(field{host.path, host.object[key], host.bad}, &text, lenient.Value.Text)
		if text != "" {
			if l.Host == nil {
				l.Host = map[string]string{}
			}
			l.Host[key] = text
		}
	}
	return l
}
