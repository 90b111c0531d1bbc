package audio

import (
	"io"
	"time"

	"github.com/ebitengine/oto/v3"

	"lcr/assets"
)

// channel is a device's player that is used for one cue after another. One left
// to the collector keeps its buffer for several cycles, and the heap then grows
// with every game.
type channel struct {
	*oto.Player
	stream *stream
	free   bool
}

// Release stops the channel, and leaves it for the next cue.
func (c *channel) Release() {
	c.PauseAndStopReading()
	c.free = true
}

// Position is how much of the cue the device has taken.
func (c *channel) Position() time.Duration {
	read, waiting := c.stream.read.Load(), int64(c.BufferedSize())
	if waiting == 0 { // What was read may not have reached the buffer yet.
		return 0
	}
	return time.Duration(max(0, read-waiting)/frameSize) * time.Second / assets.SampleRate
}

// freeChannel is a channel that is ready for its stream to be loaded.
func (p *Player) freeChannel() *channel {
	for _, c := range p.channels {
		if c.free {
			c.free = false
			rewind(c.Player)
			return c
		}
	}
	s := new(stream)
	p.channels = append(p.channels, &channel{Player: p.context.NewPlayer(s), stream: s})
	return p.channels[len(p.channels)-1]
}

// rewind drops what is left in a player's buffer, and lets it read again after an end.
func rewind(player *oto.Player) {
	_, _ = player.Seek(0, io.SeekStart) // It only fails if our streams' Seek does.
}
