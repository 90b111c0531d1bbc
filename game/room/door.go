package room

import (
	"lcr/game/invite"
	"lcr/game/stage"
	"lcr/internal/files/settings"
)

// followDoor keeps the invitation and this window's door in step, if the window has one open.
func (r *Room) followDoor(s *stage.Stage) {
	switch server := r.entry.Server; {
	case server != nil:
		const ownVisits = 1 // The window joins its open lobby as any guest does.
		r.invitation.Follow(s.Now, server.Addresses(), server.Visits()-ownVisits)
		r.servePublicLink(s, server.SetPublicLink)
	case r.own == nil:
	case r.own.status.Inviting:
		r.invitation.Follow(s.Now, r.own.status.Addresses, r.own.status.Visits)
		r.servePublicLink(s, r.window.Home.SetPublicLink)
	default:
		r.invitation = invite.Invitation{}
	}
}

func (r *Room) servePublicLink(s *stage.Stage, serve func(settings.PublicLink)) {
	if link := s.Settings.PublicLink; link != r.servedLink {
		r.servedLink = link
		serve(link)
	}
}
