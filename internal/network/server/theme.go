package server

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"net/http"
	"sync"
	"time"

	"lcr/internal/files/theme"
	"lcr/internal/night/lobby"
	"lcr/internal/night/protocol"
)

// pictureWait leaves time to send a large background over poor Wi-Fi.
const pictureWait = time.Minute

// servedTheme paints each picture of a theme once, when it is first asked for.
type servedTheme struct {
	theme    *theme.Theme
	id       string
	pictures map[string]func() (file []byte, tag string)
}

func newServedTheme(t *theme.Theme) *servedTheme {
	if t == nil {
		t, _ = theme.Open(theme.Default) // A built-in theme always opens.
	}
	served := &servedTheme{theme: t, id: t.ID(), pictures: map[string]func() ([]byte, string){}}
	for _, name := range theme.Files() {
		served.pictures[name] = sync.OnceValues(func() ([]byte, string) {
			file, _ := t.File(name) // Every theme has all of Files.
			return file, tagOf(file)
		})
	}
	return served
}

// tagOf is the ETag of a file.
func tagOf(file []byte) string {
	sum := sha256.Sum256(file)
	return fmt.Sprintf(`"%x"`, sum[:8])
}

// serveTheme takes a theme's id as the key to its pictures at a party by invitation, as they may be of the family.
func (d *Door) serveTheme(w http.ResponseWriter, r *http.Request) {
	served := d.theme.Load()
	if d.config.ByInvitation && r.URL.RawQuery != served.id {
		served = d.defaultTheme
	}
	served.serve(w, r)
}

// revealTheme names the theme to a client that has come to the table of a party by invitation, once.
func (d *Door) revealTheme(p *peer) {
	if id := d.theme.Load().id; !p.invited.Swap(true) && id != "" {
		d.enqueue(&lobby.Delivery{To: []lobby.Conn{p.conn}, Message: protocol.Message{Type: protocol.Themed, Theme: id}})
	}
}

func (t *servedTheme) serve(w http.ResponseWriter, r *http.Request) {
	name := r.PathValue("name")
	if t.pictures[name] == nil {
		http.NotFound(w, r)
		return
	}
	file, tag := t.pictures[name]()
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(pictureWait)) // Else the usual one holds.
	w.Header().Set("ETag", tag)
	w.Header().Set("Cache-Control", "no-cache")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	if t.theme.IsDefault(name) {
		w.Header().Set(theme.DefaultHeader, "true")
	}
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(file))
}

// SetTheme serves another theme, and tells every client that was told the last. The others find out as they come in.
func (d *Door) SetTheme(t *theme.Theme) {
	served := newServedTheme(t)
	if served.id == d.theme.Load().id {
		return
	}
	d.theme.Store(served)
	news := lobby.Delivery{Message: protocol.Message{Type: protocol.Themed, Theme: served.id}}
	for _, p := range d.allPeers() {
		if p.invited.Load() || p.welcomed.Load() && !d.config.ByInvitation {
			news.To = append(news.To, p.conn)
		}
	}
	d.enqueue(&news)
}
