package lottogame

import (
	"math"

	"lcr/game/stage"
	"lcr/game/start"
	"lcr/internal/night/cast"
	"lcr/internal/rules"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
	"lcr/internal/text/lang"
	"lcr/render/lottocard"
)

// lesson is the start screen's demonstration: pieces roll in and fly to a card.
type lesson struct {
	seconds float64
}

// drawLogo spells the game on balls, through which a bounce runs.
func (l *lesson) drawLogo(s *stage.Stage, r geom.Rect) {
	const title, size, period = "LOTTO", 104, 3.2
	colors := [len(title)]art.Color{art.Red, art.Blue, art.Green, art.Amber, art.Purple}
	for i, letter := range title {
		hop := tween.Arc(tween.Span(math.Mod(l.seconds, period)-0.12*float64(i), 0.2, 0.7))
		ball := r.Cell(i, len(title), 1, 0).Middle(size, size).Shift(0, 8*float64(i%2)-26*hop)
		s.Shade(ball, size/2, colors[i].Mix(art.White, 0.35), colors[i])
		s.Outline(ball, size/2, 4, art.Ink)
		s.Fill(ball.Inset(18), size/2, art.Ivory)
		s.Text(string(letter), ball.Inset(14), canvas.Heavy(canvas.Display).In(colors[i]).Centered())
	}
}

func topics(s *stage.Stage) []start.Topic {
	return []start.Topic{
		{Picture: s.Theme.Piece(7), Text: s.Say("Double-click to claim")},
		{Picture: art.Blast(), Text: s.Say("A wrong claim costs a piece")},
		{Picture: art.FinishFlag(), Text: s.Say("Fill your grid to win")},
	}
}

func (l *lesson) frame(s *stage.Stage, r geom.Rect) {
	const beat = 2.2
	l.seconds += s.DemoSeconds()
	r.CutTop(18, 0) // The rim curves down here.
	start.DrawGist(s, r.CutTop(48, 2), s.Say("Is the piece on your grid? Double-click it!\nA wrong claim costs you a piece."))
	start.DrawGist(s, r.CutBottom(26, 6), s.Say("Fill your grid first to win."))
	grid := rules.Grid{{7, 23, 41, 64, 82}, {12, 35, 56, 68, 73}, {9, 18, 47, 59, 90}}
	calls := []int{41, 12, 90, 23, 68, 9}
	beats, t := math.Modf(l.seconds/beat + 0.25) // It opens on a piece at rest, which suits reduced motion.
	step := int(beats) % len(calls)
	card := lottocard.Fit(r.CutBottom(0.39*r.W, 2))
	cage := r.CutLeft(r.W/2, 0).Middle(r.H, r.H)
	lottocard.Cage(s.Canvas, cage, tween.Span(math.Mod(t+0.2, 1), 0, 0.35))
	flown := tween.Span(t, 0.55, 0.8)
	lottocard.Card(s.Canvas, s.Theme, card, &grid, calls[:step+int(flown)])
	if flown == 1 {
		return
	}
	home, box := r.Middle(104, 104), lottocard.Box(card, &grid, calls[step])
	at, pose := lottocard.RollOut(cage, home, tween.Span(t, 0, 0.2))
	if flown > 0 {
		at, pose = at.Toward(box.Center(), tween.InOut(flown)), canvas.Posed(geom.Lerp(1, box.W/home.W, flown), 0)
	}
	lottocard.Piece(s.Canvas, s.Theme, calls[step], home, at, pose)
}

func help(s *stage.Stage) (pictures []art.Sprite, keys lang.Text) {
	return []art.Sprite{
		art.Head(cast.Panda), s.Theme.Piece(7), art.Head(cast.Rabbit),
		art.Blast(), art.Chip(0), art.FinishFlag(),
	}, "Enter enters a game  ·  Space twice claims  ·  M mute  ·  Esc menu  ·  F11 full screen"
}
