package client

import (
	"context"
	"crypto/tls"
	"errors"
	"net"
	"net/url"
	"slices"
	"strings"
	"syscall"

	"lcr/internal/night/protocol"
	"lcr/internal/text/lang"
)

const (
	leftReason   lang.Text = "You have left the server."
	otherVersion lang.Text = "That server runs another version of LCR. Both need the same one."
	olderVersion lang.Text = "That server runs an older version of LCR. Ask its host to update it."
)

var (
	errNotLCR      = errors.New("not an LCR server")
	errUnavailable = errors.New("the server is unavailable")
)

// finalError is a sentence for the player, after which redialling is of no use.
type finalError struct{ lang.Phrase }

func (e finalError) Error() string { return e.String() }

// breakError is from a server that keeps its tables, and may be back. Text is its own sentence.
type breakError struct{ text string }

func (e breakError) Error() string { return e.text }

func (breakError) Unwrap() error { return errUnavailable }

// unusableError is a message that no screen could show. Redialling would only bring it again.
type unusableError struct{ cause error }

func (e unusableError) Error() string { return e.In(lang.English) }

func (e unusableError) In(l lang.Language) string {
	return l.Say("The server sent something that this version of LCR cannot show: %v.", e.cause)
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
	switch {
	case message.Code == protocol.ShuttingDown:
		return breakError{message.Text}
	case message.Code == protocol.Malformed: // It cannot read today's hello.
		return finalError{lang.Later(olderVersion)}
	case message.Text == "":
		return finalError{lang.Later("The server closed the connection.")}
	default:
		return finalError{lang.Later("%s", message.Text)}
	}
}

// Winsock has numbers of its own, which syscall's names do not match.
const (
	errWindowsForbidden       = syscall.Errno(10013)
	errWindowsNetDown         = syscall.Errno(10050)
	errWindowsNetUnreachable  = syscall.Errno(10051)
	errWindowsHostUnreachable = syscall.Errno(10065)
)

// mayNeedPermission recognises how macOS 15 denies Local Network access: there is no route, or a .local name
// is not found. It may do so while it is still asking the player, so Apple's TN3179 says to try again.
// Nothing tells this apart from a host that really cannot be reached.
func mayNeedPermission(system string, err error) bool {
	lookup, unknown := errors.AsType[*net.DNSError](err)
	localName := unknown && strings.HasSuffix(strings.TrimSuffix(strings.ToLower(lookup.Name), "."), ".local")
	return system == "darwin" && (localName || errors.Is(err, syscall.EHOSTUNREACH))
}

func isAny(err error, causes ...syscall.Errno) bool {
	cause, ok := errors.AsType[syscall.Errno](err)
	return ok && slices.Contains(causes, cause)
}

// explain says in plain words why a server could not be joined from a system, which is a GOOS.
func explain(system string, err error, socketURL string) lang.Phrase {
	host := socketURL
	if link, err := url.Parse(socketURL); err == nil {
		host = link.Host
	}
	about := func(text lang.Text) lang.Phrase { return lang.Later(text, host) }
	_, unknown := errors.AsType[*net.DNSError](err)
	_, untrusted := errors.AsType[*tls.CertificateVerificationError](err)
	failed, network := errors.AsType[*net.OpError](err)
	switch {
	case isFinal(err):
		return lang.Later("%s", err)
	case mayNeedPermission(system, err):
		return about("macOS may be blocking %s. Allow LCR in System Settings, Privacy & Security, Local Network. " +
			"If it is allowed, check the address.")
	case unknown:
		return about("No computer was found at %s. Check the spelling.")
	case untrusted:
		return about("The certificate of %s cannot be trusted.")
	case errors.Is(err, errUnavailable):
		return about("The server at %s is full or not running. Try again later.")
	case errors.Is(err, context.DeadlineExceeded):
		return about("There is no answer from %s. Check the address, and that you are on the same network.")
	case isAny(err, syscall.EACCES, syscall.EPERM, errWindowsForbidden):
		return about("This computer does not let LCR connect to %s. Check its firewall, virus scanner or VPN.")
	case isAny(err, syscall.ENETDOWN, syscall.ENETUNREACH, syscall.EHOSTUNREACH,
		errWindowsNetDown, errWindowsNetUnreachable, errWindowsHostUnreachable):
		return about("There is no way to reach %s. Check the address, and that you are on the same network.")
	case network && failed.Op == "dial":
		return about("Nobody is hosting at %s. Check the address, and that the host has started.")
	default:
		return about("Something answers at %s, but it is not an LCR server.")
	}
}
