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

	"lcr/e2e/bench/internal/size"
	"lcr/internal/screen/art"
	"lcr/internal/screen/inspect"
)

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

func (w *window) Layout(int, int) (int, int) { return w.room.Bounds().Dx(), w.room.Bounds().Dy() }

func main() {
	frames, err := os.Create(os.Getenv(inspect.FramesVariable))
	if err != nil {
		log.Fatal(err)
	}
	asked, err := size.Asked()
	if err != nil {
		log.Fatal(err)
	}
	width, height := asked.X, asked.Y
	room := art.Room(width, height, image.Rect(width/10, height/4, width*9/10, height*7/8), float64(height)/720)
	ebiten.SetWindowSize(width, height)
	ebiten.SetScreenClearedEveryFrame(false) // As in the game.
	if err := ebiten.RunGame(&window{room: ebiten.NewImageFromImage(room), frames: frames}); err != nil {
		log.Fatal(err)
	}
}
