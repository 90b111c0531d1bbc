package client

import (
	"math/rand/v2"
	"time"

	"lcr/internal/night/lobby"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// only is the one connection of a lobby in this process.
const only lobby.Conn = 1

type local struct {
	lobby *lobby.Lobby
	now   time.Time
}

// NewLocal greets a lobby in this process, where a game with some bots (1 to
// 19) is always waiting. They are named in the language. Its clock moves only by Poll.
func NewLocal(name string, l lang.Language, bots int, level rules.Level, dice *rand.Rand) Client {
	settings := lobby.Defaults()
	// Nobody else is waited for, or kept waiting.
	settings.StartDelay, settings.EndDelay = 5*time.Second, 10*time.Minute
	c := &local{lobby: lobby.NewWithBots(settings, dice, bots, level), now: time.Now()}
	c.Send(protocol.Request{Type: protocol.Hello, Version: protocol.Version, Name: name, Language: l})
	return c
}

func (c *local) Send(request protocol.Request) { c.lobby.Handle(c.now, only, request) }

func (c *local) Poll(elapsed time.Duration) []protocol.Message {
	c.now = c.now.Add(max(elapsed, 0))
	// Each timer fires at its own moment, so the frame rate never changes the game.
	for due := c.lobby.Deadline(); !due.IsZero() && !due.After(c.now); due = c.lobby.Deadline() {
		c.lobby.Tick(due)
	}
	var messages []protocol.Message
	for _, delivery := range c.lobby.Drain().Deliveries {
		messages = append(messages, delivery.Message)
	}
	return messages
}

func (c *local) Link() (Link, lang.Phrase) { return Connected, lang.Phrase{} }

func (c *local) Close() { c.Send(protocol.Request{Type: protocol.Goodbye}) }
