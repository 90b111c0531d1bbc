package paper_test

import (
	"bytes"
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/go-text/typesetting/font"

	"lcr/internal/files/paper"
	"lcr/internal/files/theme"
	"lcr/internal/night/cast"
	"lcr/internal/rules/lotto"
	"lcr/internal/screen/lettering"
)

// perMillimetre is the pixels of a rendered page.
const perMillimetre = 5

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func cardsOf(names ...string) (cards []paper.Card) {
	dice := rand.New(rand.NewPCG(1, 2))
	for i, name := range names {
		cards = append(cards, paper.Card{Name: name, Character: cast.All()[i], Grid: lotto.NewGrid(dice)})
	}
	return cards
}

func noFonts(rune) *font.Font { return nil }

func write(t *testing.T, cards []paper.Card, themeName string, fonts lettering.Fonts) (path string) {
	t.Helper()
	pieces, err := theme.Open(themeName)
	must(t, err)
	file, err := paper.PDF("Lotto", cards, pieces, fonts)
	must(t, err)
	path = filepath.Join(t.TempDir(), "cards.pdf")
	must(t, os.WriteFile(path, file, 0o600))
	return path
}

// poppler runs one of its programs, and fails if that finds fault with the file.
func poppler(t *testing.T, program string, args ...string) []byte {
	t.Helper()
	var complaints bytes.Buffer
	command := exec.Command(program, args...)
	command.Stderr = &complaints
	out, err := command.Output()
	if err != nil || complaints.Len() > 0 {
		t.Fatalf("%s, of poppler-utils: %v %s", program, err, &complaints)
	}
	return out
}

// render gives the first page in grey.
func render(t *testing.T, path string) *image.Gray {
	t.Helper()
	file := poppler(t, "pdftoppm", "-gray", "-r", "127", "-singlefile", path)
	var width, height int
	_, err := fmt.Sscanf(string(file), "P5\n%d %d", &width, &height)
	must(t, err)
	return &image.Gray{Pix: file[len(file)-width*height:], Stride: width, Rect: image.Rect(0, 0, width, height)}
}

func millimetres(left, top, right, bottom int) image.Rectangle {
	return image.Rect(left*perMillimetre, top*perMillimetre, right*perMillimetre, bottom*perMillimetre)
}

