package hometest

import (
	"context"
	"encoding/json"
	"sync"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"

	"lcr/internal/network/client"
	"lcr/internal/night/protocol"
	"lcr/internal/text/lang"
)

// tapTime keeps a phone under the door's limit on requests.
const tapTime = 40 * time.Millisecond

// Phone is a guest's browser. It speaks WebSocket to the home's real door, and a client.Reader checks all that it hears.
// It dials only when told to. Its methods return once everything that they set off has happened.
type Phone struct {
	// Name and Token are for the next hello. Token is that of the last welcome.
	Name, Token string
	// Session has heard every message that Poll has returned.
	Session client.Session

	house *House

	mu    sync.Mutex
	ws    *websocket.Conn // It is nil while there is no connection.
	inbox []protocol.Message
	// farewell is the closing that ended the last connection, if one did.
	farewell protocol.Message
}

// Phone opens the page on a new phone, and says hello. It has yet to enter the party.
func (h *House) Phone(name string) *Phone { return h.PhoneWithToken(name, "") }

// PhoneWithToken is Phone for a browser that has been here before.
func (h *House) PhoneWithToken(name, token string) *Phone {
	p := &Phone{Name: name, Token: token, house: h}
	p.Session.Client = p
	h.t.Cleanup(p.Drop)
	p.Redial()
	return p
}

// Redial connects afresh, and says hello. It is false if nobody listens.
func (p *Phone) Redial() bool {
	p.Drop()
	options := &websocket.DialOptions{HTTPClient: p.house.Browser()}
	ws, _, err := websocket.Dial(context.Background(), "ws://"+Address+"/ws", options) //nolint:bodyclose // The library closes it.
	if err != nil {
		return false
	}
	ws.SetReadLimit(-1)
	p.mu.Lock()
	p.ws, p.farewell = ws, protocol.Message{}
	p.mu.Unlock()
	go p.listen(ws)
	p.Send(protocol.Request{Type: protocol.Hello, Version: protocol.Version, Name: p.Name, Token: p.Token})
	return true
}

func (p *Phone) listen(ws *websocket.Conn) {
	var reader client.Reader
	for {
		_, text, err := ws.Read(context.Background())
		if err != nil {
			break
		}
		message, err := reader.Read(text)
		if err != nil {
			p.house.t.Errorf("a phone was sent %s: %v", text, err)
			break
		}
		p.receive(message)
	}
	_ = ws.CloseNow() // It may be closed already.
	p.mu.Lock()
	defer p.mu.Unlock()
	p.ws = nil
}

func (p *Phone) receive(message protocol.Message) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.inbox = append(p.inbox, message)
	switch message.Type {
	case protocol.Welcome:
		p.Token = message.Token
	case protocol.Closing:
		p.farewell = message
	}
}

func (p *Phone) socket() *websocket.Conn {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.ws
}

// Drop loses the connection without a word, as when a phone sleeps.
func (p *Phone) Drop() {
	if ws := p.socket(); ws != nil {
		_ = ws.CloseNow() // It may be closed already.
	}
	synctest.Wait()
}

// Send takes a moment of the fake clock.
func (p *Phone) Send(request protocol.Request) {
	time.Sleep(tapTime)
	text, err := json.Marshal(request)
	if err != nil {
		p.house.t.Fatal(err)
	}
	if ws := p.socket(); ws != nil {
		_ = ws.Write(context.Background(), websocket.MessageText, text) // A lost connection loses the request.
	}
	synctest.Wait()
}

// Poll returns the messages that have arrived.
func (p *Phone) Poll(time.Duration) (messages []protocol.Message) {
	synctest.Wait()
	p.mu.Lock()
	messages, p.inbox = p.inbox, nil
	p.mu.Unlock()
	for _, message := range messages {
		p.Session.Hear(message)
	}
	return messages
}

// Table polls, and gives the phone's table as last told. It is nil for a free player.
func (p *Phone) Table() *protocol.Table {
	p.Poll(0)
	return p.Session.Table
}

// Link is Failed after a closing that ends redialling. Its reason is the closing's text.
func (p *Phone) Link() (client.Link, lang.Phrase) {
	synctest.Wait()
	p.mu.Lock()
	defer p.mu.Unlock()
	switch {
	case p.farewell.Type == "" && p.ws != nil:
		return client.Connected, lang.Phrase{}
	case p.farewell.Type == "":
		return client.Redialling, lang.Phrase{}
	case p.farewell.Code == protocol.ShuttingDown:
		return client.Redialling, lang.Later("%s", p.farewell.Text)
	default:
		return client.Failed, lang.Later("%s", p.farewell.Text)
	}
}

// Close says goodbye.
func (p *Phone) Close() {
	p.Send(protocol.Request{Type: protocol.Goodbye})
	p.Drop()
}
