package web

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"

	"lcr/internal/art"
	"lcr/internal/rules/flying"
	"lcr/internal/rules/lcr"
)

// pictures are the window's own sprites, at sizes for a phone.
func pictures() map[string]func() image.Image {
	all := map[string]func() image.Image{"emblems": emblems}
	add := func(name string, sprite art.Sprite, width, height int) {
		all[name] = func() image.Image { return coarse(sprite.Bake(width, height)) }
	}
	add("chip", art.Chip(0), 100, 100*art.ChipHeight)
	add("wheel", art.LuckyWheel(), 64, 64)
	add("mine", art.Mine(), 64, 64)
	add("pause", art.PauseSquare(), 64, 64)
	add("tunnel", art.Tunnel(), 64, 64)
	add("finish", art.FinishFlag(), 64, 64)
	for i := range flying.MaxPlayers {
		add(fmt.Sprint("plane-", i+1), art.Plane(i), 80, 80)
	}
	return all
}

// coarse drops the low bits of each channel, which the eye does not miss and PNG packs badly.
func coarse(picture *image.RGBA) image.Image {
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

// emblems is a row of the seats' figures in ink alone. The page adds their colours.
func emblems() image.Image {
	const size, shades, light, dark = 64, 8, 150, 34
	var inks color.Palette
	for i := range shades {
		inks = append(inks, color.NRGBA{0x22, 0x19, 0x0a, uint8(255 * i / (shades - 1))})
	}
	row := image.NewPaletted(image.Rect(0, 0, size*lcr.MaxPlayers, size), inks)
	for i := range lcr.MaxPlayers {
		emblem := art.Emblem(i).Bake(size, size)
		for y := range size {
			for x := range size {
				if c := emblem.RGBAAt(x, y); c.A == 0xff {
					ink := (light - int(max(c.R, c.G, c.B))) * shades / (light - dark)
					row.SetColorIndex(i*size+x, y, uint8(min(max(ink, 0), shades-1)))
				}
			}
		}
	}
	return row
}

func encode(picture image.Image) ([]byte, error) {
	var out bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	err := encoder.Encode(&out, picture)
	return out.Bytes(), err
}
