package start

import (
	"slices"

	"lcr/game/stage"
	"lcr/internal/night/cast"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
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
	case r.edited != "":
		r.chairTray(s, layout, r.party.chairOf(r.edited))
	case r.adding:
		r.addTray(s)
	case r.draft != nil && s.Focused() != chairID("name", r.draft.chair):
		r.settleName(s)
	}
	r.question.Frame(s)
}

// tray is a dialog that lies on the felt, so that the chairs stay in view while they change.
func tray(s *stage.Stage, name string) (body, buttons geom.Rect) {
	s.Layer(name)
	panel := s.Bounds.Middle(min(s.Bounds.W-16, 1230), 274)
	panel.Y = s.Bounds.H - panel.H - 10
	s.Panel(panel)
	body = panel.Pad(28, 26)
	buttons = body.CutBottom(stage.ButtonHeight, 14)
	return body, buttons
}

func (r *Roster) edit(s *stage.Stage, person party.Person) {
	r.closeName(s)
	r.edited = person.ID
	s.Play(cue.Chirp(person.Character))
}

// chairTray changes a chair. A guest can change only their own name, language and character.
func (r *Roster) chairTray(s *stage.Stage, layout Layout, i int) {
	body, buttons := tray(s, "chair")
	chair := r.chairs()[i]
	if r.draft == nil || r.draft.text == r.draft.name { // An untouched field follows the lobby.
		r.beginName(i)
	}
	left := body.CutLeft(min(0.45*body.W, 470), 14)
	name, globe := left.CutTop(58, 0), geom.Rect{}
	switch {
	case chair.Bot != rules.Person:
	case chair.Language == "":
		globe = name.CutRight(name.H, trayGap)
	default:
		globe = name.CutRight(150, trayGap)
	}
	r.nameField(s, name)
	if s.Focused() != chairID("name", i) {
		r.settleName(s)
	}
	if chair.Bot == rules.Person {
		language := s.PersonsLanguage(chair.Person, r.party.Send)
		language.SignOnly = chair.Language == ""
		language.Frame(s, globe)
	}
	if r.party.Hosts() {
		r.levelButtons(s, left.CutBottom(60, 0), chair)
	}
	r.characterButtons(s, body, chair.Person)

	done := buttons.CutRight(150, 10)
	if r.party.Hosts() {
		r.orderButtons(s, &buttons, i)
		r.placeButtons(s, buttons, i)
	}
	if s.Button(done, ui.Button{ID: "close", Label: s.Say("Done"), Main: true}) && r.insistOnName(s) || s.Take(ui.Back) {
		r.closeName(s)
		r.edited = ""
	}
	if r.party.Hosts() {
		r.party.DrawPrompt(s, layout.promptPlace())
		r.touchOtherChairs(s)
	}
}

func (r *Roster) touchOtherChairs(s *stage.Stage) {
	for i, chair := range r.chairs() {
		if s.Touch(r.row.layout.grip(i), ui.Spot{ID: chairID("chair", i), NoTab: true}).Clicked {
			r.edit(s, chair.Person)
		}
	}
}

// change settles what was typed, and then changes a chair.
func (r *Roster) change(s *stage.Stage, person party.ID, request protocol.Request) {
	r.closeName(s)
	r.party.change(person, request)
}

func (r *Roster) levelButtons(s *stage.Stage, row geom.Rect, chair protocol.Chair) {
	if !r.party.atScreen(chair) {
		s.Text(s.Say("Plays on a device of their own."), row, canvas.Quiet(canvas.Body).Centered())
		return
	}
	levels := append([]rules.Level{rules.Person}, r.game.Levels...)
	for i, level := range levels {
		b := ui.Spot{ID: "person", Label: s.Say(level.Player()), Selected: chair.Bot == level}
		if level != rules.Person {
			b.ID = ui.ID(level)
		}
		if s.Choice(row.Cell(i, len(levels), 1, 6), b) {
			r.change(s, chair.Person.ID, protocol.Request{Bot: &level})
		}
	}
}

func (r *Roster) characterButtons(s *stage.Stage, area geom.Rect, person party.Person) {
	for i, who := range cast.All() {
		cell := area.Cell(i, cast.Count/2, 2, 2)
		taken := slices.ContainsFunc(r.chairs(), func(chair protocol.Chair) bool { return chair.Character == who })
		spot := ui.Spot{ID: ui.ID(who), Label: who.Name(s.Language), Selected: who == person.Character}
		spot.Disabled = taken && !r.party.Hosts()
		t := s.Touch(cell, spot)
		tint := art.White
		switch {
		case spot.Selected:
			s.Fill(cell, 14, art.Gold)
		case t.Hover:
			s.Fill(cell, 14, art.Raised.Mix(art.White, 0.2))
		case taken: // The host can still pick it, in exchange.
			s.Fill(cell, 14, art.Well)
			tint = art.White.Alpha(0.5)
		}
		s.Sprite(art.Head(who), cell.Middle(cell.W, cell.W), tint)
		s.FocusRing(cell.Inset(3), 10, t)
		if t.Clicked {
			r.change(s, person.ID, protocol.Request{Character: who})
			s.Play(cue.Chirp(who))
		}
	}
}

