package released

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// comparison holds today's JSON to the release's: every field must be there with its value, and others may be added.
// A field is named by its message's type and its path, without the places in lists: "table.table.players.name".
type comparison struct {
	// known are the fields that the release has. Where it left one out, that meant zero, and must still.
	known map[string]bool
	// drawn gives today's token or code for each of the release's, as no seed repeats them.
	drawn map[string]string
	// stored is the server's database. A token or code that is in it must stay the same.
	stored string
}

func decode(t *testing.T, text string) (value any) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("%v in %q", err, text)
	}
	return value
}

func newComparison(t *testing.T, released ...string) *comparison {
	t.Helper()
	c := &comparison{known: map[string]bool{}, drawn: map[string]string{}}
	for _, text := range released {
		c.learnMessage(decode(t, text))
	}
	return c
}

// typeOf is empty for anything but a message of the protocol.
func typeOf(value any) string {
	object, _ := value.(map[string]any)
	name, _ := object["type"].(string)
	return name
}

func (c *comparison) learnMessage(released any) { c.learn(typeOf(released), released) }

func (c *comparison) compare(released, today any) []string {
	return c.differences(typeOf(released), released, today)
}

func (c *comparison) learn(path string, value any) {
	c.known[path] = true
	switch value := value.(type) {
	case map[string]any:
		for key, field := range value {
			c.learn(path+"."+key, field)
		}
	case []any:
		for _, item := range value {
			c.learn(path, item)
		}
	}
}

func (c *comparison) differences(path string, released, today any) []string {
	different := []string{fmt.Sprintf("%s was %v, and is %v", path, released, today)}
	if reflect.TypeOf(released) != reflect.TypeOf(today) {
		return different
	}
	switch released := released.(type) {
	case map[string]any:
		return c.objectDifferences(path, released, today.(map[string]any))
	case []any:
		items := today.([]any)
		if len(items) != len(released) {
			return different
		}
		var found []string
		for i := range released {
			found = append(found, c.differences(path, released[i], items[i])...)
		}
		return found
	}
	if !c.same(path, released, today) {
		return different
	}
	return nil
}

func (c *comparison) objectDifferences(path string, released, today map[string]any) (found []string) {
	for _, key := range slices.Sorted(maps.Keys(released)) {
		field, present := today[key]
		switch {
		case !present:
			found = append(found, path+"."+key+" is gone")
		case key == "text" && released["type"] == "refused" && field != "":
			// Programs go by a refusal's code. Its sentence is for people, and may be put in other words.
		default:
			found = append(found, c.differences(path+"."+key, released[key], field)...)
		}
	}
	for key, field := range today {
		_, sent := released[key]
		if !sent && c.known[path+"."+key] && field != nil && !reflect.ValueOf(field).IsZero() {
			found = append(found, fmt.Sprintf("%s.%s was left out, and is %v", path, key, field))
		}
	}
	return found
}

// same compares two values of one plain type.
func (c *comparison) same(path string, released, today any) bool {
	switch {
	case strings.HasSuffix(path, ".leftMs"):
		return released != 0.0 || today == 0.0 // A running timer may be anywhere.
	case path == "table.table.totalMs" && released == 2000.0:
		return today != 0.0 // A bot's wait, which follows the events' ms.
	case released == "takes the pot of 0":
		return today == "has all the chips"
	case released == "Ben is the last with chips and wins the pot of 0!":
		return today == "Ben has all the chips, and wins!"
	case path == "table.record.id", path == "table.record.finished", path == ".ended":
		return today != ""
	case path == "welcome.token", path == "table.table.code":
		secret := released.(string)
		if strings.Contains(c.stored, secret) {
			return today == secret
		}
		if c.drawn[secret] == "" {
			c.drawn[secret] = today.(string)
		}
		return today == c.drawn[secret] && len(secret) == len(c.drawn[secret])
	}
	return released == today
}

// wantCovered fails unless today's JSON has all that the release's had.
func wantCovered(t *testing.T, what, released, today string) {
	t.Helper()
	for _, difference := range newComparison(t, released).compare(decode(t, released), decode(t, today)) {
		t.Errorf("%s: %s", what, difference)
	}
}

func TestTheComparisonAllowsOnlyAdditions(t *testing.T) {
	const released = `{"type":"welcome","token":"AB","table":{"leftMs":9,"seats":[{"chips":1},{"chips":0,"out":true}]}}`
	for _, example := range []struct{ from, to, want string }{
		{`"chips":1`, `"chips":1,"new":2`, ""},
		{`"token"`, `"features":["new"],"token"`, ""},
		{`"leftMs":9`, `"leftMs":7`, ""},
		{`"AB"`, `"CD"`, ""},
		{`"AB"`, `""`, "welcome.token was AB"},
		{`"leftMs":9,`, ``, "welcome.table.leftMs is gone"},
		{`"chips":1`, `"chips":2`, "welcome.table.seats.chips was 1, and is 2"},
		{`"chips":1`, `"chips":"1"`, "welcome.table.seats.chips was 1"},
		{`"chips":1`, `"chips":1,"out":true`, "welcome.table.seats.out was left out"},
		{`{"chips":1},`, ``, "welcome.table.seats was"},
	} {
		c := newComparison(t, released)
		today := strings.Replace(released, example.from, example.to, 1)
		got := strings.Join(c.compare(decode(t, released), decode(t, today)), "; ")
		if !strings.HasPrefix(got, example.want) || (got == "") != (example.want == "") {
			t.Errorf("%s: got %q, want %q", today, got, example.want)
		}
	}
}
