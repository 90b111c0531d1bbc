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

// lay paints a square sprite over a picture. Its middle and its side are in shares of the picture's width.
func lay(picture *image.RGBA, sprite art.Sprite, middle geom.Point, side float64) {
	layWide(picture, sprite, middle, side, side)
}

func layWide(picture *image.RGBA, sprite art.Sprite, middle geom.Point, width, height float64) {
	whole := float64(picture.Rect.Dx())
	part := sprite.Bake(int(width*whole), int(height*whole))
	corner := image.Pt(int((middle.X-width/2)*whole), int((middle.Y-height/2)*whole))
	draw.Draw(picture, part.Rect.Add(corner), part, image.Point{}, draw.Over)
}

// chest is a game's toy chest, open, with its toys looking out.
func chest(lining art.Lining) image.Image {
	picture := image.NewRGBA(image.Rect(0, 0, 440, 380))
	layWide(picture, art.ChestLid(lining), geom.Pt(0.5, 0.3), 1, art.ChestLidHeight)
	switch lining {
	case art.FeltLining:
		lay(picture, art.Cup(), geom.Pt(0.5, 0.27), 0.5)
		lay(picture, art.LyingDie('L'), geom.Pt(0.22, 0.44), 0.35)
		lay(picture, art.LyingDie('R'), geom.Pt(0.78, 0.44), 0.35)
		lay(picture, art.LyingDie('C'), geom.Pt(0.5, 0.49), 0.3)
	case art.SkyLining:
		lay(picture, art.Head(cast.Nth(1)), geom.Pt(0.5, 0.22), 0.42)
		lay(picture, art.Airliner(cast.Nth(1)), geom.Pt(0.5, 0.36), 0.72)
	case art.VelvetLining:
		lay(picture, art.NumberBall(42), geom.Pt(0.5, 0.23), 0.38)
		lay(picture, art.NumberBall(7), geom.Pt(0.24, 0.44), 0.33)
		lay(picture, art.NumberBall(88), geom.Pt(0.76, 0.44), 0.33)
		lay(picture, art.NumberBall(23), geom.Pt(0.5, 0.5), 0.28)
	}
	layWide(picture, art.ChestFront(lining), geom.Pt(0.5, 0.71), 1, art.ChestFrontHeight)
	return coarse(picture)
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
func dice(sprite func(face byte) art.Sprite, size int) image.Image {
	faces := dieFaces()
	row := image.NewRGBA(image.Rect(0, 0, size*len(faces), size))
	for i := range len(faces) {
		die := sprite(faces[i]).Bake(size, size)
		draw.Draw(row, die.Rect.Add(image.Pt(i*size, 0)), die, image.Point{}, draw.Src)
	}
	return row
}
