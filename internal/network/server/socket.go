package server

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"time"

	"github.com/coder/websocket"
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

// The reasons for closing that only a socket has.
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

// socketKeeper keeps the socket that a WebSocket takes over. Closing the socket never
// waits, whereas the library's CloseNow waits for a closing handshake under way.
type socketKeeper struct {
	http.ResponseWriter
	socket net.Conn
}

func (k *socketKeeper) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	socket, buffers, err := http.NewResponseController(k.ResponseWriter).Hijack()
	k.socket = socket
	return socket, buffers, err
}

// accept returns once the socket is open, which frees the request and the handler's deep stack.
func (d *Door) accept(w http.ResponseWriter, r *http.Request) {
	if d.Connections() >= d.config.MaxPlayers+spareSockets {
		http.Error(w, "The server is full.", http.StatusServiceUnavailable)
		return
	}
	p := &peer{door: d, gone: make(chan struct{}), limit: rate.NewLimiter(requestsPerSecond, requestsPerSecond)}
	keeper := &socketKeeper{ResponseWriter: w}
	// By default the library refuses an Origin that differs from the Host.
	ws, err := websocket.Accept(keeper, r, &websocket.AcceptOptions{OnPingReceived: p.pinged})
	if err != nil {
		d.config.Log.Debug("refused a handshake", "from", r.RemoteAddr, "error", err)
		return
	}
	p.ws = ws
	p.socket = keeper.socket
	admitted := d.admit(p)
	if !admitted {
		_ = ws.CloseNow() // The door is shut.
	}
}

// serve is the one goroutine that a quiet connection has.
func (d *Door) serve(p *peer) {
	p.scheduleCheck()
	farewell, dismissed := d.readRequests(p)
	if dismissed {
		d.config.Log.Info("dismissed a client", "from", p.socket.RemoteAddr().String(), "code", farewell.code)
		d.tell(p, farewell)
		<-p.gone
	}
	p.cut()
	_ = p.ws.CloseNow() // The socket is closed already; this frees the rest.
	d.config.Take(func(l *lobby.Lobby, _ *lobby.Output) { l.Drop(time.Now(), p.conn) })
	d.forget(p)
}

// readRequests passes requests to the lobby until the connection ends, or has to be ended.
func (d *Door) readRequests(p *peer) (farewell notice, dismissed bool) {
	faults := rate.NewLimiter(1, maxFaults)
	var text bytes.Buffer
	for {
		kind, err := readMessage(p.ws, &text)
		if err != nil {
			return notice{}, false
		}
		refusal, refused := d.handle(p, kind, text.Bytes())
		if !refused {
			continue
		}
		if !faults.Allow() {
			return closing(codeFlood, "Too many messages were refused."), true
		}
		d.tell(p, refusal)
	}
}

// readMessage keeps one byte past the limit, and skips the rest. The library
// closes the socket on a message over 32 KiB.
func readMessage(ws *websocket.Conn, text *bytes.Buffer) (websocket.MessageType, error) {
	kind, reader, err := ws.Reader(context.Background())
	if err == nil {
		text.Reset()
		_, err = text.ReadFrom(io.LimitReader(reader, protocol.MaxRequestBytes+1))
	}
	if err == nil && text.Len() > protocol.MaxRequestBytes {
		_, err = io.Copy(io.Discard, reader)
	}
	return kind, err
}

func (d *Door) handle(p *peer, kind websocket.MessageType, text []byte) (refusal notice, refused bool) {
	p.heard.Store(true)
	if !p.limit.Allow() {
		return notice{protocol.Refused, protocol.TooFast, lang.Later("That was more than 30 messages in a second.")}, true
	}
	if len(text) > protocol.MaxRequestBytes {
		return unusable(protocol.TooLarge, "The message is over 4 KiB."), true
	}
	request, err := protocol.Decode(text)
	if kind != websocket.MessageText {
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
