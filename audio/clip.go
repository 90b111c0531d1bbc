package audio

import (
	"encoding/binary"
	"io"
	"math"
	"slices"
	"time"

	"lcr/assets"
	"lcr/internal/screen/cue"
	"lcr/internal/screen/music"
)

// frameSize is the bytes in the engine's unit of sound: a left and a right float32.
const frameSize = 8

// clip is a cue's sound.
type clip struct {
	sound *io.SectionReader
	// peaks has, for each peakStep of the clip, the loudest sample from there to the end.
	peaks []float64
}

const peakStep = 10 * time.Millisecond

func loadClip(name cue.Cue) (clip, error) {
	sound, err := assets.Sound(name)
	if err != nil {
		return clip{}, err
	}
	samples, err := assets.Samples(sound)
	if err != nil {
		return clip{}, err
	}
	const step = int(assets.SampleRate * peakStep / time.Second)
	c := clip{sound: sound, peaks: make([]float64, len(samples)/step+1)}
	var peak float64
	for i, sample := range slices.Backward(samples) {
		peak = max(peak, math.Abs(float64(sample))/math.MaxInt16)
		c.peaks[i/step] = peak
	}
	return c, nil
}

// peakAfter is the loudest that the clip still gets after playing for a time, even at its lowest pitch.
func (c clip) peakAfter(played time.Duration) float64 {
	return c.peaks[min(int((1-pitchSpread)*float64(played/peakStep)), len(c.peaks)-1)]
}

// sounds are all that can be played.
type sounds struct {
	clips map[cue.Cue]clip
	band  *music.Band
}

func loadSounds() (*sounds, error) {
	band, err := assets.Band()
	if err != nil {
		return nil, err
	}
	loaded := &sounds{clips: map[cue.Cue]clip{}, band: band}
	for _, name := range cue.All() {
		if loaded.clips[name], err = loadClip(name); err != nil {
			return nil, err
		}
	}
	return loaded, nil
}

// putFrame writes a frame in the engine's format.
func putFrame(to []byte, frame music.Frame) {
	binary.LittleEndian.PutUint32(to, math.Float32bits(frame[0]))
	binary.LittleEndian.PutUint32(to[frameSize/2:], math.Float32bits(frame[1]))
}

// stream pitches and pans a clip as the engine reads it, off the frame's path.
type stream struct {
	sound           *io.SectionReader
	position, pitch float64
	left, right     float32
	// pair has the two samples that the position lies between.
	pair [4]byte
}

func newStream(c clip, pitch, pan float64) *stream {
	// The far side keeps a share, as it does at a real table.
	const depth = 0.7
	pan = depth * min(max(pan, -1), 1)
	return &stream{sound: c.sound, pitch: pitch, left: float32(min(1, 1-pan)), right: float32(min(1, 1+pan))}
}

func (s *stream) Read(frames []byte) (int, error) {
	n := 0
	for ; n+frameSize <= len(frames); n += frameSize {
		i := int(s.position)
		if _, err := s.sound.ReadAt(s.pair[:], 2*int64(i)); err != nil {
			return n, err
		}
		here := float32(int16(binary.LittleEndian.Uint16(s.pair[:2])))
		next := float32(int16(binary.LittleEndian.Uint16(s.pair[2:])))
		sample := (here + (next-here)*float32(s.position-float64(i))) / math.MaxInt16
		putFrame(frames[n:], music.Frame{sample * s.left, sample * s.right})
		s.position += s.pitch
	}
	return n, nil
}

// Seek only ever goes to the start, which is all that a channel asks of it.
func (s *stream) Seek(int64, int) (int64, error) {
	s.position = 0
	return 0, nil
}
