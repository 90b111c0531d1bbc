package cue

// Music is how the music should be. Calm, Busy and Tense are one tune, with more and more players.
type Music int

// The kinds of music.
const (
	NoMusic Music = iota
	Calm
	Busy
	Tense
	Heartbeat // for a deciding roll
)
