package client

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"net"
	"net/url"

	"lcr/internal/protocol"
)

const leftReason = "You have left the server."

var (
	errNotLCR      = errors.New("not an LCR server")
	errUnavailable = errors.New("the server is unavailable")
)

// finalError is a sentence for the player, after which redialling is of no use.
type finalError string

func (e finalError) Error() string { return string(e) }

// unusableError is a message that no screen could show. Redialling would only bring it again.
type unusableError struct{ cause error }

func (e unusableError) Error() string {
	return "The server sent something that this version of LCR cannot show: " + e.cause.Error() + "."
}

func isUnusable(err error) bool {
	_, ok := errors.AsType[unusableError](err)
	return ok
}

func isFinal(err error) bool {
	_, ok := errors.AsType[finalError](err)
	return ok || isUnusable(err)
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
