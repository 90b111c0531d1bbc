package invite

import (
	"net"
	"runtime"
	"time"

	"lcr/game/stage"
	"lcr/internal/screen/art"
	"lcr/internal/screen/ui/canvas"
)

// patience is how long an address goes without a visitor before the host is told what to try.
const patience = 45 * time.Second

// wait is the wait for a first visitor at this window's own door. It is zero for somebody else's lobby.
type wait struct {
	since time.Time
	// visitsBefore came to earlier addresses.
	visitsBefore, visits int
}

// Follow takes in the addresses of this window's own door, and how many visits it has had.
func (v *Invitation) Follow(now time.Time, addresses []string, visits int) {
	moved := likeliest(addresses) != likeliest(v.Addresses)
	if !v.own() {
		v.wait.since = now
	} else if moved {
		v.wait, v.shown = wait{since: now, visitsBefore: visits}, 0
	}
	v.Addresses, v.wait.visits = addresses, visits
}

func likeliest(addresses []string) string {
	if len(addresses) == 0 {
		return ""
	}
	return addresses[0]
}

func (v *Invitation) own() bool { return !v.wait.since.IsZero() }

// Offline reports whether this window is inviting guests, and is on no network.
func (v *Invitation) Offline() bool { return v.own() && len(v.Addresses) == 0 }

// advice says what to try, if anything seems wrong.
func (v *Invitation) advice(s *stage.Stage) string {
	switch {
	case v.Offline():
		return s.Say("Connect this computer to Wi-Fi, or to a phone’s hotspot.")
	case !v.own(), v.wait.visits > v.wait.visitsBefore, s.Now.Sub(v.wait.since) < patience:
		return ""
	case runtime.GOOS == "windows":
		return s.Say("Nobody yet? Use the same Wi-Fi, mark it Private in Windows, and allow lcr through the firewall.")
	case runtime.GOOS == "darwin":
		return s.Say("Nobody yet? Use the same Wi-Fi, and allow LCR in System Settings, Network, Firewall.")
	default:
		_, port, _ := net.SplitHostPort(v.Address()) // The door's addresses are well formed.
		return s.Say("Nobody yet? Use the same Wi-Fi, and open TCP port %s in the firewall.", port)
	}
}

func adviceStyle(size float64) canvas.Type { return canvas.Heavy(size).In(art.Gold).Centered() }
