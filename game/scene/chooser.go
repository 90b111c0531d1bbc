package scene

import (
	"fmt"
	"strconv"
	"strings"

	"lcr/internal/art"
	"lcr/internal/cue"
	"lcr/internal/geom"
	"lcr/internal/rules"
	"lcr/internal/ui"
	"lcr/render"
)

// mostButtons is how many options fit the bottom bar. More are picked at their seats.
const mostButtons = 3

// Offer is a choice that is open now, for a board to preview.
type Offer struct {
	rules.Choice
	Key string
	// Lit is set while the mouse or the focus is on it.
	Lit bool
}

// chooser takes a person through a decision: first what to do, where there is
// more than one verb, then to whom, where there is more than one rival.
type chooser struct {
	verb    rules.Verb
	refused bool
}

// option is one numbered answer, and the choices that it leaves open.
type option struct {
	caption, hint string
	choices       []rules.Choice
}

// options are the verbs, or the rivals once only one verb is left.
func (c *chooser) options(choices []rules.Choice, names rules.Names) (options []option, rivals bool) {
	groups := rules.GroupByVerb(choices)
	for _, group := range groups {
		if len(groups) == 1 || group.Verb == c.verb {
			return rivalOptions(group, names), true
		}
	}
	for _, group := range groups {
		hint := group.Choices[0].Label
		if len(group.Choices) > 1 {
			hint = "then pick a rival"
		}
		options = append(options, option{Capital(string(group.Verb)), hint, group.Choices})
	}
	return options, false
}

func rivalOptions(group rules.ChoiceGroup, names rules.Names) (options []option) {
	for _, choice := range group.Choices {
		options = append(options, option{names.Of(choice.Rival), string(choice.Verb), []rules.Choice{choice}})
	}
	return options
}

// frame draws the options at the right of the bottom bar, which it shortens.
// It returns what to press, and the move once one is picked.
func (c *chooser) frame(s *Stage, bar *geom.Rect, show *Show) (allowed string, move rules.Move) {
	options, rivals := c.options(show.View.Common().Choices, show.names)
	var buttons geom.Rect
	if len(options) <= mostButtons {
		buttons = bar.CutRight(min(450, 210*float64(len(options))), 10)
	}
	var offers []Offer
	for i, o := range options {
		key := ""
		if i < 9 {
			key = strconv.Itoa(i + 1)
		}
		picked, lit := false, false
		if buttons.W > 0 {
			b := ui.Button{
				ID: ui.ID("choice-" + key), Label: o.caption, Hint: o.hint, Key: ui.Action(key), Selected: true,
			}
			picked, lit = c.button(s, buttons.Cell(i, len(options), 1, 10), b)
		}
		if rivals {
			touch := c.seat(s, show.board.Plate(o.choices[0].Rival), o, key, buttons.W > 0)
			picked, lit = picked || touch.Clicked, lit || touch.Hover || touch.Focused
		}
		if len(o.choices) == 1 {
			offers = append(offers, Offer{o.choices[0], key, lit})
		}
		if picked && len(o.choices) == 1 {
			move = o.choices[0].Move
		} else if picked {
			*c = chooser{verb: o.choices[0].Verb}
		}
	}
	show.board.Preview(offers)
	back := ui.Button{ID: "choice-back", Label: "Back", Sign: art.SignPrevious, SignOnly: true, Key: ui.Back}
	if c.verb != "" && s.Button(bar.CutRight(52, 10), back) {
		*c = chooser{}
	}
	return c.allowed(options, rivals), move
}

func (c *chooser) button(s *Stage, r geom.Rect, b ui.Button) (picked, lit bool) {
	picked = s.Button(r, b)
	render.Key(s.Canvas, r.At(0, 0).Shift(3, 9), string(b.Key))
	return picked, s.Over(r) || s.Focused() == b.ID
}

// seat makes a rival's plate something to click. Its key and focus are the button's, where it has one.
func (c *chooser) seat(s *Stage, r geom.Rect, o option, key string, hasButton bool) ui.Touch {
	id := ui.ID(fmt.Sprint("rival-", o.choices[0].Rival))
	spot := ui.Spot{ID: id, Label: o.caption, Key: ui.Action(key), NoTab: hasButton}
	touch := s.Touch(r, spot)
	width := 2.0
	if touch.Hover {
		width = 4
	}
	s.Outline(r, render.PlateCorner, width, art.Ivory)
	s.FocusRing(r, render.PlateCorner, touch)
	if key != "" {
		render.Key(s.Canvas, r.At(0, 0).Shift(6, 4), key)
	}
	return touch
}

// allowed says what to press.
func (c *chooser) allowed(options []option, rivals bool) string {
	var keys []string
	for i, o := range options {
		keys = append(keys, fmt.Sprintf("%d to %s", i+1, strings.ToLower(o.caption)))
	}
	switch {
	case !rivals:
		return "Press " + rules.List(keys, "or") + "."
	case len(options) > 9:
		return "Click a rival, or use the arrow keys and Enter."
	default:
		return "Press " + rules.List(strings.Split("123456789"[:len(options)], ""), "or") + " to pick a rival."
	}
}

// refuseStray answers a key that picks nothing. It comes after all that might take the key.
func (c *chooser) refuseStray(s *Stage) {
	if s.TakeStray() {
		c.refused = true
		s.Play(cue.Refuse)
	}
}
