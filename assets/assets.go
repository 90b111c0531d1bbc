// Package assets embeds the files the program needs. All of them are made by
// generators in this repository.
package assets

import (
	"embed"
	"encoding/binary"

	"lcr/internal/screen/cue"
	"lcr/internal/screen/music"
)

//go:generate go run ./soundgen .

// SampleRate is that of every sound, in samples a second.
const SampleRate = 48000

//go:embed sounds instruments
var sounds embed.FS

// Sound returns a cue as a 16-bit mono WAV file.
func Sound(c cue.Cue) ([]byte, error) {
	return sounds.ReadFile("sounds/" + string(c) + ".wav")
}

// Instrument returns one of the music's samples as a 16-bit mono WAV file.
func Instrument(i music.Instrument) ([]byte, error) {
	return sounds.ReadFile("instruments/" + string(i) + ".wav")
}

// Samples decodes a file that Sound or Instrument returned.
func Samples(file []byte) []int16 {
	const headerSize = 44
	samples := make([]int16, (len(file)-headerSize)/2)
	for i := range samples {
		samples[i] = int16(binary.LittleEndian.Uint16(file[headerSize+2*i:]))
	}
	return samples
}

// Band returns a band that has its instruments.
func Band() (*music.Band, error) {
	samples := map[music.Instrument][]int16{}
	for _, i := range music.Instruments() {
		file, err := Instrument(i)
		if err != nil {
			return nil, err
		}
		samples[i] = Samples(file)
	}
	return music.NewBand(samples, SampleRate), nil
}
