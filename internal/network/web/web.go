// Package web serves the page on which guests play from their phones.
package web

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"encoding/json"
	"fmt"
	"net/http"
	"path"
	"regexp"
	"strings"
	"sync"
	"time"

	"eliasnaur.com/font/roboto/robotolight"
	"github.com/go-text/typesetting/font"

	"lcr/internal/screen/lettering"
	"lcr/internal/text/lang"
)

//go:embed page
var page embed.FS

// file gives the bytes at an address. Pictures and facts are made when first asked for.
type file func(*http.Request) ([]byte, error)

// files lists all that is served, by path.
func files() map[string]file {
	all := map[string]file{"/facts.json": factsFile()}
	entries, _ := page.ReadDir("page") // The folder is embedded, so it is there.
	for _, entry := range entries {
		all["/"+entry.Name()] = func(*http.Request) ([]byte, error) { return page.ReadFile("page/" + entry.Name()) }
	}
	for name, paint := range pictures() {
		painted := sync.OnceValues(func() ([]byte, error) { return encode(paint()) })
		all["/art/"+name+".png"] = func(*http.Request) ([]byte, error) { return painted() }
	}
	for name, paint := range backdrops() {
		painted := sync.OnceValues(func() ([]byte, error) { return encodeBackdrop(paint()) })
		all["/art/"+name+".jpg"] = func(*http.Request) ([]byte, error) { return painted() }
	}
	lettered := sync.OnceValues(toyFont)
	all["/toy.ttf"] = func(*http.Request) ([]byte, error) { return lettered() }
	all["/"] = func(r *http.Request) ([]byte, error) { return indexIn(lang.Match(r.Header.Get("Accept-Language"))) }
	delete(all, "/index.html")
	delete(all, "/types.js") // Only the type checker reads it.
	return all
}

// toyFont is the window's alphabet, at a weight that stays open on a name tag. The styles thicken it for headlines.
func toyFont() ([]byte, error) {
	light, err := font.ParseTTF(bytes.NewReader(robotolight.TTF))
	if err != nil {
		return nil, err
	}
	return lettering.TrueType(light, lettering.Weight{Pen: 0.048, Tracking: 0.03}), nil
}

// factsFile follows a list of wishes such as ?lang=de-AT,en. With none it is English, whatever the browser's language.
// ?locale=de-AT picks the first unit.
func factsFile() file {
	made := map[lang.Language]func() facts{}
	for _, l := range append(lang.All(), lang.Stretched) {
		made[l] = sync.OnceValue(func() facts { return factsIn(l) })
	}
	return func(r *http.Request) ([]byte, error) {
		f := made[lang.Match(r.URL.Query().Get("lang"))]()
		f.Units = unitsOf(r.URL.Query().Get("locale"), f.Language)
		return json.Marshal(f)
	}
}

// Handler serves the page at "/", with its scripts, styles and pictures.
func Handler() http.Handler {
	all := files()
	plainHost := regexp.MustCompile(`^[A-Za-z0-9.-]+(:\d+)?$`)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		sockets := ""
		if plainHost.MatchString(r.Host) { // Safari before 15.4 does not count a WebSocket as 'self'.
			sockets = " ws://" + r.Host + " wss://" + r.Host
		}
		policy := "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; " +
			"connect-src 'self'" + sockets + "; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
		w.Header().Set("Content-Security-Policy", policy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "same-origin")
		read, found := all[r.URL.Path]
		switch {
		case !found:
			http.NotFound(w, r)
		case r.Method != http.MethodGet && r.Method != http.MethodHead:
			w.Header().Set("Allow", "GET, HEAD")
			http.Error(w, "Only GET and HEAD are allowed here.", http.StatusMethodNotAllowed)
		default:
			serve(w, r, read)
		}
	})
}

func serve(w http.ResponseWriter, r *http.Request, read file) {
	content, err := read(r)
	if err != nil {
		http.Error(w, err.Error(), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Vary", "Accept-Encoding, Accept-Language")
	if !isPicture(r.URL.Path) && strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		w.Header().Set("Content-Encoding", "gzip")
		content = zipped(content)
	}
	sum := sha256.Sum256(content)
	w.Header().Set("ETag", fmt.Sprintf(`"%x"`, sum[:8]))
	w.Header().Set("Cache-Control", "no-cache") // A newer server must not meet an older page.
	w.Header().Set("Content-Type", contentType(r.URL.Path))
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(content))
}

func zipped(content []byte) []byte {
	var out bytes.Buffer
	writer := gzip.NewWriter(&out)
	_, _ = writer.Write(content) // A buffer takes all.
	_ = writer.Close()
	return out.Bytes()
}

// contentType does not ask the system, as Windows may call a script plain text, which browsers will not run.
func contentType(name string) string {
	switch kind := strings.TrimPrefix(path.Ext(name), "."); kind {
	case "js":
		return "text/javascript; charset=utf-8"
	case "css":
		return "text/css; charset=utf-8"
	case "json":
		return "application/json"
	case "ttf":
		return "font/ttf"
	case "jpg":
		return "image/jpeg"
	case "png":
		return "image/png"
	default:
		return "text/html; charset=utf-8"
	}
}

func isPicture(address string) bool {
	return path.Ext(address) == ".png" || path.Ext(address) == ".jpg"
}
