package audio

import (
	"io"
	"time"

	"github.com/hajimehoshi/ebiten/v2/audio"

	"lcr/assets"
	"lcr/internal/screen/cue"
	"lcr/internal/screen/music"
)

const (
	// musicBuffer outlasts a busy moment, and is still short enough for the music to follow the game.
	musicBuffer = 200 * time.Millisecond
	// sampleTime is how long music plays after its volume was changed, so that the change can be heard.
	sampleTime = 3 * time.Second
)

// musicChannel is the engine player that the band plays through.
type musicChannel struct {
	player      *audio.Player
	asked       cue.Music
	volume      float64
	sampleUntil time.Time
}

// Music asks for music. A scene asks in every frame, and the music fades out when none does.
func (p *Player) Music(asked cue.Music) { p.music.asked = asked }

// SetMusicVolume sets the music's volume, from 0 to 1, as a share of that of SetVolume.
func (p *Player) SetMusicVolume(volume float64) {
	volume = min(max(volume, 0), 1)
	if volume != p.music.volume && p.context != nil {
		p.music.sampleUntil = time.Now().Add(sampleTime)
	}
	p.music.volume = volume
}

// musicDue is what the band should play.
func (p *Player) musicDue(now time.Time) cue.Music {
	switch {
	case p.volume*p.music.volume == 0 || p.mix.sounding(cue.Victory):
		return cue.NoMusic
	case now.Before(p.music.sampleUntil):
		return max(p.music.asked, cue.Calm)
	case p.paused:
		return cue.NoMusic
	}
	return p.music.asked
}

func (p *Player) updateMusic(now time.Time) {
	if p.context == nil {
		return
	}
	m := &p.music
	if m.player == nil {
		player, err := p.context.NewPlayerF32(&bandStream{band: p.sounds.band})
		if err != nil {
			return
		}
		m.player = player
		m.player.SetBufferSize(musicBuffer)
	}
	due := p.musicDue(now)
	p.sounds.band.Ask(due)
	m.player.SetVolume(p.duckedVolume() * m.volume)
	if due != cue.NoMusic && !m.player.IsPlaying() {
		_ = m.player.Rewind() // It only fails if Seek does.
		m.player.Play()
	}
}

// bandStream ends when its band has faded out, and so costs nothing until it is played again.
type bandStream struct {
	band *music.Band
	// frames are few, or the engine would read a whole musicBuffer further ahead.
	frames [assets.SampleRate / 50]music.Frame
}

func (s *bandStream) Read(to []byte) (int, error) {
	frames := s.frames[:min(len(s.frames), len(to)/frameSize)]
	if !s.band.Play(frames) {
		return 0, io.EOF
	}
	for i, frame := range frames {
		putFrame(to[i*frameSize:], frame)
	}
	return len(frames) * frameSize, nil
}

// Seek lets the engine read on after the end. The band keeps its own place.
func (*bandStream) Seek(int64, int) (int64, error) { return 0, nil }
