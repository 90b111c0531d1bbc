package game

import (
	"encoding/json"
	"fmt"
	"image"
	"os"
	"slices"
	"time"

	"github.com/rogpeppe/go-internal/robustio"

	"lcr/game/stage"
	"lcr/internal/screen/inspect"
	"lcr/internal/screen/ui"
)

// probe reports the screen and the cost of frames to the files that package
// inspect describes. A test that cannot read them fails, so errors are not handled here.
type probe struct {
	screen     inspect.Screen
	screenPath string
	frames     *os.File
	updating   time.Duration
	pressed    bool
}

func newProbe() *probe {
	p := &probe{screenPath: os.Getenv(inspect.ScreenVariable)}
	if path := os.Getenv(inspect.FramesVariable); path != "" {
		p.frames, _ = os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	}
	return p
}

func (p *probe) close() {
	if p.frames != nil {
		_ = p.frames.Close()
	}
}

func (p *probe) updated(start time.Time, in ui.Input) {
	p.updating = time.Since(start)
	p.screen.Presses += in.Presses
	p.pressed = p.pressed || in.Acted()
}

func (p *probe) drew(start time.Time, painted bool, s *stage.Stage, size image.Point) {
	if painted {
		p.screen.Frame++
	}
	if painted && p.frames != nil {
		_, _ = fmt.Fprintln(p.frames, start.UnixNano(), (p.updating + time.Since(start)).Nanoseconds())
	}
	if p.screenPath == "" || !painted && !p.pressed && slices.Equal(p.screen.Controls, s.Controls) {
		return
	}
	p.pressed = false
	p.screen.Name = s.FrontLayer()
	p.screen.Width, p.screen.Height = size.X, size.Y
	p.screen.Texts, p.screen.Controls = s.Texts, slices.Clone(s.Controls)
	data, err := json.Marshal(p.screen)
	if err != nil {
		return
	}
	if err := os.WriteFile(p.screenPath+".new", data, 0o600); err == nil {
		_ = robustio.Rename(p.screenPath+".new", p.screenPath)
	}
}
