// Package harness runs the built program on a private X display and sound
// server, and works it as a person would. It needs Linux.
package harness

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"
)

const (
	// patience bounds every wait. It is long, for a busy machine.
	patience     = 60 * time.Second
	pollInterval = 5 * time.Millisecond
)

// TB is what the harness needs of a test. Run provides it to a main program.
type TB interface {
	Helper()
	Fatalf(format string, args ...any)
	Cleanup(func())
	TempDir() string
}

// Binary returns the program under test: $LCR_BINARY, or else a fresh build.
func Binary(tb TB) string {
	tb.Helper()
	if path := os.Getenv("LCR_BINARY"); path != "" {
		return path
	}
	return Build(tb, "lcr")
}

// Build compiles a main package as the product is compiled, and returns its path.
func Build(tb TB, importPath string) string {
	tb.Helper()
	return BuildWith(tb, importPath)
}

// BuildWith is Build with some more variables, such as GOOS, in the compiler's environment.
func BuildWith(tb TB, importPath string, environ ...string) string {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), filepath.Base(importPath))
	build := exec.Command("go", "build", "-trimpath", "-o", path, importPath)
	build.Env = slices.Concat(os.Environ(), []string{"CGO_ENABLED=0"}, environ)
	if out, err := build.CombinedOutput(); err != nil {
		tb.Fatalf("building %s: %v\n%s", importPath, err, out)
	}
	return path
}

// Run calls body with a TB, cleans up, and returns an exit code: 1 if body
// called Fatalf, whose message goes to stderr.
func Run(body func(TB)) (code int) {
	s := &scope{}
	defer func() {
		s.close()
		switch r := recover().(type) {
		case nil:
		case failure:
			fmt.Fprintln(os.Stderr, r)
			code = 1
		default:
			panic(r)
		}
	}()
	body(s)
	return 0
}

type failure string

type scope struct{ cleanups []func() }

func (*scope) Helper() {}

func (*scope) Fatalf(format string, args ...any) { panic(failure(fmt.Sprintf(format, args...))) }

func (s *scope) Cleanup(f func()) { s.cleanups = append(s.cleanups, f) }

func (s *scope) TempDir() string {
	dir, err := os.MkdirTemp("", "lcr")
	check(s, err)
	s.Cleanup(func() { _ = os.RemoveAll(dir) })
	return dir
}

func (s *scope) close() {
	for _, f := range slices.Backward(s.cleanups) {
		f()
	}
}

func check(tb TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatalf("%v", err)
	}
}

// poll reports whether done came true within the limit.
func poll(limit time.Duration, done func() bool) bool {
	for deadline := time.Now().Add(limit); !done(); time.Sleep(pollInterval) {
		if time.Now().After(deadline) {
			return false
		}
	}
	return true
}

// Eventually waits for a condition that is not on a screen.
func Eventually(tb TB, description string, met func() bool) {
	tb.Helper()
	if !poll(patience, met) {
		tb.Fatalf("gave up waiting for %s", description)
	}
}
