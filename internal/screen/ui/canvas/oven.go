package canvas

import (
	"bytes"
	"image"
	"image/draw"
	"math"
	"sync"
	"sync/atomic"

	"github.com/hajimehoshi/ebiten/v2"

	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
)

// oven bakes each sprite once for each size: shapes cost far more to draw than images.
type oven struct {
	baked map[spriteKey]*bakedSprite
	// frame counts the collections, of which each frame makes one.
	frame int
	// latest is the size of each sprite that was baked last. It stands in while another size is baking.
	latest map[art.Key]*bakedSprite
	// baking has the sprites that were ordered and are not collected yet.
	baking map[spriteKey]bool
	wake   func()

	// turn lets one order bake at a time, which leaves the other cores to the frames.
	turn sync.Mutex
	// batch counts the emptyings. A window that is being resized would pile up orders that nobody wants.
	batch atomic.Int64
	// mutex guards ready.
	mutex sync.Mutex
	ready map[spriteKey]*image.RGBA
}

type bakedSprite struct {
	// image leaves out the clear margins, unless the sprite was asked for whole. Its bounds are within the size.
	image *ebiten.Image
	size  image.Point
	// used is the last frame that asked for it.
	used int
}

type spriteKey struct {
	art.Key
	size  image.Point
	whole bool
}

func keyOf(sprite art.Sprite, size image.Point) spriteKey {
	return spriteKey{Key: sprite.Key, size: image.Pt(max(size.X, 1), max(size.Y, 1))}
}

func newOven(wake func()) *oven {
	return &oven{
		baked: map[spriteKey]*bakedSprite{}, latest: map[art.Key]*bakedSprite{},
		baking: map[spriteKey]bool{}, ready: map[spriteKey]*image.RGBA{}, wake: wake,
	}
}

// bake paints a sprite. Clear margins would cost as much to keep and to paint as the rest, so all but a pixel of them is cut off.
func bake(sprite art.Sprite, key spriteKey) *image.RGBA {
	pixels := sprite.Bake(key.size.X, key.size.Y)
	if key.whole {
		return pixels
	}
	var painted image.Rectangle
	for y := range key.size.Y {
		row := pixels.Pix[y*pixels.Stride:][:4*key.size.X]
		from, to := len(row)-len(bytes.TrimLeft(row, "\x00")), len(bytes.TrimRight(row, "\x00"))
		if to > 0 {
			painted = painted.Union(image.Rect(from/4, y, (to+3)/4, y+1))
		}
	}
	trimmed := image.NewRGBA(painted.Inset(-1).Intersect(pixels.Rect))
	draw.Draw(trimmed, trimmed.Rect, pixels, trimmed.Rect.Min, draw.Src)
	return trimmed
}

// share is where a point of the image is in the whole sprite, from 0 to 1 each way.
func (b *bakedSprite) share(at geom.Point) geom.Point {
	return geom.Pt(at.X/float64(b.size.X), at.Y/float64(b.size.Y))
}

// exact is a sprite at a size. The frame waits if it has to be baked.
func (o *oven) exact(sprite art.Sprite, key spriteKey) *bakedSprite {
	if o.baked[key] == nil {
		o.keep(key, bake(sprite, key))
	}
	return o.use(o.baked[key])
}

func (o *oven) use(baked *bakedSprite) *bakedSprite {
	baked.used = o.frame
	return baked
}

// nearest is a sprite at a size, or at another size for the few frames that this one takes to bake.
func (o *oven) nearest(sprite art.Sprite, key spriteKey) *bakedSprite {
	if baked := o.baked[key]; baked != nil {
		return o.use(baked)
	}
	other := o.latest[sprite.Key]
	if other == nil || !sameShape(other.size, key.size) {
		return o.exact(sprite, key)
	}
	o.order(sprite, key)
	return o.use(other)
}

// sameShape allows for the rounding of small sizes. A sprite of another shape shows another part of its picture.
func sameShape(a, b image.Point) bool {
	return math.Abs(float64(a.X*b.Y)/float64(a.Y*b.X)-1) < 0.06
}

// order has a sprite baked off the frame's path.
func (o *oven) order(sprite art.Sprite, key spriteKey) {
	if baked := o.baked[key]; baked != nil {
		o.use(baked)
		return
	}
	if o.baking[key] {
		return
	}
	o.baking[key] = true
	batch := o.batch.Load()
	go func() {
		o.turn.Lock()
		defer o.turn.Unlock()
		if batch != o.batch.Load() {
			return
		}
		pixels := bake(sprite, key)
		o.mutex.Lock()
		o.ready[key] = pixels
		o.mutex.Unlock()
		o.wake()
	}()
}

// collect takes in the orders that are ready.
func (o *oven) collect() {
	o.frame++
	o.mutex.Lock()
	defer o.mutex.Unlock()
	for key, pixels := range o.ready {
		if o.baking[key] && o.baked[key] == nil {
			o.keep(key, pixels)
		}
		delete(o.baking, key)
	}
	clear(o.ready)
}

func (o *oven) keep(key spriteKey, pixels *image.RGBA) {
	options := &ebiten.NewImageFromImageOptions{PreserveBounds: true}
	o.baked[key] = &bakedSprite{ebiten.NewImageFromImageWithOptions(pixels, options), key.size, o.frame}
	o.latest[key.Key] = o.baked[key]
}

// dropUnused forgets the sprites that this frame has not asked for.
func (o *oven) dropUnused() {
	for key, baked := range o.baked {
		if baked.used == o.frame {
			continue
		}
		baked.image.Deallocate()
		delete(o.baked, key)
		if o.latest[key.Key] == baked {
			delete(o.latest, key.Key)
		}
	}
}

// empty forgets all that was baked or ordered.
func (o *oven) empty() {
	for _, baked := range o.baked {
		baked.image.Deallocate()
	}
	clear(o.baked)
	clear(o.latest)
	clear(o.baking)
	o.batch.Add(1)
}
