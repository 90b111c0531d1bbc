package web

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/jpeg"

	"lcr/internal/rules/flying"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
)

// backdrops are the window's scenes, in the shapes of a phone.
func backdrops() map[string]func() image.Image {
	// The styles count on a stage's floor at 0.6 of the height.
	all := map[string]func() image.Image{
		"wall":         wall,
		"curtain":      func() image.Image { return room(art.VelvetLining, 1600) },
		"theatre":      func() image.Image { return art.Rays(780, 1600, 960, 1.25) },
		"theatre-wide": func() image.Image { return art.Rays(1600, 680, 408, 0.9) },
	}
	for land := range lands {
		all[fmt.Sprint("sky-", land+1)] = func() image.Image { return sky(firstSquare(land), 780, 1600) }
		all[fmt.Sprint("sky-wide-", land+1)] = func() image.Image { return sky(firstSquare(land), 1600, 780) }
	}
	return all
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

// The route of Flying Chess runs through lands of equal length, on isles of a few shapes.
const lands, isleShapes = 4, 4

func firstSquare(land int) int { return flying.Start + land*flying.Finish/lands }

// sky is the air over a square's land, with its far sights standing in a row of clouds.
func sky(square, width, height int) image.Image {
	const horizon, vistaWidth = 0.68, 520
	picture := art.OpenSky(width, height, square, horizon)
	level, vista := horizon*float64(height)/float64(width), vistaWidth/float64(width)
	for i := range width/vistaWidth + 1 {
		x := (float64(i) + 0.25) * vista
		layWide(picture, art.Cumulus(i), geom.Pt(x, level*(0.56-0.2*float64(i%2))), 0.56*vista, 0.28*vista)
		layWide(picture, art.Vista(square, i), geom.Pt(x, level-0.25*vista), vista, 0.75*vista)
	}
	layWide(picture, art.CloudRow(), geom.Pt(0.5, level+0.1*vista), 3.2*vista, 0.8*vista)
	return picture
}

// encodeBackdrop makes a JPEG, which for a scene is a fraction of the size of a PNG.
func encodeBackdrop(picture image.Image) ([]byte, error) {
	var out bytes.Buffer
	err := jpeg.Encode(&out, picture, &jpeg.Options{Quality: 85})
	return out.Bytes(), err
}
