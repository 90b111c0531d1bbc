package lottogame

import (
	"lcr/game/results"
	"lcr/game/stage"
	"lcr/internal/rules"
)

// scores is the victory, with each score broken down.
func (t *table) scores(s *stage.Stage) {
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
	t.room.Victory(s, &t.victory, results.Result{Overview: result, Prize: prize(s, &t.view), Reason: reason})
}
