// Command example is the engine's own 2048 example, in a window the size of ours.
package main

import (
	"log"

	"github.com/hajimehoshi/ebiten/v2"
	twenty48 "github.com/hajimehoshi/ebiten/v2/examples/2048/2048"
)

func main() {
	game, err := twenty48.NewGame()
	if err != nil {
		log.Fatal(err)
	}
	ebiten.SetWindowSize(1280, 720)
	if err := ebiten.RunGame(game); err != nil {
		log.Fatal(err)
	}
}
