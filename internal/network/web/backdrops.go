package web

import (
	"bytes"
	"image"
	"image/draw"
	"image/jpeg"

	"lcr/internal/screen/art"
)

// backdrops are the window's scenes, in the shapes of a phone.
func backdrops() map[string]func() image.Image {
	// The styles count on a stage's floor at 0.6 of the height.
	return map[string]func() image.Image{
		"wall":         wall,
		"curtain":      func() image.Image { return room(art.VelvetLining, 1600) },
		"sky":          func() image.Image { return art.OpenSky(780, 1600, 1.8) },
		"theatre":      func() image.Image { return art.Rays(780, 1600, 960, 1.25) },
		"theatre-wide": func() image.Image { return art.Rays(1600, 680, 408, 0.9) },
	}
}

// room is a game's room without its table, which the page draws to fit.
func room(lining art.Lining, rim int) *image.RGBA {
	const width, height = 780, 1600
	outOfSight := image.Rect(3*width, rim, 4*width, 2*rim)
	return art.CloseRoom(width, height, outOfSight, lining, 1.5)
}

// wall is the games room, with a window on the night.
func wall() image.Image {
	picture := room(art.FeltLining, 830)
	window := art.NightWindow().Bake(440, 440)
	draw.Draw(picture, window.Rect.Add(image.Pt(170, 210)), window, image.Point{}, draw.Over)
	return picture
}

// encodeBackdrop makes a JPEG, which for a scene is a fraction of the size of a PNG.
func encodeBackdrop(picture image.Image) ([]byte, error) {
	var out bytes.Buffer
	err := jpeg.Encode(&out, picture, &jpeg.Options{Quality: 85})
	return out.Bytes(), err
}
