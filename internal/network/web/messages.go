package web

import (
	"bytes"
	"fmt"
	"html"
	"io/fs"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"lcr/internal/text/lang"
)

// Messages lists what the page says by itself. A phone is sent only this part of a catalogue.
// It fails on a call of say whose message is not written out there.
func Messages() ([]lang.Text, error) {
	index, _ := page.ReadFile("page/index.html") // The folder is embedded, so its files are there.
	scripts, _ := fs.Glob(page, "page/*.js")
	texts := markupMessages(string(index))
	for _, name := range scripts {
		script, _ := page.ReadFile(name)
		said, err := scriptMessages(string(script))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		texts = append(texts, said...)
	}
	return texts, nil
}

func scriptMessages(script string) (texts []lang.Text, err error) {
	call := regexp.MustCompile(`\bsay\((?:\s*("(?:[^"\\]|\\.)*")\s*[,)]|.*)`)
	for _, match := range call.FindAllStringSubmatch(script, -1) {
		text, err := strconv.Unquote(match[1])
		if err != nil {
			return nil, fmt.Errorf("the message is not one plain string in %s", match[0])
		}
		texts = append(texts, lang.Text(text))
	}
	return texts, nil
}

// markupMessages finds the texts and attributes that words.js words.
func markupMessages(markup string) (texts []lang.Text) {
	worded := regexp.MustCompile(`>([^<]+)|(?:aria-label|placeholder)="([^"]*)"`)
	for _, match := range worded.FindAllStringSubmatch(markup, -1) {
		if text := match[1] + match[2]; strings.ContainsFunc(text, unicode.IsLetter) {
			texts = append(texts, messageIn(text))
		}
	}
	return texts
}

func messageIn(markup string) lang.Text {
	return lang.Text(strings.Join(strings.Fields(html.UnescapeString(markup)), " "))
}

// indexIn is index.html with the texts worded that are shown when no script can run.
func indexIn(l lang.Language) ([]byte, error) {
	const mark = "data-scriptless>"
	index, err := page.ReadFile("page/index.html")
	index = bytes.Replace(index, []byte(`lang="en"`), []byte(`lang="`+l+`"`), 1)
	return regexp.MustCompile(mark+`[^<]+`).ReplaceAllFunc(index, func(found []byte) []byte {
		return []byte(mark + html.EscapeString(l.Say(messageIn(string(found[len(mark):])))))
	}), err
}
