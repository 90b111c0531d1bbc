// Package export saves a file for use outside the program, opens it, and says how that went.
package export

import (
	"lcr/game/stage"
	"lcr/internal/screen/art"
	"lcr/internal/screen/ui"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
)

// File is something to save and open.
type File struct {
	// Name is its place in the data folder. The time goes before the Extension, as a viewer may hold an earlier file.
	Name, Extension string
	// Title heads the dialog, and Advice says what to do with the file once it is open.
	Title, Advice lang.Text
	// Make runs in the background.
	Make func() ([]byte, error)
	// Saved, if set, is called in a frame, once the file is written.
	Saved func()
}

// Dialog shows what has become of the latest file. Its zero value shows nothing.
type Dialog struct {
	shown *attempt
}

// attempt has neither a path nor a failure while the file is being made.
type attempt struct {
	File
	path             string
	failure          error
	unopened, copied bool
}

// Start makes a file, saves it and opens it, all in the background.
func (d *Dialog) Start(s *stage.Stage, file File) {
	a := &attempt{File: file}
	d.shown = a
	name := file.Name + s.Now.Format("-2006-01-02-150405") + file.Extension
	s.Jobs.Add(func() func() {
		path := ""
		data, err := file.Make()
		if err == nil {
			path, err = s.Store.Export(name, data)
		}
		return func() {
			d.shown, a.path, a.failure = a, path, err
			if err == nil {
				if file.Saved != nil {
					file.Saved()
				}
				go a.open(s.Viewer, s.Jobs)
			}
		}
	})
}

// open is not one of the jobs, as they and quitting would then wait for the viewer to be closed.
func (a *attempt) open(viewer func(path string) error, jobs *stage.Jobs) {
	if viewer(a.path) != nil {
		jobs.Post(func() { a.unopened = true })
	}
}

// Frame shows the dialog while it is open.
func (d *Dialog) Frame(s *stage.Stage) {
	const pathHeight = 110
	a := d.shown
	if a == nil {
		return
	}
	text, mood := a.news(s)
	message := stage.Message{Name: "export", Title: s.Say(a.Title), Text: text, Teller: stage.Owl(mood)}
	if a.failure == nil {
		message.Below = pathHeight
	}
	body := s.Tell(message)
	if s.BackButton(&body, s.Say("Close")) {
		d.shown = nil
	}
	if a.path == "" {
		return
	}
	place := s.Paper(body.Pad(0, 4), art.Cream)
	copyPath := ui.Button{ID: "copy-path", Label: s.Say("Copy"), Tint: art.Sky}
	if a.copied {
		copyPath.Label, copyPath.Sign = s.Say("Copied"), art.SignCheck
	}
	if s.Button(place.CutRight(160, 8).Middle(156, 52), copyPath) {
		s.Clipboard.Copy(a.path, func(copied bool) { a.copied = copied })
	}
	s.Text(a.path, place.Pad(8, 0), canvas.Plain(canvas.Body).In(art.Ink))
}

func (a *attempt) news(s *stage.Stage) (string, art.Mood) {
	switch {
	case a.failure != nil:
		return s.Say("%s", lang.SentenceOf(a.failure)), art.Wincing
	case a.path == "":
		return s.Say("One moment"), art.Idle
	case a.unopened:
		return s.Say("No program here could open the file. Take it to another computer. It is saved here:"), art.Hopeful
	default:
		return s.Language.Sentences(s.Say(a.Advice), s.Say("The file is saved here:")), art.Delighted
	}
}
