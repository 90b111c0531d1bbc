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
	chair int
	text  string
}

func (d *draft) renamed(people party.Party) (party.Party, error) {
	return people.Rename(people.Chairs[d.chair].Name, d.text)
}

// names draws the name tags, each of which turns into a field when it is clicked or reached by Tab.
func (r *Roster) names(s *stage.Stage, layout Layout) {
	l, chairs := r.row.layout, len(r.party(s).Chairs)
	if r.row.greet && s.InFront() {
		r.row.greet = false
		s.Focus(chairID("name", chairs-1))
	}
	for i := range chairs {
		s.FocusOnPress(l.nameSpot(i), chairID("name", i))
	}
	for i := range chairs {
		if s.Focused() == chairID("name", i) && (r.draft == nil || r.draft.chair != i) && r.insistOnName(s) {
			r.draft = &draft{i, r.party(s).Chairs[i].Name}
		}
	}
	people := r.party(s)
	r.row.glide(s, people.Chairs, 0)
	for i, person := range people.Chairs {
		tag := l.tag(l.base(i))
		if r.draft == nil || r.draft.chair != i || r.Covered() {
			t := s.Touch(l.nameSpot(i), ui.Spot{ID: chairID("name", i), Label: person.Name})
			r.row.drawTag(s, person, t.Hover)
			if t.Down && r.draft != nil { // Another name is still to be mended.
				s.Focus(chairID("name", r.draft.chair))
			}
			continue
		}
		if l.width < roomyName || l.staggered {
			r.row.drawTag(s, person, true)
			tag = geom.Around(layout.Legend.At(0.5, 0.15), 320, 44)
			s.Sprite(art.Head(person.Character), geom.Around(tag.At(0, 0.5).Shift(-32, 0), 48, 48), art.White)
		}
		r.nameField(s, tag.Middle(tag.W, max(tag.H, 40)))
		r.row.hinted = true
	}
}

// fixedNames draws the name tags for a guest, who cannot change them.
func (r *Roster) fixedNames(s *stage.Stage) {
	for _, person := range r.party(s).Chairs {
		r.row.drawTag(s, person, false)
	}
}

func (r *Roster) nameField(s *stage.Stage, place geom.Rect) {
	people := r.party(s)
	field := ui.Field{
		ID: chairID("name", r.draft.chair), Placeholder: people.Chairs[r.draft.chair].Character.Name(people.Language),
		Type: canvas.Heavy(canvas.Lead).Centered(),
	}
	switch _, err := r.draft.renamed(people); {
	case errors.Is(err, party.ErrTaken):
		field.Problem = s.Say("This name is taken.")
	case errors.Is(err, party.ErrLong):
		field.Problem = s.Say("At most %d characters.", names.Max)
	}
	s.Field(place, &r.draft.text, field)
}

// settleName gives a chair the name that was typed, and reports whether none is left to mend.
func (r *Roster) settleName(s *stage.Stage) bool {
	if r.draft == nil {
		return true
	}
	before := r.party(s)
	after, err := r.draft.renamed(before)
	if err != nil {
		return false
	}
	if chair := r.draft.chair; after.Chairs[chair] != before.Chairs[chair] {
		old, typed := before.Chairs[chair].Name, names.Clean(r.draft.text)
		changeLook(s, before, after, protocol.Request{Type: protocol.SetChair, Name: old, Rename: &typed})
	}
	r.draft = nil
	return true
}

// insistOnName is settleName that goes back to a name that is refused.
func (r *Roster) insistOnName(s *stage.Stage) bool {
	if r.settleName(s) {
		return true
	}
	s.Focus(chairID("name", r.draft.chair))
	s.Play(cue.Refuse)
	return false
}

// closeName is settleName that gives up a name that is refused.
func (r *Roster) closeName(s *stage.Stage) {
	r.settleName(s)
	r.draft = nil
}
