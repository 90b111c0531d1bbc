package theme

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T, name string) *Theme {
	t.Helper()
	theme, err := Open(name)
	must(t, err)
	return theme
}

func white(t *testing.T, pixels draw.Image) []byte {
	t.Helper()
	draw.Draw(pixels, pixels.Bounds(), image.White, image.Point{}, draw.Src)
	var file bytes.Buffer
	must(t, png.Encode(&file, pixels))
	return file.Bytes()
}

func folderWith(t *testing.T, name string, file []byte) string {
	t.Helper()
	folder := t.TempDir()
	must(t, os.WriteFile(filepath.Join(folder, name), file, 0o600))
	return folder
}

func square() image.Rectangle { return image.Rect(0, 0, PieceSize, PieceSize) }

func TestAnyDepthAndSpellingIsRead(t *testing.T) {
	for name, pixels := range map[string]draw.Image{
		"piece-07.png": image.NewGray(square()),
		"piece-7.png":  image.NewGray16(square()),
		"Piece-07.PNG": image.NewNRGBA(square()),
		"PIECE-7.PNG":  image.NewNRGBA64(square()),
		"piece-07.PNG": image.NewPaletted(square(), color.Palette{color.Black, color.White}),
	} {
		file := white(t, pixels)
		theme := open(t, folderWith(t, name, file))
		if got := theme.Piece(7).Bake(56, 56).RGBAAt(0, 0); got != (color.RGBA{0xff, 0xff, 0xff, 0xff}) {
			t.Errorf("%s: a pixel is %v, want white", name, got)
		}
		if got, _ := theme.File("piece-07.png"); !bytes.Equal(got, file) {
			t.Errorf("%s: File gives other bytes", name)
		}
	}
}

func TestOnlyMissingFilesFallBack(t *testing.T) {
	folder := folderWith(t, "piece-07.png", white(t, image.NewGray(square())))
	theme, numbers := open(t, folder), open(t, Default)
	if _, own := theme.Background(); own || theme.Piece(8).Key != numbers.Piece(8).Key ||
		theme.Card().Key != numbers.Card().Key {
		t.Error("a missing picture is not the default's")
	}
	for _, other := range []string{Default, Symbols, folder} {
		if open(t, other).Piece(7).Key == theme.Piece(7).Key {
			t.Errorf("a piece shares its key with that of %s", other)
		}
	}
	if _, ok := theme.File("piece-91.png"); ok {
		t.Error("File gives a file that no theme has")
	}
}

func TestRefusalsNameTheirCause(t *testing.T) {
	const header = 33
	piece := white(t, image.NewGray(square()))
	huge := folderWith(t, "card.png", nil)
	must(t, os.Truncate(filepath.Join(huge, "card.png"), maxFileMiB<<20+1))
	for want, folder := range map[string]string{
		"card.png: is 256x256 pixels; expected 1160x440": folderWith(t, "card.png", piece[:header]),
		"piece-90.png: the picture is damaged":           folderWith(t, "piece-90.png", piece[:header+20]),
		"background.png: not a PNG":                      folderWith(t, "background.png", []byte("GIF89a")),
		"card.png: over 32 MiB":                          huge,
		"has none of a theme's files":                    folderWith(t, "notes.txt", nil),
		"absent: no such folder":                         filepath.Join(t.TempDir(), "absent"),
	} {
		if _, err := Open(folder); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAnExportIsListedAndReadsBack(t *testing.T) {
	data, symbols := t.TempDir(), open(t, Symbols)
	folder := filepath.Join(data, "themes", "Mine")
	must(t, symbols.Export(folder))
	must(t, os.WriteFile(filepath.Join(data, "themes", "notes.txt"), nil, 0o600))
	if got := List(data); !slices.Equal(got, []string{Default, Symbols, folder}) {
		t.Errorf("List gives %q", got)
	}
	theme := open(t, folder)
	if _, own := theme.Background(); !own || theme.Title().String() != "Mine" {
		t.Errorf("title %q, own background %v", theme.Title(), own)
	}
	for _, n := range []int{1, 45, 90} {
		face := image.Rect(48, 48, 208, 208)
		got, want := image.NewRGBA(face), image.NewRGBA(face)
		draw.Draw(got, face, theme.Piece(n).Bake(PieceSize, PieceSize), face.Min, draw.Src)
		draw.Draw(want, face, symbols.Piece(n).Bake(PieceSize, PieceSize), face.Min, draw.Src)
		if !bytes.Equal(got.Pix, want.Pix) {
			t.Errorf("piece %d changed on its way through a file", n)
		}
	}
}
