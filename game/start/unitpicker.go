package start

import (
	"fmt"
	"math"
	"slices"

	"lcr/game/stage"
	"lcr/internal/night/money"
	"lcr/internal/platform"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
)

// unitPicker is a button for each of a stake's usual units, and a field for a word of one's own.
type unitPicker struct {
	units  []string
	picked string
	word   string
	// lastWord is the word as it was last drawn or set. Typing changes the word between frames.
	lastWord string
	// meant is set once a unit was chosen or an amount given. Until then none is shown as picked.
	meant bool
}

// newUnitPicker has the system's currency picked.
func newUnitPicker() unitPicker {
	units := money.Units(platform.Locale())
	return unitPicker{units: units, picked: units[0]}
}

// pick presses a unit's button. A unit that has none goes in the field.
func (p *unitPicker) pick(unit string) {
	p.picked, p.word = money.OwnWord, unit
	if at := slices.IndexFunc(p.units, func(listed string) bool { return money.SameUnit(listed, unit) }); at >= 0 {
		p.picked, p.word = p.units[at], ""
	}
	p.lastWord, p.meant = p.word, true
}

func (p *unitPicker) unit() string {
	if p.picked == money.OwnWord {
		return p.word
	}
	return p.picked
}

// frame draws the picker, and reports whether it was used. A fixed picker only shows its unit.
func (p *unitPicker) frame(s *stage.Stage, r geom.Rect, fixed bool) (used bool) {
	key := math.Round(geom.Clamp(r.W/10, 46, 68))
	for i, unit := range p.units {
		if unit == money.OwnWord {
			continue
		}
		width := key
		if unit == money.Sweets {
			width = max(key+66, s.Width(money.Title(unit, s.Language), canvas.Heavy(canvas.Small/s.TextScale()))+32)
		}
		button := ui.Spot{
			ID: ui.ID(fmt.Sprintf("unit-%d", i+1)), Label: money.Title(unit, s.Language),
			Selected: p.meant && unit == p.picked, Disabled: fixed && unit != p.picked,
		}
		if s.Choice(r.CutLeft(width, 7), button) {
			p.pick(unit)
			used = true
		}
	}
	r.CutLeft(4, 0)
	if fixed {
		s.Text(p.word, r, canvas.Heavy(canvas.Body))
		return used
	}
	s.Groove(r)
	s.Field(r, &p.word, ui.Field{ID: "unit-word", Placeholder: s.Say("Other (a unit)"), Bare: true})
	if p.word != p.lastWord {
		p.picked, p.lastWord, used = money.OwnWord, p.word, true
	}
	return used
}
