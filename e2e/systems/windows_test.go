//go:build systems

package systems_test

import (
	"archive/zip"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"lcr/e2e/harness"
)

// seed gives four players a short game of LCR.
const seed = "2740"

// windows is the Windows package, unpacked under Wine.
type windows struct {
	wine *harness.Wine
	// app and cli are LCR.exe and lcr-cli.exe; holder is the program in ./hold.
	app, cli, holder string
}

func TestTheWindowsPackageUnderWine(t *testing.T) {
	path := os.Getenv("LCR_WINDOWS_ZIP")
	if path == "" {
		t.Fatal("LCR_WINDOWS_ZIP names no package: run `make test-systems`, which builds one")
	}
	archive, err := zip.OpenReader(path)
	check(t, err)
	defer archive.Close()
	wine := harness.NewWine(t)
	folder := filepath.Join(wine.Drive, "Zoë's games") // A space and an accent, as in many a user's folder.
	check(t, os.CopyFS(folder, archive))
	holder := harness.BuildWith(t, "lcr/e2e/systems/hold", "GOOS=windows", "GOARCH=amd64")
	check(t, os.Rename(holder, holder+".exe"))
	pc := windows{wine, filepath.Join(folder, "LCR.exe"), filepath.Join(folder, "lcr-cli.exe"), holder + ".exe"}

	t.Run("subcommands", pc.subcommandsAnswerAsOnLinux)
	t.Run("data folder", pc.filesGoToAppData)
	t.Run("serve", pc.serveSendsThePage)
	t.Run("whole game", pc.aGameIsSavedContinuedAndWon)
	t.Run("held files", pc.heldFilesAreWaitedFor)
	t.Run("hosting", pc.aGuestPlaysOnAfterTheHostIsKilled)
	t.Run("clipboard", pc.textIsCopiedAndPasted)
	t.Run("display", pc.theDisplayStaysAwakeDuringAGame)
	t.Run("work area", pc.theWindowKeepsClearOfTheTaskbar)
}

// open starts LCR.exe, seeded and with no animations.
func (pc windows) open(t *testing.T, o harness.Options) *harness.Window {
	t.Helper()
	o.Wine, o.Binary = pc.wine, pc.app
	o.Args = append(o.Args, "--seed", seed, "--speed", "instant")
	w := harness.Start(t, o)
	w.WaitScreen("lcr-setup")
	return w
}

// hold returns once another Windows process has a file to itself.
func (pc windows) hold(t *testing.T, path string, duration time.Duration) *harness.Program {
	t.Helper()
	holder := pc.wine.Start(t, pc.holder, harness.WindowsPath(path), duration.String())
	harness.Eventually(t, "the file to be held", func() bool { return holder.Stderr() != "" })
	if said := holder.Stderr(); !strings.Contains(said, "holding") {
		t.Fatalf("cannot hold %s: %s", path, said)
	}
	return holder
}

// look checks the layout, and keeps a picture in the folder that LCR_SHOTS names, if it names one.
func look(t *testing.T, w *harness.Window, name string) {
	t.Helper()
	w.Tidy()
	if folder := os.Getenv("LCR_SHOTS"); folder != "" {
		time.Sleep(time.Second) // The pixels come later than the window's report.
		check(t, os.MkdirAll(folder, 0o755))
		w.SavePNG(filepath.Join(folder, "windows-"+name+".png"))
	}
}
