package art

import (
	"bytes"
	"fmt"
	"image"
	"testing"

	"lcr/internal/night/cast"
	"lcr/internal/screen/geom"
)

// outlineDifference is the share of two pictures' solid pixels that only one of them has, in their top rows.
func outlineDifference(a, b *image.RGBA, rows int) float64 {
	var differ, either float64
	for i := 3; i < rows*a.Stride; i += 4 {
		inA, inB := a.Pix[i] > 127, b.Pix[i] > 127
		if inA != inB {
			differ++
		}
		if inA || inB {
			either++
		}
	}
	return differ / either
}

func TestCharactersDifferInOutlineAndColourWhenSmall(t *testing.T) {
	const side, chin = 50, 38
	var earlier []*image.RGBA
	for _, who := range cast.All() {
		picture := Toy{Who: who}.Picture(side)
		for i, other := range earlier {
			if share := outlineDifference(picture, other, chin); share < 0.1 {
				t.Errorf("the outlines of %s and %s differ by only %.1f%%", who, cast.Nth(i), 100*share)
			}
			if CharacterColor(who) == CharacterColor(cast.Nth(i)) {
				t.Errorf("%s has the colour of %s", who, cast.Nth(i))
			}
		}
		earlier = append(earlier, picture)
	}
}

func TestFacesLooksAndKeysShowWhenSmall(t *testing.T) {
	const side = 50
	for _, who := range cast.All() {
		seen := map[string]Toy{}
		toys := []Toy{{Who: who, Look: geom.Pt(0, 1)}, {Who: who, Blink: true}}
		for mood := range Mood(Moods) {
			toys = append(toys, Toy{Who: who, Mood: mood})
		}
		for _, toy := range toys {
			pixels := string(toy.Picture(side).Pix)
			if other, same := seen[pixels]; same {
				t.Errorf("%+v looks like %+v", toy, other)
			}
			seen[pixels] = toy
		}
		if outlineDifference(Toy{Who: who}.Picture(side), Toy{Who: who, Bot: true}.Picture(side), side) < 0.06 {
			t.Errorf("the key of %s hardly shows", who)
		}
	}
}

func touchesEdge(picture *image.RGBA) bool {
	inner := picture.Rect.Inset(1)
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			if !image.Pt(x, y).In(inner) && picture.RGBAAt(x, y).A > 0 {
				return true
			}
		}
	}
	return false
}

func TestNoPartIsClippedAtItsEdge(t *testing.T) {
	const scale = 3
	checked := map[Key]bool{}
	for _, who := range cast.All() {
		parts := []Part{{Sprite: Head(who), Area: geom.R(0, 0, 100, 100)}}
		for mood := range Mood(Moods) {
			own := Toy{Who: who, Mood: mood, Bot: true, Feet: mood%2 == 0, Leap: 1, Halo: true, Gesture: Gesture{Holds: HoldsCup}}.Parts(nil)
			if len(own) > MostParts {
				t.Errorf("%s has %d parts", who, len(own))
			}
			parts = append(parts, own...)
		}
		for _, part := range parts {
			key := part.Sprite.Key
			if !checked[key] && touchesEdge(part.Sprite.Bake(int(part.Area.W*scale), int(part.Area.H*scale))) {
				t.Errorf("%s: %v is clipped", who, key)
			}
			checked[key] = true
		}
	}
}

func fillEveryPixel(p *picture, s shape, edge float64) {
	area := p.area(s.bounds.Inset(-edge))
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			over(p.pixels.Pix[p.pixels.PixOffset(x, y):], White, smooth(unit(0.5-s.distance(p.centre(x, y))/edge)))
		}
	}
}

func TestSprayLeavesOutNoPixel(t *testing.T) {
	const side = 300
	for _, who := range cast.All() {
		d := designOf(who)
		for i, piece := range d.head(d.fur) {
			for j, s := range append(piece.patches, piece) {
				quick := Sprite{paint: func(p *picture, _ int) { p.spray(s.shape, nil, White, 1) }}
				exact := Sprite{paint: func(p *picture, _ int) { fillEveryPixel(p, s.shape, 1) }}
				if !bytes.Equal(quick.Bake(side, side).Pix, exact.Bake(side, side).Pix) {
					t.Errorf("%s: shape %d of piece %d differs", who, j, i)
				}
			}
		}
	}
}

// BenchmarkCharacter bakes what is one character's own: its head, body and arm.
func BenchmarkCharacter(b *testing.B) {
	for _, side := range []float64{65, 150, 970} {
		b.Run(fmt.Sprint(side), func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				parts := Toy{Who: cast.Nth(i)}.Parts(nil)
				for _, part := range []Part{parts[0], parts[1], parts[len(parts)-1]} {
					part.Sprite.Bake(int(part.Area.W*side/100), int(part.Area.H*side/100))
				}
			}
		})
	}
}
