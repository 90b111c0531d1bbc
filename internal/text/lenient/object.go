package lenient

import (
	"maps"
	"strings"
)

// Object is a JSON object whose values are not yet interpreted.
type Object map[string]Value

// At is the value of a key. It ignores letter case and spaces, unless the exact key is there.
func (o Object) At(key string) Value {
	if value, ok := o[key]; ok {
		return value
	}
	// Of several spellings the first in order counts, so that a file always reads the same.
	found := ""
	for typed := range o {
		if sameKey(typed, key) && (found == "" || typed < found) {
			found = typed
		}
	}
	if found == "" {
		return ""
	}
	return o[found]
}

// Delete removes a key in all its spellings.
func (o Object) Delete(key string) {
	maps.DeleteFunc(o, func(typed string, _ Value) bool { return sameKey(typed, key) })
}

func sameKey(typed, key string) bool { return strings.EqualFold(strings.TrimSpace(typed), key) }
