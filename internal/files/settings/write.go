package settings

import (
	"encoding/json"
	"maps"
	"strings"

	"lcr/internal/play/games"
	"lcr/internal/text/lenient"
)

// Encode writes the settings for a person to read. It carries over the fields
// of the old file that this program does not know; old may be empty.
func Encode(s Settings, old []byte) ([]byte, error) {
	type lottoSection struct {
		Lotto
		Online
	}
	text, err := marshal(struct {
		Format int `json:"format"`
		Settings
		Lotto lottoSection `json:"lotto"`
	}{Format, s.Clone(), lottoSection{s.Lotto, s.Online}})
	if err != nil {
		return nil, err
	}
	now := asObject(text)
	for _, setting := range s.List() {
		now[setting.Key], _ = marshal(setting.Field) // It is a switch, a number or a word.
	}
	before, _ := parse(old) // Nothing can be kept of a file that does not parse.
	// What is known but no longer written would otherwise be kept as an unknown field.
	remove(before, "party", "language")
	for _, key := range eveningKeys() {
		remove(before, "evening", key)
	}
	for _, game := range games.All() {
		if _, ok := s.Setups[game.ID]; !ok {
			remove(before, "setups", string(game.ID))
		}
		remove(before, "setups", string(game.ID), "firstChair")
		for _, option := range game.Options {
			remove(before, "setups", string(game.ID), "options", string(option.Key))
		}
	}
	merged, err := keepUnknown(now, before)
	return []byte(merged), err
}

// remove deletes the field at a path of keys, if it is there.
func remove(object lenient.Object, path ...string) {
	if len(path) == 1 {
		object.Delete(path[0])
		return
	}
	inner := asObject(object.At(path[0]))
	if inner == nil {
		return
	}
	remove(inner, path[1:]...)
	object.Delete(path[0])
	object[path[0]], _ = marshal(inner) // It was read as JSON.
}

// keepUnknown adds to an object the fields that only the old one has, at every depth.
func keepUnknown(now, before lenient.Object) (lenient.Value, error) {
	merged := lenient.Object{}
	maps.Copy(merged, before)
	for key, value := range now {
		if inner := asObject(value); inner != nil {
			kept, err := keepUnknown(inner, asObject(before.At(key)))
			if err != nil {
				return "", err
			}
			value = kept
		}
		merged.Delete(key)
		merged[key] = value
	}
	return marshal(merged)
}

// asObject is nil for any other value.
func asObject(value lenient.Value) lenient.Object {
	object, _ := value.Object("")
	return object
}

func marshal[T any](value T) (lenient.Value, error) {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err := encoder.Encode(value)
	return lenient.Value(text.String()), err
}
