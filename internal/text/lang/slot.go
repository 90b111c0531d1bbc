package lang

import (
	"fmt"
	"regexp"
	"strconv"
)

// Slot is a place in a message for a value.
type Slot struct {
	// Value counts from 1.
	Value int
	// Verb is fmt's, with its width and precision: "d" or ".1f".
	Verb string
}

var slotPattern = regexp.MustCompile(`%([-+.\d]*)(?:\[(\d+)\])?([a-z%])`)

// Slots lists the places for values in a message.
func Slots(format string) (slots []Slot) {
	value := 0
	for _, match := range slotPattern.FindAllStringSubmatch(format, -1) {
		precision, index, verb := match[1], match[2], match[3]
		if verb == "%" {
			continue
		}
		value++
		if index != "" {
			value = must(strconv.Atoi(index))
		}
		slots = append(slots, Slot{value, precision + verb})
	}
	return slots
}

// countedBy is the value that picks a message's form: its first %d, or 0 with none.
func countedBy(text Text) int {
	for _, slot := range Slots(string(text)) {
		if slot.Verb == "d" {
			return slot.Value
		}
	}
	return 0
}

// numbered writes each slot with its value's number. Only then may a form leave out its count, as in "a chip".
func numbered(format string) string {
	slots := Slots(format)
	return slotPattern.ReplaceAllStringFunc(format, func(found string) string {
		if found == "%%" {
			return found
		}
		slot, last := slots[0], len(slots[0].Verb)-1
		slots = slots[1:]
		return fmt.Sprintf("%%%s[%d]%s", slot.Verb[:last], slot.Value, slot.Verb[last:])
	})
}