// ink is how dark a part of a page is, from 0 to 1, and the box round what is on it.
func ink(page *image.Gray, part image.Rectangle) (share float64, box image.Rectangle) {
	for y := part.Min.Y; y < part.Max.Y; y++ {
		for x := part.Min.X; x < part.Max.X; x++ {
			if dark := 1 - float64(page.GrayAt(x, y).Y)/255; dark > 0.1 {
				share, box = share+dark, box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return share / float64(part.Dx()*part.Dy()), box
}

// nameArea reaches from the first card's character to its cutting lines.
func nameArea() image.Rectangle { return millimetres(52, 12, 198, 46) }

func TestPagesFitA4AndLetterAndAreLightOnInk(t *testing.T) {
	for themeName, mostInk := range map[string]float64{theme.Default: 0.06, theme.Symbols: 0.11} {
		path := write(t, cardsOf("Ada", "Ben", "Cleo"), themeName, noFonts)
		info := strings.Join(strings.Fields(string(poppler(t, "pdfinfo", path))), " ")
		if !strings.Contains(info, "Pages: 2 ") || !strings.Contains(info, "Page size: 595.28 x 792 pts") {
			t.Errorf("not two pages as wide as A4 and as tall as Letter: %s", info)
		}
		page := render(t, path)
		share, box := ink(page, page.Bounds())
		if share > mostInk || !box.In(page.Bounds().Inset(10*perMillimetre)) {
			t.Errorf("%s: ink covers %.3f of the page, in %v of %v", themeName, share, box, page.Bounds())
		}
		if cut, _ := ink(page, millimetres(20, 138, 190, 141)); cut == 0 {
			t.Errorf("%s: there is no cutting line between the cards", themeName)
		}
		if figure, _ := ink(page, millimetres(18, 15, 50, 46)); figure < 0.1 {
			t.Errorf("%s: the character covers %.3f of its place", themeName, figure)
		}
	}
}

func TestEveryNumberIsInItsBox(t *testing.T) {
	word := regexp.MustCompile(`xMin="(.+?)" yMin="(.+?)" xMax="(.+?)" yMax="(.+?)">(\d+)<`)
	const left, top, cardHeight, boxWidth, boxHeight, perPoint = 15, 47, 128.7, 20, 28.57, 25.4 / 72
	cards := cardsOf("Ada", "Ben")
	var want [2][lotto.Lines][lotto.Columns]int
	for i, card := range cards {
		for line, numbers := range card.Grid {
			for _, number := range numbers {
				want[i][line][lotto.Column(number)] = number
			}
		}
	}
	for _, themeName := range []string{theme.Default, theme.Symbols} {
		var got [2][lotto.Lines][lotto.Columns]int
		words := poppler(t, "pdftotext", "-bbox", write(t, cards, themeName, noFonts), "-")
		for _, match := range word.FindAllStringSubmatch(string(words), -1) {
			var v [5]float64
			for i := range v {
				v[i], _ = strconv.ParseFloat(match[i+1], 64)
			}
			x, y := (v[0]+v[2])/2*perPoint-left, (v[1]+v[3])/2*perPoint-top
			got[int(y/cardHeight)][int(math.Mod(y, cardHeight)/boxHeight)][int(x/boxWidth)] = int(v[4])
		}
		if got != want {
			t.Errorf("%s: the page has %v, not %v", themeName, got, want)
		}
	}
}

func TestAPictureThemeHasAPictureForEachNumber(t *testing.T) {
	for themeName, want := range map[string]int{theme.Default: 1, theme.Symbols: 16} {
		list := poppler(t, "pdfimages", "-list", write(t, cardsOf("Ada"), themeName, noFonts))
		const headings = 2
		if got := bytes.Count(list, []byte("\n")) - headings; got != want {
			t.Errorf("%s has %d pictures, not %d", themeName, got, want)
		}
	}
}

func TestNamesInAnyScriptAreDrawnAndFit(t *testing.T) {
	fonts := new(lettering.Installed).Font
	for name, foreign := range map[string]bool{
		"王奶奶": true, "سارة": true, strings.Repeat("囍", 16): true, strings.Repeat("W", 16): false, `) Tj \ (`: false,
	} {
		page := render(t, write(t, cardsOf(name), theme.Default, fonts))
		share, box := ink(page, nameArea())
		if box.Dy() < 5*perMillimetre || !box.In(nameArea().Inset(2*perMillimetre)) {
			t.Errorf("%s covers %v of %v", name, box, nameArea())
		}
		if !foreign {
			continue
		}
		if boxes, _ := ink(render(t, write(t, cardsOf(name), theme.Default, noFonts)), nameArea()); share == boxes {
			t.Errorf("%s is drawn as empty boxes", name)
		}
	}
}

// strokes lists the widths of a name's marks, from left to right. Joined letters are one mark.
func strokes(page *image.Gray) (widths []int) {
	area, width := nameArea(), 0
	for x := area.Min.X; x < area.Max.X; x++ {
		if share, _ := ink(page, image.Rect(x, area.Min.Y, x+1, area.Max.Y)); share > 0 {
			width++
		} else if width > 0 {
			widths, width = append(widths, width), 0
		}
	}
	return widths
}

func TestArabicIsJoinedAndRunsFromTheRight(t *testing.T) {
	widths := strokes(render(t, write(t, cardsOf("محمد I"), theme.Default, new(lettering.Installed).Font)))
	if len(widths) != 2 || !slices.IsSorted(widths) {
		t.Errorf("want a narrow I, and then one joined word; the marks are %v wide", widths)
	}
}
