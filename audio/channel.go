package audio

import "github.com/hajimehoshi/ebiten/v2/audio"

// channel is an engine player that is used for one cue after another. One left
// to the collector keeps its buffer for several cycles, and the heap then grows
// with every game.
type channel struct {
	*audio.Player
	stream *stream
	free   bool
}

// Release stops the channel, and leaves it for the next cue.
func (c *channel) Release() {
	c.PauseAndStopReading()
	c.free = true
}

// channelFor is a channel that is ready to play a stream.
func (p *Player) channelFor(s *stream) (*channel, error) {
	for _, c := range p.channels {
		if c.free {
			*c.stream, c.free = *s, false
			return c, c.Rewind() // This drops what the last cue left in the buffer.
		}
	}
	player, err := p.context.NewPlayerF32(s)
	if err != nil {
		return nil, err
	}
	p.channels = append(p.channels, &channel{Player: player, stream: s})
	return p.channels[len(p.channels)-1], nil
}
