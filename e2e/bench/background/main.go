// Command background draws only our room, at every frame: the frame rate that a
// machine allows before anything is put on the table.
package main

import (
	"fmt"
	"image"
	"log"
	"os"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"lcr/internal/art"
	"lcr/internal/inspect"
)

const width, height = 1280, 720

type window struct {
	room   *ebiten.Image
	frames *os.File
	err    error
}

func (w *window) Update() error { return w.err }

func (w *window) Draw(screen *ebiten.Image) {
	screen.DrawImage(w.room, nil)
	_, w.err = fmt.Fprintln(w.frames, time.Now().UnixNano(), 0)
}

func (*window) Layout(int, int) (int, int) { return width, height }

func main() {
	frames, err := os.Create(os.Getenv(inspect.FramesVariable))
	if err != nil {
		log.Fatal(err)
	}
	room := art.Room(width, height, image.Rect(120, 190, 1160, 620), 1)
	ebiten.SetWindowSize(width, height)
	ebiten.SetScreenClearedEveryFrame(false) // As in the game.
	if err := ebiten.RunGame(&window{room: ebiten.NewImageFromImage(room), frames: frames}); err != nil {
		log.Fatal(err)
	}
}
