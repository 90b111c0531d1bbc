package room

import (
	"cmp"

	"lcr/game/stage"
	"lcr/internal/network/client"
)

// fetchTheme shows the pictures of a lobby on another computer.
func (r *Room) fetchTheme(s *stage.Stage, id string) {
	if r.entry.Address == "" || r.entry.Server != nil {
		return
	}
	r.wantedTheme = id
	go func() {
		hosts, err := client.FetchTheme(r.entry.Address, id)
		s.Jobs.Post(func() {
			if err != nil {
				s.Notify("The host's theme could not be fetched: %v.", err)
			} else if !r.closed && r.wantedTheme == id {
				r.ownTheme = cmp.Or(r.ownTheme, s.Theme)
				s.Theme = hosts
			}
		})
	}()
}

// serveTheme gives this window's guests the theme that it shows.
func (r *Room) serveTheme(s *stage.Stage) {
	if s.Theme == r.servedTheme {
		return
	}
	r.servedTheme = s.Theme
	switch {
	case r.own != nil:
		r.window.Home.SetTheme(s.Theme)
	case r.entry.Server != nil:
		r.entry.Server.SetTheme(s.Theme)
	}
}
