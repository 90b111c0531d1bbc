// Command example is the engine's own 2048 example, in a window the size of ours.
package main

import (
	"log"

	"github.com/hajimehoshi/ebiten/v2"
	twenty48 "github.com/hajimehoshi/ebiten/v2/examples/2048/2048"

	"lcr/e2e/bench/internal/size"
)

func main() {
	game, err := twenty48.NewGame()
	if err != nil {
		log.Fatal(err)
	}
	asked, err := size.Asked()
	if err != nil {
		log.Fatal(err)
	}
	ebiten.SetWindowSize(asked.X, asked.Y)
	if err := ebiten.RunGame(game); err != nil {
		log.Fatal(err)
	}
}
