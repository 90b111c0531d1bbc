package openlobby

import (
	"cmp"

	"lcr/game/stage"
	"lcr/internal/night/cast"
	"lcr/internal/night/lobby"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
)

// LimitsForm has the server's six settings, as they are typed.
type LimitsForm struct {
	texts map[string]*string
}

// Settings reads the form. It also gives the first field that is wrong, if one is.
func (f *LimitsForm) Settings() (settings lobby.Settings, wrong ui.ID) {
	for _, field := range lobby.Fields() {
		err := field.Set(&settings, *f.texts[field.Flag])
		if err != nil && wrong == "" {
			wrong = ui.ID(field.Flag)
		}
	}
	return settings, wrong
}

// NewLimitsForm fills the form in with earlier texts by flag, or else the defaults.
func NewLimitsForm(last map[string]string) LimitsForm {
	f := LimitsForm{map[string]*string{}}
	for _, field := range lobby.Fields() {
		f.texts[field.Flag] = new(cmp.Or(last[field.Flag], field.Default))
	}
	return f
}

// Texts are the fields by flag.
func (f *LimitsForm) Texts() map[string]string {
	texts := map[string]string{}
	for flag, text := range f.texts {
		texts[flag] = *text
	}
	return texts
}

// Frame draws a tile for each setting.
func (f *LimitsForm) Frame(s *stage.Stage, r geom.Rect) {
	pictures := []art.Sprite{art.Head(cast.Fox), art.NumberBall(7), art.Moon(), art.FinishFlag(), art.ClockFace(), art.Trophy()}
	for i, field := range lobby.Fields() {
		problem := ""
		if field.Set(new(lobby.Settings), *f.texts[field.Flag]) != nil {
			problem = s.Say("From %s to %s.", field.Least, field.Most)
		}
		tile := r.Cell(i, 3, 2, 12)
		s.Well(tile)
		tile = tile.Pad(12, 8)
		heading := tile.CutTop(72, 4)
		s.Sprite(pictures[i%len(pictures)], heading.CutLeft(60, 6).Middle(60, 60), art.White)
		s.Text(s.Say(field.Label), heading, canvas.Heavy(canvas.Body))
		box := ui.Field{ID: ui.ID(field.Flag), Problem: problem, Type: canvas.Heavy(canvas.Heading).Centered()}
		s.Field(tile.CutTop(56, 0), f.texts[field.Flag], box)
	}
}
