//go:build dist

package check

import (
	"bytes"
	"debug/elf"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"lcr/e2e/harness"
	"lcr/internal/screen/inspect"
)

func playAGame(t *testing.T, binary string) {
	t.Helper()
	t.Chdir(t.TempDir())
	speaker := harness.NewSpeaker(t)
	w := harness.Start(t, harness.Options{Binary: binary, Speaker: speaker, Args: []string{"--speed", "instant"}})
	w.Key("Return")
	w.WaitScreen("lcr")
	w.Key("a")
	w.WaitScreen("victory")
	w.Wait("a record", func(inspect.Screen) bool { return len(must(filepath.Glob(w.DataDir+"/history/*.json"))(t)) == 1 })
	w.Kill()
}

func asRoot(command ...string) []string {
	if os.Getuid() == 0 {
		return command
	}
	return append([]string{"sudo"}, command...)
}

func TestDebInstallsPlaysAndIsRemoved(t *testing.T) {
	if _, err := os.Stat("/usr/bin/lcr"); err == nil {
		t.Fatal("lcr is installed already, and this test would remove it")
	}
	deb := pack(t, "*_"+runtime.GOARCH+".deb")
	wantAll(t, "the control file", run(t, "/", "dpkg-deb", "--field", deb), "Version: "+version(t), "libx11-6", "libgl1")
	contents := run(t, "/", "dpkg-deb", "--contents", deb)
	wantAll(t, "the package", contents,
		"man6/lcr.6.gz", "completions/lcr", "_lcr", "lcr.fish", "16x16/apps/lcr.png", "512x512/apps/lcr.png")
	run(t, "/", asRoot("apt-get", "install", "--yes", "--no-install-recommends", deb)...)
	t.Run("installed", func(t *testing.T) {
		if out := run(t, "/", "desktop-file-validate", "/usr/share/applications/lcr.desktop"); out != "" {
			t.Error(out)
		}
		wantNotices(t, must(os.ReadFile("/usr/share/doc/lcr/copyright"))(t))
		run(t, "/", "bash", "-n", "/usr/share/bash-completion/completions/lcr")
		playAGame(t, "/usr/bin/lcr")
	})
	run(t, "/", asRoot("dpkg", "--purge", "lcr")...)
	for _, word := range strings.Fields(contents) {
		if _, err := os.Stat(word[1:]); err == nil && strings.HasPrefix(word, "./") && strings.Contains(word, "lcr") {
			t.Errorf("%s is left behind", word[1:])
		}
	}
}

func TestTarballs(t *testing.T) {
	for arch, machine := range map[string]elf.Machine{"amd64": elf.EM_X86_64, "arm64": elf.EM_AARCH64} {
		dir := t.TempDir()
		run(t, dir, "tar", "--extract", "--strip-components=1", "--file", pack(t, "*-linux-"+arch+".tar.gz"))
		wantNotices(t, must(os.ReadFile(dir+"/share/doc/lcr/copyright"))(t))
		if got := must(elf.NewFile(bytes.NewReader(must(os.ReadFile(dir + "/bin/lcr"))(t))))(t).Machine; got != machine {
			t.Errorf("the %s program is for %v", arch, got)
		}
		if arch == runtime.GOARCH {
			wantAll(t, "the version", run(t, "/", dir+"/bin/lcr", "--version"), version(t))
		}
	}
}
