package rules

// View says where a game stands, as plain data that fits JSON. Each game has
// its own type, which embeds Overview.
type View interface {
	Common() *Overview
	// Scores has a number for each seat: its chips, its square or its points.
	Scores() []int
	// Check is the game's own part of Game.Check, which has seen that the seats in Overview and the events exist.
	Check(events []Event) error
}

// Overview is the part of a view that every game has.
type Overview struct {
	Game GameID `json:"game"`
	Status
	// Moves counts the moves so far. A command repeats it to name the turn it
	// answers. The table sets it.
	Moves int `json:"moves"`
	// Prompt says what is awaited, or who won.
	Prompt  string   `json:"prompt"`
	Choices []Choice `json:"choices,omitempty"`
	// Standings rank the seats, best first, once the game is over.
	Standings []Place `json:"standings,omitempty"`
}

// Common gives access to the shared part of any game's view.
func (o *Overview) Common() *Overview { return o }

// Place is one line of the standings.
type Place struct {
	Seat Seat   `json:"seat"`
	Name string `json:"name"`
	// Note says how the seat ended: "takes the pot of 9".
	Note string `json:"note"`
}
