package main

import (
	"strings"
	"testing"

	"lcr/internal/command/cli"
)

func TestARelativePathIsFoundThoughTheEngineHasLeftTheStartDir(t *testing.T) {
	t.Chdir(t.TempDir()) // As the engine does in a macOS app.
	var out strings.Builder
	if code := run([]string{"replay", "testdata/format1.json"}, cli.Streams{Out: &out, Err: &out}); code != 0 {
		t.Errorf("exit %d: %s", code, &out)
	}
}
