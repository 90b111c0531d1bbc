package platform

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

func TestRelativePathsAreFromTheStartDir(t *testing.T) {
	t.Chdir(t.TempDir())
	ReturnToStartDir()
	if _, err := os.Stat("workdir_test.go"); err != nil {
		t.Error(err)
	}
}

func TestStartDirIsNotedBeforeAnyPackageCanLeaveIt(t *testing.T) {
	self := exec.Command(os.Args[0], "-test.run=^$")
	self.Env = append(os.Environ(), "GODEBUG=inittrace=1")
	trace, err := self.CombinedOutput()
	if err != nil {
		t.Fatal(err)
	}
	before, _, found := strings.Cut(string(trace), "init os @")
	if !found || !strings.Contains(before, "/startdir @") {
		t.Errorf("startdir is not initialised before os:\n%s", trace)
	}
}
