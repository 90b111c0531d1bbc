package play

import (
	"fmt"
	"strconv"
	"strings"

	"lcr/game/stage"
	"lcr/internal/rules"
	"lcr/internal/screen/art"
	"lcr/internal/screen/cue"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
	"lcr/render"
)

// refusal is how long a key that picks nothing is remarked on, in seconds.
const refusal = 2

// Offer is a choice that is open now, for a board to preview.
type Offer struct {
	rules.Choice
	Key string
	// Lit is set while the mouse or the focus is on it.
	Lit bool
}

// Cards is a board that shows the options of a decision as large cards. On another, rivals are picked at their seats.
type Cards interface {
	// CardPlace is where one of some cards lies.
	CardPlace(index, cards int) geom.Rect
	DrawCard(s *stage.Stage, r geom.Rect, card Card)
	// AskWhom is the question once a verb has been picked.
	AskWhom(s *stage.Stage, verb rules.Verb) string
}

// Card is one option of a decision.
type Card struct {
	// Choices are those that it leaves open.
	Choices []rules.Choice
	// Rival is set where it picks a rival, and not a verb. Lit is set while the mouse or the focus is on it.
	Rival, Lit bool
}

// chooser takes a person through a decision: first what to do, where there is
// more than one verb, then to whom, where there is more than one rival.
type chooser struct {
	verb       rules.Verb
	refusedFor float64
}

// option is one numbered answer, and the choices that it leaves open.
type option struct {
	caption string
	choices []rules.Choice
}

// id names an option's control after its key, or its rival if it has none.
func (o option) id(key string) ui.ID {
	if key == "" {
		return ui.ID(fmt.Sprint(rivalPrefix, o.choices[0].Rival))
	}
	return ui.ID(choicePrefix + key)
}

// options are the verbs, or the rivals once only one verb is left.
func (c *chooser) options(s *stage.Stage, show *Show) (options []option, rivals bool) {
	view := show.View.Common()
	groups, verbs := rules.GroupByVerb(view.Choices), s.Kit(view.Game).Verbs
	for _, group := range groups {
		if len(groups) == 1 || group.Verb == c.verb {
			return rivalOptions(group, show.setup.Titles(show.preferences.Language)), true
		}
	}
	for _, group := range groups {
		options = append(options, option{s.Say(verbs[group.Verb]), group.Choices})
	}
	return options, false
}

func rivalOptions(group rules.ChoiceGroup, names rules.Names) (options []option) {
	for _, choice := range group.Choices {
		options = append(options, option{names.Of(choice.Rival), []rules.Choice{choice}})
	}
	return options
}

// frame draws the options. It returns what to press, and the move once one is picked.
func (c *chooser) frame(s *stage.Stage, show *Show) (allowed string, move rules.Move) {
	c.refusedFor -= s.Seconds
	options, rivals := c.options(s, show)
	cards, dealt := show.board.(Cards)
	var offers []Offer
	var ids []ui.ID
	for i, o := range options {
		key := keyOf(i)
		ids = append(ids, o.id(key))
		var picked, lit bool
		if dealt {
			picked, lit = c.card(s, cards, cards.CardPlace(i, len(options)), o, key, rivals)
		} else {
			picked, lit = c.seat(s, show.board.Plate(o.choices[0].Rival), o, key)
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
	back := ui.Button{ID: choicePrefix + "back", Label: s.Say("Back"), Sign: art.SignPrevious, Key: ui.Back}
	if c.verb != "" {
		ids = append(ids, back.ID)
		if s.Button(RollPlace(s).Pad(0, 6), back) {
			*c = chooser{}
		}
	}
	steer(s, ids)
	return whatToPress(s.Language, len(options), rivals), move
}

// keyOf is the key that picks an option. Those past the ninth have none.
func keyOf(index int) string {
	if index >= 9 {
		return ""
	}
	return strconv.Itoa(index + 1)
}

func (c *chooser) card(s *stage.Stage, cards Cards, r geom.Rect, o option, key string, rival bool) (picked, lit bool) {
	const corner, lift = 26, 6
	touch := s.Touch(r, ui.Spot{ID: o.id(key), Label: o.caption, Key: ui.Action(key)})
	lit = touch.Hover || touch.Focused
	if touch.Hover && !touch.Held {
		r = r.Shift(0, -lift)
		s.Outline(r.Inset(-6), corner+6, 8, art.Gold)
	}
	s.FocusRing(r, corner, touch)
	cards.DrawCard(s, r, Card{o.choices, rival, lit})
	// A bare number by a face would be read as a rank.
	press, style := s.Say("Press %s", key), canvas.Heavy(canvas.Body-2).In(art.Ink).Centered()
	room := geom.Around(r.At(0.5, 1).Shift(0, 2), r.W, 36)
	s.Pill(room.Middle(s.Measure(press, room, style).W+36, room.H), art.Cream, 0)
	s.Text(press, room, style)
	if touch.Clicked {
		s.Play(cue.Button)
	}
	return touch.Clicked, lit
}

// seat makes a rival's plate something to click.
func (c *chooser) seat(s *stage.Stage, r geom.Rect, o option, key string) (picked, lit bool) {
	spot := ui.Spot{ID: o.id(key), Label: o.caption, Key: ui.Action(key)}
	touch := s.Touch(r, spot)
	const corner = 24
	if touch.Hover {
		s.Outline(r, corner, 4, art.Gold)
	}
	s.FocusRing(r, corner, touch)
	if key != "" {
		render.Key(s.Canvas, r.At(0, 0).Shift(10, 10), key)
	}
	return touch.Clicked, touch.Hover || touch.Focused
}

// whatToPress says how to pick one of some options.
func whatToPress(l lang.Language, options int, rivals bool) string {
	if options > 9 {
		return l.Say("Click a rival, or use the arrow keys and Enter.")
	}
	keys := lang.Or(strings.Split("123456789"[:options], ""))
	if rivals {
		return l.Say("Click a rival, or press %s.", keys)
	}
	return l.Say("Click your choice, or press %s.", keys)
}
