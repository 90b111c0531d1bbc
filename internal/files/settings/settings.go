package settings

import (
	"maps"
	"slices"

	"lcr/internal/night/party"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// Format is the version of settings.json that this program writes.
const Format = 1

const (
	maxVolume, defaultMusicVolume = 100, 60
	// A side of the window outside these bounds is a slip on any screen.
	minSide, maxSide = 200, 16384
)

// Settings are what the program remembers from one run to the next.
type Settings struct {
	// Volume and MusicVolume are from 0 to 100.
	Volume        int   `json:"volume"`
	MusicVolume   int   `json:"musicVolume"`
	Muted         bool  `json:"muted"`
	Speed         Speed `json:"speed"`
	FullScreen    bool  `json:"fullScreen"`
	Width         int   `json:"width"`
	Height        int   `json:"height"`
	ReducedMotion bool  `json:"reducedMotion"`
	LargeText     bool  `json:"largeText"`
	Odds          bool  `json:"odds"`
	// Language is empty to follow the system.
	Language lang.Language `json:"language"`
	// Theme is a built-in theme's name, or a folder. Empty means the default.
	Theme string `json:"theme"`
	// Party is the people at this screen, in any game. It has no chairs until they are first changed or played in.
	Party   party.Party `json:"party"`
	Evening Evening     `json:"evening,omitzero"`
	// Setups has the last set-up of each game, and is never nil. A set-up has
	// no players if those in the file could not be used.
	Setups map[rules.GameID]table.Setup `json:"setups"`
	Lotto  Lotto                        `json:"lotto"`
	// Online is stored under "lotto" too, where the first release looks for it.
	Online Online `json:"-"`
}

// Online is the player's name in any lobby, and the address of the host that they last joined.
type Online struct {
	Name    string `json:"name"`
	Address string `json:"address"`
}

// Lotto is what was last entered on Lotto's start screen. A zero value leaves the choice to that screen.
type Lotto struct {
	Way   string      `json:"way"`
	Bots  int         `json:"bots"`
	Level rules.Level `json:"level"`
	// Host has the fields of the hosting form, as typed.
	Host map[string]string `json:"host"`
}

// Default is the settings of a first run.
func Default() Settings {
	return Settings{
		Volume: maxVolume, MusicVolume: defaultMusicVolume, Speed: Normal, Width: 1280, Height: 720,
		Setups: map[rules.GameID]table.Setup{},
	}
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
