package start

import (
	"errors"

	"lcr/game/stage"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/screen/art"
	"lcr/internal/screen/cue"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/names"
)

// draft is a name that is being typed, or that was refused and stays to be mended.
type draft struct {
	person party.ID
	chair  int
	// text is what has been typed over the name.
	name, text string
}

func (r *Roster) beginName(chair int) {
	person := r.chairs()[chair].Person
	r.draft = &draft{person: person.ID, chair: chair, name: person.Name, text: person.Name}
}

// names draws the name tags, each of which turns into a field when it is clicked or reached by Tab.
func (r *Roster) names(s *stage.Stage, layout Layout) {
	r.focusName(s)
	l := r.row.layout
	for i, chair := range r.chairs() {
		if r.draft == nil || r.draft.chair != i || r.Covered() {
			t := s.Touch(l.nameSpot(i), ui.Spot{ID: chairID("name", i), Label: chair.Name})
			r.row.drawTag(s, r.party, chair, t.Hover)
			if t.Down && r.draft != nil { // Another name is still to be mended.
				s.Focus(chairID("name", r.draft.chair))
			}
			continue
		}
		tag := l.tag(l.base(i))
		if l.width < roomyName || l.staggered {
			r.row.drawTag(s, r.party, chair, true)
			tag = layout.gist.Middle(380, 50).Shift(0, -10)
			s.Sprite(art.Head(chair.Character), geom.Around(tag.At(0, 0.5).Shift(-32, 0), 48, 48), art.White)
		}
		r.nameField(s, tag.Middle(tag.W, max(tag.H, 44)))
		r.row.hinted = true
	}
}

// focusName begins a draft of the name that has the focus.
func (r *Roster) focusName(s *stage.Stage) {
	chairs := r.chairs()
	if r.row.greetAt > 0 && len(chairs) >= r.row.greetAt && s.InFront() {
		r.row.greetAt = 0
		s.Focus(chairID("name", len(chairs)-1))
		s.Play(cue.Chirp(chairs[len(chairs)-1].Character))
	}
	for i := range chairs {
		s.FocusOnPress(r.row.layout.nameSpot(i), chairID("name", i))
	}
	for i := range chairs {
		if s.Focused() == chairID("name", i) && (r.draft == nil || r.draft.chair != i) && r.insistOnName(s) {
			r.beginName(i)
		}
	}
}

// fixedNames draws the name tags for a guest, who mends their own name in its chair's tray.
func (r *Roster) fixedNames(s *stage.Stage) {
	for _, chair := range r.chairs() {
		r.row.drawTag(s, r.party, chair, false)
	}
}

func (r *Roster) nameField(s *stage.Stage, place geom.Rect) {
	field := ui.Field{
		ID: chairID("name", r.draft.chair), Placeholder: r.chairs()[r.draft.chair].Character.Name(s.Language),
		Type: canvas.Heavy(canvas.Lead).Centered(), Problem: r.nameProblem(s),
	}
	if s.Field(place, &r.draft.text, field) && s.Take(ui.Confirm) {
		s.EndTyping()
		r.insistOnName(s)
	}
}

// nameProblem says why the draft would be refused, if it would.
func (r *Roster) nameProblem(s *stage.Stage) string {
	switch _, err := r.party.Table.People().Rename(r.draft.person, r.draft.text); {
	case errors.Is(err, party.ErrTaken):
		return s.Say("This name is taken.")
	case errors.Is(err, party.ErrLong):
		return s.Say("At most %d characters.", names.Max)
	default:
		return ""
	}
}

// settleName sends the name that was typed, and reports whether nothing is left to mend or to answer.
func (r *Roster) settleName(s *stage.Stage) bool {
	if r.draft == nil {
		return !r.question.Open()
	}
	if r.nameProblem(s) != "" {
		return false
	}
	d, typed := r.draft, names.Clean(r.draft.text)
	r.draft = nil
	if typed == d.name {
		return true
	}
	rename := func() { r.party.change(d.person, protocol.Request{Rename: &typed}) }
	for _, known := range r.party.Table.Remembered {
		if names.Same(known.Name, typed) {
			r.askWho(s, d.person, known, rename)
			return false
		}
	}
	rename()
	return true
}

// askWho asks whether a chair that was given a remembered person's name now has that person in it.
func (r *Roster) askWho(s *stage.Stage, chair party.ID, known party.Person, rename func()) {
	r.question = stage.Question{
		Title:  s.Say("Is this %s?", known.Name),
		Detail: s.Say("%s has been here before. If it is the same person, they keep their own score.", known.Name),
		Yes:    s.Say("Same person"), Then: func() { r.party.change(chair, protocol.Request{Becomes: known.ID}) },
		Other: s.Say("Somebody else"), Otherwise: rename,
	}
}

// insistOnName is settleName that goes back to a name that is refused.
func (r *Roster) insistOnName(s *stage.Stage) bool {
	settled := r.settleName(s)
	if r.draft != nil {
		s.Focus(chairID("name", r.draft.chair))
		s.Play(cue.Refuse)
	}
	return settled
}

// closeName is settleName that gives up a name that is refused.
func (r *Roster) closeName(s *stage.Stage) {
	r.settleName(s)
	r.draft = nil
}
