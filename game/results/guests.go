package results

import (
	"math"
	"slices"

	"lcr/game/theatre"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	pictures "lcr/internal/screen/picture"
	"lcr/internal/screen/tween"
	"lcr/internal/screen/ui/canvas"
	"lcr/render"
)

// guest is somebody at a celebration.
type guest struct {
	render.Figure
	name string
	// place counts from 1, and can be shared.
	place int
}

// frontDepth is where the front row stands on the floor, and riserDepth where the risers do.
const frontDepth, riserDepth = 580, floorDepth + 22

const tagHeight = 34

// spot is where a guest stands.
type spot struct {
	// right is from the middle of the stage, and room the width for a riser and a name.
	right, room, size float64
	// drum is the height of a podium in the front row, and riser that of a stand behind it. Both are zero on the floor.
	drum, riser float64
}

// partySpots has second and third on podiums, and a few more on lower stands between them.
func partySpots(width float64) []spot {
	scale := min(1, width/1280)
	podium := func(side, height float64) spot {
		return spot{right: side * 0.326 * width, room: 176 * scale, size: math.Round(188 * scale), drum: height}
	}
	riser := func(right float64) spot {
		return spot{right: right * width, room: 150 * scale, size: math.Round(146 * scale), riser: 44}
	}
	return []spot{podium(-1, 130), podium(1, 114), riser(-0.2), riser(0.44), riser(-0.44), riser(0.2)}
}

// mostInTwoRows is how many guests stand on the floor and on one riser.
const mostInTwoRows = 12

// crowdSpots lines many guests up on the floor and on risers, to either side in turn, from the wings inwards.
func crowdSpots(count int, width float64) (spots []spot) {
	const narrowest = 86
	risers, largest := []float64{0, 212}, 128.0
	if count > mostInTwoRows {
		risers, largest = []float64{0, 112, 244}, 84
	}
	aSide, wall := (count+1)/2, min(0.41*width+80, 640)
	for row, riser := range risers {
		inRow := (aSide + row) / len(risers) // The hoard leaves less room in front.
		inner := 0.23 * min(width, 1280)
		if row > 0 {
			inner = 210
		}
		room := max(narrowest, (wall-inner)/float64(inRow))
		for i := range inRow {
			s := spot{right: wall - room*(float64(i)+0.5), room: room, size: math.Round(min(largest, room)), riser: riser}
			if len(spots) == 0 && count <= mostInTwoRows {
				s.drum = 90
			}
			left := s
			left.right = -s.right
			spots = append(spots, left, s)
		}
	}
	return spots
}

// spotsFor places some guests round the hoard, with the best places in front.
func (t picture) spotsFor(guests int) []spot {
	spots := partySpots(min(t.Area.W, 1400))
	if guests > len(spots) {
		spots = crowdSpots(guests, t.Area.W)
	}
	return spots[:guests]
}

// under is the riser or the podium of a spot. It has no height on the floor.
func (t picture) under(s spot) geom.Rect {
	foot, height, width := float64(frontDepth), s.drum, min(s.room-6, 1.1*s.size)
	if s.riser > 0 {
		foot, height, width = riserDepth, s.riser, s.room
	}
	return geom.R(t.Area.Center().X+s.right-width/2, t.Area.Y+foot-height, width, height)
}

