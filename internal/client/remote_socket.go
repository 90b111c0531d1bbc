package client

import (
	"context"
	"encoding/json"
	"net/http"
	"sync"
	"time"

	"github.com/coder/websocket"

	"lcr/internal/protocol"
)

// maxMessageBytes leaves room for the record of the longest game.
const maxMessageBytes = 4 << 20

// converse is one connection, from dialling to its end.
func (r *remote) converse(ctx context.Context, url string) (welcomed bool, err error) {
	greeting, cancel := context.WithTimeout(ctx, r.timing.answer)
	defer cancel()
	ws, err := open(greeting, url)
	if err != nil {
		return false, err
	}
	defer func() { _ = ws.CloseNow() }() // It may be closed already.
	welcome, err := greet(greeting, ws, r.hello)
	if err != nil {
		return false, err
	}
	r.hello.Token = welcome.Token
	outbox := make(chan protocol.Request, outboxSize)
	r.setLink(Connected, "", outbox)

	var helpers sync.WaitGroup
	defer helpers.Wait()
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	helpers.Go(func() { r.speak(ctx, ws, outbox) })
	helpers.Go(func() { r.ping(ctx, ws); hangUp() })
	return true, r.listen(ctx, ws, welcome)
}

// direct follows no redirect, and a bare transport uses no proxy: requests go only where the player said.
func direct(transport *http.Transport) *http.Client {
	return &http.Client{
		Transport:     transport,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
}

func open(ctx context.Context, url string) (*websocket.Conn, error) {
	web := direct(&http.Transport{DisableKeepAlives: true})
	ws, response, err := websocket.Dial(ctx, url, &websocket.DialOptions{HTTPClient: web}) //nolint:bodyclose // The library closes it.
	switch {
	case err == nil:
		ws.SetReadLimit(maxMessageBytes)
		return ws, nil
	case response == nil:
		return nil, err
	case response.StatusCode >= http.StatusInternalServerError:
		return nil, errUnavailable
	default:
		return nil, errNotLCR
	}
}

func greet(ctx context.Context, ws *websocket.Conn, hello protocol.Request) (protocol.Message, error) {
	if err := write(ctx, ws, hello); err != nil {
		return protocol.Message{}, err
	}
	message, err := read(ctx, ws)
	switch {
	case err != nil:
	case message.Type == protocol.Closing, message.Type == protocol.Refused:
		err = dismissal(message)
	case message.Type != protocol.Welcome:
		err = errNotLCR
	case message.Version != protocol.Version:
		err = finalError("That server runs another version of LCR. Both need the same one.")
	}
	return message, err
}

// listen hands on a first message and all that follow it.
func (r *remote) listen(ctx context.Context, ws *websocket.Conn, message protocol.Message) (err error) {
	for ; err == nil; message, err = read(ctx, ws) {
		if message.Type == protocol.Closing && message.Code == protocol.ShuttingDown {
			return dismissal(message) // To the player it is a lost connection like any other.
		}
		select {
		case r.inbox <- message:
			r.wake()
		case <-ctx.Done():
			return ctx.Err()
		}
		if message.Type == protocol.Closing {
			return dismissal(message)
		}
	}
	return err
}

// speak leaves a broken connection for listen and ping to notice.
func (r *remote) speak(ctx context.Context, ws *websocket.Conn, outbox chan protocol.Request) {
	for {
		select {
		case request := <-outbox:
			_ = write(ctx, ws, request)
		case <-r.leaving:
			for range len(outbox) {
				_ = write(ctx, ws, <-outbox)
			}
			_ = write(ctx, ws, protocol.Request{Type: protocol.Goodbye})
			_ = ws.Close(websocket.StatusNormalClosure, "")
			return
		case <-ctx.Done():
			return
		}
	}
}

// ping returns when the server has fallen silent.
func (r *remote) ping(ctx context.Context, ws *websocket.Conn) {
	for err := error(nil); err == nil; {
		select {
		case <-time.After(r.timing.ping):
		case <-ctx.Done():
			return
		}
		answer, cancel := context.WithTimeout(ctx, r.timing.answer)
		err = ws.Ping(answer)
		cancel()
	}
}

func write(ctx context.Context, ws *websocket.Conn, request protocol.Request) error {
	text, err := json.Marshal(request)
	if err != nil {
		return err
	}
	return ws.Write(ctx, websocket.MessageText, text)
}

func read(ctx context.Context, ws *websocket.Conn) (protocol.Message, error) {
	_, text, err := ws.Read(ctx)
	if err != nil {
		return protocol.Message{}, err
	}
	return decode(text)
}
