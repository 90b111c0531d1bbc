package lottogame

import (
	"math"
	"strconv"

	"lcr/game/scene"
	"lcr/internal/art"
	"lcr/internal/cast"
	"lcr/internal/geom"
	"lcr/internal/rules"
	"lcr/internal/rules/lotto"
	gametable "lcr/internal/table"
	"lcr/internal/theme"
	"lcr/internal/tween"
	"lcr/internal/ui/canvas"
	"lcr/render"
	"lcr/render/lottocard"
)

// board shows a game from outside, with everyone's card: for a replay.
type board struct {
	grids  []rules.Grid
	lineup []cast.Character
	view   lotto.View
	rolled float64
}

func newBoard(setup gametable.Setup) scene.Board {
	return &board{grids: setup.Options.Grids, lineup: setup.Lineup()}
}

func (b *board) Reset(view rules.View)      { b.Settle(view) }
func (b *board) Settle(view rules.View)     { b.view, b.rolled = *view.(*lotto.View), 1 }
func (b *board) InPlay(rules.Seat) bool     { return true }
func (b *board) Plate(rules.Seat) geom.Rect { return geom.Rect{} }
func (b *board) Preview([]scene.Offer)      {}

func (b *board) Animate(show *scene.Show, update gametable.Update, i int) {
	const rest = 0.4
	e := update.Events[i]
	show.Do(func() {
		b.Settle(update.View)
		show.Cue(soundFor(e.Kind, true), 0)
	})
	if e.Kind == lotto.Called {
		show.Add(tween.Step{Seconds: rollIn, Tick: func(t float64) { b.rolled = t }})
	}
	show.Wait(rest)
}

func (b *board) Frame(s *scene.Stage, area geom.Rect) {
	const label = 30
	lottocard.Background(s.Canvas, s.Theme)
	home := area.CutLeft(200, 12).Middle(180, 180)
	if b.view.Piece != 0 {
		away := 1 - tween.Out(b.rolled)
		at := home.Center().Shift(0, -120*away)
		lottocard.Piece(s.Canvas, s.Theme, b.view.Piece, home, at, canvas.Posed(1, 2.5*away))
	}
	columns, rows := cardsIn(area.Pad(0, 6), len(b.view.Seats), label)
	for i, seat := range b.view.Seats {
		cell := area.Pad(0, 6).Cell(i, columns, rows, 8)
		cell.CutTop(label, 0)
		card := lottocard.Fit(cell)
		strip := geom.R(card.X, card.Y-label, card.W, label-2)
		s.Text(strconv.Itoa(seat.Score), strip.CutRight(34, 2), canvas.Heavy(canvas.Lead).In(art.Gold).Outlined().Right())
		render.Portrait(s.Canvas, strip, b.lineup[i], seat.Name, false, canvas.Heavy(canvas.Body).Outlined())
		lottocard.Card(s.Canvas, s.Theme, card, &b.grids[i], seat.Marked)
	}
}

// cardsIn finds the grid that shows some cards largest.
func cardsIn(area geom.Rect, cards int, label float64) (columns, rows int) {
	widest := math.Inf(-1)
	for c := 1; c <= cards; c++ {
		r := (cards + c - 1) / c
		cell := area.Cell(0, c, r, 8)
		if w := min(cell.W, (cell.H-label)*theme.CardWidth/theme.CardHeight); w > widest {
			widest, columns, rows = w, c, r
		}
	}
	return columns, rows
}
