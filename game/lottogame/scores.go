package lottogame

import (
	"lcr/game/results"
	"lcr/game/stage"
	"lcr/internal/rules"
	"lcr/internal/rules/lotto"
)

// resultOf is how a game ended, with each score broken down.
func resultOf(s *stage.Stage, view *lotto.View, reason string) results.Result {
	result := view.Overview
	result.Standings = nil
	for _, place := range view.Standings {
		seat := view.Seats[place.Seat.Index()]
		points := seat.Points
		place.Note = s.Say("boxes %d + lines %d + card %d = %d", points.Boxes, points.Lines, points.Grid, seat.Score)
		result.Standings = append(result.Standings, place)
	}
	switch {
	case result.Winner != rules.Nobody:
	case view.Family():
		result.Prompt, reason = s.Say("No winner"), ""
	default:
		result.Prompt, reason = s.Say("No winner"), s.Say("The game was abandoned: nobody was winning any pieces.")
	}
	return results.Result{Overview: result, Prize: prize(s, view), Reason: reason}
}
