// Package inspect describes what the window shows, so that tests and
// benchmarks of the shipped binary can wait on the screen and find its buttons.
// It only ever reports: input comes through the real keyboard and mouse.
package inspect

const (
	// ScreenVariable names the environment variable with the path of a file
	// that the window replaces with a Screen, as JSON, at every frame it draws.
	ScreenVariable = "LCR_INSPECT"
	// FramesVariable names the environment variable with the path of a file to
	// which the window appends a line for every frame it draws: the Unix time,
	// and the time spent in our own Update and Draw, both in nanoseconds.
	FramesVariable = "LCR_FRAMES"
)

// SmallestText is the least size of any text, as a share of the height of a window of 4:3 or wider.
const SmallestText = 0.028

// Screen is one drawn frame.
type Screen struct {
	// Name says which screen or dialog is in front.
	Name string `json:"name"`
	// Frame counts the frames drawn so far.
	Frame  int `json:"frame"`
	Width  int `json:"width"`
	Height int `json:"height"`
	// Presses counts the key presses and left button releases handled so far.
	// The file is also replaced after each tick that had one.
	Presses int `json:"presses"`
	// Texts and Controls are those of the front layer: a dialog hides the rest.
	Texts    []Text    `json:"texts"`
	Controls []Control `json:"controls"`
}

// Box is a rectangle in the window, in device pixels.
type Box struct {
	X int `json:"x"`
	Y int `json:"y"`
	W int `json:"w"`
	H int `json:"h"`
}

// Text is a label, or a paragraph with the box of all its lines.
type Text struct {
	Box
	Text string `json:"text"`
	// Size is the height of an em, in device pixels.
	Size float64 `json:"size"`
	// Cut is set when the text did not fit, and ends in an ellipsis.
	Cut bool `json:"cut,omitempty"`
}

// Control is a button, a field or a row that can be clicked.
type Control struct {
	Box
	ID string `json:"id"`
	// Label is a button's caption, or a field's content.
	Label    string `json:"label"`
	Focused  bool   `json:"focused,omitempty"`
	Selected bool   `json:"selected,omitempty"`
	Disabled bool   `json:"disabled,omitempty"`
	// Guarded is set while it would ignore a press, having appeared under one a moment ago.
	Guarded bool `json:"guarded,omitempty"`
}
