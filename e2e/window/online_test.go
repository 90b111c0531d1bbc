package window

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"net"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"testing"

	"lcr/e2e/harness"
	"lcr/internal/files/theme"
	"lcr/internal/screen/inspect"
)

func freeAddress(t *testing.T) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	must(t, listener.Close())
	return listener.Addr().String()
}

func TestADesktopGetsTheHostsTheme(t *testing.T) {
	t.Parallel()
	address := freeAddress(t)
	host := startSmall(t, "--listen", address, "--game", "lotto", "--theme", codedTheme(t))
	host.Click("host")
	host.WaitControl("max-players")
	host.Key("Return")
	host.WaitScreen("lobby")
	waitCodedGrid(startSmall(t, "--join", address, "--name", "Ben"), "lobby")
}

func TestADesktopOutlastsTheHostsCrash(t *testing.T) {
	t.Parallel()
	address := freeAddress(t)
	o := harness.Options{Args: []string{"--listen", address}, DataDir: t.TempDir(), ScreenWidth: 800, ScreenHeight: 600}
	host := harness.Start(t, o)
	host.Click("open-host")
	code := regexp.MustCompile(`Code (\w{6})`).FindStringSubmatch(fmt.Sprint(host.WaitText("Code ").Texts))[1]
	guest := startSmall(t, "--join", address+"/#"+code, "--name", "Ben")
	host.WaitText("Ben")

	host.Kill()
	guest.WaitText("Redialling")
	host = harness.Start(t, o)
	host.Click("resume-party")
	guest.Wait("the link to be back", func(s inspect.Screen) bool { return !harness.HasText(s, "Redialling") })
	host.WaitText("Ben")
}

// codedTheme makes each piece a square of magenta whose green is twice its
// number, so that a test reads its grid from the window, as a player does.
func codedTheme(t *testing.T) string {
	t.Helper()
	folder := t.TempDir()
	for n := 1; n <= 90; n++ {
		piece := image.NewRGBA(image.Rect(0, 0, theme.PieceSize, theme.PieceSize))
		draw.Draw(piece, piece.Rect, image.NewUniform(color.RGBA{255, byte(2 * n), 255, 255}), image.Point{}, draw.Src)
		var file bytes.Buffer
		must(t, png.Encode(&file, piece))
		must(t, os.WriteFile(filepath.Join(folder, fmt.Sprintf("piece-%02d.png", n)), file.Bytes(), 0o600))
	}
	return folder
}

// waitCodedGrid waits for the card at the foot of a screen to show its pieces in codedTheme.
func waitCodedGrid(w *harness.Window, screen string) {
	w.WaitScreen(screen)
	camera := w.Camera()
	w.Wait("15 pieces on the card", func(s inspect.Screen) bool {
		grid := map[string]bool{}
		pixels := camera()
		for y := 0; y < s.Height; y += 8 {
			for x := 0; x < s.Width; x += 8 {
				if c := pixels.RGBAAt(x, y); c.R == 255 && c.B == 255 && c.G <= 180 {
					if y < s.Height/2 { // The pixels lag, and are still those of the start screen's lesson.
						return false
					}
					grid[strconv.Itoa(int(c.G+1)/2)] = true
				}
			}
		}
		return len(grid) == 15
	})
}
