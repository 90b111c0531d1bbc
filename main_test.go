package main

import (
	"os"
	"os/exec"
	"slices"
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

func TestTheProgramIsBuiltOnItsThreeRequiredPackages(t *testing.T) {
	// The engine depends on x/image/font too, so only our own packages' imports count.
	const ownImports = `{{if and .Module .Module.Main}}{{join .Imports "\n"}}{{end}}`
	out, err := exec.CommandContext(t.Context(), "go", "list", "-deps", "-f", ownImports, ".").CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	imports := strings.Fields(string(out))
	for _, required := range []string{
		"github.com/hajimehoshi/ebiten/v2",
		"github.com/hajimehoshi/ebiten/v2/audio",
		"golang.org/x/image/font",
	} {
		if !slices.Contains(imports, required) {
			t.Errorf("the program does not import %s", required)
		}
	}
}

func TestTheTopLevelHasItsRequiredFilesAndFolders(t *testing.T) {
	for _, path := range []string{
		"go.mod", "main.go", "game/", "render/", "assets/", "audio/", "internal/rules/", "Makefile", "README.md",
	} {
		if _, err := os.Stat(path); err != nil {
			t.Error(err)
		}
	}
}
