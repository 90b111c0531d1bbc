package start

import (
	"cmp"
	"math"

	"lcr/game/stage"
	"lcr/internal/screen/art"
	"lcr/internal/screen/cue"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// The height of the rail, the size of its signs and its words, and the gap between those.
const railHeight, railSign, railType, railGap = 56, 38, canvas.Body - 2, 9

// railActions are the lesser choices of a start screen.
func (b *Buttons) railActions(s *stage.Stage, p *Party) (actions []stage.Action) {
	add := func(button ui.Button, do func()) { actions = append(actions, stage.Action{Button: button, Do: do}) }
	if b.Roster.Covered() {
		return nil
	}
	add(ui.Button{ID: "more", Label: s.Say("More"), Sign: art.SignMenu, SignOnly: true}, func() { b.more = true })
	if s.Settings.Muted && !b.more { // Silence that nothing explains would look like a fault.
		add(ui.Button{ID: "mute", Label: s.Say("Muted"), Sign: art.SignMuted, SignOnly: true}, s.ToggleMute)
	}
	add(ui.Button{ID: "how", Label: s.Say("How to play"), Sign: art.SignHelp, Tint: art.Sky}, func() { b.help = true })
	if p.WithPhones() {
		people := p.People(s)
		people.Sign, people.Tint = art.SignPerson, art.Mint
		actions = append(actions, people)
	} else {
		justMe := b.Roster.justMe(s)
		justMe.Tint = art.Mint
		actions = append(actions, justMe)
	}
	if b.Cards != nil {
		actions = append(actions, *b.Cards)
	}
	if b.Own != nil {
		actions = append(actions, *b.Own)
	}
	if tonight := p.Table.Evening; tonight.Games > 0 || tonight.InCup() || len(tonight.Earlier) > 0 {
		score := ui.Button{ID: "tonight", Label: s.Say("Tonight"), Sign: art.SignPodium, Tint: art.Gold}
		if len(tonight.Open()) > len(tonight.Payments) {
			score.Hint = s.Say("Open payments")
		}
		add(score, b.tonight.Show)
	}
	if p.Phones() == Elsewhere {
		add(ui.Button{ID: "leave", Label: s.Say("Leave the party"), Sign: art.SignDoor}, func() { p.Leave(s) })
	}
	add(ui.Button{ID: "quit", Label: s.Say("Quit"), Sign: art.SignCross, Tint: art.Rose}, func() { s.Closing = true })
	return actions
}

// railFit is how tightly the rail's choices are set.
type railFit int

const (
	// roomy has each hint beside its label, stacked has it below, and bare also drops the signs and shrinks the words.
	roomy railFit = iota
	stacked
	bare
)

// drawRail draws the near edge of the table, with choices along it that do not vie with Start.
func drawRail(s *stage.Stage, actions []stage.Action) {
	whole := s.Bounds
	rail := whole.CutBottom(railHeight, 0)
	drawNearRim(s, rail)
	rail.CutTop(4, 0)
	rail = rail.Middle(min(rail.W-16, 1240), rail.H)

	fit := roomy
	widths, total := railWidths(s, actions, fit)
	for total > rail.W && fit < bare {
		fit++
		widths, total = railWidths(s, actions, fit)
	}
	const widestGap = 36
	rail = rail.Middle(min(rail.W, total+widestGap*float64(len(actions)-1)), rail.H)
	gap, squeeze := max(0, rail.W-total)/float64(len(actions)-1), min(1, rail.W/total)
	for i, action := range actions {
		if railButton(s, rail.CutLeft(widths[i]*squeeze-1, gap+1), action.Button, fit) {
			s.Play(cue.Button)
			action.Do()
		}
	}
}

// drawNearRim draws the table's wooden edge, which curves up to both sides of a strip.
func drawNearRim(s *stage.Stage, strip geom.Rect) {
	const pieces = 16
	rise := geom.Clamp((strip.W-1040)/5, 0, 44) // In a narrow window the counters are there.
	edge := func(down float64) (line []geom.Point) {
		for i := range pieces + 1 {
			across := 2*float64(i)/pieces - 1
			line = append(line, strip.Pad(-8, 0).At(0.5+across/2, 0).Shift(0, down-rise*math.Pow(across, 4)))
		}
		return line
	}
	var knots []canvas.Knot
	for _, at := range edge(0) {
		top, foot := art.WoodDark.Mix(art.WoodLight, 0.3), art.WoodDark.Mix(art.Ink, 0.45)
		knots = append(knots, render.Tint(at, top), render.Tint(geom.Pt(at.X, strip.Bottom()+1), foot))
	}
	render.Wash(s.Canvas, knots...)
	s.Line(edge(-1), 9, art.Ink)
	s.Line(edge(0), 4, art.GoldDark)
}

func railStyles(fit railFit) (label, hint canvas.Type) {
	label, hint = canvas.Heavy(railType), canvas.Plain(canvas.Small).In(art.Gold)
	if fit == bare {
		label.Size = canvas.Small
	}
	return label, hint
}

func railWidths(s *stage.Stage, actions []stage.Action, fit railFit) (widths []float64, total float64) {
	labelStyle, hintStyle := railStyles(fit)
	for _, action := range actions {
		label, hint := s.Measure(action.Label, s.Bounds, labelStyle).W, s.Measure(action.Hint, s.Bounds, hintStyle).W
		width := max(label, hint) + 2*railGap + 4
		if fit == roomy && action.Hint != "" {
			width += min(label, hint) + railGap
		}
		if fit != bare {
			width += railSign + railGap
		}
		if action.SignOnly {
			width = railHeight
		}
		widths, total = append(widths, width), total+width
	}
	return widths, total
}

// railButton draws one choice, and reports whether it was pressed.
func railButton(s *stage.Stage, r geom.Rect, b ui.Button, fit railFit) bool {
	t := s.Touch(r, ui.Spot{ID: b.ID, Label: b.Label, Disabled: b.Disabled})
	label, hint := railStyles(fit)
	disc := cmp.Or(b.Tint, art.Cream)
	switch {
	case b.Disabled:
		disc, label.Color = art.WoodLight, art.Cream.Mix(art.WoodLight, 0.6)
	case t.Held:
		s.Fill(r.Pad(0, 4), r.H, art.Ink.Alpha(0.6))
	case t.Hover:
		s.Fill(r.Pad(0, 4), r.H, art.WoodLight.Alpha(0.5))
	}
	s.FocusRing(r.Pad(2, 7), r.H/2, t)
	if !s.InFront() { // Half of each word would show under a dialog.
		return t.Clicked
	}
	if b.SignOnly {
		s.Badge(r.Middle(railSign, railSign), b.Sign, disc)
		return t.Clicked
	}
	if fit == bare {
		label, hint = label.Centered(), hint.Centered()
	} else {
		r.CutLeft(railGap, 0)
		s.Badge(r.CutLeft(railSign, railGap), b.Sign, disc)
	}
	switch {
	case b.Hint == "":
	case fit == roomy:
		s.Text(b.Hint, r.CutRight(s.Measure(b.Hint, s.Bounds, hint).W+railGap+2, 0).Shift(0, 1), hint)
	default:
		s.Text(b.Hint, r.CutBottom(25, -1), hint)
	}
	s.Text(b.Label, r, label)
	return t.Clicked
}
