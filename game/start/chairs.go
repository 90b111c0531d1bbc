package start

import (
	"lcr/game/stage"
	"lcr/internal/night/party"
	"lcr/internal/screen/art"
	"lcr/internal/screen/cue"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
)

// The keys that move the chair that has the focus.
const moveLeft, moveRight ui.Action = "l", "r"

// chairRow is the picture of the chairs, and what is being done to it.
type chairRow struct {
	layout chairLayout
	// turns is set in a game that has a first roll.
	turns bool
	// places are where the people are drawn, on their way to their chairs.
	places  map[party.Person]*place
	seconds float64
	drag    *drag
	// pointed is the chair under the mouse or with the focus.
	pointed int
	// hinted is set while the felt has a word about the chairs in the place of the instructions.
	hinted bool
	// greet gives the focus to the last chair's name.
	greet bool
}

// drag is a press on a chair, which moves it once it has gone far enough.
type drag struct {
	chair, to int
	from, at  geom.Point
	moved     bool
}

// Acting is what the people do in a demonstration.
type Acting struct {
	// Moods are by chair. The others are idle.
	Moods map[int]art.Mood
	// Watching is what they all look at, unless it is zero.
	Watching geom.Point
}

// Lay places the chairs, and makes room for a crowd by shrinking the logo.
// It returns where the chips of each would lie, and the chair that rolls first.
func (r *Roster) Lay(s *stage.Stage, layout *Layout) (hands []geom.Point, first int) {
	people := r.party(s)
	if s.Hosted != nil {
		r.follow(people)
	}
	away := !s.InFront() && !r.Covered()
	if away || r.edited >= len(people.Chairs) {
		r.putDown()
	}
	r.arrange(s, *layout)
	if r.row.layout.staggered {
		layout.Logo = layout.Logo.Middle(0.8*layout.Logo.W, 0.8*layout.Logo.H).Shift(0, -24)
	}
	for i := range people.Chairs {
		hands = append(hands, r.row.layout.base(i).Shift(0, -r.row.layout.size/5))
	}
	if playing := r.playing(s); len(playing) > 0 {
		first = playing[0]
	}
	return hands, first
}

// putDown ends what was being done to the chairs, as another screen may have changed them meanwhile.
func (r *Roster) putDown() { r.draft, r.row.drag, r.edited = nil, nil, noChair }

// arrange lays out the chairs, with an empty one while there is room.
func (r *Roster) arrange(s *stage.Stage, layout Layout) {
	chairs := len(r.party(s).Chairs)
	if !s.Guest() {
		chairs++
	}
	r.row.layout = newChairLayout(layout.table, s.Bounds.W, max(1, min(chairs, party.MaxChairs)))
}

// Frame draws the chairs, after Lay, and lets them be changed.
func (r *Roster) Frame(s *stage.Stage, layout Layout, acting Acting) {
	people := r.party(s)
	r.row.seconds += s.DemoSeconds()
	r.row.pointed, r.row.hinted = r.edited, false
	if r.draft != nil {
		r.row.pointed = r.draft.chair
	}
	r.row.drawBench(s)
	for i, person := range people.Chairs {
		r.touchChair(s, layout, i, person)
	}
	r.dragChair(s)
	r.emptyChair(s, len(people.Chairs))
	r.arrange(s, layout) // A chair may have come or gone.
	r.row.draw(s, r.party(s), r.playing(s), acting)
	if s.Guest() {
		r.fixedNames(s)
	} else {
		r.names(s, layout)
	}
	if s.Hosted != nil && s.Hosted.News != "" && !r.row.hinted && !r.Covered() {
		s.Text(s.Hosted.News, layout.Gist.Union(layout.Legend), canvas.Title(canvas.Heading))
		r.row.hinted = true
	}
}

