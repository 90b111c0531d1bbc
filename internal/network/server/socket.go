package server

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"net"
	"net/http"

	"github.com/coder/websocket"

	"lcr/internal/night/protocol"
)

// socket is the usual wire, a WebSocket.
type socket struct {
	ws  *websocket.Conn
	tcp net.Conn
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

// acceptSocket returns once the socket is open, which frees the request and the handler's deep stack.
func (d *Door) acceptSocket(w http.ResponseWriter, r *http.Request) {
	p, ok := d.newPeer(w, r)
	if !ok {
		return
	}
	keeper := &socketKeeper{ResponseWriter: w}
	// By default the library refuses an Origin that differs from the Host.
	ws, err := websocket.Accept(keeper, r, &websocket.AcceptOptions{OnPingReceived: p.pinged})
	if err != nil {
		d.config.Log.Debug("refused a handshake", "from", r.RemoteAddr, "error", err)
		return
	}
	p.wire = socket{ws, keeper.socket}
	if !d.admit(p) {
		p.wire.release()
	}
}

// read keeps one byte past the limit, and skips the rest. The library closes the socket on a message over 32 KiB.
func (s socket) read(text *bytes.Buffer) (binary bool, err error) {
	kind, reader, err := s.ws.Reader(context.Background())
	if err == nil {
		text.Reset()
		_, err = text.ReadFrom(io.LimitReader(reader, protocol.MaxRequestBytes+1))
	}
	if err == nil && text.Len() > protocol.MaxRequestBytes {
		_, err = io.Copy(io.Discard, reader)
	}
	return kind != websocket.MessageText, err
}

func (s socket) write(text []byte) error {
	return s.ws.Write(context.Background(), websocket.MessageText, text)
}

func (s socket) ping(ctx context.Context) error { return s.ws.Ping(ctx) }

func (s socket) finish() {
	_ = s.ws.Close(websocket.StatusNormalClosure, "") // The reason has gone ahead.
}

func (s socket) cut() {
	_ = s.tcp.Close() // It may be closed already.
}

func (s socket) release() {
	_ = s.ws.CloseNow() // It may be closed already.
}
