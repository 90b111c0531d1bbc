package start

import (
	"slices"

	"lcr/game/stage"
	"lcr/internal/night/cast"
	"lcr/internal/night/party"
	"lcr/internal/rules"
	"lcr/internal/screen/art"
	"lcr/internal/screen/cue"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
)

// dialogs ends a frame of the start screen, and draws whichever tray is open.
func (r *Roster) dialogs(s *stage.Stage, layout Layout) {
	switch {
	case r.edited != noChair && s.Guest():
		r.guestTray(s, layout)
	case r.edited != noChair:
		r.chairTray(s, layout)
	case r.inviting:
		r.inviteTray(s, layout)
	case r.draft != nil && s.Focused() != chairID("name", r.draft.chair):
		r.settleName(s)
	}
	r.seen = r.party(s).Chairs
}

// tray is a dialog that lies on the felt, so that the chairs stay in view while they change.
func tray(s *stage.Stage, name string, layout Layout) (body, buttons geom.Rect) {
	s.Layer(name)
	panel := geom.R(layout.table.Center().X-460, s.Bounds.H-222, 920, 212)
	s.Panel(panel)
	body = panel.Pad(20, 16)
	buttons = body.CutBottom(48, 12)
	return body, buttons
}

func (r *Roster) edit(s *stage.Stage, chair int) {
	r.closeName(s)
	r.edited = chair
	s.Play(cue.Chirp(r.party(s).Chairs[chair].Character))
}

func (r *Roster) chairTray(s *stage.Stage, layout Layout) {
	body, buttons := tray(s, "chair", layout)
	people := r.party(s)
	if r.draft == nil {
		r.draft = &draft{r.edited, people.Chairs[r.edited].Name}
	}
	left := body.CutLeft(372, 12)
	r.nameField(s, left.CutTop(46, 0))
	if s.Focused() != chairID("name", r.edited) && r.draft.text != people.Chairs[r.edited].Name {
		r.settleName(s)
	}
	r.levelButtons(s, left.CutBottom(48, 0))
	r.characterButtons(s, body)
	done := buttons.CutRight(150, 10)
	r.chairButtons(s, buttons)
	if s.Button(done, ui.Button{ID: "close", Label: s.Say("Done"), Main: true}) && r.insistOnName(s) || s.Take(ui.Back) {
		r.closeName(s)
		r.edited = noChair
	}
	for i := range r.party(s).Chairs {
		if s.Touch(r.row.layout.grip(i), ui.Spot{ID: chairID("chair", i), NoTab: true}).Clicked {
			r.edit(s, i)
		}
	}
}

// guestTray has all that a guest may change: their character.
func (r *Roster) guestTray(s *stage.Stage, layout Layout) {
	body, buttons := tray(s, "chair", layout)
	s.Text(s.Say("Pick your character"), body.CutLeft(320, 16), canvas.Title(canvas.Heading))
	r.characterButtons(s, body)
	if s.Button(buttons.CutRight(150, 10), ui.Button{ID: "close", Label: s.Say("Done"), Main: true}) || s.Take(ui.Back) {
		r.edited = noChair
	}
}

// editedName settles what was typed, and gives the name of the person whose tray is open.
func (r *Roster) editedName(s *stage.Stage) string {
	r.closeName(s)
	return r.party(s).Chairs[r.edited].Name
}

func (r *Roster) levelButtons(s *stage.Stage, row geom.Rect) {
	if !atScreen(s, r.party(s).Chairs[r.edited]) {
		s.Text(s.Say("Plays on a device of their own."), row, canvas.Quiet(canvas.Body).Centered())
		return
	}
	levels := append([]rules.Level{rules.Person}, r.game.Levels...)
	for i, level := range levels {
		b := ui.Button{ID: "person", Label: s.Say(level.Player()), Selected: r.party(s).Chairs[r.edited].Bot == level}
		if level != rules.Person {
			b.ID = ui.ID(level)
		}
		if s.Button(row.Cell(i, len(levels), 1, 6), b) {
			r.setBot(s, r.editedName(s), level)
		}
	}
}

