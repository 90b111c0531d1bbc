package web

import (
	"io/fs"
	"regexp"
	"strconv"

	"lcr/internal/lang"
)

var said = regexp.MustCompile(`\bsay\(\s*("(?:[^"\\]|\\.)*")`)

// Messages lists what the page says by itself. A phone is sent only this part of a catalogue.
func Messages() (texts []lang.Text) {
	scripts, _ := fs.Glob(page, "page/*.js")
	for _, name := range scripts {
		script, _ := fs.ReadFile(page, name)
		for _, match := range said.FindAllSubmatch(script, -1) {
			text, _ := strconv.Unquote(string(match[1]))
			texts = append(texts, lang.Text(text))
		}
	}
	return texts
}
