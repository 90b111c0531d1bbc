package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"

	"github.com/coder/websocket"
)

// wire is a guest's connection, which lasts until its context ends.
type wire struct {
	send    func(text []byte) error
	receive func() ([]json.RawMessage, error)
}

type dialler func(ctx context.Context, address string) (wire, error)

func dialSocket(ctx context.Context, address string) (wire, error) {
	ws, _, err := websocket.Dial(ctx, "ws://"+address+"/ws", nil) //nolint:bodyclose // The library closes it.
	if err != nil {
		return wire{}, err
	}
	ws.SetReadLimit(-1)
	return wire{
		send: func(text []byte) error { return ws.Write(ctx, websocket.MessageText, text) },
		receive: func() ([]json.RawMessage, error) {
			_, text, err := ws.Read(ctx)
			return []json.RawMessage{text}, err
		},
	}, nil
}

func dialPolling(ctx context.Context, address string) (wire, error) {
	browser := &http.Client{Transport: new(http.Transport)} // Each guest keeps its own connections open.
	post := func(path string, body []byte) ([]byte, error) {
		request, err := http.NewRequestWithContext(ctx, http.MethodPost, "http://"+address+path, bytes.NewReader(body))
		if err != nil {
			return nil, err
		}
		response, err := browser.Do(request)
		if err != nil {
			return nil, err
		}
		defer response.Body.Close()
		if response.StatusCode >= http.StatusMultipleChoices {
			return nil, fmt.Errorf("%s: %s", path, response.Status)
		}
		return io.ReadAll(response.Body)
	}
	id, err := post("/poll", nil)
	sent, received := 0, 0
	return wire{
		send: func(text []byte) error {
			_, err := post(fmt.Sprintf("/poll/%s/send?after=%d", id, sent), text)
			sent++
			return err
		},
		receive: func() (messages []json.RawMessage, err error) {
			text, err := post(fmt.Sprintf("/poll/%s/receive?after=%d", id, received), nil)
			if err == nil {
				err = json.Unmarshal(text, &messages)
			}
			received += len(messages)
			return messages, err
		},
	}, err
}
