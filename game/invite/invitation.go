// Package invite shows how guests get in, and who has come.
package invite

import (
	"cmp"
	"strings"
	"time"

	"lcr/game/stage"
	"lcr/internal/night/protocol"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
)

// Invitation is the address, link and QR code by which guests reach a lobby.
type Invitation struct {
	// Addresses are those to give out, the likeliest first. Each may be a link.
	Addresses []string

	shown  int
	copied copiedLink
	wait   wait
	poster poster
}

// Address is the one on show.
func (v *Invitation) Address() string {
	if len(v.Addresses) == 0 {
		return ""
	}
	address, _, _ := strings.Cut(strings.TrimSpace(v.Addresses[v.shown%len(v.Addresses)]), "#")
	return strings.TrimRight(address, "/")
}

// drawLink draws the QR code of the lobby, or of a table in it, as large as it fits. A click makes a poster of it.
func (v *Invitation) drawLink(s *stage.Stage, r geom.Rect, t *protocol.Table) {
	size := min(r.W, r.H)
	square := r.Middle(size, size)
	v.drawQR(s, square, t)
	touch := s.Touch(square, ui.Spot{ID: "qr-code", Label: s.Say("Invitation")})
	s.FocusRing(square, 0.04*size, touch)
	if touch.Clicked {
		v.poster = poster{open: true, phase: phaseOf(t), link: string(s.Settings.PublicLink)}
	}
}

func (v *Invitation) drawQR(s *stage.Stage, square geom.Rect, t *protocol.Table) {
	if v.Offline() {
		s.Fill(square, 0.04*square.W, art.Ink)
		s.Text(s.Say("No network"), square.Inset(12), canvas.Heavy(canvas.Lead).In(art.Loss).Centered())
		return
	}
	s.Sprite(art.QRCode(v.Link(t)), square, art.White)
}

// Link opens the lobby in a browser, or a table in it if one is given.
func (v *Invitation) Link(t *protocol.Table) string { return linkAt(v.Address(), t) }

func linkAt(address string, t *protocol.Table) string {
	link := address + "/"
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

// copyButton copies the link of the lobby, or of a table in it.
func (v *Invitation) copyButton(s *stage.Stage, r geom.Rect, t *protocol.Table) {
	v.copy(s, r, ui.Button{ID: "copy-link", Label: s.Say("Copy link"), Disabled: v.Offline()}, v.Link(t))
}

// copy draws a button that copies a link, and then says so for a while.
func (v *Invitation) copy(s *stage.Stage, r geom.Rect, button ui.Button, link string) {
	const saidFor = 3 * time.Second
	if v.copied.link == link && s.Now.Sub(v.copied.at) < saidFor {
		button.Label, button.Tint = s.Say("Link copied"), art.Mint
	}
	if s.Button(r, button) {
		s.Clipboard.Copy(link, func(copied bool) {
			if copied {
				v.copied = copiedLink{link, s.Now}
			}
		})
	}
}

// Draw draws the QR code and the short address of the lobby, or of a table in it.
func (v *Invitation) Draw(s *stage.Stage, r geom.Rect, t *protocol.Table) {
	var words geom.Rect
	advice := v.advice(s)
	switch {
	case r.W > r.H:
		words = r.CutRight(r.W-r.H-12, 12)
	case advice != "" || len(v.Addresses) > 1:
		words = r.CutBottom(r.H*0.6, 8)
	default:
		words = r.CutBottom(max(r.H-r.W-8, 150), 8)
	}
	v.drawLink(s, r, t)
	v.drawWords(s, words, t, advice)
}

// drawWords draws the address, the code and their buttons. Any advice stands above them.
func (v *Invitation) drawWords(s *stage.Stage, words geom.Rect, t *protocol.Table, advice string) {
	buttons := words.CutBottom(48, 2)
	if len(v.Addresses) > 1 {
		if s.Button(networkBox(&words, &buttons), ui.Button{ID: "network", Label: s.Say("Another network")}) {
			v.shown++
		}
	}
	v.copyButton(s, buttons.Middle(min(buttons.W, 220), buttons.H), t)
	if t == nil {
		s.Text(s.Say("Open to anyone with this address"), words.CutBottom(46, 0), canvas.Quiet(canvas.Small).Centered())
	}
	s.Text(v.Address(), words.CutBottom(36, 0).Shift(0, -4), canvas.Heavy(canvas.Body).In(art.Lilac).Centered())
	if t != nil {
		drawCode(s, words.CutBottom(58, 2).Pad(0, 1), t.Code)
	}
	if advice != "" {
		s.Text(advice, words, adviceStyle(canvas.Small))
	}
}

// drawCode draws a table's code in the lettering of a title.
func drawCode(s *stage.Stage, r geom.Rect, code string) {
	s.Text(s.Say("Code %s", code), r.Pad(6, 2), canvas.Title(44))
}

// networkBox cuts the room for a second button: beside the first, or above it where that is too narrow.
func networkBox(words, buttons *geom.Rect) geom.Rect {
	if buttons.W < 400 {
		return words.CutBottom(buttons.H, 2)
	}
	return buttons.CutRight(buttons.W*0.55, 8)
}

// Hang draws a party's QR code and its code on a card.
func (v *Invitation) Hang(s *stage.Stage, card geom.Rect, t *protocol.Table) {
	room := s.Paper(card, art.White).Inset(-4)
	words := room.CutBottom(24, 0)
	v.drawLink(s, room, t)
	s.Text(s.Say("Code %s", t.Code), words.Pad(2, -4).Shift(0, -5), canvas.Heavy(canvas.Body).In(art.Ink).Centered())
}

// WayIn says in a sentence how to join a party, or why nobody can.
func (v *Invitation) WayIn(s *stage.Stage, t *protocol.Table) string {
	if t.Locked {
		return s.Say("Locked against newcomers")
	}
	return cmp.Or(v.advice(s), s.Say("Scan the code, or open %s", v.Address()))
}
