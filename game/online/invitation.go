package online

import (
	"strings"

	"lcr/game/scene"
	"lcr/internal/art"
	"lcr/internal/geom"
	"lcr/internal/ui"
	"lcr/internal/ui/canvas"
)

// address is the one that guests use to reach this lobby.
func (e *Entry) address() string {
	if e.Host != nil {
		return e.Host.Address()
	}
	address, _, _ := strings.Cut(strings.TrimSpace(e.Address), "#")
	return strings.TrimRight(address, "/")
}

// invitation draws the QR code and the short address of the lobby, or of a table in it.
func (e *Entry) invitation(s *scene.Stage, r geom.Rect, code string) {
	link := e.address() + "/"
	if !strings.Contains(link, "://") {
		link = "http://" + link
	}
	if code != "" {
		link += "#" + code
	}
	var words geom.Rect
	if r.W > r.H {
		words = r.CutRight(r.W-r.H-12, 12)
	} else {
		words = r.CutBottom(150, 8)
	}
	size := min(r.W, r.H)
	link = strings.NewReplacer("ws://", "http://", "wss://", "https://").Replace(link)
	s.Fill(r.Middle(size, size), 0.04*size+canvas.InkLine, art.Ink)
	s.Sprite(art.QRCode(link), r.Middle(size, size).Inset(canvas.InkLine), art.White)
	if h := e.Host; h != nil && len(h.addresses) > 1 {
		if s.Button(words.CutBottom(34, 4), ui.Button{ID: "network", Label: "Another network"}) {
			h.shown = (h.shown + 1) % len(h.addresses)
		}
	}
	lines := 2
	if code != "" {
		lines++
		s.Text("Code "+code, words.Cell(2, 1, lines, 0), canvas.Heavy(canvas.Heading).Outlined().Centered())
	}
	s.Text("Scan this, or open", words.Cell(0, 1, lines, 0), canvas.Heavy(canvas.Lead).Centered())
	s.Text(e.address(), words.Cell(1, 1, lines, 0), canvas.Title(canvas.Heading))
}
