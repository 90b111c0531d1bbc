package server

import (
	"encoding/json"

	"lcr/internal/night/lobby"
	"lcr/internal/night/protocol"
)

// Deliver queues a lobby's messages, and never waits. It passes over connections that are not this door's.
func (d *Door) Deliver(deliveries []lobby.Delivery) {
	for i := range deliveries {
		d.enqueue(&deliveries[i])
	}
}

// enqueue encodes a message once for all who are to get it.
func (d *Door) enqueue(delivery *lobby.Delivery) {
	message := &delivery.Message
	if message.Type == protocol.Welcome && !d.config.ByInvitation {
		message.Theme = d.theme.Load().id
	}
	var text []byte
	for _, conn := range delivery.To {
		p := d.peer(conn)
		if p == nil {
			continue
		}
		if message.Type == protocol.Seated && d.config.ByInvitation {
			d.revealTheme(p)
		}
		if text == nil {
			var err error
			if text, err = json.Marshal(message); err != nil {
				d.config.Log.Error("cannot encode a message", "type", message.Type, "error", err)
				return
			}
		}
		p.send(outgoing{kind: message.Type, text: text, after: delivery.After})
	}
}

// tell sends one client a message of the door's own.
func (d *Door) tell(p *peer, n notice) {
	d.config.Take(func(l *lobby.Lobby, out *lobby.Output) { post(l, out, p, n) })
}

// post puts a message in line behind what the lobby has said.
func post(l *lobby.Lobby, out *lobby.Output, p *peer, n notice) {
	message := protocol.Message{Type: n.kind, Code: n.code, Text: n.text.In(l.Language(p.conn))}
	l.DrainInto(out)
	out.Deliveries = append(out.Deliveries, lobby.Delivery{To: []lobby.Conn{p.conn}, Message: message})
}
