//go:build systems

package systems_test

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"lcr/e2e/harness"
)

// answer runs a command in a folder, with Enter pressed for every roll, and returns all that it prints.
func answer(t *testing.T, cmd *exec.Cmd, dir string, wantCode int) string {
	t.Helper()
	cmd.Dir, cmd.Stdin = dir, strings.NewReader(strings.Repeat("\r\n", 1000))
	out, err := cmd.CombinedOutput()
	if _, exited := errors.AsType[*exec.ExitError](err); !exited {
		check(t, err)
	}
	if code := cmd.ProcessState.ExitCode(); code != wantCode {
		t.Fatalf("%s: exit code %d, want %d\n%s", cmd, code, wantCode, out)
	}
	return string(out)
}

// onlyRecord waits for the one finished game of a data folder, and returns its path.
func onlyRecord(t *testing.T, dataDir string) string {
	t.Helper()
	var paths []string
	harness.Eventually(t, "one game in the history", func() bool {
		paths, _ = filepath.Glob(filepath.Join(dataDir, "history", "*.json")) // The pattern is well formed.
		return len(paths) == 1
	})
	return paths[0]
}

func (pc windows) subcommandsAnswerAsOnLinux(t *testing.T) {
	linux, linuxDir, windowsDir := harness.Binary(t), t.TempDir(), t.TempDir()
	both := func(code int, args ...string) (got, want string) {
		return answer(t, pc.wine.Command(pc.cli, args...), windowsDir, code),
			answer(t, exec.Command(linux, args...), linuxDir, code)
	}
	same := func(code int, args ...string) {
		if got, want := both(code, args...); got != want {
			t.Errorf("%q prints on Windows:\n%s\nand on Linux:\n%s", args, got, want)
		}
	}
	same(0, "--version")
	same(2, "--speed", "warp")
	same(1, "replay", "missing.json")
	same(0, "odds", "--players", "3")
	same(0, "play", "lcr", "--players", "Zoë,Ben,Cy", "--seed", seed, "--data-dir", "data")
	record := onlyRecord(t, filepath.Join(windowsDir, "data"))
	same(0, "replay", record)
	same(0, "replay", "--json", record)
	same(0, "stats", "--data-dir", "data")

	both(0, "theme", "export", "mine")
	answer(t, exec.Command("diff", "-r", filepath.Join(windowsDir, "mine"), "mine"), linuxDir, 0)
}

func (pc windows) filesGoToAppData(t *testing.T) {
	answer(t, pc.wine.Command(pc.cli, "play", "lcr", "--players", "Ada,Ben,Cy", "--seed", seed), t.TempDir(), 0)
	onlyRecord(t, filepath.Join(pc.wine.Drive, "users", "*", "AppData", "Roaming", "lcr"))
}

func (pc windows) serveSendsThePage(t *testing.T) {
	address := "127.0.0.1:" + freePort(t)
	server := pc.wine.Start(t, pc.cli, "serve", "--addr", address, "--data-dir", harness.WindowsPath(t.TempDir()))
	harness.Eventually(t, "the server to listen", func() bool { return strings.Contains(server.Stderr(), "listening") })
	response, err := http.Get(fmt.Sprintf("http://%s/", address))
	check(t, err)
	defer response.Body.Close()
	page, err := io.ReadAll(response.Body)
	check(t, err)
	if !strings.Contains(string(page), `id="join"`) {
		t.Errorf("the page is %s:\n%s", response.Status, page)
	}
}
