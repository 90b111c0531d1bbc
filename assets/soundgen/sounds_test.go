package main

import (
	"bytes"
	"encoding/binary"
	"math"
	"os"
	"testing"

	"lcr/internal/night/cast"
	"lcr/internal/screen/cue"
	"lcr/internal/screen/music"
)

func decode(file []byte) []float64 {
	var samples []float64
	for i := wavHeaderSize; i < len(file); i += 2 {
		samples = append(samples, float64(int16(binary.LittleEndian.Uint16(file[i:])))/math.MaxInt16)
	}
	return samples
}

// eachSound tests every cue and instrument, as it is embedded.
func eachSound(t *testing.T, test func(t *testing.T, r recipe, file []byte)) {
	run := func(name string, r recipe, file []byte, err error) {
		t.Run(name, func(t *testing.T) {
			if err != nil {
				t.Fatal(err)
			}
			test(t, r, file)
		})
	}
	for _, c := range cue.All() {
		file, err := os.ReadFile("../sounds/" + string(c) + ".wav")
		run(string(c), recipes()[c], file, err)
	}
	for _, i := range music.Instruments() {
		file, err := os.ReadFile("../instruments/" + string(i) + ".wav")
		run(string(i), band()[i], file, err)
	}
}

func peak(samples []float64) float64 {
	var loudest float64
	for _, s := range samples {
		loudest = max(loudest, math.Abs(s))
	}
	return loudest
}

func TestFilesMatchTheGenerator(t *testing.T) {
	files, err := os.ReadDir("../sounds")
	if err != nil || len(files) != len(cue.All()) || len(recipes()) != len(cue.All()) {
		t.Fatalf("%d files and %d recipes for %d cues (%v)", len(files), len(recipes()), len(cue.All()), err)
	}
	if files, err := os.ReadDir("../instruments"); err != nil || len(files) != len(music.Instruments()) {
		t.Fatalf("%d files for %d instruments (%v)", len(files), len(music.Instruments()), err)
	}
	eachSound(t, func(t *testing.T, r recipe, file []byte) {
		fresh := encodeWAV(r.render())
		if len(fresh) != len(file) || !bytes.Equal(fresh[:wavHeaderSize], file[:wavHeaderSize]) {
			t.Fatal("the length or header differs: run go generate ./assets")
		}
		want := decode(fresh)
		for i, got := range decode(file) {
			// Processors round floating point differently, by at most one step here.
			if math.Abs(got-want[i]) > 1.5/math.MaxInt16 {
				t.Fatalf("sample %d differs: run go generate ./assets", i)
			}
		}
	})
}

func TestNothingClipsOrClicks(t *testing.T) {
	eachSound(t, func(t *testing.T, _ recipe, file []byte) {
		samples := decode(file)
		if p := peak(samples); p < 0.05 || p > 0.501 {
			t.Errorf("peak %.2f: want it audible, with room for another cue", p)
		}
		if start, end := peak(samples[:3]), peak(samples[len(samples)-48:]); start > 0.002 || end > 0.0002 {
			t.Errorf("starts at %.4f and ends at %.4f, not in silence", start, end)
		}
		var sum, step float64
		for i, s := range samples[1:] {
			sum += s
			step = max(step, math.Abs(s-samples[i]))
		}
		if offset := sum / float64(len(samples)); math.Abs(offset) > 0.001 {
			t.Errorf("offset from zero by %.4f", offset)
		}
		if step > 0.6*peak(samples) {
			t.Errorf("jumps by %.2f between two samples", step)
		}
	})
}

func TestChirpsAreAboutAsLoudAsEachOther(t *testing.T) {
	for _, who := range cast.All() {
		if got := 20 * math.Log10(loudness(recipes()[cue.Chirp(who)].render())); got < -28 || got > -25 {
			t.Errorf("%s chirps at %.1f dB", who, got)
		}
	}
}
