package server

import (
	"bytes"
	"errors"
	"time"

	"golang.org/x/time/rate"

	"lcr/internal/night/lobby"
	"lcr/internal/night/protocol"
	"lcr/internal/text/lang"
)

const (
	requestsPerSecond = 30
	// A client is dismissed after this many unusable messages. One is forgiven each second.
	maxFaults = 100
	// spareSockets are allowed beyond the players, to resume a seat or be told that the server is full.
	spareSockets = 1024
)

// The reasons for closing that only a door has.
const (
	codeFlood  protocol.Code = "flood"
	codeSilent protocol.Code = "silent"
)

// notice is a message of the door's own. It is worded as it is posted, when its reader's language is at hand.
type notice struct {
	kind protocol.News
	code protocol.Code
	text lang.Phrase
}

func closing(code protocol.Code, text lang.Text) notice {
	return notice{protocol.Closing, code, lang.Later(text)}
}

// unusable refuses what only a faulty client sends. It is for that client's author, and stays in English.
func unusable(code protocol.Code, text string) notice {
	return notice{protocol.Refused, code, lang.Later("%s", text)}
}

// serve is the one goroutine that a quiet connection has.
func (d *Door) serve(p *peer) {
	p.scheduleCheck()
	farewell, dismissed := d.readRequests(p)
	if dismissed {
		d.config.Log.Info("dismissed a client", "from", p.from, "code", farewell.code)
		d.tell(p, farewell)
		<-p.gone
	}
	p.cut()
	p.wire.release()
	d.config.Take(func(l *lobby.Lobby, _ *lobby.Output) { l.Drop(time.Now(), p.conn) })
	d.forget(p)
}

// readRequests passes requests to the lobby until the connection ends, or has to be ended.
func (d *Door) readRequests(p *peer) (farewell notice, dismissed bool) {
	faults := rate.NewLimiter(1, maxFaults)
	var text bytes.Buffer
	for {
		binary, err := p.wire.read(&text)
		if err != nil {
			return notice{}, false
		}
		refusal, refused := d.handle(p, binary, text.Bytes())
		if !refused {
			continue
		}
		if !faults.Allow() {
			return closing(codeFlood, "Too many messages were refused."), true
		}
		d.tell(p, refusal)
	}
}

func (d *Door) handle(p *peer, binary bool, text []byte) (refusal notice, refused bool) {
	p.heard.Store(true)
	if !p.limit.Allow() {
		return notice{protocol.Refused, protocol.TooFast, lang.Later("That was more than 30 messages in a second.")}, true
	}
	if len(text) > protocol.MaxRequestBytes {
		return unusable(protocol.TooLarge, "The message is over 4 KiB."), true
	}
	request, err := protocol.Decode(text)
	if binary {
		err = errors.New("it is binary, not text")
	}
	if err != nil {
		return unusable(protocol.Malformed, "The message cannot be read: "+err.Error()+"."), true
	}
	if !p.ending.Load() {
		arrived := time.Now()
		d.config.Take(func(l *lobby.Lobby, _ *lobby.Output) {
			if !d.shut.Load() { // The door may have been shut while the request waited.
				l.Handle(arrived, p.conn, request)
			}
		})
	}
	return notice{}, false
}
