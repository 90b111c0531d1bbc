package stage

import (
	"cmp"
	"runtime"

	"lcr/internal/night/cast"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
	"lcr/render"
)

// FollowLanguage makes the wanted language the window's, as soon as there is a font for it.
func (s *Stage) FollowLanguage() {
	if wanted := s.WantedLanguage(); wanted != s.Language {
		switch s.FontFor(wanted.Name()) {
		case canvas.FontFound:
			s.Language = wanted
		case canvas.FontMissing:
			s.Language = lang.English
			s.NotifyOnce(lang.Later(missingFont(runtime.GOOS)))
		case canvas.FontAwaited:
		}
	}
	s.Canvas.Language = s.Language
}

func missingFont(system string) lang.Text {
	switch system {
	case "windows":
		return "Chinese needs a font. In Windows’ Optional features, add Chinese (Simplified) Supplemental Fonts, " +
			"and start LCR again."
	case "darwin":
		return "Chinese needs a font. In Font Book, install Hiragino Sans GB or Noto Sans SC, and start LCR again."
	default:
		return "Chinese needs a font. Install fonts-noto-cjk (Fedora: google-noto-sans-cjk-fonts; Arch: noto-fonts-cjk), " +
			"and start LCR again."
	}
}

// Readable is a language if it has a font, and otherwise the window's.
func (s *Stage) Readable(l lang.Language) lang.Language {
	if s.FontFor(l.Name()) != canvas.FontFound {
		return s.Language
	}
	return l
}

// SayIn has Say use another language, until the result is called.
func (s *Stage) SayIn(l lang.Language) (restore func()) {
	own := s.Language
	s.Language, s.Canvas.Language = l, l
	return func() { s.Language, s.Canvas.Language = own, own }
}

// LanguageName is a language's name for itself, unless that has no font.
func (s *Stage) LanguageName(l lang.Language) string {
	if s.Readable(l) != l {
		return s.Say("Chinese") // Our own fonts have every other language.
	}
	return l.Name()
}

// languageChoice is what the list of languages is for.
type languageChoice struct {
	title string
	// none names the empty language.
	none   string
	chosen lang.Language
	pick   func(lang.Language)
}

// LanguageButton opens the list of languages. Its globe is for those who cannot read the one in use.
func (s *Stage) LanguageButton(r geom.Rect) (open bool) {
	b := ui.Button{ID: "language", Label: s.Language.Name(), Sign: art.SignGlobe, SignOnly: r.W < 2*r.H}
	if s.Button(r, b) {
		s.languagesOpen, s.personal = true, nil
	}
	return s.languagesOpen
}

// PersonsLanguage is a round button that opens the list of languages for somebody at a party.
func (s *Stage) PersonsLanguage(person party.Person, send func(protocol.Request)) Action {
	b := ui.Button{ID: "own-language", Label: s.Say("Language"), Sign: art.SignGlobe, SignOnly: true}
	if person.Language != "" {
		b.Label, b.Tint = s.LanguageName(person.Language), art.Sky
	}
	pick := func(l lang.Language) {
		s.languagesOpen = false
		send(protocol.Request{Type: protocol.SetChair, Person: person.ID, Language: cmp.Or(l, protocol.ScreensLanguage)})
	}
	return Action{Button: b, Do: func() {
		s.languagesOpen = true
		s.personal = &languageChoice{s.Say("Language: %s", person.Name), s.Say("Same as the screen"), person.Language, pick}
	}}
}

// LanguageDialog lists the languages while it is open.
func (s *Stage) LanguageDialog() {
	if !s.languagesOpen {
		return
	}
	const columns, height, gap = 3, 216, 14
	choice := cmp.Or(s.personal, &languageChoice{s.Say("Language"), s.Say("System"), s.Settings.Language, s.setLanguage})
	offers := append([]lang.Offer{{Name: choice.none}}, lang.Offers()...)
	rows := (len(offers) + columns - 1) / columns
	body := s.Dialog("languages", choice.title, 960, float64(rows)*(height+gap)+DialogRim+ButtonHeight+12)
	if s.CloseButton(&body, s.Say("Done")) {
		s.languagesOpen = false
	}
	body = body.CutTop(float64(rows)*(height+gap)-gap, 0)
	scenes := []art.Scene{art.Bedtime, art.Garden, art.Stage, art.Lounge, art.Playroom, art.Evening}
	for i, offer := range offers {
		s.offerCard(body.Cell(i, columns, rows, gap), choice, offer, cast.Nth(i), scenes[i%len(scenes)])
	}
}

// offerCard has a character say hello in a language, which a press on it picks.
func (s *Stage) offerCard(r geom.Rect, choice *languageChoice, offer lang.Offer, who cast.Character, scene art.Scene) {
	b := ui.Spot{ID: ui.ID("language-" + offer.Language), Label: offer.Name, Selected: offer.Language == choice.chosen}
	if offer.Language == "" {
		b.ID = "language-system"
	}
	font := s.FontFor(offer.Name)
	if font != canvas.FontFound {
		b.Label = s.LanguageName(offer.Language)
	}
	draw := func(picture geom.Rect) {
		s.Presenter(picture, render.Figure{Who: who, Mood: art.Delighted})
		bubble := geom.Around(picture.At(0.74, 0.38), 0.46*picture.W, 62)
		if offer.Language == "" || font != canvas.FontFound {
			s.Badge(bubble.Middle(92, 92), art.SignGlobe, art.Cream)
			return
		}
		s.Paper(bubble, art.Ivory)
		s.Sprite(art.SpeechTail(), geom.R(bubble.X-19, bubble.Center().Y-12, 24, 24), art.White)
		s.Text(offer.Language.Say("Hello!"), bubble.Pad(8, 6).Shift(0, -2), canvas.Heavy(canvas.Lead).In(art.Ink).Centered())
	}
	switch {
	case !s.PictureCard(r, b, scene, draw):
	case font == canvas.FontMissing:
		s.Notify(missingFont(runtime.GOOS))
	default:
		choice.pick(offer.Language)
	}
}
