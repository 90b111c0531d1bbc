package invite

import (
	"lcr/game/stage"
	"lcr/internal/files/settings"
	"lcr/internal/night/cast"
	"lcr/internal/night/protocol"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// poster is the invitation, large enough to scan from across the room.
type poster struct {
	open bool
	// phase is the table's when the poster opened. It closes at another, so that it hides no game's start.
	phase protocol.Phase
	// link is the text of the field for the public link.
	link string
}

func phaseOf(t *protocol.Table) protocol.Phase {
	if t == nil {
		return ""
	}
	return t.Phase
}

// Poster draws the large invitation, once its QR code has been clicked.
func (v *Invitation) Poster(s *stage.Stage, t *protocol.Table) {
	const wordsWidth = 400
	v.poster.open = v.poster.open && v.poster.phase == phaseOf(t)
	if !v.poster.open {
		return
	}
	body := s.Dialog("invitation", s.Say("Invitation"), 1060, 690)
	words := body.CutRight(wordsWidth, 20)
	size := min(body.W, body.H)
	v.drawQR(s, s.Paper(body.Middle(size, size), art.White), t)
	v.poster.open = !s.CloseButton(&words, s.Say("Done"))
	picture := words.CutTop(words.H-180-stage.LabelledHeight-60, 4)
	v.drawWords(s, words.CutTop(180, 4), t, "")
	if v.own() {
		v.publicLink(s, words.CutBottom(stage.LabelledHeight+48, 4), t)
	}
	advice := v.advice(s)
	if advice != "" && !v.Offline() {
		advice = s.Language.Sentences(advice, s.Say("Guest Wi-Fi often keeps devices apart: try a phone’s hotspot."))
	}
	s.Text(advice, picture, adviceStyle(canvas.Body))
	if advice == "" {
		drawScanners(s, picture)
	}
}

// drawScanners draws guests who hold their phones up to the code.
func drawScanners(s *stage.Stage, r geom.Rect) {
	guests := []render.Figure{
		{Who: cast.Rabbit, Mood: art.Hopeful, Look: geom.Pt(-1, 0)}, {Who: cast.Panda, Mood: art.Delighted},
	}
	for _, place := range s.Vignette(r, art.Azure, guests...) {
		s.Moving(art.Handset(), geom.Around(place.At(0.1, 0.72), 0.5*place.W, 0.5*place.W), canvas.Posed(1, -0.25))
	}
}

// publicLink draws the field for the host's own tunnel, and stores a link once it is finished.
func (v *Invitation) publicLink(s *stage.Stage, r geom.Rect, t *protocol.Table) {
	field := ui.Field{ID: "public-link", Placeholder: "https://example.org"}
	link, ok := settings.ParsePublicLink(v.poster.link)
	if !ok {
		field.Problem = s.Say("That is not a web address.")
	}
	box := s.Labelled(r.CutTop(stage.LabelledHeight, 4), s.Say("Public link, for guests far away"))
	if s.Button(box.CutRight(124, 6), ui.Button{ID: "paste", Label: s.Say("Paste"), Key: ui.Paste, NoTab: true}) {
		s.PasteOver(field.ID, &v.poster.link)
	}
	typing := s.Field(box, &v.poster.link, field)
	button := ui.Button{ID: "copy-public-link", Label: s.Say("Copy public link"), Disabled: link == ""}
	copyLink := linkAt(string(link), t)
	v.copy(s, r.CutTop(44, 0), button, copyLink)
	finished := !typing || !v.poster.open || v.copied.link == copyLink
	if ok && finished && link != s.Settings.PublicLink {
		s.SetPublicLink(link)
	}
}
