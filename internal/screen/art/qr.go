package art

import (
	"image"
	"image/draw"

	"github.com/skip2/go-qrcode"
)

// QRCode is a link as a phone's camera reads it. Its modules are whole pixels, so that they stay sharp.
func QRCode(link string) Sprite {
	return Sprite{Key{name: "qr " + link}, func(p *picture, _ int) {
		p.fill(box(-50, -50, 100, 100, 4), White)
		code, err := qrcode.New(link, qrcode.Medium)
		if err != nil {
			return // A link too long for any code is still shown as text.
		}
		modules, width := code.Bitmap(), p.pixels.Rect.Dx()
		size := width / len(modules)
		corner := image.Pt(1, 1).Mul((width - size*len(modules)) / 2)
		for y, row := range modules {
			for x, dark := range row {
				if dark {
					draw.Draw(p.pixels, image.Rect(x*size, y*size, (x+1)*size, (y+1)*size).Add(corner), image.Black,
						image.Point{}, draw.Src)
				}
			}
		}
	}}
}
