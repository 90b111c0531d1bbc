//go:build dist

// Package check proves the packages in dist/. It installs and removes the .deb
// on this machine, so it is built only for make test-dist.
package check

import (
	"archive/zip"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

// pack is the one package that matches a pattern.
func pack(t *testing.T, pattern string) string {
	t.Helper()
	paths := must(filepath.Glob("../../dist/" + pattern))(t)
	if len(paths) != 1 {
		t.Fatalf("dist/%s matches %q", pattern, paths)
	}
	return must(filepath.Abs(paths[0]))(t)
}

func run(t *testing.T, dir string, command ...string) string {
	t.Helper()
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Dir = dir
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", cmd, err, out)
	}
	return string(out)
}

func unzip(t *testing.T, pattern string) fs.FS {
	t.Helper()
	archive := must(zip.OpenReader(pack(t, pattern)))(t)
	t.Cleanup(func() { _ = archive.Close() })
	return archive
}

func version(t *testing.T) string {
	return strings.TrimSpace(run(t, "../..", "sh", "scripts/version.sh"))
}

func wantAll(t *testing.T, what, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%s lacks %q", what, part)
		}
	}
}

func wantNotices(t *testing.T, text []byte) {
	t.Helper()
	wantAll(t, "the notices", string(text),
		"Go: LICENSE", "ebiten/v2", "NOTICE.md", "roboto/ttfs/LICENSE", "cobra", "Apache License")
}

func TestChecksums(t *testing.T) {
	if out := run(t, "../../dist", "sha256sum", "--check", "SHA256SUMS"); strings.Count(out, ": OK") != 7 {
		t.Errorf("want seven packages:\n%s", out)
	}
}

// The clone is in another folder and is built later, so neither may leak into a package.
func TestAFreshCloneBuildsTheSamePackagesAndInstalls(t *testing.T) {
	clone, prefix := t.TempDir(), filepath.Join(t.TempDir(), "my games")
	if strings.Contains(version(t), "dirty") {
		t.Fatal("commit first: only a commit can be built twice")
	}
	run(t, "../..", "git", "clone", "--quiet", ".", clone)
	run(t, clone, "make", "dist", "install", "PREFIX="+prefix, "TOOLS="+must(filepath.Abs("../../.tools"))(t))
	first, second := must(os.ReadFile(pack(t, "SHA256SUMS")))(t), must(os.ReadFile(clone+"/dist/SHA256SUMS"))(t)
	if string(first) != string(second) {
		t.Errorf("two builds differ:\n%s\n%s", first, second)
	}
	wantAll(t, "the installed version", run(t, "/", prefix+"/bin/lcr", "--version"), version(t))
	run(t, "/", "desktop-file-validate", prefix+"/share/applications/lcr.desktop")

	bin := t.TempDir()
	run(t, clone, "env", "GOBIN="+bin, "CGO_ENABLED=0", "go", "install", ".")
	if err := os.RemoveAll(clone); err != nil {
		t.Fatal(err)
	}
	playAGame(t, bin+"/lcr")
}
