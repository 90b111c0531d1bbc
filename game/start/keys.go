package start

import (
	"slices"

	"lcr/game/stage"
	"lcr/internal/screen/art"
	"lcr/internal/screen/cue"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
)

// keys are the lesser choices of a start screen. Those of the game are in the middle, and those of the program in the corners.
type keys struct{ left, middle, right []stage.Action }

func (b *Buttons) keys(s *stage.Stage, p *Party) (k keys) {
	add := func(to *[]stage.Action, button ui.Button, do func()) {
		*to = append(*to, stage.Action{Button: button, Do: do})
	}
	add(&k.left, ui.Button{ID: "more", Label: s.Say("More"), Sign: art.SignMenu, SignOnly: true}, func() { b.more = true })
	if s.Settings.Muted && !b.more { // Silence that nothing explains would look like a fault.
		add(&k.left, ui.Button{ID: "mute", Label: s.Say("Muted"), Sign: art.SignMuted, SignOnly: true}, s.ToggleMute)
	}
	add(&k.middle, ui.Button{ID: "how", Label: s.Say("How to play"), Sign: art.SignHelp}, func() { b.help = true })
	company := b.Roster.justMe(s)
	if p.WithPhones() {
		company = p.People(s)
		company.Sign = art.SignPerson
	}
	k.middle = append(k.middle, company)
	if b.Cards != nil {
		k.middle = append(k.middle, *b.Cards)
	}
	if b.Own != nil {
		k.middle = append(k.middle, *b.Own)
	}
	if tonight := p.Table.Evening; tonight.Games > 0 || tonight.InCup() || len(tonight.Earlier) > 0 {
		score := ui.Button{ID: "tonight", Label: s.Say("Tonight"), Sign: art.SignPodium}
		if len(tonight.Open()) > len(tonight.Payments) {
			score.Hint = s.Say("Open payments")
		}
		add(&k.middle, score, b.tonight.Show)
	}
	if p.Phones() == Elsewhere {
		add(&k.right, ui.Button{ID: "leave", Label: s.Say("Leave the party"), Sign: art.SignDoor, Tint: art.Honey}, func() { p.Leave(s) })
	}
	add(&k.right, ui.Button{ID: "quit", Label: s.Say("Quit"), Sign: art.SignCross, Tint: art.Berry}, func() { s.Closing = true })
	colors := []art.Color{art.Azure, art.Meadow, art.Mauve, art.Peach, art.Honey}
	for i := range k.middle {
		k.middle[i].Tint = colors[i]
	}
	return k
}

// The height of a key, and the size of its words.
const keyHeight, keyType = 52, canvas.Body - 2

func keyRow(s *stage.Stage) geom.Rect {
	return geom.R(14, s.Bounds.H-keyHeight-8, s.Bounds.W-28, keyHeight)
}

// frame draws the keys along the foot of the window. Where they are many, they close up and lose their discs.
func (k keys) frame(s *stage.Stage) {
	const widestGap, leastGap = 30, 5
	row, all := keyRow(s), slices.Concat(k.left, k.middle, k.right)
	gaps := float64(len(all) - 1)
	fit := keyFit{discs: true, squeeze: 1}
	fit.discs = 0.94*fit.width(s, all)+leastGap*gaps <= row.W // Words can give a little.
	fit.gap = geom.Clamp((row.W-fit.width(s, all))/gaps, leastGap, widestGap)
	round := keyHeight*float64(len(k.left)) + fit.gap*gaps
	fit.squeeze = min(1, (row.W-round)/(fit.width(s, all)-round))

	middle, right := fit.width(s, k.middle), row.Right()-fit.width(s, k.right)
	left := row.X + fit.width(s, k.left) + fit.gap
	fit.draw(s, k.left, row.X)
	fit.draw(s, k.middle, max(left, min(row.Center().X-middle/2, right-fit.gap-middle)))
	fit.draw(s, k.right, right)
}

// keyFit is how tightly the keys are set.
type keyFit struct {
	discs bool
	// squeeze is the share of its width that a key with words keeps.
	gap, squeeze float64
}

func (f keyFit) width(s *stage.Stage, group []stage.Action) float64 {
	width := -f.gap
	for _, key := range group {
		width += f.keyWidth(s, key) + f.gap
	}
	return width
}

func (f keyFit) keyWidth(s *stage.Stage, key stage.Action) float64 {
	if key.SignOnly {
		return keyHeight
	}
	label, hint := s.Measure(key.Label, s.Bounds, canvas.Heavy(keyType)), s.Measure(key.Hint, s.Bounds, canvas.Plain(canvas.Small))
	width := max(label.W, hint.W) + 26
	if f.discs {
		width += keyHeight
	}
	return f.squeeze * width
}

func (f keyFit) draw(s *stage.Stage, group []stage.Action, left float64) {
	for _, key := range group {
		r := geom.R(left, keyRow(s).Y, f.keyWidth(s, key), keyHeight)
		left += r.W + f.gap
		if key.SignOnly {
			key.Frame(s, r)
		} else if f.key(s, r, key.Button) {
			s.Play(cue.Button)
			key.Do()
		}
	}
}

// key draws a coloured disc with its name beside it, which does not vie with Start. Without a disc it has a wooden tab.
// It reports whether it was pressed.
func (f keyFit) key(s *stage.Stage, r geom.Rect, b ui.Button) bool {
	t := s.Touch(r, ui.Spot{ID: b.ID, Label: b.Label, Disabled: b.Disabled})
	s.FocusRing(r, r.H/2, t)
	color, depth, ink := b.Tint, 5.0, art.Ivory
	switch {
	case b.Disabled:
		color, depth, ink = art.Cream.Mix(art.FeltDark, 0.6), 0, art.Cream.Mix(art.WoodLight, 0.6)
	case t.Held:
		r, depth = r.Shift(0, 3), 1
	case t.Hover:
		r, ink = r.Shift(0, -2), art.Gold
		s.Halo(r.Inset(-3), r.H/2+3, 12, art.Lamp.Alpha(0.2))
	}
	tab := r.Pad(0, 4)
	if b.Hint != "" || f.squeeze < 0.85 { // It has two lines.
		tab = r.Pad(0, -4)
	}
	words := tab.Pad(6, 2)
	if f.discs {
		s.ToyDisc(geom.R(r.X-2, r.Y-3, r.H+2, r.H+2), b.Sign, color, depth)
		words.CutLeft(r.H-10, 0)
	} else {
		drawWood(s, tab)
	}
	if b.Hint != "" {
		s.Text(b.Hint, words.CutBottom(28, 0).Shift(0, -2), canvas.Plain(canvas.Small).In(art.Gold).Centered())
	}
	s.Text(b.Label, words, canvas.Heavy(keyType).In(ink).Centered())
	return t.Clicked
}
