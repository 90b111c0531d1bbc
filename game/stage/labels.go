package stage

import (
	"lcr/internal/night/cast"
	"lcr/internal/night/party"
	"lcr/internal/night/protocol"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// LabelledHeight is the height of a labelled field with the room for its problem.
const LabelledHeight = 30 + 46 + ui.ProblemHeight

// Labelled draws a label at the top of a cell, and returns the place of its field.
func (s *Stage) Labelled(cell geom.Rect, label string) geom.Rect {
	s.Text(label, cell.CutTop(28, 2), canvas.Heavy(canvas.Body))
	return cell.CutTop(46, 0)
}

// Absence says in a word why somebody is not at their seat, or is empty.
func Absence(s *Stage, player protocol.Player) string {
	switch {
	case player.Left:
		return s.Say("Gone")
	case player.Away:
		return s.Say("Away")
	default:
		return ""
	}
}

// NothingYet fills an empty list with a character and a word of what to do.
func NothingYet(s *Stage, r geom.Rect, who cast.Character, advice string) {
	r = r.Middle(min(r.W-12, 640), min(r.H, 300))
	s.Star(r.CutLeft(min(r.H*0.7, r.W*0.35), 36), render.Figure{Who: who, Mood: art.Hopeful, Look: geom.Pt(0.7, 0)})
	s.Bubble(r, advice)
}

// NewsCard draws what a table's news is written on.
func (s *Stage) NewsCard(r geom.Rect) {
	corner := min(22, r.H/2)
	s.Fill(r, corner, art.Cream)
	s.Outline(r, corner, canvas.InkLine, art.Ink)
}

// WhySitsOut says in a word or two why a chair has no seat.
func WhySitsOut(s *Stage, t *protocol.Table, chair protocol.Chair) string {
	switch {
	case chair.Absent:
		return s.Say("Away")
	case chair.Pick == party.Watches:
		return s.Say("Takes a break")
	case t.Phase == protocol.Waiting: // All that is left is a race, in which a device has one grid.
		return s.Say("Needs a phone")
	default:
		return s.Say("Waiting (for a seat)")
	}
}
