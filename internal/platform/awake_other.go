//go:build !windows && !darwin

package platform

import (
	"context"
	"io"
	"sync"

	"github.com/godbus/dbus/v5"
	"github.com/jezek/xgb"
	"github.com/jezek/xgb/screensaver"
)

// stayAwake keeps the display awake until ctx ends. The desktop and the X server each
// have a saver of their own. Each request lasts as long as the connection that made it.
func stayAwake(ctx context.Context) {
	var savers sync.WaitGroup
	savers.Go(func() { inhibitDesktopSaver(ctx) })
	savers.Go(func() { suspendXSaver(ctx) })
	savers.Wait()
}

func inhibitDesktopSaver(ctx context.Context) {
	bus, err := dbus.SessionBusPrivateNoAutoStartup(dbus.WithContext(ctx))
	if err != nil {
		return
	}
	defer bus.Close()
	if bus.Auth(nil) != nil || bus.Hello() != nil {
		return
	}
	const service = "org.freedesktop.ScreenSaver"
	saver := bus.Object(service, "/org/freedesktop/ScreenSaver")
	if saver.CallWithContext(ctx, service+".Inhibit", 0, "LCR", "A game is being played.").Err == nil {
		<-ctx.Done()
	}
}

// suspendXSaver also stops the X server from powering the monitor down.
func suspendXSaver(ctx context.Context) {
	xgb.Logger.SetOutput(io.Discard) // It complains of a display that needs no password.
	server, err := xgb.NewConn()
	if err != nil {
		return
	}
	defer server.Close()
	if screensaver.Init(server) == nil && screensaver.SuspendChecked(server, 1).Check() == nil {
		<-ctx.Done()
	}
}
