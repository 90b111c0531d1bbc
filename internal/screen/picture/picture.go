// Package picture lays out the finale of an evening, and draws it as a PNG. It needs no display.
package picture

import (
	"bytes"
	"image/png"
	"math"
	"math/rand/v2"
	"strconv"

	"eliasnaur.com/font/roboto/robotolight"

	"lcr/internal/night/ledger"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/lettering"
	"lcr/internal/text/lang"
)

const (
	width, stageHeight = 1280, 630
	// Beyond the boxes in the wings, guests sit in rows below the stage.
	inWings, inARow, rowHeight = 8, 6, 246
	// MostPeople bounds the work and the memory of one picture.
	MostPeople = 120
)

// ErrCrowd refuses a finale of more than MostPeople.
var ErrCrowd = lang.Errorf("there are too many people for one picture")

// PNG draws a finale. It takes about a second, and any goroutine may call it.
func PNG(f ledger.Finale, others lettering.Fonts) ([]byte, error) {
	if len(f.Podium)+len(f.Awards) > MostPeople {
		return nil, ErrCrowd
	}
	letters, err := lettering.NewShaper(robotolight.TTF, others)
	if err != nil {
		return nil, err
	}
	standing, sitting := Guests(f)
	hall, height := seat(standing, len(sitting))
	size := pixelsOf(geom.R(0, 0, width, height)).Max
	s := sheet{art.Rays(size.X, size.Y, int(FloorDepth*scale), scale), letters}
	s.drawFestivities(hall, height)
	for i, guest := range sitting {
		s.drawBox(guest, hall.Boxes[i])
	}
	for i := len(standing) - 1; i >= 0; i-- {
		s.drawStep(standing[i], hall.Steps[i], i == 0 && Alone(standing))
	}
	s.drawHeadline(f)
	var file bytes.Buffer
	err = png.Encode(&file, s.pixels)
	return file.Bytes(), err
}

// seat finds a box for everybody, and says how tall that makes the picture.
func seat(standing []ledger.Honour, guests int) (hall Hall, height float64) {
	wings := min(guests, inWings)
	if len(standing) > 3 || guests > inWings && guests < inWings+4 { // A wide podium leaves less room, and a row needs a few.
		wings = min(guests, inWings/2)
	}
	hall = HallOf(geom.R(0, 0, width, stageHeight), standing, wings)
	below := guests - wings
	if below == 0 {
		return hall, stageHeight
	}
	rows := (below + inARow - 1) / inARow
	stalls := geom.R(20, stageHeight-4, width-40, rowHeight*float64(rows))
	hall.Boxes = append(hall.Boxes, rowsOf(stalls, below, max(5, (below+rows-1)/rows), rows)...)
	return hall, stalls.Bottom() + 24
}

// drawFestivities draws what is behind everybody: light, fireworks, balloons and paper.
func (s sheet) drawFestivities(hall Hall, height float64) {
	colors := [...]art.Color{art.Gold, art.Azure, art.Rose, art.Meadow, art.Ivory, art.Berry}
	if height > stageHeight {
		stalls := geom.R(0, stageHeight-12, width, height-stageHeight+12)
		s.Shade(stalls, 0, art.Well, art.Plum)
		s.tinted(art.Glow(), stalls.Pad(-100, 0), art.Berry.Alpha(0.45), art.PlumLight)
	}
	s.tinted(art.Sunburst(), geom.Around(geom.Pt(width/2, 300), 660, 600), art.Lamp.Alpha(0.55), art.Lamp.Alpha(0.55))
	for i, at := range [...]geom.Point{{X: 440, Y: 205}, {X: 850, Y: 195}} {
		s.tinted(art.Firework(), geom.Around(at, 150, 150), colors[1+i], colors[0])
	}
	scatter := rand.New(rand.NewPCG(1, 2))
	for i := range int(height / 6) {
		at := geom.Pt(width*scatter.Float64(), geom.Lerp(60, height-40, scatter.Float64()))
		s.confetto(at, math.Pi*scatter.Float64(), colors[i%len(colors)])
	}
	for _, bunch := range hall.Balloons {
		s.sprite(art.Balloons(), bunch, 0)
	}
}

func toyOf(guest ledger.Honour) art.Toy {
	return art.Toy{Who: guest.Character, Bot: guest.Bot, Mood: art.Delighted}
}

