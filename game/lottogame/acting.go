package lottogame

import (
	"slices"

	"lcr/game/stage"
	"lcr/internal/rules"
	"lcr/internal/rules/lotto"
	"lcr/internal/screen/art"
	"lcr/internal/screen/tween"
	"lcr/render"
	"lcr/render/bingo"
)

// stampedSince is how far a stamp has come down after some seconds.
func stampedSince(s *stage.Stage, seconds float64) float64 {
	if s.Settings.ReducedMotion && seconds >= 0 {
		return 1
	}
	return tween.Span(seconds, 0, 0.2)
}

// hop is a delighted figure some seconds into a high hop and a low one.
func hop(s *stage.Stage, f *render.Figure, seconds float64) {
	f.Mood = art.Delighted
	if s.Settings.ReducedMotion || seconds >= 0.7 {
		return
	}
	f.Hop = 0.3*tween.Arc(tween.Span(seconds, 0, 0.42)) + 0.11*tween.Arc(tween.Span(seconds, 0.42, 0.7))
	f.Squash = -0.3 * f.Hop
}

// cheerFor is the celebration of a piece that takes the prize which a position is played for, some seconds into it.
func cheerFor(s *stage.Stage, before *lotto.View, piece int, age float64) bingo.Cheer {
	cheer := bingo.Cheer{Title: s.Say("Line!"), Piece: piece, Age: age, Still: s.Settings.ReducedMotion}
	if !playsForALine(before) {
		cheer.Title, cheer.Whole = s.Say("Full card!"), true
	}
	return cheer
}

// drawCheer puts some seats in the limelight. The benches wait for the last stamp, and then cheer in a wave.
func drawCheer(s *stage.Stage, layout *bingo.Layout, cheer bingo.Cheer, players []bingo.Player, honoured []rules.Seat) {
	const wave = 1.3 // Seconds, from one end to the other.
	for i := range players {
		p := &players[i]
		p.Needs, p.Up, p.Figure = nil, false, render.Figure{Who: p.Figure.Who, Bot: p.Figure.Bot, Mood: art.Hopeful}
		if since := cheer.Age - bingo.LastStamp - wave*float64(i)/float64(len(players)); since > 0 {
			hop(s, &p.Figure, since)
		}
		if slices.Contains(honoured, rules.SeatAt(i)) && len(cheer.Players) < bingo.MostCheered {
			p.Up, cheer.Players = true, append(cheer.Players, *p)
		}
	}
	layout.DrawCheer(s.Canvas, s.Theme, cheer)
	layout.DrawPlayers(s.Canvas, s.Theme, players)
}
