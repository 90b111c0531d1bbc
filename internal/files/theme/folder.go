package theme

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/rogpeppe/go-internal/robustio"

	"lcr/internal/files/store"
	"lcr/internal/screen/art"
	"lcr/internal/text/lang"
)

// maxFileMiB has room for an uncompressed background of 16 bits a channel.
const maxFileMiB = 32

func readFolder(folder string) (*Theme, error) {
	if info, err := os.Stat(folder); errors.Is(err, fs.ErrNotExist) || err == nil && !info.IsDir() {
		return nil, lang.Errorf("%s: no such folder; a theme is %s, %s or a folder of PNG files", folder, Default, Symbols)
	}
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, lang.Errorf("%s: %v", folder, store.Reason(err))
	}
	t, found := builtIn(lang.Later("%s", folderName(folder)), art.NumberBall), false
	for _, entry := range entries {
		name := cleanName(entry.Name())
		p, ok := t.pictures[name]
		// Of two spellings of a name, the exact one wins.
		if !ok || p.file != nil && name != entry.Name() {
			continue
		}
		path := filepath.Join(folder, entry.Name())
		t.pictures[name], err = readPicture(path, p.size, name == backgroundFile)
		if err != nil {
			return nil, lang.Errorf("%s: %v", path, store.Reason(err))
		}
		found = true
	}
	if !found {
		return nil, lang.Errorf("%s: has none of a theme's files: %s to %s, %s or %s", folder, pieceFile(1),
			pieceFile(Pieces), cardFile, backgroundFile)
	}
	return t, nil
}

func folderName(folder string) string {
	if whole, err := filepath.Abs(folder); err == nil {
		folder = whole
	}
	return filepath.Base(folder)
}

// cleanName reads "Piece-7.PNG" as "piece-07.png".
func cleanName(name string) string {
	name = strings.ToLower(name)
	if rest, ok := strings.CutPrefix(name, "piece-"); ok && len(rest) == len("7.png") {
		return "piece-0" + rest
	}
	return name
}

func readPicture(path string, size image.Point, background bool) (picture, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return picture{}, err
	case !info.Mode().IsRegular():
		return picture{}, lang.Errorf("not a file")
	case info.Size() > MaxFileBytes:
		return picture{}, lang.Errorf("over %d MiB; expected a PNG of %s pixels", maxFileMiB, dimensions(size))
	}
	file, err := robustio.ReadFile(path)
	if err != nil {
		return picture{}, err
	}
	return newPicture(file, size, background)
}

func newPicture(file []byte, size image.Point, background bool) (picture, error) {
	pixels, err := decode(file, size)
	if err != nil {
		return picture{}, err
	}
	if background {
		return picture{size, art.Backdrop(pixels), file}, nil
	}
	return picture{size, art.Photo(pixels), file}, nil
}

// decode checks the size in the header first, so that a huge picture costs nothing.
func decode(file []byte, size image.Point) (*image.RGBA, error) {
	header, err := png.DecodeConfig(bytes.NewReader(file))
	if err != nil {
		return nil, lang.Errorf("not a PNG picture; expected one of %s pixels", dimensions(size))
	}
	if found := image.Pt(header.Width, header.Height); found != size {
		return nil, lang.Errorf("is %s pixels; expected %s", dimensions(found), dimensions(size))
	}
	source, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		return nil, lang.Errorf("the picture is damaged: %v", err)
	}
	pixels := image.NewRGBA(source.Bounds())
	draw.Draw(pixels, pixels.Rect, source, image.Point{}, draw.Src)
	return pixels, nil
}

// dimensions is text, as a language would group the thousands of a number.
func dimensions(size image.Point) string { return fmt.Sprintf("%dx%d", size.X, size.Y) }

// Export writes all the theme's files into a folder, which it makes if need be.
// If any of them is there already, it writes nothing.
func (t *Theme) Export(folder string) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return lang.Errorf("%s: %v", folder, store.Reason(err))
	}
	entries, err := os.ReadDir(folder)
	if err != nil {
		return lang.Errorf("%s: %v", folder, store.Reason(err))
	}
	for _, entry := range entries {
		if _, ok := t.pictures[cleanName(entry.Name())]; ok {
			return fmt.Errorf("%s already exists, so nothing was written; choose another folder",
				filepath.Join(folder, entry.Name()))
		}
	}
	for _, name := range Files() {
		path := filepath.Join(folder, name)
		data, _ := t.File(name) // Every theme has all of Files.
		if err := create(path, data); err != nil {
			return lang.Errorf("%s: %v", path, store.Reason(err))
		}
	}
	return nil
}

func create(path string, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	err = errors.Join(err, file.Close())
	if err != nil {
		_ = store.Remove(path) // Half a picture would make the whole theme unreadable.
	}
	return err
}
