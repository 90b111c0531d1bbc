package lobby

import (
	"crypto/rand"
	"fmt"
	"regexp"

	"golang.org/x/time/rate"

	"lcr/internal/night/protocol"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// player is a person or a bot.
type player struct {
	id          protocol.PlayerID
	name, token string
	// wish is the name before it was numbered. A party numbers it only among its own.
	wish  string
	level rules.Level
	// language is always a known one.
	language lang.Language
	grid     rules.Grid
	// game is nil for a free player.
	game *game
	// asking is the party whose answer to a claim the player waits for, or nil.
	asking *liveParty

	conn            Conn
	online, placed  bool
	grace           timer
	browser         browser
	guesses         *rate.Limiter
	reactions       *rate.Limiter
	languageChanges *rate.Limiter
	// awayPeriods is how many waiting periods have ended since the player disconnected.
	awayPeriods int
	// missed is the news that the player may not have heard. It is kept until their next request,
	// as a slow connection may be given up before its first answer has come.
	missed []lang.Phrase
	// waits is set while the player watches a game that they came too late for.
	waits bool
	// left are the listed tables that the player cannot enter again.
	left []protocol.TableID
}

func (p *player) isBot() bool { return p.level != rules.Person }

func (p *player) present() bool { return p.online || p.isBot() }

// isDevice is false for a bot, and for the stand-in at a seat that nobody attends.
func (p *player) isDevice() bool { return p.token != "" }

// lineageLength is the length of a first token.
const lineageLength = 26

// lineage names a browser. A token that takes the place of an expired one starts with the same characters.
func (p *player) lineage() string { return p.token[:min(len(p.token), lineageLength)] }

func (p *player) free() bool { return p.online && p.game == nil }

// greet answers a connection's first request.
func (l *Lobby) greet(conn Conn, r protocol.Request) {
	p, reader := l.byToken[r.Token], r.Language.OrEnglish()
	if p != nil && r.Language == "" {
		reader = p.language
	}
	switch {
	case r.Type == protocol.Look:
		l.lookUnnamed(conn, r)
	case r.Type != protocol.Hello:
		l.hangUp(conn, protocol.HelloFirst, "The first request must be a hello.")
	case r.Version != protocol.Version:
		l.hangUp(conn, protocol.WrongVersion, reader.Say(
			"The server speaks version %d of the protocol, and this program version %d. Update the older one.",
			protocol.Version, r.Version))
	case (p == nil || !p.placed) && l.places >= l.settings.MaxPlayers:
		l.hangUp(conn, protocol.ServerFull, reader.Say(
			"The server is full: it takes %d players. Try again later.", l.settings.MaxPlayers))
	case p == nil:
		l.connect(l.newPerson(r.Name, reader, r.Token), conn)
	default:
		p.language = reader
		l.connect(p, conn)
	}
}

func (l *Lobby) newPlayer(name string, level rules.Level) *player {
	l.lastPlayer++
	return &player{id: l.lastPlayer, name: name, level: level, language: lang.English, grid: l.newGrid()}
}

// newPerson makes a player who is no bot. Lost is the token that they came with, if the lobby did not know it.
func (l *Lobby) newPerson(wish string, language lang.Language, lost string) *player {
	p := l.newPlayer(wish, rules.Person)
	p.language = language
	l.enrol(p, tokenStart.FindString(lost)+rand.Text())
	return p
}

var tokenStart = regexp.MustCompile(fmt.Sprintf(`^[A-Z2-7]{%d}`, lineageLength))

// enrol gives a person a name that is theirs alone, and lets them resume by a token.
func (l *Lobby) enrol(p *player, token string) {
	p.wish = nameOr(p.name, unnamedPlayer, p.language)
	p.name = l.playerNames.take(p.wish)
	p.token = token
	p.guesses = rate.NewLimiter(rate.Every(playerGuessEvery), playerGuesses)
	p.reactions = rate.NewLimiter(rate.Every(reactionEvery), reactionBurst)
	p.languageChanges = rate.NewLimiter(rate.Every(languageEvery), languageBurst)
	p.browser.page.size = defaultPageSize
	p.grace.fire = func() { l.lapse(p) }
	l.byToken[token] = p
}

// connect gives a connection its player, and the whole state.
func (l *Lobby) connect(p *player, conn Conn) {
	if p.online {
		// The old connection may be dead without the server knowing it yet.
		l.hangUp(p.conn, protocol.Replaced, p.language.Say("You have connected again from somewhere else."))
	}
	l.clock.stop(&p.grace)
	p.conn, p.online, p.awayPeriods = conn, true, 0
	l.byConn[conn] = p
	l.recount(p)
	name := p.name
	if l.home != nil {
		name = p.wish // A number would tell a stranger that somebody of that name is here.
	}
	l.tell(p, protocol.Message{
		Type: protocol.Welcome, Version: protocol.Version, Player: p.id, Name: name, Token: p.token,
		Features: l.features(), AtHome: l.home != nil,
	})
	if g := p.game; g == nil {
		l.tell(p, protocol.Message{Type: protocol.Free, Text: prose(p.language, p.missed), Left: p.left})
		l.showLists(p)
	} else {
		l.followLoans(g)
		g.policy().connected(g, p)
		l.unstall(g)
		g.style.retime(l, g, p)
		l.publishRecord(g, nil, p)
	}
	l.offer(p)
}

// dismiss answers a goodbye.
func (l *Lobby) dismiss(p *player) {
	l.hangUp(p.conn, protocol.Farewell, p.language.Say("Goodbye."))
	p.online = false
	l.forget(p)
}

// recount brings the count of places and the free list up to date with a player.
func (l *Lobby) recount(p *player) {
	placed := p.online || p.game != nil && !p.isBot()
	switch {
	case placed && !p.placed:
		l.places++
	case !placed && p.placed:
		l.places--
	}
	p.placed = placed
	l.listPlayer(p)
}

// release makes a seated player free again, with any sentences on why. A grid that has been played is replaced.
func (l *Lobby) release(p *player, why ...lang.Phrase) {
	played := p.game.started()
	p.game, p.waits = nil, false
	l.recount(p)
	l.tell(p, protocol.Message{Type: protocol.Free, Text: prose(p.language, why), Left: p.left})
	for _, sentence := range why {
		p.miss(sentence)
	}
	if played && !p.isBot() {
		l.deal(p)
	}
	l.showLists(p)
}

func (l *Lobby) deal(p *player) {
	p.grid = l.newGrid()
	l.offer(p)
}

func (l *Lobby) offer(p *player) {
	l.tell(p, protocol.Message{Type: protocol.Offer, Grid: new(p.grid)})
}
