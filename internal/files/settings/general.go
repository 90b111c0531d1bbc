package settings

import (
	"strings"

	"lcr/internal/text/lang"
)

// General has the settings that belong to no game or party. List declares each of them.
type General struct {
	// Language is empty to follow the system.
	Language lang.Language
	// Volume and MusicVolume are from 0 to MaxVolume.
	Volume, MusicVolume      int
	Muted                    bool
	Voice                    Voice
	Speed                    Speed
	FullScreen               bool
	Width, Height            int
	ReducedMotion, LargeText bool
	Odds                     bool
	Theme                    Theme
	PublicLink               PublicLink
}

// Theme is a built-in theme's name, or a folder. Empty means the default.
type Theme string

// MaxVolume is the loudest volume.
const MaxVolume = 100

// List declares the general settings, in the order of their rows in Settings.
// Reading, writing, the flags and the rows all follow from it.
func (g *General) List() []Setting {
	const minSide, maxSide = 200, 16384 // A side of the window outside these bounds is a slip on any screen.
	return []Setting{
		{
			Key: "language", Value: word(&g.Language, "", parseLanguage),
			Flag: Flag{Name: "lang", Commands: Speaking, Usage: "speak `LANGUAGE`", Words: spelled(lang.All())},
			Row:  Row{Label: "Language"},
		},
		{
			Key: "volume", Value: number(&g.Volume, MaxVolume, 0, MaxVolume),
			Row: Row{ID: "volume", Label: "Sounds"},
		},
		{
			Key: "musicVolume", Value: number(&g.MusicVolume, 60, 0, MaxVolume),
			Row: Row{ID: "music-volume", Label: "Music"},
		},
		{
			Key: "muted", Value: onOff(&g.Muted),
			Flag: Flag{Name: "mute", Commands: Showing, Usage: "start without sound"},
		},
		{Key: "voice", Value: word(&g.Voice, VoiceNumbers, parseVoice), Row: Row{Label: "Voice"}},
		{
			Key: "speed", Value: word(&g.Speed, Normal, parseSpeed),
			Flag: Flag{Name: "speed", Commands: Showing, Usage: "`SPEED` of the animations", Words: spelled(Speeds())},
			Row:  Row{Label: "Speed"},
		},
		{
			Key: "fullScreen", Value: onOff(&g.FullScreen),
			Row: Row{ID: "full-screen", Label: "Full screen", About: "F11 at any time"},
		},
		{Key: "width", Value: number(&g.Width, 1280, minSide, maxSide)},
		{Key: "height", Value: number(&g.Height, 720, minSide, maxSide)},
		{
			Key: "reducedMotion", Value: onOff(&g.ReducedMotion),
			Row: Row{ID: "reduced-motion", Label: "Reduced motion", About: "Nothing tumbles, flies or falls"},
		},
		{
			Key: "largeText", Value: onOff(&g.LargeText),
			Row: Row{ID: "large-text", Label: "Large text", About: "As large as its place allows"},
		},
		{Key: "odds", Value: onOff(&g.Odds)},
		{
			Key: "theme", Value: word(&g.Theme, "", parseTheme),
			Flag: Flag{
				Name: "theme", Commands: Playing, Usage: "draw Lotto in `THEME`",
				Words: []string{"numbers", "symbols"}, OrElse: "the path of a folder",
			},
			Row: Row{Label: "Lotto theme"},
		},
		{
			Key: "publicLink", Value: word(&g.PublicLink, "", ParsePublicLink),
			Flag: Flag{
				Name: "public-url", Commands: Playing, Usage: "the `URL` of your own tunnel or proxy",
				OrElse: "a link such as https://games.example.org",
			},
		},
	}
}

func defaultGeneral() (g General) {
	for _, setting := range g.List() {
		setting.reset()
	}
	return g
}

func parseLanguage(text string) (lang.Language, bool) {
	for _, l := range append(lang.All(), lang.Stretched, "") {
		if strings.EqualFold(strings.TrimSpace(text), string(l)) {
			return l, true
		}
	}
	return "", false
}

func parseTheme(text string) (Theme, bool) { return Theme(text), true }

func spelled[T ~string](values []T) (words []string) {
	for _, value := range values {
		words = append(words, string(value))
	}
	return words
}
