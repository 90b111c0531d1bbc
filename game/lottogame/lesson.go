package lottogame

import (
	"math"

	"lcr/game/scene"
	"lcr/internal/art"
	"lcr/internal/geom"
	"lcr/internal/rules"
	"lcr/internal/tween"
	"lcr/internal/ui/canvas"
	"lcr/render/lottocard"
)

// lesson is the start screen's demonstration: pieces roll in and fly to a card.
type lesson struct {
	seconds float64
}

func (l *lesson) frame(s *scene.Stage, r geom.Rect) {
	const beat = 2.2
	l.seconds += s.DemoSeconds()
	r = s.Lesson(r, "Lotto", "A piece is called. Is it on your grid?\nThe fastest to claim it wins it.", []scene.Topic{
		{Picture: s.Theme.Piece(7), Text: "Double-click to claim"},
		{Picture: art.Blast(), Text: "A wrong claim costs a piece"},
		{Picture: art.FinishFlag(), Text: "Fill your grid to win"},
	}, -1)
	grid := rules.Grid{{7, 23, 41, 64, 82}, {12, 35, 56, 68, 73}, {9, 18, 47, 59, 90}}
	calls := []int{41, 12, 90, 23, 68, 9}
	beats, t := math.Modf(l.seconds/beat + 0.25) // It opens on a piece at rest, which suits reduced motion.
	step := int(beats) % len(calls)
	card := lottocard.Fit(r.CutBottom(r.W*0.39, 10))
	flown := tween.Span(t, 0.55, 0.8)
	lottocard.Card(s.Canvas, s.Theme, card, &grid, calls[:step+int(flown)])
	if flown == 1 {
		return
	}
	home, box := r.Middle(130, 130), lottocard.Box(card, &grid, calls[step])
	away := 1 - tween.Out(tween.Span(t, 0, 0.2))
	at := home.Center().Shift(away*(r.W-home.W)/2, 0).Toward(box.Center(), tween.InOut(flown))
	pose := canvas.Posed(geom.Lerp(1, box.W/home.W, flown), 2.5*away)
	lottocard.Piece(s.Canvas, s.Theme, calls[step], home, at, pose)
}

func (f *setup) Help(s *scene.Stage) (pictures []art.Sprite, keys string) {
	return []art.Sprite{
		art.Emblem(7), s.Theme.Piece(7), art.Emblem(5),
		art.Blast(), art.Chip(0), art.FinishFlag(),
	}, "Enter enters a game  ·  Space twice claims  ·  M mute  ·  Esc menu  ·  F11 full screen"
}