// drawRisers draws the round stands of the back rows: a gilt top, over a pleated skirt.
func (t picture) drawRisers(spots []spot) {
	const pleats = 7
	for _, s := range slices.Backward(spots) {
		if s.riser == 0 {
			continue
		}
		stand := t.under(s)
		skirt := stand.Pad(6, 0)
		t.Glow(geom.Around(stand.At(0.5, 1), 1.6*stand.W, 56), art.Night)
		t.Fill(skirt.Inset(-canvas.InkLine), 12, art.Ink)
		for i := range pleats {
			across := 2*(float64(i)+0.5)/pleats - 1
			cloth := [...]art.Color{art.Purple.Mix(art.Azure, 0.3), art.Cream}[i%2].Mix(art.Plum, 0.5*across*across)
			pleat := skirt.Cell(i, pleats, 1, 0)
			pleat.H += 8 * (1 - across*across) // The hem curves towards the viewer.
			t.Fill(pleat.Shift(0, canvas.InkLine), 8, art.Ink)
			t.Shade(pleat, 7, cloth, cloth.Mix(art.Night, 0.5))
		}
		top := geom.R(stand.X, stand.Y-16, stand.W, 42)
		t.Fill(top, 18, art.Ink)
		top = top.Inset(canvas.InkLine)
		t.Shade(top, 15, art.Gold, art.GoldDark.Mix(art.Amber, 0.5))
		t.Shade(top.CutTop(24, 0), 12, art.Cream.Mix(art.GoldDark, 0.45), art.Ivory)
	}
}

// drawGuests stands everybody on their spot, over a plate with their name.
func (t picture) drawGuests(guests []guest, spots []spot) {
	for i, g := range slices.Backward(guests) {
		s, under := spots[i], t.under(spots[i])
		feet := under.At(0.5, 0)
		if s.drum > 0 {
			theatre.DrawDrum(t.Canvas, under, pictures.DrumColor(g.place), 1)
			feet = theatre.TopOf(under)
		} else if s.riser == 0 {
			feet.Y -= tagHeight - 4
		}
		f := t.cheering(g, -math.Copysign(1, s.right), i)
		t.Glow(geom.Around(feet.Shift(0, -3), 0.85*s.size, 0.14*s.size), art.Night.Alpha(0.8))
		square := theatre.DrawOnFeet(t.Canvas, f, feet, s.size)
		if g.place == 1 {
			theatre.DrawCrown(t.Canvas, f, square, 0)
		}
	}
	for i, g := range guests { // No name is behind a neighbour's ears.
		t.drawGuestName(g, spots[i])
	}
}

// drawGuestName hangs a guest's plate at the foot of their podium, or under their feet. Over it is their medal, if they have one.
func (t picture) drawGuestName(g guest, s spot) {
	under := t.under(s)
	plate := geom.Around(under.At(0.5, 1).Shift(0, 2-tagHeight/2), s.room-2, tagHeight)
	medal := plate.At(0.5, 0).Shift(-0.42*s.size, -18)
	if s.riser > 0 {
		plate.Y, medal.Y = under.Y+12, under.Y-14
	}
	if s.drum > 0 {
		medal.X = plate.Center().X
	}
	if g.place <= 3 {
		theatre.DrawMedal(t.Canvas, medal, 36, g.place)
	}
	theatre.DrawTag(t.Canvas, plate, g.name, art.CharacterColor(g.Who))
}

// cheering is a guest who watches the winner, to the left at -1 or the right at 1, and celebrates once the lights are on.
// By their index they dance, wave a flag, jump, gape or gaze, each to a beat of their own.
// Each keeps one face throughout, as a second would have to be baked.
func (t picture) cheering(g guest, inwards float64, index int) render.Figure {
	f := g.Figure
	since := max(0, t.age-crownAt-0.05*float64(index%5))
	joy := 1 - tween.Span(t.age, calmAt-1.2, calmAt)
	beat := math.Sin((5 + 0.5*float64(index%3)) * since)
	f.Mood, f.Look, f.Tilt = art.Delighted, geom.Pt(inwards, -0.4), 0.1*inwards
	switch {
	case g.place == 1:
	case index%5 == 1:
		f.Holds, f.Side, f.Raise, f.Tip, f.Lean = art.HoldsFlag, inwards, 1.2, 0.4*joy*beat-0.3*inwards, 0.05*inwards
	case index%5 == 2:
		f.Hop, f.Squash = 0.1*joy*math.Abs(beat), 0.14*joy*(0.5-math.Abs(beat))
	case index%5 == 3:
		f.Mood = art.Shocked
	case index%5 == 4:
		f.Mood, f.Hop = art.Hopeful, 0.04*joy*math.Abs(beat)
	default:
		f.Lean = 0.12 * joy * beat
	}
	return f
}
