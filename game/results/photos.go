package results

import (
	"math"

	"lcr/game/stage"
	"lcr/game/theatre"
	"lcr/internal/files/store"
	"lcr/internal/rules"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// moulding is the width of a photo's frame.
const moulding = 20

// drawPhoto hangs a game's photo on the wall, at the foot of some room. By its index it is one of three kinds.
func (t picture) drawPhoto(room geom.Rect, index int, e store.Entry) {
	hung := func(width, height float64) geom.Rect {
		return geom.R(room.Center().X-width/2, room.Bottom()-height, width, height)
	}
	t.Glow(room.Inset(-70), art.Lamp.Alpha(0.45))
	side := math.Floor(min(room.W-20, room.H-50))
	switch {
	case e.Winner == rules.Nobody:
		t.drawCameo(hung(side, side), stage.Owl(art.Asleep), false)
	case len(e.Winners) > 1 || index%3 == 2:
		t.drawGroupPhoto(hung(room.W, math.Floor(min(0.86*room.W, side))), e)
	case index%3 == 1:
		t.drawCameo(hung(side, side), render.Figure{Who: e.Lineup[e.Winner.Index()], Look: geom.Pt(0.5, 0), Tilt: 0.08}, true)
	default:
		t.drawStagePhoto(hung(math.Floor(min(room.W, 0.88*room.H)), room.H-24), render.Figure{Who: e.Lineup[e.Winner.Index()]})
	}
}

// hang draws the nail, the cord and the shadow of a frame.
func (t picture) hang(frame geom.Rect, corner float64) {
	nail := frame.At(0.5, 0).Shift(0, -30)
	t.Line([]geom.Point{frame.At(0.25, 0.12), nail, frame.At(0.75, 0.12)}, 3, art.Lamp.Mix(art.WoodLight, 0.5))
	t.Sprite(art.Bead(), geom.Around(nail, 16, 16), art.Gold)
	t.Halo(frame.Shift(4, 12), corner, 20, art.Night.Alpha(0.8))
}

// drawFrame draws a moulded frame of a colour, over the edge of its photo.
func (t picture) drawFrame(frame geom.Rect, corner float64, color art.Color) {
	band := func(inset, width float64, color art.Color) {
		t.Outline(frame.Inset(inset), max(2, corner-inset), width, color)
	}
	band(moulding, 7, art.Night.Alpha(0.3))
	band(0, moulding+2, art.Ink)
	band(canvas.InkLine, moulding-4, color)
	band(5, 4, color.Mix(art.White, 0.55))
	band(13, 3, color.Mix(art.WoodDark, 0.5))
}

// drawStagePhoto has the winner hoist the trophy before the curtain, in a gilded frame.
func (t picture) drawStagePhoto(frame geom.Rect, winner render.Figure) {
	t.hang(frame, 8)
	r := frame.Inset(moulding)
	t.Sprite(art.Curtain(), r, art.White)
	t.Shade(geom.R(r.X, r.Bottom()-0.2*r.H, r.W, 0.2*r.H), 0, art.WoodDark, art.WoodLight)
	t.Glow(r, art.Lamp.Alpha(0.8))
	feet, size := r.At(0.45, 0.91), math.Floor(min(0.6*r.W, 0.6*r.H))
	t.Glow(geom.Around(feet, size, 0.2*size), art.Night)
	winner.Mood, winner.Holds, winner.Side, winner.Raise, winner.Lean = art.Delighted, art.HoldsTrophy, 1, 1.6, -0.05
	theatre.DrawCrown(t.Canvas, winner, theatre.DrawOnFeet(t.Canvas, winner, feet, size), 0)
	t.drawFrame(frame, 8, art.GoldDark)
	for corner := range 4 {
		at := frame.Inset(moulding/2).At(float64(corner%2), float64(corner/2))
		t.Sprite(art.GoldStar(), geom.Around(at, 46, 46), art.White)
	}
}

// drawCameo is a close-up in a round frame, set with pearls.
func (t picture) drawCameo(frame geom.Rect, f render.Figure, crowned bool) {
	const pearls = 28
	t.hang(frame, frame.W/2)
	r := frame.Inset(moulding)
	t.Shade(r, r.W/2, art.Blue.Mix(art.Night, 0.4), art.Azure)
	t.Glow(r, art.Sky.Alpha(0.8))
	size := math.Floor(0.84 * r.W)
	square := geom.R(r.Center().X-size/2, r.Bottom()-size-4, size, size)
	f.Draw(t.Canvas, square)
	if crowned {
		theatre.DrawCrown(t.Canvas, f, square, 0)
	}
	t.drawFrame(frame, frame.W/2, art.Mauve)
	for i := range pearls {
		at := frame.Center().Add(geom.Polar((frame.W-moulding)/2-1, 2*math.Pi*float64(i)/pearls))
		t.Sprite(art.Bead(), geom.Around(at, 14, 14), art.Ivory)
	}
}

// drawGroupPhoto has all the winners at the table, or a lone one between their neighbours, in a wooden frame.
func (t picture) drawGroupPhoto(frame geom.Rect, e store.Entry) {
	t.hang(frame, 6)
	r := frame.Inset(moulding)
	t.Shade(r, 0, art.Peach.Mix(art.Berry, 0.4), art.Lamp)
	t.Sprite(art.Garland(), geom.R(r.X, r.Y-0.04*r.W, r.W, r.W/3), art.White)
	felt := r.CutBottom(0.2*r.H, 0)
	var figures []render.Figure
	var places []geom.Rect
	sit := func(f render.Figure, seat int, across, size float64) {
		f.Who, size = e.Lineup[(seat+len(e.Lineup))%len(e.Lineup)], math.Floor(size)
		figures, places = append(figures, f), append(places, geom.R(r.X+(r.W-size)*across, felt.Y+4-size, size, size))
	}
	shared := float64(len(e.Winners))
	if shared == 1 {
		sit(render.Figure{Mood: art.Hopeful, Look: geom.Pt(1, -0.5)}, e.Winner.Index()-1, 0, 0.33*r.W)
		if len(e.Lineup) > 2 {
			sit(render.Figure{Mood: art.Shocked, Look: geom.Pt(-1, -0.5)}, e.Winner.Index()+1, 1, 0.33*r.W)
		}
	}
	losers := len(figures)
	for i, seat := range e.Winners {
		sit(render.Figure{Mood: art.Delighted}, seat.Index(), (float64(i)+0.5)/shared, min(0.88*r.H, r.W/(min(shared, 4)+1)))
	}
	t.SeatAt(felt, figures, places)
	for i := losers; i < len(figures); i++ {
		theatre.DrawCrown(t.Canvas, figures[i], places[i], 0)
	}
	t.drawFrame(frame, 6, art.WoodLight)
}
