package record

import (
	"bytes"
	"encoding/json"

	"lcr/internal/rules"
)

// Encode writes a record, laid out for a person to read.
func Encode(r Record) ([]byte, error) {
	r.Format = max(r.Format, 1)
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
