package client

import (
	"cmp"
	"net"
	"net/netip"
	"net/url"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"lcr/internal/text/lang"
	"lcr/internal/text/names"
)

const (
	defaultPort     = "7777"
	maxAddressBytes = 2048
)

var (
	errNotAddress = lang.Errorf("expected an address like 192.168.1.20:7777")

	hostName     = regexp.MustCompile(`^([\pL\pN_][\pL\pN\pM_-]*\.?)+$`)
	dottedDigits = regexp.MustCompile(`^[0-9.]+$`)
	spacedColon  = regexp.MustCompile(` ?: ?`)
)

// ParseAddress turns what someone typed or pasted into the URL of a server's
// WebSocket: a host, HOST:PORT, or a link. Its errors fit under a field.
func ParseAddress(text string) (string, error) {
	if len(text) > maxAddressBytes {
		return "", lang.Errorf("that is too long for an address")
	}
	text, _ = split(text)
	if text == "" {
		return "", lang.Errorf("type the host's address")
	}
	if ip, err := netip.ParseAddr(text); err == nil && ip.Is6() {
		text = "[" + strings.Replace(text, "%", "%25", 1) + "]"
	}
	usualPort := "" // A link without a port means its scheme's, as in a browser.
	if !strings.Contains(text, "://") {
		text, usualPort = "ws://"+text, defaultPort
	}
	link, err := url.Parse(text)
	if err != nil || link.User != nil || !isHost(link.Hostname()) {
		return "", errNotAddress
	}
	return socketURL(link, cmp.Or(link.Port(), usualPort))
}

// CodeIn is the table's code in a link such as http://den:7777/#K7M2QP, or empty.
func CodeIn(address string) string {
	if len(address) > maxAddressBytes {
		return ""
	}
	_, code := split(address)
	return strings.ToUpper(strings.NewReplacer(" ", "", "%20", "").Replace(code))
}

func split(text string) (address, code string) {
	// NFKC turns an East Asian keyboard's wide digits and colons into plain ones.
	text = strings.Trim(names.Clean(norm.NFKC.String(text)), `"'<> `)
	address, code, _ = strings.Cut(text, "#")
	return spacedColon.ReplaceAllString(strings.TrimSpace(address), ":"), code
}

func socketURL(link *url.URL, port string) (string, error) {
	socket := url.URL{Host: strings.TrimSuffix(link.Host, ":")}
	switch link.Scheme {
	case "ws", "http":
		socket.Scheme = "ws"
	case "wss", "https":
		socket.Scheme = "wss"
	default:
		return "", lang.Errorf("a link must start with http, https, ws or wss")
	}
	if port != "" {
		if number, err := strconv.ParseUint(port, 10, 16); err != nil || number == 0 {
			return "", lang.Errorf("the port must be from 1 to 65535")
		}
		socket.Host = net.JoinHostPort(link.Hostname(), port)
	}
	// A proxy may keep the server under a path.
	socket.Path = strings.TrimSuffix(strings.TrimRight(link.Path, "/"), "/ws") + "/ws"
	return socket.String(), nil
}

func isHost(host string) bool {
	if _, err := netip.ParseAddr(host); err == nil {
		return true
	}
	return hostName.MatchString(host) && !dottedDigits.MatchString(host)
}
