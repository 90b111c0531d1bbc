package web

import (
	"html"
	"strings"

	"lcr/internal/text/lang"
)

//go:generate go run ./extract

// indexIn is index.html with the texts worded that are shown when no script can run.
func indexIn(l lang.Language) ([]byte, error) {
	markup, err := page.ReadFile("page/index.html")
	index := strings.Replace(string(markup), `lang="en"`, `lang="`+string(l)+`"`, 1)
	for english, message := range scriptlessMessages() {
		index = strings.Replace(index, english, html.EscapeString(l.Say(message)), 1)
	}
	return []byte(index), err
}
