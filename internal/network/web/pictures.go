package web

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"slices"

	"lcr/internal/night/cast"
	"lcr/internal/rules/lotto"
	"lcr/internal/screen/art"
)

// pictures are the window's own sprites, at sizes for a phone.
func pictures() map[string]func() image.Image {
	all := map[string]func() image.Image{"emblems": heads, "cage": cage, "flight": flight}
	add := func(name string, sprite art.Sprite, width, height int) {
		all[name] = func() image.Image { return coarse(sprite.Bake(width, height)) }
	}
	add("chip", art.Chip(0), 200, 200*art.ChipHeight)
	add("wheel", art.LargeWheel(), 320, 320)
	add("fair-wheel", art.FairWheel(), 220, 220)
	add("mine", art.LiveMine(), 220, 220)
	add("storm", art.Storm(), 220, 220)
	add("portal", art.Portal(), 220, 220)
	add("airfield", art.Airfield(), 800, 560)
	add("drum", art.CageDrum(), 176, 176)
	add("daub", art.Daub(), 240, 240)
	add("bomb", art.Bomb(), 220, 220)
	add("swap", art.SwapArrows(), 220, 220)
	add("crown", art.Crown(), 160, 160*art.CrownHeight)
	add("cup", art.Cup(), 480, 480)
	add("bowl-back", art.BowlBack(), 300, 300*art.BowlHeight)
	add("bowl-front", art.BowlFront(), 300, 300*art.BowlHeight)
	add("heart", art.Heart(), 144, 144)
	add("lost-heart", art.LostHeart(), 144, 144)
	add("pin-left", art.FlatDie('L'), 120, 120)
	add("pin-right", art.FlatDie('R'), 120, 120)
	add("castle", art.Castle(), 360, 360)
	all["cloud-bank"] = func() image.Image { return art.CloudBank().Bake(720, 360) }
	for land := range lands {
		for square := firstSquare(land); square < firstSquare(land)+isleShapes; square++ {
			add(fmt.Sprint("isle-", land+1, "-", square%isleShapes+1), art.Isle(square), 260, 260)
		}
	}
	add("trophy", art.Trophy(), 160, 160)
	add("ribbon", art.RibbonTail(-1), 96, 96)
	for corner := range 4 {
		add(fmt.Sprint("corner-", corner+1), art.CornerCap(corner), 80, 80)
	}
	add("padlock", art.Padlock(), 144, 144)
	add("star", art.GoldStar(), 160, 160)
	add("clock", art.ClockFace(), 144, 144)
	add("wild", art.LyingDie('W'), 160, 160)
	add("dot", art.LyingDie('.'), 160, 160)
	add("chair-back", art.ChairBack().Sprite, 172, 168)
	all["garland"] = func() image.Image { return art.Garland().Bake(390, 130) }
	all["chair"] = chair
	all["dice"] = func() image.Image { return dice(art.LyingDie, 240) }
	all["flat-dice"] = func() image.Image { return dice(art.FlatDie, 120) }
	for name, lining := range map[string]art.Lining{"felt": art.FeltLining, "sky": art.SkyLining, "velvet": art.VelvetLining} {
		all["chest-"+name] = func() image.Image { return chest(lining) }
	}
	for i := range cast.Count {
		all[fmt.Sprint("winner-", i+1)] = func() image.Image { return winner(cast.Nth(i)) }
		all[fmt.Sprint("toy-", i+1)] = func() image.Image { return moods(art.Toy{Who: cast.Nth(i)}) }
		all[fmt.Sprint("bot-", i+1)] = func() image.Image { return moods(art.Toy{Who: cast.Nth(i), Bot: true}) }
		all[fmt.Sprint("standing-", i+1)] = func() image.Image { return standing(cast.Nth(i)) }
		add(fmt.Sprint("plane-", i+1), art.Airliner(cast.Nth(i)), 420, 420)
		add(fmt.Sprint("drum-", i+1), art.CircusDrum(art.CharacterColor(cast.Nth(i))), 280, 150)
	}
	for symbol := 1; symbol <= lotto.Pieces; symbol++ {
		add(fmt.Sprint("rosette-", symbol), art.Rosette(symbol), 130, 130*art.RosetteHeight)
	}
	return all
}

// coarse drops the low bits of each channel, which the eye does not miss and PNG packs badly.
func coarse(picture *image.RGBA) *image.NRGBA {
	out := image.NewNRGBA(picture.Rect)
	cut := func(v uint8) uint8 { return v&0xf0 | v>>4 }
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			c, _ := color.NRGBAModel.Convert(picture.At(x, y)).(color.NRGBA)
			out.SetNRGBA(x, y, color.NRGBA{cut(c.R), cut(c.G), cut(c.B), cut(c.A)})
		}
	}
	return out
}

// heads is a row of the characters. A palette keeps it small.
func heads() image.Image {
	const size = 160
	row := image.NewRGBA(image.Rect(0, 0, size*cast.Count, size))
	for i := range cast.Count {
		head := art.Head(cast.Nth(i)).Bake(size, size)
		draw.Draw(row, head.Rect.Add(image.Pt(i*size, 0)), head, image.Point{}, draw.Src)
	}
	return paletted(coarse(row), 80)
}

// moods is a row of the faces that the page shows, in the order of art's moods.
func moods(toy art.Toy) image.Image {
	const size, shown = 300, int(art.Determined) + 1
	row := image.NewRGBA(image.Rect(0, 0, size*shown, size))
	for i := range shown {
		toy.Mood = art.Mood(i)
		picture := toy.Picture(size)
		draw.Draw(row, picture.Rect.Add(image.Pt(i*size, 0)), picture, image.Point{}, draw.Src)
	}
	return coarse(row)
}

// paletted keeps a picture's commonest colours, and puts the nearest of them in place of the rest.
func paletted(picture *image.NRGBA, colors int) image.Image {
	counts := map[color.NRGBA]int{}
	var seen []color.NRGBA
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			c := picture.NRGBAAt(x, y)
			if counts[c] == 0 {
				seen = append(seen, c)
			}
			counts[c]++
		}
	}
	slices.SortStableFunc(seen, func(a, b color.NRGBA) int { return counts[b] - counts[a] })
	out := image.NewPaletted(picture.Rect, nil)
	for _, c := range seen[:min(colors, len(seen))] {
		out.Palette = append(out.Palette, c)
	}
	draw.Draw(out, out.Rect, picture, image.Point{}, draw.Src)
	return out
}

func encode(picture image.Image) ([]byte, error) {
	var out bytes.Buffer
	err := png.Encode(&out, picture)
	return out.Bytes(), err
}
