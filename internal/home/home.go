// Package home runs a window's own party, and keeps it in the user's files.
//
// One goroutine runs the lobby. After each round it writes what has changed, and only then tells the window and the phones.
package home

import (
	"cmp"
	"math/rand/v2"
	"net"
	"sync"
	"time"

	"lcr/internal/files/settings"
	"lcr/internal/files/store"
	"lcr/internal/files/theme"
	"lcr/internal/network/client"
	"lcr/internal/network/server"
	"lcr/internal/night/protocol"
	"lcr/internal/play/record"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// patience is the longest that the window waits for the lobby, whose disk may have hung.
const patience = 10 * time.Second

// Config is what a home starts from.
type Config struct {
	Dir string
	// Seed fixes the dice, if it is set.
	Seed     *uint64
	Language lang.Language
	Game     rules.GameID
	Options  rules.Options
	Pace     protocol.Pace
	// Theme is for the phones. It may be nil, for the default.
	Theme *theme.Theme
	// OrNextPort has Invite prefer the party's last port, and lets a busy port give way.
	OrNextPort bool
	// Wake is called, from another goroutine, when there are messages or notices, or the status has changed.
	// It must not wait, and may be nil.
	Wake func()

	// Files, Listen and Adapters are nil, except in tests that stand in for the disk and the network.
	Files    Files
	Listen   func(addr string) (net.Listener, error)
	Adapters func() []server.Adapter
	// AnswerWait is set by tests on the real clock, whose next click must not come before the last one's answer.
	AnswerWait time.Duration
}

// Status is what the lobby's messages do not say about the party.
type Status struct {
	Inviting bool
	// Addresses are the HOST:PORT addresses to give out while inviting, likeliest first. With no network there are none.
	Addresses []string
	// Visits counts the times that the page has been fetched, or a connection made, since inviting began.
	Visits int
	// OnBreak is set while the guests of an earlier run wait for Resume.
	OnBreak bool
	// Unwritten says why something would be lost by quitting now. It is empty if all is on the disk.
	Unwritten lang.Phrase

	door *server.Door
}

// Home is a running party. Its methods belong to the window's goroutine.
type Home struct {
	dice   *rand.Rand
	mail   *mailbox
	window *connection
	// loop is touched only in jobs.
	loop     *loop
	quit     func()
	finished chan struct{}
}

// Open reads the files, and starts the lobby. Whatever is wrong with the files is in Notices.
func Open(config Config) *Home {
	if config.Files == nil {
		config.Files = store.New(config.Dir)
	}
	if config.Listen == nil {
		config.Listen = server.Listen
	}
	h := &Home{dice: sharedDice(config.Seed), mail: newMailbox(config.Wake), finished: make(chan struct{})}
	h.loop = newLoop(config, h.dice, h.mail)
	h.window = &connection{home: h, answerWait: cmp.Or(config.AnswerWait, answerWait)}
	quit := make(chan struct{})
	h.quit = sync.OnceFunc(func() { close(quit) })
	go func() {
		defer close(h.finished)
		h.loop.run(quit)
	}()
	return h
}

// Client is the window's connection. It has been greeted, so its first Poll has the welcome and the table.
func (h *Home) Client() client.Client { return h.window }

// Dice are the party's dice, which the window's other lobbies may throw too.
func (h *Home) Dice() *rand.Rand { return h.dice }

// Status is as of the last messages, apart from the addresses and the visits, which are as of now.
func (h *Home) Status() Status {
	status := h.mail.readStatus()
	if door := status.door; door != nil {
		status.Addresses, status.Visits = door.Addresses(), door.Visits()
	}
	return status
}

// SetPublicLink lets in the page that a tunnel or a proxy serves at a link.
func (h *Home) SetPublicLink(link settings.PublicLink) { h.post(func() { h.loop.setPublicLink(link) }) }

// Notices are sentences for the player. Each is returned once.
func (h *Home) Notices() []lang.Phrase { return h.mail.takeNotices() }

// SetTheme gives the phones another theme.
func (h *Home) SetTheme(t *theme.Theme) { h.post(func() { h.loop.setTheme(t) }) }

// Reload has the files read again as soon as the party is idle, as after a game is deleted from the history.
func (h *Home) Reload() { h.post(func() { h.loop.keeper.outdated = true }) }

// Archive adds a game from another lobby to the history. With tonight, it counts in this window's evening.
func (h *Home) Archive(game record.Record, tonight bool) {
	h.post(func() { h.loop.archive(game, tonight) })
}

// Close takes a break: it keeps everything, and tells the phones. It may be called again.
// Like Poll, it passes on a panic of the lobby's goroutine, so the window should write its own files first.
func (h *Home) Close() {
	h.quit()
	await(h.finished, patience)
	h.mail.passOnPanic()
}

// post gives the lobby's goroutine a job. The next Poll waits briefly for it.
func (h *Home) post(job func()) (done <-chan struct{}) {
	h.window.unanswered = h.mail.post(job)
	return h.window.unanswered
}

func await(done <-chan struct{}, limit time.Duration) {
	timer := time.NewTimer(limit)
	defer timer.Stop()
	select {
	case <-done:
	case <-timer.C:
	}
}
