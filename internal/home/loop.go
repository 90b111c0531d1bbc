package home

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"lcr/internal/files/settings"
	"lcr/internal/network/server"
	"lcr/internal/night/lobby"
	"lcr/internal/night/protocol"
)

// maxSteps is how many of the phones' requests may wait for the lobby. Beyond it, they wait in their sockets.
const maxSteps = 256

// loop is the one goroutine that touches the lobby and the files.
type loop struct {
	config Config
	mail   *mailbox
	lobby  *lobby.Lobby
	output lobby.Output
	keeper *keeper

	// door is nil unless phones are invited.
	door       *server.Door
	publicLink settings.PublicLink
	lastConn   atomic.Uint64
	steps      chan server.Step
	stopped    chan struct{} // Closed once no more steps will be taken.
	// closingDoors are still waiting for their phones to hang up.
	closingDoors sync.WaitGroup
}

func newLoop(config Config, dice *rand.Rand, mail *mailbox) *loop {
	l := &loop{
		config: config, mail: mail, keeper: newKeeper(config.Files),
		steps: make(chan server.Step, maxSteps), stopped: make(chan struct{}),
	}
	l.lastConn.Store(uint64(windowConn))
	now := time.Now()
	l.keeper.adoptOldParty(now, config.Dir)
	stored, _ := l.keeper.load(now)
	var token string
	l.lobby, token = lobby.NewAtHome(now, dice, stored, lobby.Opening{
		Language: config.Language, Game: config.Game, Options: config.Options, Pace: config.Pace,
	})
	l.lobby.Handle(now, windowConn, protocol.Request{
		Type: protocol.Hello, Version: protocol.Version, Token: token, Language: config.Language,
	})
	l.keeper.startFrom(l.lobby.Household())
	l.lobby.DrainInto(&l.output)
	l.deliver()
	return l
}

// run serves until quit closes or something panics. Either way it writes what it can, and takes a break.
func (l *loop) run(quit <-chan struct{}) {
	panics := errors.Join(
		guard(func() { l.serve(quit) }),
		guard(func() { l.keeper.close(time.Now()) }),
		guard(l.takeBreak))
	close(l.stopped)
	if panics != nil {
		l.mail.deliverPanic(panics)
		l.mail.wake()
	}
	l.closingDoors.Wait()
}

func guard(work func()) (panicked error) {
	defer func() {
		if cause := recover(); cause != nil {
			panicked = fmt.Errorf("the party's lobby: %v\n\n%s", cause, debug.Stack())
		}
	}()
	work()
	return nil
}

func (l *loop) serve(quit <-chan struct{}) {
	timer := time.NewTimer(0)
	defer timer.Stop()
	for {
		l.setTimer(timer)
		select {
		case step := <-l.steps:
			step(l.lobby, &l.output)
		case <-l.mail.posted:
		case <-timer.C:
		case <-quit:
			l.round()
			return
		}
		l.round()
	}
}

func (l *loop) setTimer(timer *time.Timer) {
	deadlines := []time.Time{l.lobby.Deadline(), l.keeper.retryAt}
	if l.lobby.Idle() {
		deadlines = append(deadlines, time.Now().Add(lookGap))
	}
	if deadlines = slices.DeleteFunc(deadlines, time.Time.IsZero); len(deadlines) == 0 {
		timer.Stop()
		return
	}
	timer.Reset(time.Until(slices.MinFunc(deadlines, time.Time.Compare)))
}

// round does all that is waiting, so that one write covers it.
func (l *loop) round() {
	jobs, done := l.mail.takeJobs()
	l.follow()
	for _, job := range jobs {
		job()
	}
	for range len(l.steps) {
		step := <-l.steps
		step(l.lobby, &l.output)
	}
	l.lobby.Tick(time.Now())
	l.write()
	news := l.deliver()
	close(done)
	if news {
		l.mail.wake()
	}
}

// follow has an idle lobby take in what others have changed in the files.
func (l *loop) follow() {
	if !l.lobby.Idle() || !l.keeper.shouldLoad() {
		return
	}
	now := time.Now()
	if stored, changed := l.keeper.load(now); changed {
		l.lobby.Reload(now, stored)
		l.keeper.startFrom(l.lobby.Household())
	}
}

func (l *loop) write() {
	l.lobby.DrainInto(&l.output)
	l.keeper.note(l.lobby.Household(), l.output.Results)
	if l.lobby.Idle() {
		l.keeper.writeIfDue(time.Now())
		l.keeper.release()
	} else {
		l.keeper.hold(l.lobby.InPlay())
		l.keeper.writeIfDue(time.Now())
	}
	if l.door != nil {
		l.door.AddScores(l.output.Scores)
	}
	l.output.Results, l.output.Scores = nil, nil
}

// deliver reports whether the window has news.
func (l *loop) deliver() (news bool) {
	var messages []protocol.Message
	for _, delivery := range l.output.Deliveries {
		if slices.Contains(delivery.To, windowConn) {
			messages = append(messages, delivery.Message)
		}
	}
	if l.door != nil {
		l.door.Deliver(l.output.Deliveries)
	}
	l.output = lobby.Output{}
	return l.mail.deliver(messages, l.keeper.takeNotices(), Status{
		Inviting: l.door != nil, door: l.door,
		OnBreak:   l.lobby.OnBreak() && !l.keeper.heldElsewhere,
		Unwritten: l.keeper.unwritten,
	})
}
