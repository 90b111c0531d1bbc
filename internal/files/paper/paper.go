// Package paper makes the PDF of Lotto's paper cards. All its lengths are in millimetres.
package paper

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"slices"
	"strconv"

	"codeberg.org/go-pdf/fpdf"
	"eliasnaur.com/font/roboto/robotomedium"

	"lcr/internal/files/theme"
	"lcr/internal/night/cast"
	"lcr/internal/rules"
	"lcr/internal/rules/lotto"
	"lcr/internal/screen/art"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/lettering"
)

const (
	// A page is as wide as A4 and as tall as Letter, so it lies on either without being scaled.
	pageWidth, pageHeight = 210, 279.4
	// margin is more than printers need, wherever on the sheet they put the page.
	margin       = 11
	cardsPerPage = 2
	// pixelsPerMillimetre makes pictures of about 300 dots an inch.
	pixelsPerMillimetre = 12
	numerals            = "numerals"
)

// Card is one person's card.
type Card struct {
	Name      string
	Character cast.Character
	Grid      rules.Grid
}

// PDF lays out cards in a theme, two to a page. The paper stays white: of a theme, only the pieces are printed.
func PDF(title string, cards []Card, t *theme.Theme, others lettering.Fonts) ([]byte, error) {
	letters, err := lettering.NewShaper(robotomedium.TTF, others)
	if err != nil {
		return nil, err
	}
	pdf := fpdf.NewCustom(&fpdf.InitType{UnitStr: fpdf.UnitMillimeter, Size: fpdf.SizeType{Wd: pageWidth, Ht: pageHeight}})
	pdf.SetTitle(title, true)
	pdf.SetAutoPageBreak(false, 0)
	pdf.SetCellMargin(0)
	pdf.AddUTF8FontFromBytes(numerals, "", bytes.Clone(robotomedium.TTF)) // The window reads the original meanwhile.
	d := document{pdf, t, letters}
	for page := range slices.Chunk(cards, cardsPerPage) {
		d.page(page)
	}
	var file bytes.Buffer
	err = pdf.Output(&file)
	return file.Bytes(), err
}

type document struct {
	pdf     *fpdf.Fpdf
	theme   *theme.Theme
	letters *lettering.Shaper
}

func (d document) page(cards []Card) {
	d.pdf.AddPage()
	area := geom.R(0, 0, pageWidth, pageHeight).Inset(margin)
	for i, card := range cards {
		d.card(card, area.Cell(i, 1, cardsPerPage, 0).Inset(4))
	}
	d.cuttingLines(area, len(cards))
}

// cuttingLines go round the cards of a page. Neighbours share one, so a single cut parts them.
func (d document) cuttingLines(area geom.Rect, cards int) {
	height := area.H / cardsPerPage
	d.pen(art.Black.Mix(art.White, 0.45), 0.2)
	d.pdf.SetDashPattern([]float64{2, 1.5}, 0)
	d.pdf.Rect(area.X, area.Y, area.W, float64(cards)*height, "D")
	for i := 1; i < cards; i++ {
		y := area.Y + float64(i)*height
		d.pdf.Line(area.X, y, area.Right(), y)
	}
	d.pdf.SetDashPattern(nil, 0)
}

func (d document) card(card Card, r geom.Rect) {
	const figureSize = 32
	head := r.CutTop(figureSize, 0)
	head.CutLeft(3, 0)
	d.picture("character-"+string(card.Character), head.CutLeft(figureSize, 5), func(side int) image.Image {
		return art.Toy{Who: card.Character, Mood: art.Delighted}.Picture(side)
	})
	d.name(card.Name, head.Pad(1, 3))
	d.columnTabs(r.CutBottom(1.1, 1.9))
	for line, numbers := range card.Grid {
		for _, number := range numbers {
			d.piece(number, r.Cell(line*lotto.Columns+lotto.Column(number), lotto.Columns, lotto.Lines, 0))
		}
	}
	d.rules(r)
}

// columnTabs have the colours of the balls, which tell a child where to look.
func (d document) columnTabs(r geom.Rect) {
	for column := range lotto.Columns {
		tab := r.Cell(column, lotto.Columns, 1, 0).Pad(2.5, 0)
		d.pdf.SetFillColor(channels(art.ColumnColor(column)))
		d.pdf.RoundedRect(tab.X, tab.Y, tab.W, tab.H, tab.H/2, "1234", "F")
	}
}

// rules draws the grid, over the white corners of its pictures. Lines are parted more strongly than columns.
func (d document) rules(grid geom.Rect) {
	d.pen(art.Ink.Mix(art.White, 0.55), 0.2)
	for column := 1; column < lotto.Columns; column++ {
		x := grid.Cell(column, lotto.Columns, 1, 0).X
		d.pdf.Line(x, grid.Y, x, grid.Bottom())
	}
	d.pen(art.Ink.Mix(art.White, 0.2), 0.4)
	for line := 1; line < lotto.Lines; line++ {
		y := grid.Cell(line, 1, lotto.Lines, 0).Y
		d.pdf.Line(grid.X, y, grid.Right(), y)
	}
	d.pdf.RoundedRect(grid.X, grid.Y, grid.W, grid.H, 3, "1234", "D")
}

// piece fills a box. A picture has its number below it, for those who listen to the caller.
func (d document) piece(number int, box geom.Rect) {
	if d.theme.Printed(number) {
		d.number(number, box, 13.5)
		return
	}
	box = box.Pad(0.9, 1.4)
	d.picture("piece-"+strconv.Itoa(number), box.CutTop(box.W, 0), func(side int) image.Image {
		return d.theme.Piece(number).Bake(side, side)
	})
	d.number(number, box, 7)
}

func (d document) number(number int, r geom.Rect, size float64) {
	d.pdf.SetFont(numerals, "", 0)
	d.pdf.SetFontUnitSize(size)
	d.pdf.SetXY(r.X, r.Y)
	d.pdf.CellFormat(r.W, r.H, strconv.Itoa(number), "", 0, "CM", false, 0, "")
}

// picture draws a picture, which is painted and stored only once under its name.
func (d document) picture(name string, r geom.Rect, paint func(width int) image.Image) {
	options := fpdf.ImageOptions{ImageType: "png"}
	if d.pdf.GetImageInfo(name) == nil {
		var file bytes.Buffer
		encoder := png.Encoder{CompressionLevel: png.BestSpeed}
		if err := encoder.Encode(&file, onWhite(paint(int(r.W*pixelsPerMillimetre)))); err != nil {
			d.pdf.SetError(fmt.Errorf("%s: %w", name, err))
		}
		d.pdf.RegisterImageOptionsReader(name, options, &file)
	}
	d.pdf.ImageOptions(name, r.X, r.Y, r.W, r.H, false, options, 0, "")
}

// onWhite does away with transparency, for which some printers turn the whole page into a coarse picture.
func onWhite(picture image.Image) image.Image {
	flat := image.NewRGBA(picture.Bounds())
	draw.Draw(flat, flat.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(flat, flat.Rect, picture, flat.Rect.Min, draw.Over)
	return flat
}

func (d document) pen(color art.Color, width float64) {
	d.pdf.SetDrawColor(channels(color))
	d.pdf.SetLineWidth(width)
}

func channels(c art.Color) (r, g, b int) {
	return int(c >> 24), int(c >> 16 & 0xff), int(c >> 8 & 0xff)
}
