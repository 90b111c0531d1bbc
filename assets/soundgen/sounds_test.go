package main

import (
	"bytes"
	"encoding/binary"
	"math"
	"os"
	"testing"

	"lcr/assets"
	"lcr/internal/cue"
)

func decode(file []byte) []float64 {
	var samples []float64
	for b := file[wavHeaderSize:]; len(b) > 0; b = b[2:] {
		samples = append(samples, float64(int16(binary.LittleEndian.Uint16(b)))/math.MaxInt16)
	}
	return samples
}

func eachSound(t *testing.T, test func(t *testing.T, c cue.Cue, file []byte)) {
	for _, c := range cue.All() {
		t.Run(string(c), func(t *testing.T) {
			file, err := assets.Sound(c)
			if err != nil {
				t.Fatal(err)
			}
			test(t, c, file)
		})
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
	eachSound(t, func(t *testing.T, c cue.Cue, file []byte) {
		fresh := encodeWAV(recipes()[c].render())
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
	eachSound(t, func(t *testing.T, _ cue.Cue, file []byte) {
		samples := decode(file)
		if p := peak(samples); p < 0.05 || p > 0.5 {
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
