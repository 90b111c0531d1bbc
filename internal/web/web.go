// Package web serves the page on which guests play from their phones.
package web

import (
	"embed"
	"net/http"
)

//go:embed page
var page embed.FS

// Handler serves the page at "/".
func Handler() http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		http.ServeFileFS(w, r, page, "page"+r.URL.Path)
	})
}
