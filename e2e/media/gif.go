package main

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"os"
	"time"

	"lcr/e2e/harness"
)

const (
	frameTime   = 70 * time.Millisecond
	longestFilm = 15 * time.Second
	// A GIF counts time in hundredths of a second.
	gifTick      = 10 * time.Millisecond
	lastFrameFor = 1500 * time.Millisecond
	largestGIF   = 4_000_000
)

type frame struct {
	picture *image.RGBA
	at      time.Duration
}

// film takes screenshots until done.
func film(w *harness.Window, done func() bool) (frames []frame) {
	shoot, start := w.Camera(), time.Now()
	for now := range time.Tick(frameTime) {
		picture := shoot()
		if len(frames) > 0 && done() || now.Sub(start) > longestFilm {
			break
		}
		frames = append(frames, frame{picture, now.Sub(start)})
	}
	return frames
}

// saveGIF keeps the file small with one palette, and frames that hold only the changed pixels.
func saveGIF(tb harness.TB, path string, frames []frame) {
	const unchanged = 0
	palette := choosePalette(frames, 255)
	withClear := append(color.Palette{unchanged: color.RGBA{}}, palette...)
	bounds := frames[0].picture.Bounds()
	out := gif.GIF{Config: image.Config{ColorModel: withClear, Width: bounds.Dx(), Height: bounds.Dy()}}
	shown, nearest := make([]uint8, bounds.Dx()*bounds.Dy()), map[color.RGBA]uint8{}
	for i, f := range frames {
		changes := image.NewPaletted(bounds, withClear)
		for p := range shown {
			c := f.picture.RGBAAt(p%bounds.Dx(), p/bounds.Dx())
			if nearest[c] == unchanged {
				nearest[c] = uint8(1 + palette.Index(c))
			}
			if index := nearest[c]; index != shown[p] {
				changes.Pix[p], shown[p] = index, index
			}
		}
		until := f.at + lastFrameFor
		if i+1 < len(frames) {
			until = frames[i+1].at
		}
		out.Image, out.Delay = append(out.Image, changes), append(out.Delay, int(until/gifTick-f.at/gifTick))
		out.Disposal = append(out.Disposal, gif.DisposalNone)
	}
	var file bytes.Buffer
	check(tb, gif.EncodeAll(&file, &out))
	if file.Len() > largestGIF {
		tb.Fatalf("%s would take %d bytes; the most is %d", path, file.Len(), largestGIF)
	}
	check(tb, os.WriteFile(path, file.Bytes(), 0o644))
}
