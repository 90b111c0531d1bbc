package settings

import (
	"slices"
	"strings"

	"lcr/internal/text/lang"
)

// Voice is how much the window says aloud.
type Voice string

// What the voice says.
const (
	VoiceOff Voice = "off"
	// VoiceNumbers calls Lotto's pieces.
	VoiceNumbers Voice = "numbers"
	// VoiceEverything also says whose turn it is, the roll, and who won.
	VoiceEverything Voice = "everything"
)

// Voices lists the choices, the quietest first.
func Voices() []Voice { return []Voice{VoiceOff, VoiceNumbers, VoiceEverything} }

// Title is the choice's name on a button.
func (v Voice) Title() lang.Text {
	return map[Voice]lang.Text{VoiceOff: "Off", VoiceNumbers: "Numbers", VoiceEverything: "Everything"}[v]
}

func parseVoice(text string) (voice Voice, ok bool) {
	voice = Voice(strings.ToLower(strings.TrimSpace(text)))
	return voice, slices.Contains(Voices(), voice)
}
