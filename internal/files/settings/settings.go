package settings

import (
	"maps"
	"slices"

	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/play/table"
	"lcr/internal/rules"
)

// Format is the version of settings.json that this program writes.
const Format = 1

// Settings are what the program remembers from one run to the next.
type Settings struct {
	General `json:"-"`
	// Party is the people at this screen, in any game. It has no chairs until they are first changed or played in.
	Party   party.Party `json:"party"`
	Evening Evening     `json:"evening,omitzero"`
	// Setups has the last set-up of each game, and is never nil. A set-up has
	// no players if those in the file could not be used.
	Setups map[rules.GameID]table.Setup `json:"setups"`
	Lotto  Lotto                        `json:"lotto"`
	// Online is stored under "lotto" too, where existing settings files have it.
	Online Online `json:"-"`
}

// Online is the player's name in any lobby, and the address of the host that they last joined.
type Online struct {
	Name    string `json:"name"`
	Address string `json:"address"`
}

// Lotto is what was last entered on Lotto's start screen. A zero value leaves the choice to that screen.
type Lotto struct {
	// Rules and Goal are those that were last picked for a party.
	Rules string `json:"rules,omitempty"`
	Goal  string `json:"goal,omitempty"`
	// Pace is the one that a party last had.
	Pace protocol.Pace `json:"pace,omitempty"`

	Way   string      `json:"way"`
	Bots  int         `json:"bots"`
	Level rules.Level `json:"level"`
	// Host has the fields of the hosting form, as typed.
	Host map[string]string `json:"host"`
}

// Default is the settings of a first run.
func Default() Settings {
	return Settings{General: defaultGeneral(), Setups: map[rules.GameID]table.Setup{}}
}

// Clone shares nothing with the original, so another goroutine can write it out.
func (s Settings) Clone() Settings {
	setups := make(map[rules.GameID]table.Setup, len(s.Setups))
	for game, setup := range s.Setups {
		setup.Players = slices.Clone(setup.Players)
		setup.Options.Grids = slices.Clone(setup.Options.Grids)
		setups[game] = setup
	}
	s.Evening.Renamed = slices.Clone(s.Evening.Renamed)
	s.Party, s.Setups, s.Lotto.Host = s.Party.Clone(), setups, maps.Clone(s.Lotto.Host)
	return s
}
