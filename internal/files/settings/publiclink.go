package settings

import (
	"net/url"
	"regexp"
	"strings"
)

// PublicLink is the address of the host's own tunnel or proxy, with no slash at its end. It may be empty.
type PublicLink string

var publicHost = regexp.MustCompile(`^([a-z0-9-]+(\.[a-z0-9-]+)*|\[[0-9a-f:]+\])(:\d{1,5})?$`)

// ParsePublicLink spells a link's origin as a browser does. A link with no scheme is https.
func ParsePublicLink(text string) (PublicLink, bool) {
	text = strings.TrimSpace(text)
	if text == "" {
		return "", true
	}
	if !strings.Contains(text, "://") {
		text = "https://" + text
	}
	link, err := url.Parse(text)
	if err != nil || link.User != nil || link.RawQuery != "" {
		return "", false
	}
	usualPort, isWeb := map[string]string{"http": ":80", "https": ":443"}[link.Scheme]
	host := strings.TrimSuffix(strings.ToLower(link.Host), usualPort)
	if !isWeb || !publicHost.MatchString(host) {
		return "", false
	}
	return PublicLink(link.Scheme + "://" + host + strings.TrimRight(link.EscapedPath(), "/")), true
}
