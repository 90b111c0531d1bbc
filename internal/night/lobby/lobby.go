package lobby

import (
	"math/rand/v2"
	"time"

	"golang.org/x/time/rate"

	"lcr/internal/night/protocol"
	"lcr/internal/play/games"
	"lcr/internal/play/record"
)

// Conn names a connection. Whoever wraps the lobby numbers them, and never uses a number twice.
type Conn uint64

// Delivery is one message for some connections, so that it is encoded once.
// After a protocol.Closing the connections are to be closed. The lobby never
// changes a message that it has handed over, and neither may its readers.
type Delivery struct {
	To      []Conn
	Message protocol.Message
	// After is the mark of the changes that must be stored before it is sent.
	After uint64
}

// Output is what the lobby wants done, in order. Scores are stored together with the changes.
type Output struct {
	// Saved stays empty unless the lobby was restored.
	Saved  Saved
	Scores []protocol.Score
	// Results are the records of the games that a window's own party has finished.
	Results    []record.Record
	Deliveries []Delivery
}

// Reset empties the lists, and keeps their room.
func (o *Output) Reset() {
	clear(o.Saved.Changes)
	o.Saved.Changes = o.Saved.Changes[:0]
	clear(o.Scores)
	o.Results = nil
	clear(o.Deliveries)
	o.Scores, o.Deliveries = o.Scores[:0], o.Deliveries[:0]
}

// Lobby holds the players and the tables. It is not safe for concurrent use.
type Lobby struct {
	games    games.List
	settings Settings
	powers   []power
	offers   map[powerSet][]protocol.Ask
	// grids are drawn by the dice too, except in a window's own lobby.
	dice, grids *rand.Rand
	clock       clock
	out         Output

	byConn  map[Conn]*player
	byToken map[string]*player
	// byCode has every game, where the lists leave out the private ones.
	byCode  map[string]*game
	guesses *rate.Limiter
	// places counts those who are connected or have a seat kept for them.
	places                 int
	playerNames, gameNames register
	lastPlayer             protocol.PlayerID
	lastGame               protocol.TableID

	lists   lists
	ownBots ownBots
	archive *archive
	// home is the party of the window that runs this lobby, or nil.
	home *liveParty
}

// New makes an empty lobby. The dice draw grids and pieces; tokens come from the system.
func New(settings Settings, dice *rand.Rand) *Lobby { return NewAmong(games.All(), settings, dice) }

// NewAmong is New for a given list of games.
func NewAmong(known games.List, settings Settings, dice *rand.Rand) *Lobby {
	l := &Lobby{
		games: known, settings: settings, dice: dice, grids: dice,
		powers: allPowers(), offers: map[powerSet][]protocol.Ask{},
		guesses: rate.NewLimiter(rate.Every(lobbyGuessEvery), lobbyGuesses),
		byConn:  map[Conn]*player{}, byToken: map[string]*player{}, byCode: map[string]*game{},
		playerNames: newRegister(), gameNames: newRegister(),
	}
	l.lists.refresh.fire = l.refreshLists
	return l
}

// Handle carries out a request. Only a look may come before a connection's hello.
func (l *Lobby) Handle(now time.Time, from Conn, request protocol.Request) {
	l.Tick(now)
	defer l.Tick(now)
	p := l.byConn[from]
	if p == nil {
		l.greet(from, request)
		return
	}
	p.missed = nil
	if refused := l.do(p, request); refused != nil {
		l.tell(p, refused.message(p.language))
	}
}

// Drop notes that a connection has ended.
func (l *Lobby) Drop(now time.Time, conn Conn) {
	l.Tick(now)
	if p := l.byConn[conn]; p != nil {
		l.lose(p)
		l.Tick(now)
	}
}

// Tick fires the timers that are due. After a long stall what follows is timed from
// now, so a machine never makes up for lost time with a burst of calls.
func (l *Lobby) Tick(now time.Time) {
	l.clock.advance(now)
	l.offerBotGame()
	l.answerBrowsers()
}

// Deadline is when Tick is next needed, or the zero time.
func (l *Lobby) Deadline() time.Time { return l.clock.next() }

// Drain hands over what has gathered since the last call.
func (l *Lobby) Drain() Output {
	var out Output
	l.DrainInto(&out)
	return out
}

// DrainInto is Drain for a caller who reuses its lists. It appends to them.
func (l *Lobby) DrainInto(out *Output) {
	l.save()
	out.Saved.Add(l.out.Saved)
	out.Results = append(out.Results, l.out.Results...)
	out.Scores = append(out.Scores, l.out.Scores...)
	out.Deliveries = append(out.Deliveries, l.out.Deliveries...)
	l.out.Reset()
}

func (l *Lobby) do(p *player, r protocol.Request) *refusal {
	if l.isWindow(p) && (r.Type == protocol.Goodbye || r.Type == protocol.Leave) {
		return outOfPlace("%s", "A window cannot leave its own party.")
	}
	if l.home != nil && (r.Type == protocol.Browse || r.Type == protocol.Create) {
		return byInvitation()
	}
	if r.Type == protocol.NewGrid && r.Person != "" {
		return l.usePower(p, r)
	}
	switch r.Type {
	case protocol.Hello:
		return outOfPlace("%s", "You have said hello already.")
	case protocol.Goodbye:
		l.dismiss(p)
		return nil
	case protocol.Speak:
		l.speak(p, r.Language)
		return nil
	case protocol.Browse:
		return l.browse(p, r)
	case protocol.Look:
		return l.look(p, r)
	case protocol.NewGrid, protocol.Create, protocol.Enter, protocol.Watch:
		return l.doFree(p, r)
	case protocol.Leave, protocol.AskLeaving, protocol.Claim, protocol.Move, protocol.React:
		return l.doSeated(p, r)
	default:
		return l.usePower(p, r)
	}
}

// isWindow reports whether a player is the window that runs this lobby.
func (l *Lobby) isWindow(p *player) bool { return l.home != nil && l.home.home.screen == p }

func (l *Lobby) doFree(p *player, r protocol.Request) *refusal {
	if p.game != nil {
		return outOfPlace("You are in a game. Leave it first.")
	}
	l.withdrawClaim(p)
	switch r.Type {
	case protocol.Create:
		return l.create(p, r)
	case protocol.Enter, protocol.Watch:
		return l.enter(p, r)
	default:
		l.deal(p)
		return nil
	}
}

func (l *Lobby) doSeated(p *player, r protocol.Request) *refusal {
	switch {
	case p.asking != nil && r.Type == protocol.Leave:
		l.withdrawClaim(p)
		return nil
	case p.game == nil:
		return outOfPlace("You are not in a game.")
	case r.Type == protocol.Leave:
		l.leave(p)
		return nil
	case r.Type == protocol.AskLeaving:
		return l.foretell(p, r)
	case r.Type == protocol.Claim:
		return l.claim(p, r.Call)
	case r.Type == protocol.Move:
		return l.move(p, r)
	default:
		return l.react(p, r.Emote)
	}
}

func (l *Lobby) send(message protocol.Message, to ...Conn) {
	if len(to) > 0 {
		l.out.Deliveries = append(l.out.Deliveries, Delivery{To: to, Message: message})
	}
}

func (l *Lobby) tell(p *player, message protocol.Message) {
	if p.online {
		l.send(message, p.conn)
	}
}

func (l *Lobby) hangUp(conn Conn, code protocol.Code, text string) {
	delete(l.byConn, conn)
	l.send(protocol.Message{Type: protocol.Closing, Code: code, Text: text}, conn)
}