func (r *Roster) characterButtons(s *stage.Stage, area geom.Rect) {
	chairs := r.party(s).Chairs
	for i, who := range cast.All() {
		cell := area.Cell(i, cast.Count/2, 2, 2)
		holder := slices.IndexFunc(chairs, func(p party.Person) bool { return p.Character == who })
		spot := ui.Spot{ID: ui.ID(who), Label: who.Name(s.Language), Selected: holder == r.edited}
		spot.Disabled = s.Guest() && holder >= 0
		t := s.Touch(cell, spot)
		tint := art.White
		switch {
		case holder == r.edited:
			s.Fill(cell, 14, art.Gold)
		case t.Hover:
			s.Fill(cell, 14, art.Raised.Mix(art.White, 0.2))
		case holder >= 0: // The host can still pick it, in exchange.
			s.Fill(cell, 14, art.Well)
			tint = art.White.Alpha(0.5)
		}
		s.Sprite(art.Head(who), cell.Middle(48, 48), tint)
		s.FocusRing(cell.Inset(3), 10, t)
		if t.Clicked {
			r.setCharacter(s, r.editedName(s), who)
			s.Play(cue.Chirp(who))
		}
	}
}

func (r *Roster) chairButtons(s *stage.Stage, row geom.Rect) {
	const gap = 8
	people := r.party(s)
	playing := r.playing(s)
	plays := slices.Contains(playing, r.edited)
	for _, way := range []struct {
		button ui.Button
		step   int
	}{
		{ui.Button{ID: "move-left", Label: s.Say("Move left"), Key: moveLeft}, -1},
		{ui.Button{ID: "move-right", Label: s.Say("Move right"), Key: moveRight}, 1},
	} {
		to := r.edited + way.step
		way.button.Disabled, way.button.Mashable = to < 0 || to >= len(people.Chairs), true
		if s.Button(row.CutLeft(136, gap), way.button) {
			r.move(s, r.edited, to)
			r.edited = to
		}
	}
	first := ui.Button{ID: "first", Label: s.Say("Rolls first"), Selected: plays && playing[0] == r.edited, Disabled: !plays}
	if r.row.turns && s.Button(row.CutLeft(136, gap), first) {
		r.setFirst(s, r.editedName(s))
	}
	if len(playing) < len(people.Chairs) {
		label, pick := s.Say("Play next"), party.Plays
		if plays {
			label, pick = s.Say("Sit out"), party.Watches
		}
		if s.Button(row.CutLeft(136, gap), ui.Button{ID: "pick", Label: label, Tint: art.Mint}) {
			r.setPick(s, r.editedName(s), pick, len(playing))
		}
	}
	remove := ui.Button{ID: "remove", Label: s.Say("Remove"), Tint: art.Rose}
	remove.Disabled = s.Hosted == nil && len(people.Chairs) <= r.game.MinPlayers
	if s.Button(row.CutRight(124, 0), remove) {
		r.remove(s, r.editedName(s))
		r.edited = noChair
	}
}

// inviteTray offers the empty chair to the remembered people.
func (r *Roster) inviteTray(s *stage.Stage, layout Layout) {
	const columns, rows = 4, 2
	body, buttons := tray(s, "add", layout)
	absent := r.party(s).Absent()
	fresh, cancel := buttons.CutRight(220, 10), buttons.CutRight(130, 16)
	first, end := s.Pager(buttons, body, "absent", &r.absent, len(absent), columns*rows)
	s.Text(s.Say("Who is joining?"), buttons.CutLeft(280, 0), canvas.Heavy(canvas.Heading).In(art.Gold))
	for i, person := range absent[first:end] {
		cell := body.Cell(i, columns, rows, 8)
		head, forget := cell.CutLeft(52, 2), cell.CutRight(26, 2)
		forgetButton(s, forget.Middle(26, 26), chairID("forget", first+i), person.Name)
		s.Sprite(art.Head(person.Character), head.Middle(48, 48), art.White)
		b := ui.Button{ID: chairID("absent", first+i), Label: person.Name, Tint: art.CharacterColor(person.Character)}
		if s.Button(cell.Pad(0, 3), b) {
			r.add(s, person)
		}
	}
	if s.Button(cancel, ui.Button{ID: "close", Label: s.Say("Cancel"), Key: ui.Back}) {
		r.inviting = false
	}
	if s.Button(fresh, ui.Button{ID: "somebody", Label: s.Say("Somebody new"), Main: true}) {
		r.add(s, party.Person{})
	}
}

// forgetButton is small and faint, so that it is not pressed by mistake.
func forgetButton(s *stage.Stage, r geom.Rect, id ui.ID, name string) {
	t := s.Touch(r, ui.Spot{ID: id, Label: s.Say("Forget %s", name)})
	color := art.Cream.Alpha(0.5)
	if t.Hover || t.Focused {
		color = art.Loss
	}
	s.Sprite(art.SignCross.Sprite(), r.Inset(4), color)
	s.FocusRing(r, r.W/2, t)
	if t.Clicked {
		s.SetParty(s.Settings.Party.Forget(name))
	}
}
