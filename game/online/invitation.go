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
func (d *Door) address() string {
	if d.Host != nil {
		return d.Host.Address()
	}
	address, _, _ := strings.Cut(strings.TrimSpace(d.Address), "#")
	return strings.TrimRight(address, "/")
}

// invitation draws the QR code and the short address of the lobby, or of a table in it.
func (d *Door) invitation(s *scene.Stage, r geom.Rect, code string) {
	link := d.address() + "/"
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
	s.Sprite(art.QRCode(strings.NewReplacer("ws://", "http://", "wss://", "https://").Replace(link)), r.Middle(size, size), art.White)
	if h := d.Host; h != nil && len(h.addresses) > 1 && s.Button(words.CutBottom(34, 4), ui.Button{ID: "network", Label: "Another network"}) {
		h.shown = (h.shown + 1) % len(h.addresses)
	}
	lines := 2
	if code != "" {
		lines++
		s.Text("Code "+code, words.Cell(2, 1, lines, 0), canvas.Heavy(canvas.Lead).Centered())
	}
	s.Text("Scan this, or open", words.Cell(0, 1, lines, 0), canvas.Plain(canvas.Body).Centered())
	s.Text(d.address(), words.Cell(1, 1, lines, 0), canvas.Heavy(canvas.Heading).In(art.Gold).Centered())
}
