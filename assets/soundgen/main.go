// Command soundgen writes every cue and instrument as a WAV file, under the assets folder.
package main

import (
	"encoding/binary"
	"log"
	"math"
	"os"
	"path/filepath"

	"lcr/assets"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: soundgen FOLDER")
	}
	folder := os.Args[1]
	for name, recipe := range recipes() {
		recipe.write(filepath.Join(folder, "sounds", string(name)))
	}
	for name, recipe := range band() {
		recipe.write(filepath.Join(folder, "instruments", string(name)))
	}
}

func (r recipe) write(path string) {
	if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
		log.Fatal(err)
	}
	if err := os.WriteFile(path+".wav", encodeWAV(r.render()), 0o644); err != nil {
		log.Fatal(err)
	}
}

const wavHeaderSize = 44

// encodeWAV writes 16-bit mono PCM.
func encodeWAV(samples []float64) []byte {
	const pcm, channels, sampleSize = 1, 1, 2
	le := binary.LittleEndian
	size := uint32(len(samples) * sampleSize)
	file := le.AppendUint32([]byte("RIFF"), wavHeaderSize-8+size)
	file = le.AppendUint32(append(file, "WAVEfmt "...), 16)
	file = le.AppendUint16(file, pcm)
	file = le.AppendUint16(file, channels)
	file = le.AppendUint32(file, assets.SampleRate)
	file = le.AppendUint32(file, assets.SampleRate*sampleSize)
	file = le.AppendUint16(file, sampleSize)
	file = le.AppendUint16(file, 8*sampleSize)
	file = le.AppendUint32(append(file, "data"...), size)
	for _, s := range samples {
		file = le.AppendUint16(file, uint16(int16(math.Round(s*math.MaxInt16))))
	}
	return file
}
