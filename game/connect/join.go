// Package connect joins a lobby on another computer, or opens one on this computer.
package connect

import (
	"cmp"
	"math"

	"lcr/game/stage"
	"lcr/internal/files/settings"
	"lcr/internal/network/client"
	"lcr/internal/night/cast"
	"lcr/internal/screen/art"
	"lcr/internal/screen/cue"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/text/names"
	"lcr/render"
)

// NameField draws the field for the name that the player goes by online.
func NameField(s *stage.Stage, cell geom.Rect) {
	field := ui.Field{ID: "name", Placeholder: s.Say("Player"), Problem: NameProblem(s)}
	s.Field(s.Labelled(cell, s.Say("Your name")), &s.Name, field)
}

// NameProblem says what is wrong with that name, if anything is.
func NameProblem(s *stage.Stage) string {
	if names.Length(names.Clean(s.Name)) > names.Max {
		return s.Say("At most %d characters.", names.Max)
	}
	return ""
}

// Name is that name as it is sent.
func Name(s *stage.Stage) string { return cmp.Or(names.Clean(s.Name), s.Say("Player")) }

// AddressForm is the field for a host's address.
type AddressForm struct {
	// tried is set once it has been submitted, so that an empty address is not refused before.
	tried bool
	wrong bool
}

// Frame draws the field, and a button that pastes a link into it.
func (f *AddressForm) Frame(s *stage.Stage, cell geom.Rect) {
	field := ui.Field{ID: "address", Placeholder: "192.168.1.20:7777"}
	if _, err := client.ParseAddress(s.Address); err != nil && f.tried {
		field.Problem = s.Language.Sentence(err)
	}
	box := s.Labelled(cell, s.Say("The host's address or link"))
	if s.Button(box.CutRight(150, 10), ui.Button{ID: "paste", Label: s.Say("Paste"), Key: ui.Paste, NoTab: true}) {
		s.PasteOver(field.ID, &s.Address)
	}
	s.Field(box, &s.Address, field)
	_, err := client.ParseAddress(s.Address)
	f.wrong = err != nil
}

// Refused names the field if it was wrong when it was last drawn.
func (f *AddressForm) Refused() ui.ID {
	f.tried = true
	if f.wrong {
		return "address"
	}
	return ""
}

// remember keeps the player's name and the host's address for the next run.
func remember(s *stage.Stage) {
	s.Settings.Online = settings.Online{Name: s.Name, Address: s.Address}
	s.Remember()
}

// DrawWelcome draws friends at a table, who have kept a chair for the player.
func DrawWelcome(s *stage.Stage, r geom.Rect) {
	s.Backdrop(r, art.Azure)
	size := math.Round(min(0.64*r.H, 0.24*r.W))
	chair := geom.R(r.Center().X-size/2, r.Y+0.76*r.H-0.94*size, size, size)
	s.Glow(chair.Inset(-0.3*size), art.Lamp)
	render.ChairBack(s.Canvas, chair, art.White)
	s.Toy(r, art.SignDown.Emblem(), 0.5, 0.19, 0.26, 0)
	s.TableScene(r, []render.Figure{
		{Who: cast.Bear, Mood: art.Hopeful, Look: geom.Pt(1, 0)}, {Who: cast.Fox, Mood: art.Delighted, Tilt: 0.12},
		{Who: cast.Frog, Mood: art.Delighted, Tilt: -0.12}, {Who: cast.Cat, Mood: art.Hopeful, Look: geom.Pt(-1, 0)},
	}, 0.11, 0.3, 0.7, 0.89)
	if NameProblem(s) == "" {
		render.NameTag(s.Canvas, geom.Around(r.At(0.5, 0.84), 0.7*r.W, 56), Name(s), art.Gold)
	}
}

// joinDialog asks where to join.
type joinDialog struct {
	connector *Connector
	address   AddressForm
}

// OpenJoin opens that dialog.
func (c *Connector) OpenJoin(s *stage.Stage) {
	s.Show(&joinDialog{connector: c})
}

func (d *joinDialog) Frame(s *stage.Stage) {
	s.Layer("")
	s.Room(geom.Rect{})
	s.Sound.Music(cue.Calm)
	body := s.Dialog("join", s.Say("Join a table"), 1100, 660)
	buttons := body.CutBottom(stage.ButtonHeight, 4)
	row := body.CutBottom(stage.LabelledHeight+ui.ProblemHeight, 16)
	DrawWelcome(s, body)
	NameField(s, row.CutLeft(row.W*0.3, 20))
	d.address.Frame(s, row)
	if s.Button(buttons.CutLeft(200, 0), ui.Button{ID: "back", Label: s.Say("Back"), Key: ui.Back}) {
		s.Show(d.connector.Back)
	}
	pressed := s.Button(buttons.CutRight(320, 0), ui.Button{ID: "start", Label: s.Say("Join"), Main: true})
	if pressed && NameProblem(s) == "" && d.address.Refused() == "" {
		d.connector.Join(s, s.Address)
	}
}
