package main

import (
	"math"
	"math/cmplx"
	"slices"
	"testing"

	"lcr/internal/night/cast"
	"lcr/internal/screen/cue"
)

const semitones = 72

// spectrum is the power of each semitone from c3 up, under a Hann window.
func spectrum(samples []float64) (powers [semitones]float64) {
	windowed := make([]float64, len(samples))
	for i, s := range samples {
		windowed[i] = s * ease(2*float64(min(i, len(samples)-i))/float64(len(samples)))
	}
	for n := range powers {
		turn, angle := cmplx.Rect(1, 2*math.Pi*c3*math.Exp2(float64(n)/12)/rate), complex(1, 0)
		var sum complex128
		for _, s := range windowed {
			sum, angle = sum+angle*complex(s, 0), angle*turn
		}
		powers[n] = real(sum * cmplx.Conj(sum))
	}
	return powers
}

func TestTunefulCuesAreInTheMusicsKey(t *testing.T) {
	const blackKeys = ".x.x..x.x.x."
	for _, c := range []cue.Cue{cue.Victory, cue.Crown, cue.BackIn, cue.Line, cue.Take} {
		var all, outside float64
		for piece := range slices.Chunk(recipes()[c].render(), int(rate/4)) {
			for n, power := range spectrum(piece) {
				all += power
				if blackKeys[n%12] == 'x' {
					outside += power
				}
			}
		}
		t.Logf("%s: %.1f%% is on the black keys", c, 100*outside/all)
		if outside > 0.05*all {
			t.Errorf("%s leaves C major", c)
		}
	}
}

// picture is a coarse spectrogram of a chirp, of length 1: thirds of an octave by 20 ms.
func picture(samples []float64) []float64 {
	const bands, columns, width = semitones / 4, 40, int(rate / 50)
	cells := make([]float64, bands*columns)
	var total float64
	for column, piece := range slices.Collect(slices.Chunk(samples, width)) {
		for n, power := range spectrum(piece) {
			cells[column*bands+n/4] += power
			total += power
		}
	}
	for i := range cells {
		cells[i] = math.Sqrt(cells[i] / total)
	}
	return cells
}

func TestNoTwoChirpsAreAlike(t *testing.T) {
	var pictures [][]float64
	var most float64
	for _, who := range cast.All() {
		mine := picture(recipes()[cue.Chirp(who)].render())
		for other, theirs := range pictures {
			var likeness float64
			for i := range mine {
				likeness += mine[i] * theirs[i]
			}
			if likeness > 0.8 {
				t.Errorf("%s and %s are %.2f alike", who, cast.Nth(other), likeness)
			}
			most = max(most, likeness)
		}
		pictures = append(pictures, mine)
	}
	t.Logf("the nearest two are %.2f alike", most)
}
