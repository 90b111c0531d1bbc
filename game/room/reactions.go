package room

import (
	"slices"

	"lcr/game/play"
	"lcr/game/stage"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/text/lang"
	"lcr/render"
)

const (
	// reactionSeconds is how long a reaction stands, and mostReactions how many do at once.
	reactionSeconds = 2.4
	mostReactions   = 6
)

// reactions are what the people at a table have just called out.
type reactions struct {
	shown []reaction
}

type reaction struct {
	protocol.Reaction
	age float64
	// slot is its place at the window's edge, where it stands if the sender's chair is not on show.
	slot int
}

// add takes the place of the sender's last reaction, or in a crowd that of the oldest.
func (r *reactions) add(heard protocol.Reaction, spots *stage.Spots) {
	if !heard.Emote.Known() {
		return
	}
	r.shown = slices.DeleteFunc(r.shown, func(old reaction) bool { return old.Player == heard.Player })
	if len(r.shown) == mostReactions {
		r.shown = r.shown[1:]
	}
	slot := 0
	inSlot := func(other reaction) bool {
		_, atChair := spots.Of(other.Character)
		return other.slot == slot && !atChair
	}
	for slices.ContainsFunc(r.shown, inSlot) {
		slot++
	}
	r.shown = append(r.shown, reaction{Reaction: heard, slot: slot})
}

func (r *reactions) pass(seconds float64) {
	for i := range r.shown {
		r.shown[i].age += seconds
	}
	r.shown = slices.DeleteFunc(r.shown, func(old reaction) bool { return old.age >= reactionSeconds })
}

func (r *reactions) draw(s *stage.Stage) {
	for _, one := range r.shown {
		one.draw(s)
	}
}

func (r reaction) draw(s *stage.Stage) {
	words, color, mood := lookOf(r.Emote)
	grow := 0.0
	if !s.Settings.ReducedMotion {
		grow = 0.6 * (tween.Overshoot(tween.Span(r.age, 0, 0.25)) - 1)
	}
	s.Opacity = 1 - tween.Span(r.age, reactionSeconds-0.25, reactionSeconds)
	place, marked := s.Spots.Of(r.Character)
	if !marked {
		place = r.drawAtEdge(s, mood, grow)
	}
	render.Bubble(s.Canvas, place, s.Bounds.Inset(6), s.Say(words), color, grow)
	s.Opacity = 1
}

// drawAtEdge shows the sender at the foot of the window, and returns their place.
func (r reaction) drawAtEdge(s *stage.Stage, mood art.Mood, grow float64) geom.Rect {
	const size, width, foot = 72, 150, 26
	side, inward := float64(r.slot%2), float64(r.slot/2) // The slots fill from both corners.
	base := s.Bounds.Pad(width*(inward+0.55), foot).At(side, 1)
	place := geom.R(base.X-size/2, base.Y-size, size, size)
	color := art.Lilac
	if r.Character.Known() {
		render.Figure{Who: r.Character, Mood: mood, Grow: grow}.Draw(s.Canvas, place)
		color = art.CharacterColor(r.Character).Mix(art.White, 0.45)
	} else { // A watcher has only a name.
		place = geom.Around(base.Shift(0, -8), size, 30)
	}
	render.NameTag(s.Canvas, geom.Around(base, width, 30*s.TextScale()), r.Name, color)
	return place
}

func lookOf(emote protocol.Emote) (words lang.Text, color art.Color, mood art.Mood) {
	switch emote {
	case protocol.Cheer:
		return "Yay!", art.Gain, art.Delighted
	case protocol.Laugh:
		return "Ha ha!", art.Gold, art.Delighted
	case protocol.Gasp:
		return "Wow!", art.Ivory, art.Hopeful
	default:
		return "Oh no!", art.Loss, art.Wincing
	}
}

// markSpots notes where a board has drawn its seats.
func markSpots(s *stage.Stage, t *protocol.Table, board play.Board) {
	for i, player := range t.Players {
		plate := board.Plate(rules.SeatAt(i))
		plate.W = min(plate.W, plate.H) // A wide plate has its character at the left.
		for _, member := range player.Everyone() {
			if member.Character.Known() {
				s.Spots.Mark(member.Character, plate)
			}
		}
	}
}
