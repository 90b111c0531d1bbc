package window

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"lcr/e2e/harness"
	"lcr/internal/files/theme"
	"lcr/internal/screen/inspect"
)

func openLotto(t *testing.T, name string, args ...string) *harness.Window {
	t.Helper()
	return harness.Start(t, harness.Options{
		Args:        append([]string{"--game", "lotto", "--name", name, "--seed", "1", "--listen", "127.0.0.1:0"}, args...),
		ScreenWidth: 800, ScreenHeight: 600,
	})
}

// serveLotto runs a server on loopback, and returns its address.
func serveLotto(t *testing.T, args ...string) (string, *os.Process) {
	t.Helper()
	serve := []string{"serve", "--addr", "127.0.0.1:0", "--seed", "1", "--data-dir", t.TempDir()}
	cmd := exec.Command(harness.Binary(t), append(serve, args...)...)
	log, err := cmd.StderrPipe()
	must(t, err)
	must(t, cmd.Start())
	t.Cleanup(func() { _, _ = cmd.Process.Kill(), cmd.Wait() }) // The test may have ended it.
	line, err := bufio.NewReader(log).ReadString('\n')
	_, address, found := strings.Cut(line, "addr=")
	if !found {
		t.Fatalf("the server logged %q (%v)", line, err)
	}
	return strings.TrimSpace(address), cmd.Process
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

// readGrid gives the numbers on the card at the foot of a screen, in codedTheme.
func readGrid(w *harness.Window, screen string) (grid map[string]bool) {
	w.WaitScreen(screen)
	camera := w.Camera()
	w.Wait("15 pieces on the card", func(s inspect.Screen) bool {
		grid = map[string]bool{}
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
	return grid
}

// onOffer is the piece that can be claimed, if any, and the seconds left of its call.
func onOffer(s inspect.Screen) (piece string, left float64) {
	if c := control(s, "piece"); !c.Disabled && !harness.HasText(s, "Taken by") {
		piece = c.Label
	}
	for _, text := range s.Texts {
		if number, ok := strings.CutSuffix(text.Text, " s"); ok {
			left, _ = strconv.ParseFloat(number, 64) // Any other text leaves 0.
		}
	}
	return piece, left
}

// waitFresh waits for a call that has just rolled in, and whose piece is wanted.
func waitFresh(w *harness.Window, wanted func(piece string) bool) {
	for found := false; !found; {
		_, before := onOffer(w.Screen())
		w.Wait("the next call", func(s inspect.Screen) bool {
			_, left := onOffer(s)
			before = min(before, left)
			return left > before+0.2
		})
		w.WaitControl("piece")
		piece, _ := onOffer(w.Screen())
		found = piece != "" && wanted(piece)
	}
}

// quickBots goes from the start screen into a game, and returns the grid.
func quickBots(t *testing.T) (*harness.Window, map[string]bool) {
	t.Helper()
	w := openLotto(t, "Ada", "--theme", codedTheme(t))
	w.WaitScreen("lotto-setup")
	w.Tidy()
	w.Key("Return")
	first := readGrid(w, "lotto")
	w.Click("new-grid") // It holds the countdown.
	var grid map[string]bool
	w.Wait("another grid", func(inspect.Screen) bool {
		grid = readGrid(w, "lotto")
		return !maps.Equal(grid, first)
	})
	w.Click("quick")
	w.Tidy()
	w.Click("start")
	return w, grid
}

func TestLottoClaimsTakeTwoPressesOnOneCall(t *testing.T) {
	t.Parallel()
	w, grid := quickBots(t)
	w.Wait("the end of a call", func(s inspect.Screen) bool {
		_, left := onOffer(s)
		return control(s, "piece").Label != "" && left < 0.15
	})
	w.Key("space")
	w.Wait("the next call", func(s inspect.Screen) bool { piece, left := onOffer(s); return piece != "" && left > 0.5 })
	w.Key("space")
	w.Wait("the end of that call", func(s inspect.Screen) bool {
		if harness.HasText(s, "Ada takes") || harness.HasText(s, "Ada claims") || harness.HasText(s, "Ada is beaten") {
			t.Fatalf("single presses made a claim: %+v", s.Texts)
		}
		_, left := onOffer(s)
		return left < 0.5
	})

	// A bot may be faster, or a busy machine too slow, but not every time.
	win := func(claim func()) {
		for range 4 {
			waitFresh(w, func(piece string) bool { return grid[piece] })
			piece := control(w.Screen(), "piece").Label
			claim()
			s := w.Wait("the claim's answer", func(s inspect.Screen) bool { got, _ := onOffer(s); return got != piece })
			if harness.HasText(s, "Taken by Ada") {
				grid[piece] = false
				return
			}
			t.Logf("the claim of %s won nothing", piece)
		}
		t.Fatal("no claim won a piece")
	}
	w.MoveTo(harness.Centre(w.WaitControl("piece").Box))
	win(func() { // The second click is down before the first has been seen.
		w.InOneFrame("click", "--delay", "0", "1", "mousedown", "1")
		w.InOneFrame("mouseup", "1")
	})
	win(func() { w.InOneFrame("key", "space", "space") })
	w.Tidy()
	waitFresh(w, func(piece string) bool { _, mine := grid[piece]; return !mine })
	w.Key("space", "space")
	w.WaitText("Ada claims the piece wrongly, and loses the last one won.")
}

func TestLottoPausesAndRestarts(t *testing.T) {
	t.Parallel()
	w, _ := quickBots(t)
	piece := w.WaitControl("piece").Label
	w.Key("Escape")
	w.WaitScreen("paused")
	time.Sleep(2 * time.Second) // Longer than a call: that nothing happens cannot be awaited.
	w.Key("Escape")
	if got := control(w.WaitScreen("lotto"), "piece").Label; got != piece {
		t.Errorf("paused on piece %s, and resumed on %s", piece, got)
	}
	w.Key("Escape")
	w.Click("restart")
	w.Click("yes")
	w.WaitText("Starting in")
}

func TestTwoWindowsPlayLottoThroughOneServer(t *testing.T) {
	address, _ := serveLotto(t, "--piece-interval", "0.3s", "--start-delay", "0s")
	pictures := codedTheme(t)
	ada := openLotto(t, "Ada", "--theme", pictures, "--join", address)
	ben := openLotto(t, "Ben", "--theme", pictures)
	joinByTyping(ben, address)
	grids := map[*harness.Window]map[string]bool{ada: readGrid(ada, "lobby"), ben: readGrid(ben, "lobby")}
	ada.WaitText("Ben")
	ada.Click("game-name")
	ada.TypeFast("Friday")
	ada.Key("Return")
	ada.WaitText("Waiting for a rival")
	ben.WaitText("Friday")
	ben.DoubleClick("game-1")

	untilVictory(t, ada, func() {
		for w, grid := range grids {
			if piece, left := onOffer(w.Screen()); grid[piece] && left > 0 {
				w.Key("space", "space")
			}
		}
		time.Sleep(10 * time.Millisecond) // Leaves the processor to the windows.
	})
	var replays [][]byte
	for w := range grids {
		w.WaitText("60 points")
		w.Tidy()
		w.Click("standings")
		w.WaitText("boxes 15 + lines 15 + grid 30 = 60")
		w.Tidy()
		path, _ := history(t, w)
		replays = append(replays, replayJSON(t, path))
	}
	var end struct {
		Over  bool
		Seats []struct{ Score int }
	}
	must(t, json.Unmarshal(replays[0], &end))
	if !bytes.Equal(replays[0], replays[1]) || !end.Over ||
		len(end.Seats) != 2 || max(end.Seats[0].Score, end.Seats[1].Score) != 60 {
		t.Errorf("the histories replay as %s and %s", replays[0], replays[1])
	}
}

func joinByTyping(w *harness.Window, address string) {
	w.Click("join")
	w.Click("address")
	w.TypeFast(address)
	w.Key("Return")
}

func TestHostingLotto(t *testing.T) {
	w := openLotto(t, "Ada")
	w.Click("host")
	fill(w, "max-players", "1")
	w.Key("Return")
	w.WaitText("From 2")
	w.WaitScreen("lotto-setup")
	w.Tidy()
	fill(w, "max-players", "2")
	w.Key("Return")
	w.WaitScreen("lobby")
	address := regexp.MustCompile(`127\.0\.0\.1:\d+`).FindString(fmt.Sprint(w.WaitText("127.0.0.1:").Texts))
	w.Tidy()
	openLotto(t, "Ben", "--join", address).WaitText("Ada")
	w.WaitText("Ben")
	w.Click("create")
	w.WaitText("the game closes in")
	w.Tidy()
}

func TestLottoShowsThatItRedials(t *testing.T) {
	address, server := serveLotto(t)
	w := openLotto(t, "Ada", "--join", address)
	w.WaitControl("create") // The lobby is open, so there is a connection to lose.
	w.WaitText("Ada")
	must(t, server.Kill())
	w.WaitText("Redialling")
	w.Tidy()
}

func TestLottoTellsOfAWrongAddress(t *testing.T) {
	other := httptest.NewServer(http.NotFoundHandler())
	defer other.Close()
	w := openLotto(t, "Ada")
	joinByTyping(w, other.Listener.Addr().String())
	w.WaitText("it is not an LCR server")
	w.Tidy()
	w.Click("back")
	w.WaitScreen("lotto-setup")
}
