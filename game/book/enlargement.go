package book

import (
	"bytes"
	"image"
	"image/png"

	"lcr/game/export"
	"lcr/game/stage"
	"lcr/game/theatre"
	"lcr/internal/files/stats"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/picture"
	"lcr/internal/screen/ui"
)

// enlargement is an evening's picture, as large as the window allows.
type enlargement struct {
	back   stage.Scene
	export export.Dialog
	// file is nil until the picture has been drawn.
	file   []byte
	sprite art.Sprite
	size   image.Point
}

// enlarge shows an evening's picture, which it draws in the background from the records.
func enlarge(s *stage.Stage, evening stats.Evening) {
	e, reader := &enlargement{back: s.Scene}, s.Language
	s.Show(e)
	s.Jobs.Add(func() func() {
		var file []byte
		var pixels image.Image
		finale, err := evening.Finale(s.Store, reader)
		if err == nil {
			file, err = picture.PNG(finale, s.SystemFont)
		}
		if err == nil {
			pixels, err = png.Decode(bytes.NewReader(file))
		}
		return func() {
			switch {
			case s.Scene != e: // It was closed.
			case err != nil:
				s.Show(e.back)
				s.Notify("The picture cannot be drawn: %v.", err)
			default:
				e.file, e.sprite, e.size = file, art.Photo(pixels), pixels.Bounds().Size()
			}
		}
	})
}

func (e *enlargement) Frame(s *stage.Stage) {
	s.Layer("picture")
	s.Room(geom.Rect{})
	room := s.Bounds.Inset(12)
	buttons := room.CutBottom(stage.ButtonHeight, 12).Middle(600, stage.ButtonHeight)
	if s.Button(buttons.CutLeft(220, 20), ui.Button{ID: "close", Label: s.Say("Close"), Key: ui.Back}) {
		s.Show(e.back)
	}
	if s.Button(buttons, ui.Button{ID: "save-picture", Label: s.Say("Save picture"), Main: true, Disabled: e.file == nil}) {
		e.export.Start(s, theatre.PictureFile(func() ([]byte, error) { return e.file, nil }))
	}
	if e.file == nil {
		theatre.Announce(s, room, art.Hopeful, "One moment")
	} else {
		s.Sprite(e.sprite, drawMount(s.Canvas, e.fitted(room.Inset(mountEdge)).Inset(-mountEdge)), art.White)
	}
	e.export.Frame(s)
}

func (e *enlargement) fitted(room geom.Rect) geom.Rect {
	shape := float64(e.size.X) / float64(e.size.Y)
	width := min(room.W, room.H*shape)
	return room.Middle(width, width/shape)
}
