// Package audio plays named cues, music and speech, or stays silent where there is no sound device.
package audio

import (
	"math/rand/v2"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2/audio"

	"lcr/assets"
	"lcr/internal/platform"
	"lcr/internal/screen/cue"
)

// pitchSpread is how far an impact's pitch may stray: about a semitone.
const pitchSpread = 0.06

// Player plays cues. Its methods belong to the game loop's goroutine.
type Player struct {
	// probed delivers the sounds once, or nil if they cannot be played.
	probed   chan *sounds
	sounds   *sounds
	context  *audio.Context
	channels []*channel
	mix      mix
	music    musicChannel
	// line is the speech that is sounding, or nil.
	line   output
	volume float64
	paused bool
	silent bool
}

// New returns a player at full volume. Its first Update looks for a sound
// device in the background, and cues played before one is found are dropped.
func New() *Player { return &Player{volume: 1} }

func probe(probed chan<- *sounds) {
	defer close(probed)
	if !platform.SoundWorks() {
		return
	}
	if loaded, err := loadSounds(); err == nil {
		probed <- loaded
	}
}

// Update must be called at every tick.
func (p *Player) Update() {
	if p.probed == nil {
		p.probed = make(chan *sounds, 1)
		go probe(p.probed)
	}
	if p.sounds == nil && !p.silent {
		select {
		case p.sounds = <-p.probed:
			p.silent = p.sounds == nil
		default:
		}
	}
	p.open()
	if p.line != nil && !p.line.IsPlaying() {
		p.Hush()
	}
	p.mix.tick()
	p.updateMusic(time.Now())
}

// open leaves the device alone until it is needed: an open device costs CPU,
// and the engine ends the game if it goes away.
func (p *Player) open() {
	if p.context == nil && p.sounds != nil && p.volume > 0 {
		p.context = audio.NewContext(assets.SampleRate)
	}
}

// DeviceLost reports whether the engine ended the game because the sound device
// stopped working. The engine marks such an error only by its text.
func DeviceLost(err error) bool {
	return err != nil && strings.Contains(err.Error(), "audio: audio error: ")
}

// Play starts a cue, panned from -1 (left) to 1 (right). The same cue asked for
// twice in one tick sounds once.
func (p *Player) Play(c cue.Cue, pan float64) {
	p.open()
	if p.context == nil {
		return
	}
	clip, known := p.sounds.clips[c]
	if !known || p.volume == 0 || p.mix.justStarted(c) {
		return
	}
	pitch := 1.0
	if c.Impact() {
		pitch += pitchSpread * (2*rand.Float64() - 1)
	}
	out, err := p.channelFor(newStream(clip, pitch, pan))
	if err != nil {
		return // A cue that cannot start is not worth stopping a game for.
	}
	out.SetVolume(p.duckedVolume())
	p.mix.start(voice{output: out, cue: c, clip: clip})
}

// SetVolume sets the volume, from 0 to 1. Zero mutes, and ends what is sounding.
func (p *Player) SetVolume(volume float64) {
	p.volume = min(max(volume, 0), 1)
	if p.volume == 0 {
		p.Stop()
	}
	p.applyVolume()
}

// SetPaused freezes the cues that are sounding, or lets them go on. Cues played
// during the pause, such as its menu's buttons, still sound.
func (p *Player) SetPaused(paused bool) {
	if paused == p.paused {
		return
	}
	p.paused = paused
	if paused {
		p.Hush()
		p.mix.pause()
	} else {
		p.mix.resume()
	}
}

// Stop drops every cue, sounding or paused, and any speech.
func (p *Player) Stop() {
	p.Hush()
	p.mix.stop()
}

// Silent reports whether the search for a sound device has failed.
func (p *Player) Silent() bool { return p.silent }
