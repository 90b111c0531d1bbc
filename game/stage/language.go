package stage

import (
	"runtime"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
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

// LanguageButton opens the list of languages. Its globe is for those who cannot read the one in use.
func (s *Stage) LanguageButton(r geom.Rect) (open bool) {
	b := ui.Button{ID: "language", Label: s.Language.Name(), Sign: art.SignGlobe, SignOnly: r.W < 2*r.H}
	if s.Button(r, b) {
		s.languagesOpen = true
	}
	return s.languagesOpen
}

// LanguageDialog lists the languages while it is open.
func (s *Stage) LanguageDialog() {
	if !s.languagesOpen {
		return
	}
	const columns, gap = 2, 12
	offers := append([]lang.Offer{{Name: s.Say("System")}}, lang.Offers()...)
	rows := (len(offers) + columns - 1) / columns
	body := s.Dialog("languages", s.Say("Language"), 620, float64(rows)*(ButtonHeight+gap)+DialogRim+ButtonHeight+12)
	if s.CloseButton(&body, s.Say("Done")) {
		s.languagesOpen = false
	}
	body = body.CutTop(float64(rows)*(ButtonHeight+gap)-gap, 0)
	for i, offer := range offers {
		s.offerButton(body.Cell(i, columns, rows, gap), offer)
	}
}

func (s *Stage) offerButton(r geom.Rect, offer lang.Offer) {
	b := ui.Spot{ID: ui.ID("language-" + offer.Language), Label: offer.Name, Selected: offer.Language == s.Settings.Language}
	if offer.Language == "" {
		b.ID = "language-system"
	}
	font := s.FontFor(offer.Name)
	if font != canvas.FontFound {
		b.Label = s.Say("Chinese") // Our own fonts have every other language.
	}
	switch {
	case !s.Choice(r, b):
	case font == canvas.FontMissing:
		s.Notify(missingFont(runtime.GOOS))
	default:
		s.setLanguage(offer.Language)
	}
}
