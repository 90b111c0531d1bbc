// Package bot chooses moves for seats that no person plays.
package bot

// Level is how well a bot plays.
type Level string

// The levels.
const (
	// Person marks a seat that is no bot.
	Person Level = ""
	// Expert makes the best choices we know, where a game has any.
	Expert Level = "expert"
)