func (s sheet) drawBox(guest ledger.Honour, cell geom.Rect) {
	const words, title = 76, 30
	b := BoxOf(cell, words, math.Copysign(1, cell.Center().X-width/2))
	s.toy(toyOf(guest), b.Figure, art.BodyLayer)
	if guest.Place == 1 {
		s.drawCrown(b.Figure)
	}
	b.DrawFront(s, art.CharacterColor(guest.Character))
	s.sprite(art.Rosette(guest.Symbol), b.Rosette, 0)
	s.write(guest.Name, b.Name, style{size: 26, color: art.Ink, heavy: true})
	room := b.Award.Pad(4, 2)
	s.write(guest.Title, room.CutTop(title, 0), style{size: 24, color: art.Gold, heavy: true})
	s.write(guest.Text, room, style{size: 19, color: art.Lilac})
}

func (s sheet) drawCrown(figure geom.Rect) {
	side := 0.386 * figure.W
	s.sprite(art.Crown(), geom.Around(figure.At(0.465, 0.11), side, side*art.CrownHeight), -0.16)
}

func (s sheet) drawStep(guest ledger.Honour, step Step, trophy bool) {
	const standingHeight = 1.24
	drum, toy := step.Drum, toyOf(guest)
	s.tinted(art.Glow(), geom.Around(drum.At(0.5, 0.96), 1.4*drum.W, 0.24*drum.W), art.Night.Alpha(0.8), art.Night.Alpha(0.8))
	s.sprite(art.CircusDrum(DrumColor(guest.Place)), drum, 0)
	feet := drum.At(0.5, 0).Shift(0, (art.DrumTop+0.025)*drum.W)
	figure := geom.R(feet.X-step.Size/2, feet.Y-standingHeight*step.Size, step.Size, step.Size)
	toy.Feet = true
	s.toy(toy, figure, art.BodyLayer)
	if trophy {
		s.sprite(art.Trophy(), geom.Around(figure.At(0.95, 0.47), 0.48*step.Size, 0.48*step.Size), 0.14)
		s.toy(toy, figure, art.PawLayer)
	}
	if guest.Place == 1 {
		s.drawCrown(figure)
	}
	s.drawMedal(geom.Around(figure.At(0.5, 0.95), 0.26*step.Size, 0.26*step.Size), guest.Place)
	front := drum.Pad(4, 0)
	s.drawPill(guest.Name, front.CutBottom(40, 2), art.Ivory, style{size: 28, color: art.Ink, heavy: true})
	front.CutTop(0.17*drum.W, 0)
	s.drawPill(guest.Text, front.Middle(front.W-8, 38), art.Night, style{size: 26, color: art.Gold, heavy: true})
}

func (s sheet) drawMedal(disc geom.Rect, place int) {
	metal := Metal(place)
	s.Fill(disc, disc.W, art.Ink)
	s.Shade(disc.Inset(3), disc.W, metal.Mix(art.White, 0.6), metal.Mix(art.Amber, 0.2))
	s.Shade(disc.Inset(0.14*disc.W), disc.W, metal, metal.Mix(art.White, 0.5))
	s.write(strconv.Itoa(place), disc, style{size: 0.62 * disc.W, color: art.Ink, heavy: true})
}

// drawPill writes on an outlined pill, as wide as the words need in the middle of a strip.
func (s sheet) drawPill(words string, strip geom.Rect, color art.Color, st style) {
	b := s.fit(words, strip.Pad(8, 2), st)
	pill := strip.Middle(min(strip.W, b.width()+0.8*strip.H), strip.H)
	s.Fill(pill, 0.4*pill.H, art.Ink)
	s.Shade(pill.Inset(3), 0.4*pill.H-3, color.Mix(art.White, 0.1), color)
	s.drawBlock(b, pill.Center())
}

// drawHeadline draws the headline on a ribbon, over the caption.
func (s sheet) drawHeadline(f ledger.Finale) {
	const tail, corner = 104, 9
	strip := geom.R(130, 10, width-260, 86)
	b := s.fit(f.Headline, strip.Pad(20, 6), style{size: 58, color: art.White, foot: art.Gold, heavy: true, edged: true})
	band := strip.Middle(b.width()+70, strip.H)
	for _, side := range [...]float64{-1, 1} {
		s.sprite(art.RibbonTail(int(side)), geom.Around(band.Center().Shift(side*(band.W/2+4), 21), tail, 0.72*tail), 0)
	}
	s.Fill(band, corner, art.Ink)
	cloth := band.Inset(3)
	s.Shade(cloth, corner-3, art.Berry.Mix(art.Peach, 0.25), art.Berry.Mix(art.Ink, 0.16))
	for _, y := range [...]float64{cloth.Y + 3, cloth.Bottom() - 5} {
		s.Fill(geom.R(cloth.X, y, cloth.W, 2), 0, art.Gold.Alpha(0.8))
	}
	s.drawBlock(b, band.Center())
	s.drawPill(f.Caption, geom.R(0, 100, width, 42), art.Night, style{size: 26, color: art.Ivory, heavy: true})
}
