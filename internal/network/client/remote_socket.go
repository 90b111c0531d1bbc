package client

import (
	"context"
	"encoding/json"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/coder/websocket"

	"lcr/internal/night/protocol"
	"lcr/internal/text/lang"
)

// maxMessageBytes leaves room for the record of the longest game.
const maxMessageBytes = 4 << 20

// converse is one connection, from dialling to its end.
func (r *remote) converse(ctx context.Context, url string) (welcomed bool, err error) {
	greeting, cancel := context.WithTimeout(ctx, r.timing.answer)
	defer cancel()
	ws, err := r.open(greeting, url)
	if err != nil {
		return false, err
	}
	defer func() { _ = ws.CloseNow() }() // It may be closed already.
	welcome, err := greet(greeting, ws, r.greeting())
	if err != nil {
		return false, err
	}
	r.keepToken(welcome.Token)
	r.breakText = ""
	outbox := make(chan protocol.Request, outboxSize)
	r.setLink(Connected, lang.Phrase{}, outbox)

	var helpers sync.WaitGroup
	defer helpers.Wait()
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	helpers.Go(func() { r.speak(ctx, ws, outbox) })
	helpers.Go(func() {
		r.ping(ctx, ws)
		hangUp()
	})
	err = r.listen(ctx, ws, welcome)
	if isUnusable(err) {
		// Otherwise the seat would be kept, and the next visit would start with the same message.
		_ = write(ctx, ws, protocol.Request{Type: protocol.Goodbye})
	}
	return true, err
}

// direct follows no redirect, and a bare transport uses no proxy: requests go only where the player said.
func direct(transport *http.Transport) *http.Client {
	return &http.Client{
		Transport:     transport,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
}

func (r *remote) open(ctx context.Context, url string) (*websocket.Conn, error) {
	web := direct(&http.Transport{DisableKeepAlives: true, DialContext: r.system.connect})
	options := &websocket.DialOptions{HTTPClient: web}
	ws, response, err := websocket.Dial(ctx, url, options) //nolint:bodyclose // The library closes it.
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
	message, err := read(ctx, ws, new(Reader))
	switch {
	case err != nil:
	case message.Type == protocol.Closing, message.Type == protocol.Refused:
		err = dismissal(message)
	case message.Type != protocol.Welcome:
		err = errNotLCR
	case message.Version != protocol.Version:
		err = finalError{lang.Later(otherVersion)}
	case !slices.Contains(message.Features, protocol.People):
		err = finalError{lang.Later(olderVersion)}
	}
	return message, err
}

// listen hands on a first message and all that follow it.
func (r *remote) listen(ctx context.Context, ws *websocket.Conn, message protocol.Message) error {
	var reader Reader
	for {
		if message.Type == protocol.Closing && message.Code == protocol.ShuttingDown {
			return dismissal(message) // To the player it is a lost connection like any other.
		}
		if message.Type == protocol.Seated || message.Type == protocol.Free {
			r.atParty = message.Type == protocol.Seated && message.Table.Party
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
		next, err := read(ctx, ws, &reader)
		if err != nil {
			return err
		}
		message = next
	}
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
	for {
		select {
		case <-time.After(r.timing.ping):
		case <-ctx.Done():
			return
		}
		answer, cancel := context.WithTimeout(ctx, r.timing.answer)
		err := ws.Ping(answer)
		cancel()
		if err != nil {
			return
		}
	}
}

func write(ctx context.Context, ws *websocket.Conn, request protocol.Request) error {
	text, err := json.Marshal(request)
	if err != nil {
		return err
	}
	return ws.Write(ctx, websocket.MessageText, text)
}

func read(ctx context.Context, ws *websocket.Conn, reader *Reader) (protocol.Message, error) {
	_, text, err := ws.Read(ctx)
	if err != nil {
		return protocol.Message{}, err
	}
	return reader.Read(text)
}
