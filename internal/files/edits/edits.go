// Package edits is the format of book.json: the rows of the family book that have been merged or forgotten.
package edits

import (
	"encoding/json"
	"fmt"
	"time"

	"lcr/internal/files/evenings"
	"lcr/internal/night/cast"
	"lcr/internal/play/record"
	"lcr/internal/text/lenient"
)

const (
	// Format is the version of book.json that this program writes.
	Format = 1
	// MaxSize is the size of the largest file, in bytes.
	MaxSize = 1 << 20
)

// Key names a row: a person's id, or Unnamed.
type Key string

// Unnamed is the key of the row that a character's unnamed chairs share.
func Unnamed(who cast.Character) Key { return "unnamed-" + Key(who) }

// Edit merges a row into another, or forgets it. A list of them applies in order.
type Edit struct {
	Row    Key  `json:"row"`
	Into   Key  `json:"into,omitempty"`
	Forget bool `json:"forget,omitempty"`
	// Until leaves later games alone, unless it is zero.
	Until time.Time `json:"until,omitzero"`
}

// Covers reports whether the edit applies to a game that finished at a time.
func (e Edit) Covers(finished time.Time) bool { return e.Until.IsZero() || !finished.After(e.Until) }

// Same reports whether two edits say the same.
func (e Edit) Same(other Edit) bool {
	return e.Row == other.Row && e.Into == other.Into && e.Forget == other.Forget && e.Until.Equal(other.Until)
}

// Encode writes the file for a person to read.
func Encode(list []Edit) ([]byte, error) {
	text, err := json.MarshalIndent(struct {
		Format int    `json:"format"`
		Edits  []Edit `json:"edits,omitempty"`
	}{Format, list}, "", "  ")
	return append(text, '\n'), err
}

// Decode reads the file as people edit it. Each edit builds on those before it, so one unusable value refuses all.
// The error for a later format is record.ErrNewer.
func Decode(data []byte) (list []Edit, err error) {
	file, err := lenient.Parse(data)
	if err != nil {
		return nil, err
	}
	if format, _ := file.At("format").Number(""); format > Format {
		return nil, fmt.Errorf("format %d is %w", format, record.ErrNewer)
	}
	items, err := file.At("edits").List("")
	if err != nil && !file.At("edits").Missing() {
		return nil, evenings.ValueError{Key: "edits"}
	}
	for _, item := range items {
		edit, err := decodeEdit(item)
		if err != nil {
			return nil, err
		}
		list = append(list, edit)
	}
	return list, nil
}

func decodeEdit(item lenient.Value) (Edit, error) {
	object, err := item.Object("")
	if err != nil {
		return Edit{}, evenings.ValueError{Key: "edits"}
	}
	forget, forgetErr := object.At("forget").Switch("")
	until, untilErr := object.At("until").Time("")
	edit := Edit{Row: decodeKey(object.At("row")), Into: decodeKey(object.At("into")), Forget: forget, Until: until.UTC()}
	switch {
	case edit.Row == "":
		return Edit{}, evenings.ValueError{Key: "row"}
	case forgetErr != nil && !object.At("forget").Missing():
		return Edit{}, evenings.ValueError{Key: "forget"}
	case edit.Forget == (edit.Into != ""):
		return Edit{}, evenings.ValueError{Key: "into"}
	case untilErr != nil && !object.At("until").Missing():
		return Edit{}, evenings.ValueError{Key: "until"}
	}
	return edit, nil
}

// decodeKey reads an id as a record does. It is empty if the value is none.
func decodeKey(value lenient.Value) Key {
	text, _ := value.Text("")
	if id, ok := record.ParsePersonID(text); ok {
		return Key(id)
	}
	return ""
}
