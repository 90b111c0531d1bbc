package render

import (
	"strings"

	"github.com/rivo/uniseg"

	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui/canvas"
)

// Shortened is as much of a name as fits on one line of a box in the smallest letters, with an ellipsis for the rest.
func Shortened(c *canvas.Canvas, name string, r geom.Rect, style canvas.Type) string {
	style.Size = canvas.Small / c.TextScale()
	fits := func(s string) bool { return c.Width(s, style) <= r.W }
	if fits(name) {
		return name
	}
	kept := ""
	for letters := uniseg.NewGraphemes(name); letters.Next() && fits(kept+letters.Str()+"…"); {
		kept += letters.Str()
	}
	return strings.TrimSpace(kept) + "…"
}
