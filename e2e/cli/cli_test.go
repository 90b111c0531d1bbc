// Package cli_test runs the scripts in testdata against the built program.
package cli_test

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"lcr/e2e/harness"
)

func TestScripts(t *testing.T) {
	binary := harness.Binary(t)
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits": exits(binary), "repeat": repeat, "saved": saved, "dated": dated,
		},
		Setup: func(env *testscript.Env) error {
			env.Setenv("LCR", binary)
			return nil
		},
	})
}

// exits makes the command "exits CODE ARGS...", which runs the program and
// checks its exit code. The built-in exec cannot tell 1 from 2.
func exits(binary string) func(*testscript.TestScript, bool, []string) {
	return func(script *testscript.TestScript, negated bool, args []string) {
		if negated || len(args) == 0 {
			script.Fatalf("usage: exits CODE ARGS...")
		}
		code, err := 0, script.Exec(binary, args[1:]...)
		if exit, ok := errors.AsType[*exec.ExitError](err); ok {
			code, err = exit.ExitCode(), nil
		}
		script.Check(err)
		if strconv.Itoa(code) != args[0] {
			script.Fatalf("exit code %d, want %s", code, args[0])
		}
	}
}

// repeat is the command "repeat FILE LINES...", which writes enough rounds of
// the lines for a whole game. They end in CRLF, as on Windows.
func repeat(script *testscript.TestScript, _ bool, args []string) {
	round := strings.Join(args[1:], "\r\n") + "\r\n"
	script.Check(os.WriteFile(script.MkAbs(args[0]), []byte(strings.Repeat(round, 1000)), 0o600))
}

// saved is the command "saved DIR", which sets $RECORD to the one game in the
// history of a data folder.
func saved(script *testscript.TestScript, _ bool, args []string) {
	records, err := filepath.Glob(filepath.Join(script.MkAbs(args[0]), "history", "*.json"))
	script.Check(err)
	if len(records) != 1 {
		script.Fatalf("%d games in the history, want 1", len(records))
	}
	script.Setenv("RECORD", records[0])
}

// dated is the command "dated FILE", which puts the time in the place of NOW.
func dated(script *testscript.TestScript, _ bool, args []string) {
	text := strings.ReplaceAll(script.ReadFile(args[0]), "NOW", time.Now().Format(time.RFC3339))
	script.Check(os.WriteFile(script.MkAbs(args[0]), []byte(text), 0o600))
}
