package harness

import (
	"image"
	"os/exec"
)

// Program is any program, on a private display until clean-up.
type Program struct {
	display *display
	process *process
}

// StartProgram adds some variables to the program's environment.
func StartProgram(tb TB, cmd *exec.Cmd, environ ...string) *Program {
	tb.Helper()
	d := newDisplay(tb, Options{})
	cmd.Env = append(d.environ(), environ...)
	return &Program{d, spawn(tb, cmd)}
}

// Stderr is what the program has said there so far.
func (p *Program) Stderr() string { return p.process.stderr.String() }

// Stop ends the program before clean-up.
func (p *Program) Stop() { p.process.stop() }

// Screenshot is part of its display.
func (p *Program) Screenshot(area image.Rectangle) *image.RGBA { return p.display.capture(area) }
