package audio

import (
	"bytes"
	"io"

	"lcr/assets"
	"lcr/internal/speech"
)

// Audible reports whether a sound would be heard now.
func (p *Player) Audible() bool { return p.context != nil && p.volume > 0 }

// Speak plays a spoken line, in the place of any other. The music and the cues duck under it.
func (p *Player) Speak(sound speech.Sound) {
	p.Hush()
	if !p.Audible() {
		return
	}
	samples := io.NewSectionReader(bytes.NewReader(sound.Samples), 0, int64(len(sound.Samples)))
	out, err := p.channelFor(newStream(clip{sound: samples}, float64(sound.Rate)/assets.SampleRate, 0))
	if err != nil {
		return // The screen shows all that is said.
	}
	p.line = out
	p.applyVolume()
	out.Play()
}

// Speaking reports whether a line is sounding.
func (p *Player) Speaking() bool { return p.line != nil }

// Hush ends the line that is sounding.
func (p *Player) Hush() {
	if p.line == nil {
		return
	}
	p.line.SetVolume(0) // The engine ramps that, where a cut would click.
	p.mix.unheard = append(p.mix.unheard, voice{output: p.line})
	p.line = nil
	p.applyVolume()
}

// duckedVolume is that of all but speech. It leaves a line the room that it needs, so nothing clips.
func (p *Player) duckedVolume() float64 {
	if p.line == nil {
		return p.volume
	}
	return p.volume * (1 - speech.Peak)
}

func (p *Player) applyVolume() {
	p.mix.setVolume(p.duckedVolume())
	if p.music.player != nil {
		p.music.player.SetVolume(p.duckedVolume() * p.music.volume)
	}
	if p.line != nil {
		p.line.SetVolume(p.volume)
	}
}
