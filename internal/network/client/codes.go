package client

import (
	"lcr/internal/night/protocol"
	"lcr/internal/text/lang"
)

// hostStopped closes the connections of a window that stops hosting.
const hostStopped protocol.Code = "dismissed"

// codedText is a refusal or a closing from a server that may not know the player's language.
// Its English says more than its code does, so only readers of other languages get the code's sentence.
type codedText struct {
	code protocol.Code
	text string
}

func (c codedText) In(l lang.Language) string {
	if sentence := sentenceFor(c.code); sentence != "" && l.OrEnglish() != lang.English {
		return l.Say(sentence)
	}
	return c.text
}

// sentenceFor knows the first release's codes that a player can come by.
func sentenceFor(code protocol.Code) lang.Text {
	return map[protocol.Code]lang.Text{
		protocol.WrongVersion:    otherVersion,
		protocol.ServerFull:      "The server is full.",
		protocol.Replaced:        "You have connected again from somewhere else.",
		hostStopped:              "The host has shut down the server.",
		protocol.OutOfPlace:      "That cannot be done now.",
		protocol.NotCreator:      "Only the game's creator can do that.",
		protocol.TooManyGames:    "There is no room for another game.",
		protocol.NoSuchGame:      "There is no such game.",
		protocol.GameFull:        "That game is full.",
		protocol.GameOver:        "That game has finished.",
		protocol.AlreadyLeft:     "You have left that game, and cannot enter it again.",
		protocol.NotYourSeat:     "That is not your seat.",
		protocol.NotYourTurn:     "It is not your turn.",
		protocol.IllegalMove:     "That is not one of the moves allowed now.",
		protocol.TooManyWatchers: "There is no room for another watcher.",
		protocol.TooManyGuesses:  "Too many wrong codes have been tried. Try again in ten seconds.",
	}[code]
}
