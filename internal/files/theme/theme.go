// Package theme holds the pictures of Lotto: its pieces, card and background.
// They are built in, or come from a folder of PNG files.
package theme

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"

	"lcr/internal/screen/art"
	"lcr/internal/text/lang"
)

// The sizes of the pictures, in pixels. Inside its margin, the card has nine
// boxes by three.
const (
	PieceSize        = 256
	CardWidth        = 1160
	CardHeight       = 440
	CardMargin       = 40
	BackgroundWidth  = 1920
	BackgroundHeight = 1080
)

// The built-in themes.
const (
	Default = "numbers"
	Symbols = "symbols"
)

// Pieces is how many a theme has.
const Pieces = 90

const (
	cardFile       = "card.png"
	backgroundFile = "background.png"
)

func pieceFile(n int) string { return fmt.Sprintf("piece-%02d.png", n) }

// Files lists the names of a theme's files.
func Files() []string {
	names := []string{cardFile, backgroundFile}
	for n := 1; n <= Pieces; n++ {
		names = append(names, pieceFile(n))
	}
	return names
}

// Theme is a full set of pictures. It never changes, so goroutines may share it.
type Theme struct {
	title    lang.Phrase
	pictures map[string]picture // By file name.
	symbols  bool
}

type picture struct {
	size   image.Point
	sprite art.Sprite
	file   []byte // Nil if the picture is built in.
}

// Open gives a built-in theme by its name, or else reads a folder. The default
// theme stands in for any file that the folder lacks.
func Open(nameOrFolder string) (*Theme, error) {
	switch nameOrFolder {
	case Default, "":
		return builtIn(lang.Later("Numbers"), art.NumberBall), nil
	case Symbols:
		t := builtIn(lang.Later("Symbols"), art.SymbolBall)
		t.symbols = true
		return t, nil
	default:
		return readFolder(nameOrFolder)
	}
}

func builtIn(title lang.Phrase, piece func(int) art.Sprite) *Theme {
	t := &Theme{title: title, pictures: map[string]picture{
		cardFile:       {size: image.Pt(CardWidth, CardHeight), sprite: art.LottoCard()},
		backgroundFile: {size: image.Pt(BackgroundWidth, BackgroundHeight), sprite: art.Wall()},
	}}
	for n := 1; n <= Pieces; n++ {
		t.pictures[pieceFile(n)] = picture{size: image.Pt(PieceSize, PieceSize), sprite: piece(n)}
	}
	return t
}

// List gives what Open takes: the built-in names, then the paths of the folders
// in dataDir/themes.
func List(dataDir string) []string {
	list := []string{Default, Symbols}
	if dataDir == "" {
		return list
	}
	folder := filepath.Join(dataDir, "themes")
	entries, _ := os.ReadDir(folder) // Most people have no such folder.
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		if info, err := os.Stat(path); err == nil && info.IsDir() && entry.Name()[0] != '.' {
			list = append(list, path)
		}
	}
	return list
}

// Title is the theme's name, to show.
func (t *Theme) Title() lang.Phrase { return t.title }

// Piece is the picture of a number from 1 to 90. Any other gives the nearest.
func (t *Theme) Piece(n int) art.Sprite { return t.pictures[pieceFile(min(max(n, 1), Pieces))].sprite }

// Printed reports whether a piece is a plain number, which a card prints in place of its picture.
func (t *Theme) Printed(n int) bool { return t.Piece(n).Key == art.NumberBall(n).Key }

// Card is the picture of an empty card.
func (t *Theme) Card() art.Sprite { return t.pictures[cardFile].sprite }

// Background fills any size without stretching. If it is not the theme's own,
// the window's felt serves better.
func (t *Theme) Background() (sprite art.Sprite, own bool) {
	p := t.pictures[backgroundFile]
	return p.sprite, p.file != nil
}

// File gives one of Files as a PNG, which the caller must not change. A
// built-in picture is painted anew each time.
func (t *Theme) File(name string) ([]byte, bool) {
	p, ok := t.pictures[name]
	if !ok || p.file != nil {
		return p.file, ok
	}
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	err := encoder.Encode(&file, p.sprite.Bake(p.size.X, p.size.Y))
	return file.Bytes(), err == nil
}
