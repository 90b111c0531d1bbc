package home

import (
	"context"
	"net"
	"time"

	"lcr/internal/files/settings"
	"lcr/internal/files/theme"
	"lcr/internal/network/server"
	"lcr/internal/night/lobby"
	"lcr/internal/night/protocol"
	"lcr/internal/text/lang"
)

var errNoAnswer = lang.Errorf("the data folder is not answering")

// Invite listens on an address, and lets phones in. After an error, which is fit to show, nothing has changed.
func (h *Home) Invite(addr string) error { return h.invite(addr, (*lobby.Lobby).Invite) }

// Resume is Invite, and goes on with the game that a break stopped.
func (h *Home) Resume(addr string) error { return h.invite(addr, (*lobby.Lobby).Resume) }

func (h *Home) invite(addr string, begin func(*lobby.Lobby, time.Time)) error {
	wanted, giveUp := context.WithCancel(context.Background())
	defer giveUp()
	outcome := make(chan error, 1)
	await(h.post(func() {
		if wanted.Err() == nil {
			outcome <- h.loop.invite(addr, begin)
		}
	}), patience)
	select {
	case err := <-outcome:
		return err
	default:
		return errNoAnswer
	}
}

// StopInviting sends the phones away, and closes the port. During a break it gives up waiting for them.
func (h *Home) StopInviting() { await(h.post(h.loop.stopInviting), patience) }

func (l *loop) invite(addr string, begin func(*lobby.Lobby, time.Time)) error {
	if l.door != nil {
		return nil
	}
	if err := l.keeper.takeParty(); err != nil {
		return err
	}
	listener, err := l.listen(addr)
	if err != nil {
		return err
	}
	l.door = server.OpenDoor(listener, server.DoorConfig{
		Take: l.take, LastConn: &l.lastConn, MaxPlayers: lobby.Defaults().MaxPlayers,
		DataDir: l.config.Dir, Theme: l.config.Theme, PublicLink: l.publicLink,
		InWindow: true, ByInvitation: true, Adapters: l.config.Adapters,
	})
	if l.config.OrNextPort {
		l.lobby.SetPort(l.door.Addr().Port)
	}
	begin(l.lobby, time.Now())
	return nil
}

func (l *loop) listen(addr string) (net.Listener, error) {
	if l.config.OrNextPort {
		return server.ListenNear(l.config.Listen, addr, l.lobby.Port())
	}
	return l.config.Listen(addr)
}

// take is for the door's goroutines.
func (l *loop) take(step server.Step) {
	select {
	case l.steps <- step:
	case <-l.stopped:
	}
}

func (l *loop) stopInviting() {
	l.lobby.StopInviting(time.Now())
	l.write()
	l.shutDoor(protocol.Dismissed, "The host has stopped inviting phones.")
}

// takeBreak is the last word to the phones and the window.
func (l *loop) takeBreak() {
	l.lobby.Drain() // A panic may have left messages about moves that were never written.
	l.output = lobby.Output{}
	l.shutDoor(protocol.ShuttingDown, "The host is taking a break.")
	l.deliver()
}

// shutDoor delivers the output to the phones, and then their closing. The output stays for the window.
func (l *loop) shutDoor(code protocol.Code, text lang.Text) {
	door := l.door
	if door == nil {
		return
	}
	l.door = nil
	defer l.closingDoors.Go(door.Close)
	door.Shut(l.lobby, &l.output, code, text)
	door.Deliver(l.output.Deliveries)
}

func (l *loop) setTheme(t *theme.Theme) {
	l.config.Theme = t
	if l.door != nil {
		l.door.SetTheme(t)
	}
}

func (l *loop) setPublicLink(link settings.PublicLink) {
	l.publicLink = link
	if l.door != nil {
		l.door.SetPublicLink(link)
	}
}
