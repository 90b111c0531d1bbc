package protocol_test

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"testing"

	"lcr/internal/protocol"
	"lcr/internal/rules/lotto"
)

// scramble fills about half of a value's fields, found by reflection, so that
// one added to a type but not to its encoder fails a test.
func scramble(v reflect.Value, whim *rand.Rand) {
	texts := []string{"Ada", "Zoë", `"`, `\`, "<", ">", "&", "a\n", "\x7f", "\u2028", "\xff"}
	switch kind := v.Kind(); {
	case kind == reflect.Struct:
		for _, field := range v.Fields() {
			scramble(field, whim)
		}
	case whim.IntN(2) == 0:
	case v.Type() == reflect.TypeFor[json.RawMessage]():
		v.SetBytes([]byte(`{"a":[1]}`))
	case kind == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		scramble(v.Elem(), whim)
	case kind == reflect.Slice:
		n := whim.IntN(3)
		v.Set(reflect.MakeSlice(v.Type(), n, n))
		for i := range n {
			scramble(v.Index(i), whim)
		}
	case kind == reflect.Array:
		scramble(v.Index(0), whim)
	case kind == reflect.String:
		v.SetString(texts[whim.IntN(len(texts))])
	case kind == reflect.Bool:
		v.SetBool(true)
	default:
		v.SetInt(whim.Int64N(2000) - 100)
	}
}

func encodesAsMarshal[T any](t *testing.T, value T, encode func([]byte, T) ([]byte, error)) {
	t.Helper()
	want, _ := json.Marshal(value)
	if got, err := encode([]byte("kept"), value); err != nil || string(got) != "kept"+string(want) {
		t.Fatalf("%v\n got %s\nwant kept%s", err, got, want)
	}
}

func TestMessagesEncodeAsMarshalDoes(t *testing.T) {
	whim := rand.New(rand.NewPCG(1, 2))
	for range 10000 {
		var m protocol.Message
		fields := reflect.ValueOf(&m).Elem()
		for range 4 { // With more, few messages would be of the frequent kind.
			scramble(fields.Field(whim.IntN(fields.NumField())), whim)
		}
		encodesAsMarshal(t, &m, protocol.AppendMessage)
	}
}

func TestViewsEncodeAsMarshalDoes(t *testing.T) {
	whim := rand.New(rand.NewPCG(3, 4))
	for range 3000 {
		var view lotto.View
		scramble(reflect.ValueOf(&view).Elem(), whim)
		encodesAsMarshal(t, &view, func(to []byte, v *lotto.View) ([]byte, error) { return protocol.AppendView(to, v) })
	}
}