// The width of the buttons at the foot of a chair's tray, and the gap between them.
const trayButton, trayGap = 200, 8

// orderButtons move a chair. They are cut from the left of a row.
func (r *Roster) orderButtons(s *stage.Stage, row *geom.Rect, chair int) {
	for _, way := range []struct {
		button ui.Button
		to     int
	}{
		{ui.Button{ID: "move-left", Label: s.Say("Move left"), Sign: art.SignPrevious, Key: moveLeft}, chair - 1},
		{ui.Button{ID: "move-right", Label: s.Say("Move right"), Sign: art.SignNext, Key: moveRight}, chair + 1},
	} {
		way.button.Disabled, way.button.Mashable = way.to < 0 || way.to >= len(r.chairs()), true
		way.button.SignOnly = true
		if s.Button(row.CutLeft(row.H, trayGap), way.button) {
			r.move(s, r.edited, way.to)
		}
	}
}

// placeButtons say whether a chair rolls first, plays, or is there at all.
func (r *Roster) placeButtons(s *stage.Stage, row geom.Rect, i int) {
	chair, playing := r.chairs()[i], r.party.playing()
	plays := chair.Seat != rules.Nobody
	first := ui.Button{ID: "first", Label: s.Say("Rolls first"), Selected: slices.Index(playing, i) == 0, Disabled: !plays}
	if r.row.turns && s.Button(row.CutLeft(trayButton, trayGap), first) {
		r.change(s, r.edited, protocol.Request{First: true})
	}

	label, pick := s.Say("Play next"), party.Plays
	if plays {
		label, pick = s.Say("Sit out"), party.Watches
	}
	somebodySitsOut := len(playing)+len(r.party.Table.UpNext.Absent) < len(r.chairs())
	mayWatch := somebodySitsOut || r.party.HasCrews()
	if mayWatch && s.Button(row.CutLeft(trayButton, trayGap), ui.Button{ID: "pick", Label: label, Tint: art.Mint}) {
		r.change(s, r.edited, protocol.Request{Pick: pick})
	}

	remove := ui.Button{ID: "remove", Label: s.Say("Remove"), Tint: art.Rose}
	remove.Disabled = !r.party.WithPhones() && len(r.chairs()) <= r.game.MinPlayers
	if s.Button(row.CutRight(170, 0), remove) {
		r.closeName(s)
		r.edited = ""
		r.party.Remove(s, chair.Person)
	}
}

// addTray offers the empty chair to the remembered people.
func (r *Roster) addTray(s *stage.Stage) {
	const columns, rows = 4, 2
	body, buttons := tray(s, "add")
	remembered := r.party.Table.Remembered
	fresh, cancel := buttons.CutRight(250, 10), buttons.CutRight(150, 16)
	first, end := s.Pager(buttons, body, "absent", &r.remembered, len(remembered), columns*rows)
	s.Text(s.Say("Who is joining?"), buttons.CutLeft(240, 0), canvas.Heavy(canvas.Lead).In(art.Gold))
	for i, person := range remembered[first:end] {
		cell := body.Cell(i, columns, rows, 8)
		head, forget := cell.CutLeft(52, 2), cell.CutRight(26, 2)
		if forgetButton(s, forget.Middle(26, 26), chairID("forget", first+i), person.Name) {
			r.party.Forget(s, person)
		}
		s.Sprite(art.Head(person.Character), head.Middle(48, 48), art.White)
		b := ui.Button{ID: chairID("absent", first+i), Label: person.Name, Tint: art.CharacterColor(person.Character)}
		if s.Button(cell.Pad(0, 3), b) {
			r.add(s, person)
		}
	}
	if s.Button(cancel, ui.Button{ID: "close", Label: s.Say("Cancel"), Key: ui.Back}) {
		r.adding = false
	}
	if s.Button(fresh, ui.Button{ID: "somebody", Label: s.Say("Somebody new"), Main: true}) {
		r.addNew(s)
	}
}

// forgetButton is small and faint, so that it is not pressed by mistake.
func forgetButton(s *stage.Stage, r geom.Rect, id ui.ID, name string) bool {
	t := s.Touch(r, ui.Spot{ID: id, Label: s.Say("Forget %s", name)})
	color := art.Cream.Alpha(0.5)
	if t.Hover || t.Focused {
		color = art.Loss
	}
	s.Sprite(art.SignCross.Sprite(), r.Inset(4), color)
	s.FocusRing(r, r.W/2, t)
	return t.Clicked
}
