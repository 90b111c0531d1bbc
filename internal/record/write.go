package record

import (
	"bytes"
	"encoding/json"

	"lcr/internal/rules"
)

// Encode writes a record in today's format, laid out for a person to read.
func Encode(r Record) ([]byte, error) {
	r.Format = Format
	// An empty list is written as [], never as null.
	if r.Bots == nil {
		r.Bots = []rules.Seat{}
	}
	if r.Moves == nil {
		r.Moves = []rules.Move{}
	}
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err := encoder.Encode(r)
	return text.Bytes(), err
}
