package client

import (
	"cmp"
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"net"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"lcr/internal/names"
	"lcr/internal/protocol"
)

const (
	leftReason = "You have left the server."
	// maxText is the longest sentence taken from a server, in characters.
	maxText = 300
)

var (
	errNotLCR      = errors.New("not an LCR server")
	errUnavailable = errors.New("the server is unavailable")

	jsonString = regexp.MustCompile(`"(?:[^"\\]|\\.)*"`)
)

// finalError is a sentence for the player, after which redialling is of no use.
type finalError string

func (e finalError) Error() string { return string(e) }

func isFinal(err error) bool {
	_, ok := errors.AsType[finalError](err)
	return ok
}

func dismissal(message protocol.Message) error {
	if message.Code == protocol.ShuttingDown {
		return errUnavailable // It keeps its tables, and may be back soon.
	}
	return finalError(cmp.Or(message.Text, "The server closed the connection."))
}

// explain says in plain words why a server could not be joined.
func explain(err error, socketURL string) string {
	host := socketURL
	if link, err := url.Parse(socketURL); err == nil {
		host = link.Host
	}
	_, unknown := errors.AsType[*net.DNSError](err)
	_, untrusted := errors.AsType[*tls.CertificateVerificationError](err)
	failed, network := errors.AsType[*net.OpError](err)
	switch {
	case isFinal(err):
		return err.Error()
	case unknown:
		return "No computer was found at " + host + ". Check the spelling."
	case untrusted:
		return "The certificate of " + host + " cannot be trusted."
	case errors.Is(err, errUnavailable):
		return "The server at " + host + " is full or not running. Try again later."
	case errors.Is(err, context.DeadlineExceeded):
		return "There is no answer from " + host + ". Check the address, and that you are on the same network."
	case network && failed.Op == "dial":
		return "Nobody is hosting at " + host + ". Check the address, and that the host has started."
	default:
		return "Something answers at " + host + ", but it is not an LCR server."
	}
}

// decode trusts no server: it cleans every string, those of views and records
// too, and sees that a message has the part that its kind promises.
func decode(text []byte) (protocol.Message, error) {
	if needsCleaning(text) {
		text = jsonString.ReplaceAllFunc(text, cleanString)
	}
	var m protocol.Message
	if json.Unmarshal(text, &m) != nil || m.Type == "" ||
		m.Type == protocol.Offer && m.Grid == nil ||
		m.Type == protocol.Listing && m.Lobby == nil ||
		m.Type == protocol.Seated && m.Table == nil {
		return protocol.Message{}, errNotLCR
	}
	m.Text = strings.TrimSpace(names.Shorten(m.Text, maxText))
	return m, nil
}

// needsCleaning is false for plain ASCII, as JSON must escape its control codes.
func needsCleaning(text []byte) bool {
	return slices.ContainsFunc(text, func(b byte) bool { return b == '\\' || b > '~' })
}

func cleanString(quoted []byte) []byte {
	var text string
	if !needsCleaning(quoted) || json.Unmarshal(quoted, &text) != nil {
		return quoted
	}
	cleaned, _ := json.Marshal(names.Clean(text)) // A string always encodes.
	return cleaned
}
