package lobby

import (
	"crypto/rand"
	"crypto/subtle"
	"regexp"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/time/rate"

	"lcr/internal/night/protocol"
)

// So many wrong codes may come at once, and then one in each such time. The
// lobby has a limit of its own, as anyone can reconnect as a new player.
const (
	playerGuesses, playerGuessEvery = 5, 10 * time.Second
	lobbyGuesses, lobbyGuessEvery   = 30, 2 * time.Second
)

// newCode draws on the system, as the dice may have a seed. The text has no 0 or 1, and loses their lookalikes.
func (l *Lobby) newCode() string {
	for {
		code := strings.NewReplacer("I", "", "L", "", "O", "").Replace(rand.Text())
		if len(code) >= protocol.CodeLength && l.byCode[code[:protocol.CodeLength]] == nil {
			return code[:protocol.CodeLength]
		}
	}
}

var linkCode = regexp.MustCompile(`^[A-Z2-7]{6}-[A-Z2-7]{26}$`)

// wellFormed reports whether a lobby could have made a code and a secret.
func wellFormed(code, secret string) bool {
	return linkCode.MatchString(code + protocol.SecretMark + secret)
}

// tidyCode is a typed code as the lobby spells it.
func tidyCode(typed string) string {
	return strings.ToUpper(strings.Join(strings.Fields(norm.NFKC.String(typed)), ""))
}

// withCode finds the game of a code, if there is one. It is open unless the code could have been guessed:
// a public game's is no secret, and a link is too long.
func (l *Lobby) withCode(typed string) (g *game, open bool) {
	code, secret, _ := strings.Cut(tidyCode(typed), protocol.SecretMark)
	g = l.byCode[code]
	if g == nil {
		return nil, false
	}
	return g, !g.private || subtle.ConstantTimeCompare([]byte(secret), []byte(g.secret)) == 1
}

// seek finds the game that a request names. A private one has its code alone.
func (l *Lobby) seek(p *player, r protocol.Request) (*game, *refusal) {
	if r.Code != "" || l.home != nil {
		return l.tryCode(r.Code, p.guesses, l.guesses)
	}
	if g := l.lists.find(r.Table); g != nil {
		return g, nil
	}
	return nil, refuse(protocol.NoSuchGame, "That game is no longer there.")
}

// tryCode finds the game of a code, and counts a wrong code against some limits.
func (l *Lobby) tryCode(typed string, limits ...*rate.Limiter) (*game, *refusal) {
	g, open := l.withCode(typed)
	now := l.clock.now
	switch {
	case typed == "":
		return nil, byInvitation()
	case open:
		return g, nil // Others' guesses need not shut it.
	case slices.ContainsFunc(limits, func(limit *rate.Limiter) bool { return limit.TokensAt(now) < 1 }):
		// A right code is refused too, or the answer would tell it from a wrong one.
		return nil, refuse(protocol.TooManyGuesses, "Too many wrong codes have been tried. Try again in ten seconds.")
	case g != nil:
		return g, nil
	}
	for _, limit := range limits {
		limit.AllowN(now, 1)
	}
	if isLink(typed) {
		return nil, oldLink()
	}
	return nil, refuse(protocol.NoSuchGame, "No game has that code.")
}

func isLink(typed string) bool { return linkCode.MatchString(tidyCode(typed)) }

func oldLink() *refusal {
	return refuse(protocol.NoSuchGame, "That link is for a party or a game that has ended.")
}

func byInvitation() *refusal {
	return refuse(protocol.ByInvitation, "This party is by invitation. Scan or type the code on the host’s screen.")
}
