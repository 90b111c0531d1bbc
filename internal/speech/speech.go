// Package speech has the system turn sentences into sound, and keeps the voice from falling behind.
package speech

import (
	"context"
	"encoding/binary"
	"errors"
	"math"
	"strings"
	"unicode"

	"lcr/internal/text/lang"
)

// Line is something to say.
type Line struct {
	Text     string
	Language lang.Language
}

// Sound is a spoken line.
type Sound struct {
	// Samples are 16-bit, little-endian and mono.
	Samples []byte
	// Rate is the samples in a second.
	Rate int
}

// Engine makes the sound of a line. It may block until its context ends.
type Engine func(ctx context.Context, line Line) (Sound, error)

// Peak is the share of full scale that every line of System reaches.
const Peak = 0.6

// System is the engine of the operating system.
func System(ctx context.Context, line Line) (Sound, error) {
	sound, err := synthesize(ctx, plain(line.Text), line.Language.Tag())
	if err != nil {
		return Sound{}, err
	}
	return sound.levelled()
}

// plain keeps only words and their punctuation, as each system has a markup that a name could spell.
func plain(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Letter, unicode.Mark, unicode.Number) || strings.ContainsRune(".,:!?'’-。，：！？、", r) {
			return r
		}
		return ' '
	}, text)
}

// levelled is the sound without the silence at its ends, and as loud as Peak.
func (s Sound) levelled() (Sound, error) {
	const silence = 16
	sample := func(at int) float64 { return float64(int16(binary.LittleEndian.Uint16(s.Samples[at:]))) }
	first, end, peak := 0, 0, 0.0
	for at := 0; at+1 < len(s.Samples); at += 2 {
		if level := math.Abs(sample(at)); level > silence {
			if peak == 0 {
				first = at
			}
			end, peak = at+2, max(peak, level)
		}
	}
	if peak == 0 {
		return Sound{}, errors.New("the voice made no sound")
	}
	samples := make([]byte, 0, end-first)
	for at := first; at < end; at += 2 {
		samples = binary.LittleEndian.AppendUint16(samples, uint16(int16(sample(at)/peak*Peak*math.MaxInt16)))
	}
	return Sound{samples, s.Rate}, nil
}
