package ui

// Typist types into the field that has the focus. It stands in for the system's input method, which needs a display.
type Typist struct {
	// Text is typed at the next frame.
	Text string

	editor *editor
}

// UseTypist gives the fields to a typist from now on.
func (u *UI) UseTypist() *Typist {
	typist := &Typist{editor: u.editor}
	u.editor.method = typist
	return typist
}

// Update types the text.
func (t *Typist) Update() (handled bool, err error) {
	t.editor.insert(t.Text)
	t.Text = ""
	return false, nil
}

// Confirm does nothing, as a typist composes no words.
func (*Typist) Confirm() {}
