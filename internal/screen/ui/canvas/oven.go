package canvas

import (
	"image"
	"math"
	"sync"
	"sync/atomic"

	"github.com/hajimehoshi/ebiten/v2"

	"lcr/internal/screen/art"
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
	image *ebiten.Image
	// used is the last frame that asked for it.
	used int
}

type spriteKey struct {
	art.Key
	size image.Point
}

func keyOf(sprite art.Sprite, size image.Point) spriteKey {
	return spriteKey{sprite.Key, image.Pt(max(size.X, 1), max(size.Y, 1))}
}

func newOven(wake func()) *oven {
	return &oven{
		baked: map[spriteKey]*bakedSprite{}, latest: map[art.Key]*bakedSprite{},
		baking: map[spriteKey]bool{}, ready: map[spriteKey]*image.RGBA{}, wake: wake,
	}
}

// exact is a sprite at a size. The frame waits if it has to be baked.
func (o *oven) exact(sprite art.Sprite, size image.Point) *ebiten.Image {
	key := keyOf(sprite, size)
	if o.baked[key] == nil {
		o.keep(key, sprite.Bake(key.size.X, key.size.Y))
	}
	return o.use(o.baked[key])
}

func (o *oven) use(baked *bakedSprite) *ebiten.Image {
	baked.used = o.frame
	return baked.image
}

// nearest is a sprite at a size, or at another size for the few frames that this one takes to bake.
func (o *oven) nearest(sprite art.Sprite, size image.Point) *ebiten.Image {
	key := keyOf(sprite, size)
	if baked := o.baked[key]; baked != nil {
		return o.use(baked)
	}
	other := o.latest[sprite.Key]
	if other == nil || !sameShape(other.image.Bounds().Size(), key.size) {
		return o.exact(sprite, size)
	}
	o.order(sprite, size)
	return o.use(other)
}

// sameShape allows for the rounding of small sizes. A sprite of another shape shows another part of its picture.
func sameShape(a, b image.Point) bool {
	return math.Abs(float64(a.X*b.Y)/float64(a.Y*b.X)-1) < 0.06
}

// order has a sprite baked off the frame's path.
func (o *oven) order(sprite art.Sprite, size image.Point) {
	key := keyOf(sprite, size)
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
		pixels := sprite.Bake(key.size.X, key.size.Y)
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
	o.baked[key] = &bakedSprite{ebiten.NewImageFromImage(pixels), o.frame}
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
