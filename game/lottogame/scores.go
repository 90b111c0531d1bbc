package lottogame

import (
	"lcr/game/results"
	"lcr/game/room"
	"lcr/game/stage"
	"lcr/internal/network/client"
	"lcr/internal/rules"
)

// scores is the victory, with each score broken down.
func (t *table) scores(s *stage.Stage, c *client.Session) {
	result := t.view.Overview
	result.Standings = nil
	for _, place := range t.view.Standings {
		seat := t.view.Seats[place.Seat.Index()]
		points := seat.Points
		place.Note = s.Say("boxes %d + lines %d + grid %d = %d", points.Boxes, points.Lines, points.Grid, seat.Score)
		result.Standings = append(result.Standings, place)
	}
	reason := t.caption.text
	if result.Winner == rules.Nobody {
		result.Prompt, reason = s.Say("No winner"), s.Say("The game was abandoned: nobody was winning any pieces.")
	}
	room.Rematch(s, c, &t.victory, results.Result{Overview: result, Prize: prize(s, &t.view), Reason: reason})
}
