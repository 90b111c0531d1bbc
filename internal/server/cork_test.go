package server

import (
	"io"
	"slices"
	"strings"
	"testing"
)

type writeLog []string

func (w *writeLog) Write(data []byte) (int, error) {
	*w = append(*w, string(data))
	return len(data), nil
}

func TestACorkJoinsWritesUpToALimit(t *testing.T) {
	var got writeLog
	c, long := cork{socket: &got, spare: newBufferPool()}, strings.Repeat("x", mostHeld)
	for _, batch := range [][]string{{"a"}, {"b", "c", "d"}, {"e", long, "f"}} {
		for i, text := range batch {
			c.more.Store(i < len(batch)-1)
			if n, err := io.WriteString(&c, text); n != len(text) || err != nil {
				t.Fatal(n, err)
			}
		}
	}
	if want := (writeLog{"a", "bcd", "e" + long, "f"}); !slices.Equal(got, want) {
		t.Errorf("%.9q, want %.9q", got, want)
	}
}
