// Package released holds today's program to what the releases wrote in testdata/released: their files and their protocol.
// So that a change to the product cannot change what is expected, these tests use none of its types.
package released

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"lcr/e2e/harness"
)

func TestMain(m *testing.M) {
	os.Exit(harness.Run(func(tb harness.TB) {
		if err := os.Setenv("LCR_BINARY", harness.Binary(tb)); err != nil { // Built once for all.
			tb.Fatalf("%v", err)
		}
		if m.Run() != 0 {
			tb.Fatalf("the tests of the releases failed")
		}
	}))
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	must(t, err)
	return string(data)
}

func write(t *testing.T, path, text string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o700))
	must(t, os.WriteFile(path, []byte(text), 0o600))
}

func replaceIn(t *testing.T, path, from, to string) {
	t.Helper()
	write(t, path, strings.ReplaceAll(read(t, path), from, to))
}
