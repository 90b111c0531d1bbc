package platform

import (
	"image"
	"math"
)

// roomIn works out WindowRoom from rectangles in device pixels. The frame is that round contents of no size at 0, 0.
func roomIn(monitor, work, frame image.Rectangle, scale float64) image.Rectangle {
	room := image.Rectangle{Min: work.Min.Sub(frame.Min), Max: work.Max.Sub(frame.Max)}.Sub(monitor.Min)
	up := func(pixels int) int { return int(math.Ceil(float64(pixels) / scale)) }
	down := func(pixels int) int { return int(math.Floor(float64(pixels) / scale)) }
	return image.Rectangle{
		Min: image.Pt(up(room.Min.X), up(room.Min.Y)),
		Max: image.Pt(down(room.Max.X), down(room.Max.Y)),
	}
}

// PlaceWindow shrinks a window until it fits the room, and puts it a little above the middle, as the engine would.
func PlaceWindow(size image.Point, room image.Rectangle) image.Rectangle {
	size = image.Pt(min(size.X, room.Dx()), min(size.Y, room.Dy()))
	spare := room.Size().Sub(size)
	return image.Rectangle{Max: size}.Add(room.Min).Add(image.Pt(spare.X/2, spare.Y/3))
}
