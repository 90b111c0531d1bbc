package protocol_test

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"lcr/internal/night/protocol"
)

func TestDecodeNamesTheFault(t *testing.T) {
	for text, want := range map[string]string{
		``:                            "not a JSON object",
		`[]`:                          "not a JSON object",
		`null`:                        `no "type"`,
		`{"type":"dance"}`:            `no type "dance"`,
		`{"type":"claim","cal":1}`:    `no field "cal"`,
		`{"type":"claim","call":"1"}`: `"call" has the wrong kind`,
		`{"type":"claim","call":-1}`:  "negative",
		`{"type":"leave"}}`:           "something follows",
		"{\"name\":\"\xff\"}":         "UTF-8",
		strings.Repeat(" ", 4097):     "over 4096",
	} {
		if _, err := protocol.Decode([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: %v, want %q", text, err, want)
		}
	}
}

func TestALaterVersionMayGreetWithOtherFields(t *testing.T) {
	got, err := protocol.Decode([]byte(`{"type":"hello","version":99,"hat":true}`))
	if err != nil || !reflect.DeepEqual(got, protocol.Request{Type: protocol.Hello, Version: 99}) {
		t.Errorf("%+v, %v", got, err)
	}
}

// Whatever is accepted reads the same once it is encoded again.
func FuzzDecode(f *testing.F) {
	f.Add([]byte(`{"type":"hello","version":1,"name":"Zoë <b>","token":"T"}`))
	f.Add([]byte(`{"type":"browse","table":3,"tablePage":1,"freePage":2,"pageSize":5}`))
	f.Add([]byte(`{"type":"claim","call":1e99}`))
	f.Add([]byte(`{"type":"create","game":"lcr","options":{"rules":"wild","grids":[]},"private":true}`))
	f.Add([]byte(`{"type":"move","seat":2,"turn":7,"intent":"roll"}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		request, err := protocol.Decode(data)
		if err != nil {
			if !reflect.DeepEqual(request, protocol.Request{}) || len(err.Error()) > 512 {
				t.Fatalf("%+v with %q", request, err)
			}
			return
		}
		text, _ := json.Marshal(request)
		if again, err := protocol.Decode(text); len(text) <= protocol.MaxRequestBytes {
			// Compared as text, as the options are behind a pointer.
			if same, _ := json.Marshal(again); string(same) != string(text) {
				t.Fatalf("%s became %s, %v", text, same, err)
			}
		}
	})
}
