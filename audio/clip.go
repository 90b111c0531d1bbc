package audio

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2/audio/wav"

	"lcr/assets"
	"lcr/internal/cue"
)

// frameSize is the bytes in the engine's unit of sound: a left and a right float32.
const frameSize = 8

// clip is a decoded cue, in mono.
type clip struct {
	samples []float32
	peak    float64
}

func (c clip) length() time.Duration {
	return time.Duration(len(c.samples)) * time.Second / assets.SampleRate
}

func loadClips() (map[cue.Cue]clip, error) {
	clips := map[cue.Cue]clip{}
	for _, name := range cue.All() {
		c, err := loadClip(name)
		if err != nil {
			return nil, fmt.Errorf("sound %s: %w", name, err)
		}
		clips[name] = c
	}
	return clips, nil
}

func loadClip(name cue.Cue) (clip, error) {
	file, err := assets.Sound(name)
	if err != nil {
		return clip{}, err
	}
	decoded, err := wav.DecodeF32(bytes.NewReader(file))
	if err != nil {
		return clip{}, err
	}
	frames := make([]byte, decoded.Length())
	if _, err := io.ReadFull(decoded, frames); err != nil {
		return clip{}, err
	}
	c := clip{samples: make([]float32, len(frames)/frameSize)}
	for i := range c.samples {
		c.samples[i] = math.Float32frombits(binary.LittleEndian.Uint32(frames[i*frameSize:]))
		c.peak = max(c.peak, math.Abs(float64(c.samples[i])))
	}
	return c, nil
}

// stream pitches and pans a clip as the engine reads it, off the frame's path.
type stream struct {
	samples         []float32
	position, pitch float64
	left, right     float32
}

func newStream(c clip, pitch, pan float64) *stream {
	// The far side keeps a share, as it does at a real table.
	const depth = 0.7
	pan = depth * min(max(pan, -1), 1)
	return &stream{samples: c.samples, pitch: pitch, left: float32(min(1, 1-pan)), right: float32(min(1, 1+pan))}
}

func (s *stream) Read(frames []byte) (int, error) {
	n := 0
	for ; n+frameSize <= len(frames); n += frameSize {
		i := int(s.position)
		if i+1 >= len(s.samples) {
			return n, io.EOF
		}
		sample := s.samples[i] + (s.samples[i+1]-s.samples[i])*float32(s.position-float64(i))
		binary.LittleEndian.PutUint32(frames[n:], math.Float32bits(sample*s.left))
		binary.LittleEndian.PutUint32(frames[n+frameSize/2:], math.Float32bits(sample*s.right))
		s.position += s.pitch
	}
	return n, nil
}

// Seek only ever goes to the start, which is all that a channel asks of it.
func (s *stream) Seek(int64, int) (int64, error) {
	s.position = 0
	return 0, nil
}
