package server

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"net/http"
	"sync"
	"time"

	"lcr/internal/files/theme"
)

// pictureWait leaves time to send a large background over poor Wi-Fi.
const pictureWait = time.Minute

// serveTheme paints each picture once, when it is first asked for.
func serveTheme(t *theme.Theme) http.HandlerFunc {
	pictures := map[string]func() (file []byte, tag string){}
	for _, name := range theme.Files() {
		pictures[name] = sync.OnceValues(func() ([]byte, string) {
			file, _ := t.File(name) // Every theme has all of Files.
			sum := sha256.Sum256(file)
			return file, fmt.Sprintf(`"%x"`, sum[:8])
		})
	}
	return func(w http.ResponseWriter, r *http.Request) {
		name := r.PathValue("name")
		if pictures[name] == nil {
			http.NotFound(w, r)
			return
		}
		file, tag := pictures[name]()
		_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(pictureWait)) // Else the usual one holds.
		w.Header().Set("ETag", tag)
		w.Header().Set("Cache-Control", "no-cache")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		if t.IsDefault(name) {
			w.Header().Set(theme.DefaultHeader, "true")
		}
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(file))
	}
}
