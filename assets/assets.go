// Package assets embeds the files the program needs. All of them are made by
// generators in this repository.
package assets

import (
	"embed"

	"lcr/internal/cue"
)

//go:generate go run ./soundgen sounds

// SampleRate is that of every sound, in samples a second.
const SampleRate = 48000

//go:embed sounds
var sounds embed.FS

// Sound returns a cue as a 16-bit mono WAV file.
func Sound(c cue.Cue) ([]byte, error) {
	return sounds.ReadFile("sounds/" + string(c) + ".wav")
}
