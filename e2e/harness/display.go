package harness

import (
	"cmp"
	"context"
	"encoding/binary"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// closeKey is bound to the window manager's Close, so the program never sees it.
const closeKey = "Pause"

const openboxConfig = `<openbox_config xmlns="http://openbox.org/3.4/rc">
<theme><keepBorder>no</keepBorder><animateIconify>no</animateIconify></theme>
<keyboard><keybind key="` + closeKey + `"><action name="Close"/></keybind></keyboard>
<applications><application class="*"><decor>no</decor></application></applications>
<margins><bottom>%d</bottom></margins>
</openbox_config>`

// display is a private X server.
type display struct {
	tb          TB
	name        string
	bounds      image.Rectangle
	framebuffer *os.File
}

func newDisplay(tb TB, o Options) *display {
	tb.Helper()
	dir := tb.TempDir()
	d := &display{tb: tb, bounds: image.Rect(0, 0, cmp.Or(o.ScreenWidth, 1920), cmp.Or(o.ScreenHeight, 1080))}
	server := spawn(tb, exec.Command("Xvfb", "-displayfd", "1", "-fbdir", dir,
		"-screen", "0", fmt.Sprintf("%dx%dx24", d.bounds.Dx(), d.bounds.Dy()),
		"-nolisten", "tcp", "-noreset", "-nocursor", "-br"))
	server.await(tb, "Xvfb", func() bool { return strings.HasSuffix(server.stdout.String(), "\n") })
	d.name = ":" + strings.TrimSpace(server.stdout.String())

	var err error
	d.framebuffer, err = os.Open(filepath.Join(dir, "Xvfb_screen0"))
	check(tb, err)
	tb.Cleanup(func() { _ = d.framebuffer.Close() })

	if o.Scale != 0 {
		d.run("xprop", "-root", "-f", "RESOURCE_MANAGER", "8s",
			"-set", "RESOURCE_MANAGER", fmt.Sprintf("Xft.dpi: %g", 96*o.Scale))
	}
	if o.WindowManager {
		d.startWindowManager(dir, o.taskbar)
	}
	return d
}

// of is the same display, for another test to fail on.
func (d *display) of(tb TB) *display {
	shared := *d
	shared.tb = tb
	return &shared
}

func (d *display) startWindowManager(dir string, taskbar int) {
	d.tb.Helper()
	config, ready := filepath.Join(dir, "openbox.xml"), filepath.Join(dir, "ready")
	check(d.tb, os.WriteFile(config, fmt.Appendf(nil, openboxConfig, taskbar), 0o600))
	cmd := exec.Command("openbox", "--sm-disable", "--config-file", config, "--startup", "touch ready")
	cmd.Env = append(d.environ(), "HOME="+dir, "XDG_CACHE_HOME="+dir)
	cmd.Dir = dir
	spawn(d.tb, cmd).await(d.tb, "openbox", func() bool {
		_, err := os.Stat(ready)
		return err == nil
	})
}

// environ is English whatever the machine's language, for Wine too. A test may add a LANGUAGE or an LC_ALL of its own.
func (d *display) environ() []string {
	return append(os.Environ(), "DISPLAY="+d.name, "WAYLAND_DISPLAY=", "XMODIFIERS=", "LC_ALL=C.UTF-8", "LANGUAGE=",
		"DBUS_SESSION_BUS_ADDRESS=disabled:")
}

func (d *display) try(tool string, args ...string) (string, error) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	cmd := exec.CommandContext(ctx, tool, args...)
	cmd.Env = d.environ()
	out, err := cmd.CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("%s %q: %w\n%s", tool, args, err, out)
	}
	return strings.TrimSpace(string(out)), nil
}

func (d *display) run(tool string, args ...string) string {
	d.tb.Helper()
	out, err := d.try(tool, args...)
	check(d.tb, err)
	return out
}

// capture reads part of the screen from Xvfb's file, which is in XWD format: a
// header, a colour map, then rows of blue, green, red and an unused byte.
func (d *display) capture(area image.Rectangle) *image.RGBA {
	d.tb.Helper()
	const headerSizeField, strideField, coloursField, colourSize = 0, 12, 19, 12
	header := make([]byte, 100)
	_, err := d.framebuffer.ReadAt(header, 0)
	check(d.tb, err)
	field := func(n int) int { return int(binary.BigEndian.Uint32(header[4*n:])) }
	start := field(headerSizeField) + colourSize*field(coloursField)

	area = area.Intersect(d.bounds)
	picture := image.NewRGBA(image.Rectangle{Max: area.Size()})
	for y := range area.Dy() {
		row := picture.Pix[y*picture.Stride:][:picture.Stride]
		_, err := d.framebuffer.ReadAt(row, int64(start+(area.Min.Y+y)*field(strideField)+4*area.Min.X))
		check(d.tb, err)
		for i := 0; i < len(row); i += 4 {
			row[i], row[i+2], row[i+3] = row[i+2], row[i], 0xff
		}
	}
	return picture
}

// lit reports whether anything has been drawn across the middle of the black screen.
func (d *display) lit() bool {
	middle := d.bounds.Dy() / 2
	row := d.capture(image.Rect(0, middle, d.bounds.Dx(), middle+1)).Pix
	for i := 0; i < len(row); i += 4 {
		if row[i]|row[i+1]|row[i+2] != 0 {
			return true
		}
	}
	return false
}
