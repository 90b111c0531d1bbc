package online

import (
	"strings"
	"time"

	"lcr/game/scene"
	"lcr/internal/night/protocol"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
)

// address is the one that guests use to reach this lobby.
func (e *Entry) address() string {
	if e.Host != nil {
		return e.Host.Address()
	}
	address, _, _ := strings.Cut(strings.TrimSpace(e.Address), "#")
	return strings.TrimRight(address, "/")
}

// drawLink draws the QR code of the lobby, or of a table in it, as large as it fits.
func (e *Entry) drawLink(s *scene.Stage, r geom.Rect, t *protocol.Table) {
	size := min(r.W, r.H)
	s.Fill(r.Middle(size, size), 0.04*size+canvas.InkLine, art.Ink)
	s.Sprite(art.QRCode(e.Link(t)), r.Middle(size, size).Inset(canvas.InkLine), art.White)
}

// Link opens the lobby in a browser, or a table in it if one is given.
func (e *Entry) Link(t *protocol.Table) string {
	link := e.address() + "/"
	if !strings.Contains(link, "://") {
		link = "http://" + link
	}
	if t != nil {
		link += "#" + t.LinkCode()
	}
	return strings.NewReplacer("ws://", "http://", "wss://", "https://").Replace(link)
}

// copiedLink is the last link that was put on the clipboard.
type copiedLink struct {
	link string
	at   time.Time
}

// copyButton copies the link of the lobby, or of a table in it, and then says so for a while.
func (e *Entry) copyButton(s *scene.Stage, r geom.Rect, t *protocol.Table) {
	const saidFor = 3 * time.Second
	link, button := e.Link(t), ui.Button{ID: "copy-link", Label: s.Say("Copy link")}
	if e.copied.link == link && s.Now.Sub(e.copied.at) < saidFor {
		button.Label, button.Tint = s.Say("Link copied"), art.Mint
	}
	if s.Button(r, button) {
		s.Clipboard.Copy(link, func(copied bool) {
			if copied {
				e.copied = copiedLink{link, s.Now}
			}
		})
	}
}

// invitation draws the QR code and the short address of the lobby, or of a table in it.
func (e *Entry) invitation(s *scene.Stage, r geom.Rect, t *protocol.Table) {
	var words geom.Rect
	if r.W > r.H {
		words = r.CutRight(r.W-r.H-12, 12)
	} else {
		words = r.CutBottom(170, 8)
	}
	e.drawLink(s, r, t)
	buttons := words.CutBottom(34, 4)
	if h := e.Host; h != nil && len(h.addresses) > 1 {
		if s.Button(networkBox(&words, &buttons), ui.Button{ID: "network", Label: s.Say("Another network")}) {
			h.shown = (h.shown + 1) % len(h.addresses)
		}
	}
	e.copyButton(s, buttons.Middle(min(buttons.W, 180), buttons.H), t)
	lines := 2
	if t != nil {
		lines++
		s.Text(s.Say("Code %s", t.Code), words.Cell(2, 1, lines, 0), canvas.Heavy(canvas.Heading).Outlined().Centered())
	}
	s.Text(s.Say("Scan this, or open"), words.Cell(0, 1, lines, 0), canvas.Heavy(canvas.Lead).Centered())
	s.Text(e.address(), words.Cell(1, 1, lines, 0), canvas.Title(canvas.Heading))
}

// networkBox cuts the room for a second button: beside the first, or above it where that is too narrow.
func networkBox(words, buttons *geom.Rect) geom.Rect {
	if buttons.W < 280 {
		return words.CutBottom(buttons.H, 2)
	}
	return buttons.CutRight(buttons.W*0.55, 8)
}

// banner is a party's invitation in the place of its game's logo.
func (r *Room) banner(s *scene.Stage, logo geom.Rect) {
	t := r.session.Table
	logo = logo.Middle(min(590, s.Bounds.W-390), logo.H+12).Shift(0, -15)
	s.Panel(logo.Pad(4, 8))
	r.entry.drawLink(s, logo.CutLeft(logo.H, 0), t)
	logo = logo.Pad(16, 16)
	line := logo.H / 4
	s.Text(s.Say(s.Kit(t.Game).Title), logo.CutTop(line, 0), canvas.Title(canvas.Heading+4))
	advice, style := s.Say("Scan this, or open %s", r.entry.address()), canvas.Heavy(canvas.Body)
	if t.Locked {
		advice, style = s.Say("Locked against newcomers"), style.In(art.Loss)
	}
	s.Text(advice, logo.CutTop(line-8, 0), style.Centered())
	s.Text(s.Say("Code %s", t.Code), logo.CutTop(line+4, 2), canvas.Heavy(canvas.Display-4).Outlined().Centered())
	buttons := logo.Middle(min(310, logo.W), min(38, logo.H))
	r.entry.copyButton(s, buttons.Cell(0, 2, 1, 10), t)
	if s.Button(buttons.Cell(1, 2, 1, 10), ui.Button{ID: "people", Label: s.Say("People"), Tint: art.Sky}) {
		r.people.open = true
	}
}