func (r *Roster) touchChair(s *stage.Stage, layout Layout, i int, person party.Person) {
	grip := r.row.layout.grip(i)
	if s.Guest() {
		r.touchAsGuest(s, grip, i, person)
		return
	}
	t := s.Touch(grip, ui.Spot{ID: chairID("chair", i), Label: person.Name})
	s.FocusRing(grip.Pad(2, -8), 16, t)
	if t.Hover || t.Focused {
		r.row.pointed = i
	}
	if t.Down {
		at, _ := s.Grabbed(chairID("chair", i))
		r.row.drag = &drag{chair: i, from: at}
	}
	if t.Clicked && (r.row.drag == nil || !r.row.drag.moved) {
		r.edit(s, i)
	}
	if !t.Focused {
		return
	}
	r.hint(s, layout, s.Say("Enter changes this chair. L and R move it left and right."))
	to := i
	if s.Take(moveLeft) {
		to = max(0, i-1)
	}
	if s.Take(moveRight) {
		to = min(len(r.party(s).Chairs)-1, i+1)
	}
	if to != i {
		r.move(s, i, to)
		s.Focus(chairID("chair", to))
	}
}

// touchAsGuest lets a guest open their own chair, to pick a character.
func (r *Roster) touchAsGuest(s *stage.Stage, grip geom.Rect, i int, person party.Person) {
	if s.Hosted.Chair(person.Name).ID != s.Hosted.Me {
		return
	}
	t := s.Touch(grip, ui.Spot{ID: chairID("chair", i), Label: person.Name})
	s.FocusRing(grip.Pad(2, -8), 16, t)
	if t.Hover || t.Focused {
		r.row.pointed = i
	}
	if t.Clicked {
		r.edit(s, i)
	}
}

func (r *Roster) hint(s *stage.Stage, layout Layout, hint string) {
	if !r.row.hinted {
		s.Text(hint, layout.Legend, canvas.Heavy(canvas.Lead).Outlined().Centered())
	}
	r.row.hinted = true
}

func (r *Roster) dragChair(s *stage.Stage) {
	const slack = 10
	d := r.row.drag
	if d == nil {
		return
	}
	if d.chair >= len(r.party(s).Chairs) { // A key took the chair away.
		r.row.drag = nil
		return
	}
	at, grabbed := s.Grabbed(chairID("chair", d.chair))
	d.at, d.moved = at, d.moved || at.Sub(d.from).Len() > slack
	d.to = min(r.row.layout.nearest(at.X), len(r.party(s).Chairs)-1)
	if grabbed {
		return
	}
	r.row.drag = nil
	if d.moved && !r.Covered() {
		r.move(s, d.chair, d.to)
		s.Play(cue.Chip)
	}
}

func (r *Roster) emptyChair(s *stage.Stage, chair int) {
	if chair == party.MaxChairs || s.Guest() {
		return
	}
	l := r.row.layout
	t := s.Touch(l.grip(chair), ui.Spot{ID: "add", Label: s.Say("Add a player"), Mashable: true})
	color := art.Cream.Alpha(0.75)
	if t.Hover || t.Focused {
		color = art.Gold
	}
	ring := l.grip(chair).Middle(0.62*l.size, 0.62*l.size).Shift(0, 0.08*l.size)
	s.Fill(ring, ring.W/2, art.Night.Alpha(0.35))
	s.Outline(ring, ring.W/2, 3, color)
	s.Sprite(art.SignPlus.Sprite(), ring.Inset(0.27*ring.W), color)
	s.FocusRing(ring, ring.W/2, t)
	if !l.staggered {
		above := geom.Around(ring.At(0.5, 0).Shift(0, -18), l.width, 26)
		s.Text(s.Say("Add a player"), above, canvas.Heavy(canvas.Body).Outlined().Centered())
	}
	switch {
	case !t.Clicked:
	case len(r.party(s).Absent()) > 0:
		r.closeName(s)
		r.inviting = true
	default:
		r.add(s, party.Person{})
	}
}
