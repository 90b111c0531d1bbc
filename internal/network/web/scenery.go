package web

import (
	"image"
	"image/draw"
	"math"
	"slices"

	"lcr/internal/night/cast"
	"lcr/internal/play/games"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
)

// lay paints a square sprite over a picture. Its middle and its side are in shares of the picture's.
func lay(picture *image.RGBA, sprite art.Sprite, middle geom.Point, side float64) {
	whole := float64(picture.Rect.Dx())
	part := sprite.Bake(int(side*whole), int(side*whole))
	corner := image.Pt(int((middle.X-side/2)*whole), int((middle.Y-side/2)*whole))
	draw.Draw(picture, part.Rect.Add(corner), part, image.Point{}, draw.Over)
}

// cage is Lotto's ball cage without its drum, which the page turns.
func cage() image.Image {
	picture := art.CageStand().Bake(220, 220)
	for i := range 9 {
		reach, spread := 0.27, float64(i)-2.5
		if i > 5 {
			reach, spread = 0.15, 1.7*float64(i-7)
		}
		at := geom.Pt(art.DrumX, art.DrumY).Add(geom.Polar(reach, math.Pi/2+0.5*spread))
		lay(picture, art.BlankBall(i), at, 0.14)
	}
	return coarse(picture)
}

// flight is a plane with its pilot in it.
func flight() image.Image {
	who := cast.Nth(0)
	picture := image.NewRGBA(image.Rect(0, 0, 260, 260))
	lay(picture, art.Head(who), geom.Pt(0.5, 0.3), 0.6)
	lay(picture, art.Airliner(who), geom.Pt(0.5, 0.5), 1)
	return coarse(picture)
}

// chair is an empty one, from the front.
func chair() image.Image {
	return coarse(art.Assemble([]art.Part{art.ChairBack(), art.ChairSeat()}, 200, 290))
}

// winner stands on its feet.
func winner(who cast.Character) image.Image {
	return coarse(art.Assemble(art.Toy{Who: who, Mood: art.Delighted, Feet: true}.Parts(nil), 480, 605))
}

// standing is somebody who has not won, on their feet.
func standing(who cast.Character) image.Image {
	return coarse(art.Assemble(art.Toy{Who: who, Feet: true}.Parts(nil), 240, 302))
}

// dieFaces has each face of every game's dice once.
func dieFaces() string {
	var faces []byte
	for _, game := range games.All() {
		for _, die := range diceOf(game) {
			faces = append(faces, die.Faces...)
		}
	}
	slices.Sort(faces)
	return string(slices.Compact(faces))
}

// dice is a row of dice that show dieFaces.
func dice() image.Image {
	const size = 240
	faces := dieFaces()
	row := image.NewRGBA(image.Rect(0, 0, size*len(faces), size))
	for i := range len(faces) {
		die := art.LyingDie(faces[i]).Bake(size, size)
		draw.Draw(row, die.Rect.Add(image.Pt(i*size, 0)), die, image.Point{}, draw.Src)
	}
	return row
}
