package platform

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
)

func TestARestartedProgramGetsItsNote(t *testing.T) {
	const inChild = "LCR_TEST_RESTART"
	if note, restarted := Restarted(); restarted {
		fmt.Println("restarted while", note)
		return
	}
	if os.Getenv(inChild) != "" {
		t.Fatal(Restart("inviting"))
	}
	t.Setenv(inChild, "1")
	out, err := exec.Command(os.Args[0], "-test.run", t.Name()).CombinedOutput()
	if err != nil || !strings.Contains(string(out), "restarted while inviting") {
		t.Fatalf("%v: %s", err, out)
	}
}
