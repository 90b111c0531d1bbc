package main

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"

	"lcr/e2e/harness"
	"lcr/internal/night/cast"
	"lcr/internal/screen/art"
)

// saveCast draws the characters in two rows, with the faces in turn and a few bots.
func saveCast(tb harness.TB, path string) {
	const side, columns, margin = 124, cast.Count / 2, 20
	sheet := image.NewRGBA(image.Rect(0, 0, columns*side+2*margin, 2*side+3*margin))
	plum := uint32(art.PlumLight)
	ground := color.RGBA{R: byte(plum >> 24), G: byte(plum >> 16), B: byte(plum >> 8), A: 0xff}
	draw.Draw(sheet, sheet.Rect, image.NewUniform(ground), image.Point{}, draw.Src)
	moods := []art.Mood{art.Delighted, art.Idle, art.Hopeful, art.Idle, art.Wincing, art.Delighted, art.Sweating, art.Asleep}
	for i, who := range cast.All() {
		toy := art.Toy{Who: who, Mood: moods[i%len(moods)], Bot: i%8 == 3}.Picture(side)
		at := image.Pt(margin+i%columns*side, margin+i/columns*(side+margin))
		draw.Draw(sheet, toy.Rect.Add(at), toy, image.Point{}, draw.Over)
	}
	var file bytes.Buffer
	check(tb, png.Encode(&file, sheet))
	check(tb, os.WriteFile(path, file.Bytes(), 0o644))
	fmt.Println(path)
}
