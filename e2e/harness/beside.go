package harness

import "os/exec"

// StartBeside runs another program on a private display until clean-up, with some more of an environment.
// The function that it returns gives what the program has said on standard error so far.
func StartBeside(tb TB, cmd *exec.Cmd, environ ...string) (stderr func() string) {
	tb.Helper()
	cmd.Env = append(newDisplay(tb, Options{}).environ(), environ...)
	return spawn(tb, cmd).stderr.String
}
