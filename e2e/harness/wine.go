package harness

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// Go's runtime needs ProcessPrng, which Wine 8 lacks. RtlGenRandom, exported as
// SystemFunction036, takes the same arguments but answers in a byte.
const (
	prngSource = `
	.globl ProcessPrng
ProcessPrng:
	sub $40, %rsp # Room for the callee's arguments, and alignment.
	call *__imp_SystemFunction036(%rip)
	movzbl %al, %eax
	add $40, %rsp
	ret
`
	prngImports = "LIBRARY advapi32.dll\nEXPORTS\nSystemFunction036\n"
)

// Taskbar is the height in pixels of Windows 11's at 150%, which Wine's desktop keeps free.
const Taskbar = 72

// Wine is a private Windows desktop. Its programs share one display, so it has room for one window at a time.
type Wine struct {
	// Drive is the folder that its programs know as C:.
	Drive string

	prefix  string
	display *display
}

// NewWine sets Wine up on a monitor of 1920x1080 pixels, which takes some seconds.
func NewWine(tb TB) *Wine {
	tb.Helper()
	prefix := tb.TempDir()
	w := &Wine{Drive: filepath.Join(prefix, "drive_c"), prefix: prefix}
	w.display = newDisplay(tb, Options{WindowManager: true, taskbar: Taskbar})
	tb.Cleanup(w.shutDown)
	// Wine's services would keep a pipe open, so the output is not read.
	check(tb, w.Command("wineboot", "-i").Run())
	w.addProcessPrng(tb)
	// Until Wine is restarted after its set-up, each program takes many seconds to start.
	w.shutDown()
	// The server stays up between programs, but not for ever after a test that panics.
	check(tb, w.tool("wineserver", "-p60").Run())
	check(tb, w.Command("wineboot").Run())
	return w
}

// shutDown ends the programs of this desktop, and of no other.
func (w *Wine) shutDown() {
	_ = w.tool("wineserver", "-k").Run() // It fails if the server has already gone.
	_ = w.tool("wineserver", "-w").Run()
}

func (w *Wine) addProcessPrng(tb TB) {
	tb.Helper()
	dir := tb.TempDir()
	check(tb, os.WriteFile(filepath.Join(dir, "prng.s"), []byte(prngSource), 0o600))
	check(tb, os.WriteFile(filepath.Join(dir, "advapi32.def"), []byte(prngImports), 0o600))
	library := filepath.Join(w.Drive, "windows", "system32", "bcryptprimitives.dll")
	for _, step := range [][]string{
		{"as", "-o", "prng.o", "prng.s"},
		{"dlltool", "-d", "advapi32.def", "-l", "advapi32.a"},
		{"ld", "--shared", "-e", "0", "--export-all-symbols", "-o", library, "prng.o", "advapi32.a"},
	} {
		cmd := exec.Command("x86_64-w64-mingw32-"+step[0], step[1:]...)
		cmd.Dir = dir
		if out, err := cmd.CombinedOutput(); err != nil {
			tb.Fatalf("%s: %v\n%s", cmd, err, out)
		}
	}
}

func (w *Wine) tool(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	// The overrides keep Wine from offering downloads, and from adding to the user's menus.
	cmd.Env = append(w.display.environ(), "WINEPREFIX="+w.prefix, "WINEDEBUG=-all",
		"WINEDLLOVERRIDES=mscoree,mshtml=;winemenubuilder.exe=d")
	return cmd
}

// Command prepares a Windows program.
func (w *Wine) Command(program string, args ...string) *exec.Cmd {
	return w.tool("wine", append([]string{program}, args...)...)
}

// Start runs a Windows program until clean-up.
func (w *Wine) Start(tb TB, program string, args ...string) *Program {
	tb.Helper()
	return &Program{w.display, spawn(tb, w.Command(program, args...))}
}

// WindowsPath is an absolute path as a program under Wine names it.
func WindowsPath(path string) string { return "Z:" + strings.ReplaceAll(path, "/", `\`) }
