package online

import (
	"cmp"
	"log/slog"
	"net"
	"strconv"

	"lcr/game/scene"
	"lcr/internal/network/server"
	"lcr/internal/night/lobby"
	"lcr/internal/screen/geom"
	"lcr/internal/screen/ui"
)

// Host is the server that a window runs for the local network.
type Host struct {
	server *server.Server
	// addresses are those to give out, the likeliest first.
	addresses []string
	shown     int
}

// Hosting says where the window's server listens and keeps its tables.
type Hosting struct {
	Listen, DataDir string
	// Seed fixes the server's dice, if it is set.
	Seed *uint64
}

// start listens. Nothing does until the user has chosen to host.
func (h Hosting) start(s *scene.Stage, settings lobby.Settings) (*Host, error) {
	s.Chores.Wait() // The last server may still be stopping.
	running, err := server.Start(server.Config{
		Addr: h.Listen, DataDir: h.DataDir, Dice: h.Seed,
		Lobby: settings, Theme: s.Theme, Log: slog.New(slog.DiscardHandler),
	})
	if err != nil {
		return nil, err
	}
	return &Host{server: running, addresses: running.Addresses()}, nil
}

// local is the address at which the host's own window joins.
func (h *Host) local() string {
	addr := h.server.Addr()
	if addr.IP.IsUnspecified() {
		return net.JoinHostPort("127.0.0.1", strconv.Itoa(addr.Port))
	}
	return addr.String()
}

// Address is the one to give out.
func (h *Host) Address() string { return h.addresses[h.shown] }

func (h *Host) stop()           { h.server.Dismiss() }
func (h *Host) hasGuests() bool { return h.server.Connections() > 1 }

// HostForm has the server's six settings, as they are typed.
type HostForm struct {
	texts map[string]*string
}

// Settings reads the form. It also gives the first field that is wrong, if one is.
func (f *HostForm) Settings() (settings lobby.Settings, wrong ui.ID) {
	for _, field := range lobby.Fields() {
		err := field.Set(&settings, *f.texts[field.Flag])
		if err != nil && wrong == "" {
			wrong = ui.ID(field.Flag)
		}
	}
	return settings, wrong
}

// NewHostForm fills the form in with earlier texts by flag, or else the defaults.
func NewHostForm(last map[string]string) HostForm {
	f := HostForm{map[string]*string{}}
	for _, field := range lobby.Fields() {
		f.texts[field.Flag] = new(cmp.Or(last[field.Flag], field.Default))
	}
	return f
}

// Texts are the fields by flag.
func (f *HostForm) Texts() map[string]string {
	texts := map[string]string{}
	for flag, text := range f.texts {
		texts[flag] = *text
	}
	return texts
}

// Frame draws the form.
func (f *HostForm) Frame(s *scene.Stage, r geom.Rect) {
	r.H = 2 * scene.LabelledHeight
	for i, field := range lobby.Fields() {
		problem := ""
		if field.Set(new(lobby.Settings), *f.texts[field.Flag]) != nil {
			problem = s.Say("From %s to %s.", field.Least, field.Most)
		}
		box := s.Labelled(r.Cell(i, 3, 2, 0).Pad(4, 0), s.Say(field.Label))
		s.Field(box, f.texts[field.Flag], ui.Field{ID: ui.ID(field.Flag), Problem: problem})
	}
}
