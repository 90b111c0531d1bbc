package stage

import (
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
)

// Question asks before something is done. Its zero value asks nothing.
type Question struct {
	Title, Detail string
	// Yes is the caption of the button that goes ahead, and calls Then.
	Yes  string
	Then func()
	// Other, if it is set, is the caption of a second way to go ahead, which calls Otherwise.
	Other     string
	Otherwise func()
}

// Open reports whether the question awaits its answer.
func (q *Question) Open() bool { return q.Then != nil }

// Frame shows the question while it is open.
func (q *Question) Frame(s *Stage) {
	if !q.Open() {
		return
	}
	asked := *q
	answers := []Action{{ui.Button{ID: "no", Label: s.Say("Cancel"), Key: ui.Back}, func() {}}}
	if q.Other != "" {
		answers = append(answers, Action{ui.Button{ID: "other", Label: q.Other}, q.Otherwise})
	}
	answers = append(answers, Action{ui.Button{ID: "yes", Label: q.Yes, Main: true}, q.Then})

	name := "question"
	if s.DrawnLayer() == name { // Layers of one name would both take the answer.
		name = "second-question"
	}
	body := s.Tell(Message{Name: name, Title: asked.Title, Text: asked.Detail, Teller: Owl(art.Hopeful)})
	buttons := body.CutBottom(ButtonHeight, 12)
	for i, answer := range answers {
		if s.Button(buttons.Cell(i, len(answers), 1, 14), answer.Button) {
			*q = Question{}
			answer.Do()
		}
	}
}

// Action is a button, and what a press on it does.
type Action struct {
	ui.Button
	Do func()
}

// Frame draws the button, and acts if it is pressed.
func (a Action) Frame(s *Stage, r geom.Rect) {
	if s.Button(r, a.Button) {
		a.Do()
	}
}
