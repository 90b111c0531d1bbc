// Package assets embeds the files the program needs. All of them are made by
// generators in this repository.
package assets

import (
	"embed"
	"encoding/binary"
	"io"

	"lcr/internal/screen/cue"
	"lcr/internal/screen/music"
)

//go:generate go run ./soundgen .

// SampleRate is that of every sound, in samples a second.
const SampleRate = 48000

//go:embed sounds instruments
var sounds embed.FS

// Sound opens a cue's samples, which are 16-bit, little-endian and mono.
// They are read where they are embedded, as a copy of every cue would take megabytes.
func Sound(c cue.Cue) (*io.SectionReader, error) { return open("sounds/" + string(c)) }

// open skips a WAV file's header. An embedded file needs no closing.
func open(name string) (*io.SectionReader, error) {
	const headerSize = 44
	file, err := sounds.Open(name + ".wav")
	if err != nil {
		return nil, err
	}
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	return io.NewSectionReader(file.(io.ReaderAt), headerSize, info.Size()-headerSize), nil
}

// Samples decodes all of a sound.
func Samples(sound *io.SectionReader) ([]int16, error) {
	samples := make([]int16, sound.Size()/2)
	return samples, binary.Read(io.NewSectionReader(sound, 0, sound.Size()), binary.LittleEndian, samples)
}

// Instrument decodes one of the music's sounds.
func Instrument(i music.Instrument) ([]int16, error) {
	sound, err := open("instruments/" + string(i))
	if err != nil {
		return nil, err
	}
	return Samples(sound)
}

// Band returns a band that has its instruments.
func Band() (*music.Band, error) {
	samples := map[music.Instrument][]int16{}
	for _, i := range music.Instruments() {
		var err error
		if samples[i], err = Instrument(i); err != nil {
			return nil, err
		}
	}
	return music.NewBand(samples, SampleRate), nil
}
