package start

import (
	"lcr/game/stage"
	"lcr/internal/screen/art"
	"lcr/internal/screen/cue"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
)

// keys are the lesser choices of a start screen. Those of the game are under Start, and the others in the top corners.
type keys struct{ left, under, right []stage.Action }

func (b *Buttons) keys(s *stage.Stage, p *Party) (k keys) {
	add := func(to *[]stage.Action, button ui.Button, do func()) {
		*to = append(*to, stage.Action{Button: button, Do: do})
	}
	add(&k.left, ui.Button{ID: "more", Label: s.Say("More"), Sign: art.SignMenu, SignOnly: true}, func() { b.more = true })
	if s.Settings.Muted && !b.more { // Silence that nothing explains would look like a fault.
		add(&k.left, ui.Button{ID: "mute", Label: s.Say("Muted"), Sign: art.SignMuted, SignOnly: true}, s.ToggleMute)
	}
	if tonight := p.Table.Evening; tonight.Games > 0 || tonight.InCup() || len(tonight.Earlier) > 0 {
		score := ui.Button{ID: "tonight", Label: s.Say("Tonight"), Sign: art.SignPodium}
		if len(tonight.Open()) > len(tonight.Payments) {
			score.Hint = s.Say("Open payments")
		}
		add(&k.left, score, b.tonight.Show)
	}
	company := b.Roster.justMe(s)
	if p.WithPhones() {
		company = p.People(s)
		company.Sign = art.SignPerson
	}
	k.under = append(k.under, company)
	if b.Own != nil {
		k.under = append(k.under, *b.Own)
	}
	if b.Lobby != nil {
		k.right = append(k.right, *b.Lobby)
	}
	if p.Phones() == Elsewhere {
		add(&k.right, ui.Button{ID: "leave", Label: s.Say("Leave the party"), Sign: art.SignDoor}, func() { p.Leave(s) })
	}
	add(&k.right, ui.Button{ID: "quit", Label: s.Say("Quit"), Sign: art.SignCross}, func() { s.Closing = true })
	return k
}

// The height of a key, the room for its sign, and the size of its words.
const keyHeight, keySign, keyType = 48, 32, canvas.Small + 2

// topRow is the strip that has keys at its ends.
func topRow(s *stage.Stage) geom.Rect { return geom.R(10, 6, s.Bounds.W-20, keyHeight) }

func (k keys) frame(s *stage.Stage, layout Layout) {
	top := topRow(s)
	drawKeys(s, k.under, layout.under, 0.5)
	drawKeys(s, k.left, top.CutLeft(top.W/3, 0), 0)
	drawKeys(s, k.right, top.CutRight(top.W/2, 0), 1)
}

// drawKeys draws keys side by side, from the left (0) to the right (1) of a row.
// If they must close up, the widest give way most.
func drawKeys(s *stage.Stage, group []stage.Action, row geom.Rect, align float64) {
	const gap = 6
	room := row.W - gap*float64(len(group)-1)
	share, total, excess := room/float64(len(group)), 0.0, 0.0
	spare := func(b ui.Button) float64 { // A label can take two lines, but a hint cannot.
		return max(0, keyWidth(s, b)-max(0.75*share, s.Width(b.Hint, canvas.Plain(canvas.Small))+12))
	}
	for _, key := range group {
		total += keyWidth(s, key.Button)
		excess += spare(key.Button)
	}
	row.CutLeft(align*max(0, room-total), 0)
	for _, key := range group {
		width := keyWidth(s, key.Button)
		if total > room {
			width -= (total - room) * spare(key.Button) / excess
		}
		if drawKey(s, row.CutLeft(width, gap), key.Button) {
			s.Play(cue.Button)
			key.Do()
		}
	}
}

func keyWidth(s *stage.Stage, b ui.Button) float64 {
	if b.SignOnly {
		return keyHeight
	}
	return max(s.Width(b.Label, canvas.Heavy(keyType)), s.Width(b.Hint, canvas.Plain(canvas.Small))) + keySign + 28
}

// drawKey draws a sign and a few pale words, which do not vie with Start, and reports whether they were pressed.
func drawKey(s *stage.Stage, r geom.Rect, b ui.Button) bool {
	t := s.Touch(r, ui.Spot{ID: b.ID, Label: b.Label, Key: b.Key, Disabled: b.Disabled})
	s.FocusRing(r, 12, t)
	ink, plate := art.Ivory, r.Pad(0, 3)
	switch {
	case b.Disabled:
		ink = ink.Alpha(0.55)
	case t.Held:
		r, ink = r.Shift(0, 2), art.GoldDark
	case t.Hover:
		ink = art.Gold
	}
	squeezed := r.W < keyWidth(s, b)-8
	if b.SignOnly || b.Hint != "" || squeezed {
		plate = r
	}
	drawPlaque(s, plate)
	if b.SignOnly {
		s.Sprite(b.Sign.Sprite(), r.Middle(26, 26), ink)
		return t.Clicked
	}
	words := r.Pad(4, -1)
	if !squeezed {
		words = words.Pad(7, 0)
		s.Sprite(b.Sign.Sprite(), words.CutLeft(keySign, 0).Middle(26, 26), ink)
	}
	if b.Hint != "" {
		s.Text(b.Hint, words.CutBottom(25, 0), canvas.Plain(canvas.Small).In(art.Gold).Centered())
	}
	s.Text(b.Label, words, canvas.Heavy(keyType).In(ink).Centered())
	return t.Clicked
}

// drawPlaque draws the dark wood that every lesser choice is written on.
func drawPlaque(s *stage.Stage, r geom.Rect) {
	s.Fill(r, 12, art.Ink)
	s.Shade(r.Inset(canvas.InkLine), 9, art.WoodDark.Mix(art.WoodLight, 0.3), art.WoodDark)
}
