package art

import "lcr/internal/cast"

// Mood is the face that a character makes.
type Mood int

// The faces.
const (
	Idle Mood = iota
	Hopeful
	Delighted
	Wincing
	Sweating
	Asleep
)

// CharacterColor is the colour of a character's name tag and lines. All are light, for Ink on them.
func CharacterColor(who cast.Character) Color { return SeatColor(max(who.Index(), 0)) }

// Head is a character's idle face alone, for lists and charts.
func Head(who cast.Character) Sprite { return Emblem(max(who.Index(), 0)) }
