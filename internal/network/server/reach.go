package server

import (
	"net/http"
	"net/url"
	"slices"
	"time"

	"lcr/internal/files/settings"
	"lcr/internal/network/server/internal/routes"
)

// networkGap is how often a window's door looks for a change of network.
const networkGap = 3 * time.Second

// Addresses lists the HOST:PORT addresses to give out, likeliest first. With no network there are none.
func (d *Door) Addresses() []string { return *d.addresses.Load() }

// Visits counts the times that the page has been fetched, or a connection made.
func (d *Door) Visits() int {
	return int(d.pageLoads.Load() + d.config.LastConn.Load() - d.connsBefore)
}

// SetPublicLink lets in the page that a tunnel or a proxy serves at a link.
func (d *Door) SetPublicLink(link settings.PublicLink) { d.publicLink.Store(&link) }

// findAddresses sends nothing to find them. In a window it goes on following them.
func (d *Door) findAddresses() {
	if !d.Addr().IP.IsUnspecified() {
		d.addresses.Store(&[]string{d.Addr().String()})
		return
	}
	adapters := d.config.Adapters()
	d.rank(adapters)
	if d.config.InWindow {
		d.running.Go(func() { d.followNetwork(adapters) })
	}
}

func (d *Door) rank(adapters []Adapter) {
	d.addresses.Store(new(giveOut(adapters, routes.Default(), d.Addr().Port)))
}

// followNetwork reads the routes only after a change, as that starts a program on macOS.
func (d *Door) followNetwork(known []Adapter) {
	look := time.NewTicker(networkGap)
	defer look.Stop()
	for {
		select {
		case <-d.closing:
			return
		case <-look.C:
		}
		if adapters := d.config.Adapters(); !slices.Equal(adapters, known) {
			known = adapters
			d.rank(adapters)
		}
	}
}

// receive counts the page's visitors. It also gives a request from the public link's page the Host
// that a tunnel may have replaced, so that the checks of its origin pass.
func (d *Door) receive(routes http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/" {
			d.pageLoads.Add(1)
		}
		public, err := url.Parse(string(*d.publicLink.Load()))
		if err == nil && public.Host != "" && r.Header.Get("Origin") == public.Scheme+"://"+public.Host {
			r = r.Clone(r.Context())
			r.Host = public.Host
		}
		routes.ServeHTTP(w, r)
	})
}
