package stage

import (
	"runtime"

	"lcr/internal/files/settings"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/speech"
	"lcr/internal/text/lang"
)

// voiceButtons choose how much is said aloud. A choice is answered with a sample.
func (s *Stage) voiceButtons(r geom.Rect) {
	voices := settings.Voices()
	for i, voice := range voices {
		spot := ui.Spot{ID: ui.ID("voice-" + voice), Label: s.Say(voice.Title()), Selected: voice == s.Settings.Voice}
		place := r.Cell(i, 2, 2, 10)
		if i == len(voices)-1 { // It has the second row.
			place.W = r.W
		}
		if !s.Choice(place, spot) {
			continue
		}
		s.choose(func(g *settings.General) { g.Voice = voice })
		if voice != settings.VoiceOff {
			s.Voice.Interrupt(speech.Line{Text: s.Say("Hello!"), Language: s.Language})
		}
	}
}

// voiceAdvice says what to install, if a language cannot be spoken.
func (s *Stage) voiceAdvice(r geom.Rect) {
	if s.Settings.Voice == settings.VoiceOff {
		return
	}
	s.Voice.Check(s.Language)
	if lacking := s.Voice.Lacking(); len(lacking) > 0 {
		advice := s.Say(missingVoice(runtime.GOOS), s.LanguageName(lacking[0]))
		style := canvas.Plain(canvas.Small).In(art.Gold).Centered()
		r = r.CutBottom(s.Measure(advice, r.Inset(6), style).H+14, 0)
		s.Fill(r, 12, art.Ink)
		s.Text(advice, r.Inset(6), style)
	}
}

func missingVoice(system string) lang.Text {
	switch system {
	case "windows":
		return "No voice: %s. Add one in Windows’ Settings, under Time & language, Speech."
	case "darwin":
		return "No voice: %s. Add one in System Settings, under Accessibility, Spoken Content."
	default:
		return "No voice: %s. Install espeak-ng."
	}
}
