// Package released holds today's program to what the last release promised: its files, its protocol
// and its Go names. The release itself wrote testdata/released, through TestRecordTheRelease.
// So that a change to the product cannot change what is expected, these tests use none of its types.
package released

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const (
	releasedCommit = "b1e9cfd"
	root           = "../.."
	recordings     = root + "/testdata/released"
	releasedData   = recordings + "/data"
	// ownPath stands for the data folder in its settings, which name the theme by its whole path.
	// Nothing else in the folder is edited.
	ownPath = "DATA-DIR"
)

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

// run runs a program in a folder, and returns its output and what it wrote to stderr.
func run(t *testing.T, dir, program string, args ...string) (output, complaints string) {
	t.Helper()
	var stderr bytes.Buffer
	cmd := exec.Command(program, args...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), "CGO_ENABLED=0", "TZ=UTC")
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s %q: %v\n%s", program, args, err, &stderr)
	}
	return string(out), stderr.String()
}

// copyOfData is a data folder as the release left it.
func copyOfData(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS(releasedData)))
	replaceIn(t, filepath.Join(dir, "settings.json"), ownPath, dir)
	return dir
}

func replaceIn(t *testing.T, path, from, to string) {
	t.Helper()
	write(t, path, strings.ReplaceAll(read(t, path), from, to))
}

// releasedSource unpacks the release from the repository's history.
func releasedSource(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	archive := filepath.Join(t.TempDir(), "source.tar")
	out, err := exec.Command("git", "-C", root, "archive", "--output", archive, releasedCommit).CombinedOutput()
	if err != nil {
		t.Fatalf("the release is built from commit %s, so this needs git and a clone with its whole history "+
			"(git fetch --unshallow): %v\n%s", releasedCommit, err, out)
	}
	run(t, dir, "tar", "-xf", archive)
	return dir
}

func build(t *testing.T, source string) string {
	t.Helper()
	binary := filepath.Join(t.TempDir(), "lcr")
	run(t, source, "go", "build", "-trimpath", "-buildvcs=false", "-o", binary, ".")
	return binary
}
