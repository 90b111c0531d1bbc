package client

import (
	"context"
	"errors"
	"math/rand/v2"
	"net"
	"runtime"
	"sync"
	"time"

	"lcr/internal/night/protocol"
	"lcr/internal/text/lang"
)

const (
	inboxSize  = 4096
	outboxSize = 64
	// goodbyeWait is how long Close gives a goodbye to get through.
	goodbyeWait = time.Second
)

// timing holds a remote's waits, which tests shorten.
type timing struct {
	answer     time.Duration // For a welcome, or a pong.
	ping       time.Duration // Between pings.
	redial     time.Duration // In all: as long as a plain table keeps a seat. A party keeps a chair without limit.
	minBackOff time.Duration
	maxBackOff time.Duration
}

// system is what a remote runs on, which tests stand in for.
type system struct {
	name    string // A GOOS.
	connect func(ctx context.Context, network, address string) (net.Conn, error)
}

func thisSystem() system { return system{runtime.GOOS, new(net.Dialer).DialContext} }

// remote is a player's connection to a server.
type remote struct {
	wake   func()
	system system
	timing timing
	inbox  chan protocol.Message

	// Only run's goroutine touches these.
	atParty bool
	// breakText is what a party's server said as it stopped, until it is back.
	breakText string

	leaving chan struct{}
	leave   sync.Once
	cancel  context.CancelFunc
	done    chan struct{}

	mu     sync.Mutex
	hello  protocol.Request // It has the latest token and language.
	link   Link
	reason lang.Phrase
	outbox chan protocol.Request // Each connection has its own, so that nothing stale is sent.
}

// Dial joins a server, and returns at once. It says hello itself, and redials
// if the connection is lost. Wake is called, from another goroutine, after each
// message and each change of link.
func Dial(address, name string, wake func()) Client {
	return Resume(address, name, "", lang.English, wake)
}

// Resume is Dial with a language, and the token of the last welcome. The token should be given even
// after a goodbye, as a party knows by it who has come back.
func Resume(address, name, token string, l lang.Language, wake func()) Client {
	hello := protocol.Request{Type: protocol.Hello, Version: protocol.Version, Name: name, Token: token, Language: l.OrEnglish()}
	return dial(address, hello, wake, thisSystem(), timing{
		answer: 8 * time.Second, ping: 4 * time.Second, redial: 3 * time.Minute,
		minBackOff: 250 * time.Millisecond, maxBackOff: 4 * time.Second,
	})
}

func dial(address string, hello protocol.Request, wake func(), system system, timing timing) *remote {
	if wake == nil {
		wake = func() {}
	}
	ctx, cancel := context.WithCancel(context.Background())
	r := &remote{
		wake: wake, system: system, timing: timing, cancel: cancel,
		hello:   hello,
		inbox:   make(chan protocol.Message, inboxSize),
		leaving: make(chan struct{}),
		done:    make(chan struct{}),
	}
	go func() {
		defer close(r.done)
		r.setLink(Failed, r.run(ctx, address), nil)
	}()
	return r
}

// run keeps a connection up for as long as it can, and then says why not.
func (r *remote) run(ctx context.Context, address string) (reason lang.Phrase) {
	url, err := ParseAddress(address)
	if err != nil {
		return lang.Later("That address cannot be used: %v.", err)
	}
	joined := false
	giveUp, backOff := time.Now().Add(r.timing.redial), r.timing.minBackOff
	for {
		welcomed, err := r.converse(ctx, url)
		if welcomed {
			joined = true
			giveUp, backOff = time.Now().Add(r.timing.redial), r.timing.minBackOff
		}
		late := time.Now().After(giveUp)
		switch {
		case r.isLeaving():
			return lang.Later(leftReason)
		case !joined && !late && mayNeedPermission(r.system.name, err):
			r.setLink(Dialling, explain(r.system.name, err, url), nil)
		case !joined, isFinal(err):
			return explain(r.system.name, err, url)
		case r.atParty:
			r.setLink(Redialling, r.breakReason(err), nil)
		case late:
			return lang.Later("The connection to the server was lost, and did not come back.")
		default:
			r.setLink(Redialling, lang.Phrase{}, nil)
		}
		wait := backOff/2 + rand.N(backOff/2) // Spread out, as everyone may have been cut off at once.
		select {
		case <-time.After(wait):
		case <-r.leaving:
			return lang.Later(leftReason)
		}
		backOff = min(2*backOff, r.timing.maxBackOff)
	}
}

// breakReason is empty if the connection was lost without a word.
func (r *remote) breakReason(err error) lang.Phrase {
	if stopped, ok := errors.AsType[breakError](err); ok {
		r.breakText = stopped.text
	}
	if r.breakText == "" {
		return lang.Phrase{}
	}
	return lang.Later("%s", r.breakText)
}

func (r *remote) greeting() protocol.Request {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.hello
}

func (r *remote) keepToken(token string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.hello.Token = token
}

func (r *remote) setLink(link Link, reason lang.Phrase, outbox chan protocol.Request) {
	r.mu.Lock()
	changed := r.link != link || r.reason.String() != reason.String()
	r.link, r.reason, r.outbox = link, reason, outbox
	r.mu.Unlock()
	if changed {
		r.wake()
	}
}

func (r *remote) Link() (Link, lang.Phrase) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.link, r.reason
}

func (r *remote) Send(request protocol.Request) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if request.Type == protocol.Speak {
		r.hello.Language = request.Language
	}
	select {
	case r.outbox <- request:
	default: // There is no connection, or it is stuck and about to be redialled.
	}
}

func (r *remote) Poll(time.Duration) (messages []protocol.Message) {
	for range len(r.inbox) {
		messages = append(messages, <-r.inbox)
	}
	return messages
}

func (r *remote) Close() {
	link, _ := r.Link()
	r.leave.Do(func() { close(r.leaving) })
	if link == Connected {
		select {
		case <-r.done:
		case <-time.After(goodbyeWait):
		}
	}
	r.cancel()
	<-r.done
}

func (r *remote) isLeaving() bool {
	select {
	case <-r.leaving:
		return true
	default:
		return false
	}
}
