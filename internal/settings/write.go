package settings

import (
	"bytes"
	"encoding/json"
	"maps"

	"lcr/internal/games"
)

// Encode writes the settings for a person to read. It carries over the fields
// of the old file that this program does not know; old may be empty.
func Encode(s Settings, old []byte) ([]byte, error) {
	text, err := marshal(struct {
		Format int `json:"format"`
		Settings
	}{Format, s.Clone()})
	if err != nil {
		return nil, err
	}
	before, _ := parse(old) // Nothing can be kept of a file that does not parse.
	now := asObject(text)
	for _, game := range games.All() {
		// Otherwise a set-up that was dropped would be kept as an unknown field.
		if _, ok := s.Setups[game.ID]; !ok {
			if before, err = withoutSetup(before, string(game.ID)); err != nil {
				return nil, err
			}
		}
	}
	return keepUnknown(now, before)
}

func withoutSetup(file object, game string) (object, error) {
	setups := asObject(file.find("setups"))
	if setups == nil {
		return file, nil
	}
	maps.DeleteFunc(setups, func(typed string, _ json.RawMessage) bool { return sameKey(typed, game) })
	text, err := marshal(setups)
	file["setups"] = text
	return file, err
}

// keepUnknown adds to an object the fields that only the old one has, at every depth.
func keepUnknown(now, before object) (json.RawMessage, error) {
	merged := object{}
	maps.Copy(merged, before)
	for key, value := range now {
		maps.DeleteFunc(merged, func(typed string, _ json.RawMessage) bool { return sameKey(typed, key) })
		if inner := asObject(value); inner != nil {
			var err error
			if value, err = keepUnknown(inner, asObject(before.find(key))); err != nil {
				return nil, err
			}
		}
		merged[key] = value
	}
	return marshal(merged)
}

// asObject is nil for any other value.
func asObject(value json.RawMessage) (o object) {
	if json.Unmarshal(value, &o) != nil {
		return nil
	}
	return o
}

func marshal[T any](value T) ([]byte, error) {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err := encoder.Encode(value)
	return text.Bytes(), err
}
