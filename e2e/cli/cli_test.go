// Package cli_test runs the scripts in testdata against the built program.
package cli_test

import (
	"errors"
	"os/exec"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"lcr/e2e/harness"
)

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:  "testdata",
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits(harness.Binary(t))},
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
