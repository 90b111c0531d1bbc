package protocol

import (
	"encoding/json"

	"lcr/internal/night/cast"
	"lcr/internal/night/ledger"
	"lcr/internal/night/party"
	"lcr/internal/play/record"
	"lcr/internal/rules"
)

// News is the kind of a message.
type News string

// The messages, with the fields that each uses.
const (
	// Welcome answers a hello. Free or Seated follows, and the grid.
	Welcome News = "welcome" // Version, Player, Name, Token, Theme, Features, AtHome
	// Offer is the player's grid, whenever it changes.
	Offer News = "grid" // Grid
	// Free says that the player is at no table, and why if they did not ask for it.
	Free News = "free" // Text, Left
	// Listing goes to free players only: at once when they become free or browse,
	// and then when their page has changed, four times a second at most.
	Listing News = "lobby" // Lobby
	// Seated is the whole state of the player's table, with what just happened there.
	Seated News = "table" // Table, Events; Record with the win, and on resuming after it; Text with news of the people
	// Found answers a look.
	Found News = "found" // Found
	// Asked answers an enter that the host or the person's own phone must agree to. Seated or Declined follows.
	Asked News = "asked" // Text
	// Leaving answers the request of that name.
	Leaving News = "leaving" // Leaving
	// Themed says that the server has another theme. The server sends it.
	Themed News = "theme" // Theme
	// Answer goes to a claimant alone, for every claim. A dropped claim has no events.
	// If the claim changed anything, a Seated with the same events has gone to everyone first.
	Answer News = "answer" // Call, Events
	// Reacted goes to everyone at the table, the sender too.
	Reacted News = "reaction" // Reaction
	// Refused says why a request did nothing.
	Refused News = "refused" // Code, Text; Found with Locked
	// Closing comes before the server closes the connection. Only after ShuttingDown is redialling of use.
	Closing News = "closing" // Code, Text
)

// Feature names a request or an option that a client sends only to a server that lists it.
type Feature = rules.Feature

// Message is what a server sends.
type Message struct {
	Type    News     `json:"type"`
	Version int      `json:"version,omitempty"`
	Player  PlayerID `json:"player,omitempty"`
	Name    string   `json:"name,omitempty"`
	Token   string   `json:"token,omitempty"`
	Theme   string   `json:"theme,omitempty"` // The server sets it. Empty is the default theme.
	// AtHome is set by a window's party, in a welcome and in a refusal before the hello. Only its code leads in.
	AtHome bool `json:"atHome,omitempty"`
	// Features name the optional requests that the server knows.
	Features []Feature       `json:"features,omitempty"`
	Grid     *rules.Grid     `json:"grid,omitempty"`
	Lobby    *Lobby          `json:"lobby,omitempty"`
	Table    *Table          `json:"table,omitempty"`
	Leaving  *Departure      `json:"leaving,omitempty"`
	Found    *Preview        `json:"found,omitempty"`
	Reaction *Reaction       `json:"reaction,omitempty"`
	Call     int             `json:"call,omitempty"`
	Events   []rules.Event   `json:"events,omitempty"`
	Record   json.RawMessage `json:"record,omitempty"`
	Code     Code            `json:"code,omitempty"`
	Text     string          `json:"text,omitempty"`
	// Left are the tables that the player has left in play, and cannot enter again.
	Left []TableID `json:"left,omitempty"`
}

// Lobby is one page of each of the lobby's lists.
type Lobby struct {
	// Tables are oldest first, so that rows do not move under a double click.
	Tables     []Summary `json:"tables"`
	TableCount int       `json:"tableCount"`
	// Free are the names of the free players, newest first.
	Free      []string `json:"free"`
	FreeCount int      `json:"freeCount"`
	// Selected is the table that the client last named in a browse, while it exists.
	Selected *Table `json:"selected,omitempty"`
}

// Phase is how far a table has got.
type Phase string

// The phases.
const (
	Waiting   Phase = "waiting"
	Countdown Phase = "countdown"
	Playing   Phase = "playing"
	Finished  Phase = "finished"
)

// Summary is a table's row in the list.
type Summary struct {
	ID    TableID      `json:"id"`
	Name  string       `json:"name"`
	Game  rules.GameID `json:"game"`
	Phase Phase        `json:"phase"`
	// Count is how many players are at the table.
	Count int `json:"count"`
	// Party is set if the table can be entered at any time, for a chair in this game or the next.
	Party bool `json:"party,omitempty"`
	// Entry is the code of a listed party that is not locked: a look by code says whom a newcomer could be.
	Entry string `json:"entry,omitempty"`
	// Sitters are the characters in a listed table's first few seats.
	Sitters []cast.Character `json:"sitters,omitempty"`
}

// Table is the whole state of a table. It is the same for all at it who read one language.
type Table struct {
	Summary
	// Players are by seat. Before the start a leaver's place is closed up; after it, it stays.
	Players []Player `json:"players"`
	Creator PlayerID `json:"creator"`
	Pace    Pace     `json:"pace"`
	Held    bool     `json:"held,omitempty"`
	Paused  bool     `json:"paused,omitempty"`
	// Options never has the grids.
	Options rules.Options `json:"options,omitzero"`
	// Code lets others in. A listing leaves it out.
	Code string `json:"code,omitempty"`
	// Secret goes into links, beside the code.
	Secret   string `json:"secret,omitempty"`
	Private  bool   `json:"private,omitempty"`
	Watchers int    `json:"watchers,omitempty"`
	// TurnSeconds is a person's time for a move, and is zero in Lotto. In a party zero means no limit.
	TurnSeconds int `json:"turnSeconds,omitempty"`
	// LeftMs of TotalMs remain of the phase's timer: to the deletion of a lone
	// table, the start, the next call, the end of the turn or of the scores. It
	// stands still in a held countdown and while the table is paused. Both are
	// zero while a game of turns waits for its creator to start it.
	LeftMs  int `json:"leftMs"`
	TotalMs int `json:"totalMs"`
	// View is the game's, once it has started.
	View json.RawMessage `json:"view,omitempty"`
	// FirstChair is the index of the chair of seat 1, among those that play.
	FirstChair int `json:"firstChair,omitempty"`

	// HostMay are the requests about the table that its creator may send now, and GuestsMay the others' requests.
	HostMay   []Ask `json:"hostMay,omitempty"`
	GuestsMay []Ask `json:"guestsMay,omitempty"`

	// Cohosts share the controls of a party's host, and CohostsMay are their requests.
	Cohosts    []PlayerID `json:"cohosts,omitempty"`
	CohostsMay []Ask      `json:"cohostsMay,omitempty"`

	// The rest is a party's. A listing has only Locked.
	Locked bool `json:"locked,omitempty"`
	// Chairs are in order round the table, and First names who has the next first roll.
	Chairs []Chair `json:"chairs,omitempty"`
	First  string  `json:"first,omitempty"`
	// Onlookers have no chair. The host's screen is not among them.
	Onlookers []Onlooker      `json:"onlookers,omitempty"`
	Evening   *ledger.Tonight `json:"evening,omitempty"`
	// Round is this game's, and is left out for an ordinary game. Earned has each person's points, once it is won.
	Round  Round            `json:"round,omitzero"`
	Earned map[party.ID]int `json:"earned,omitempty"`
	// PlayedFor says what this game is for, or what its winner took. It is empty while stakes are off.
	PlayedFor string `json:"playedFor,omitempty"`
	// Stake is what a chip of this game is worth, and PotWorth says what the pot is worth during play.
	Stake    record.Stake `json:"stake,omitzero"`
	PotWorth string       `json:"potWorth,omitempty"`
	// Asked is the view's prompt in the language of the person to move, if they have one and their chair is lent.
	Asked string `json:"asked,omitempty"`
	// AtHome is set for the party of a window.
	AtHome bool `json:"atHome,omitempty"`
	// Speed is how many times faster than usual the events are shown.
	Speed float64 `json:"speed,omitempty"`
	// Places is how many seats there are when there are more chairs than the game takes. Zero is as many as it takes.
	Places int        `json:"places,omitempty"`
	UpNext UpNext     `json:"upNext,omitzero"`
	Asking []Claimant `json:"asking,omitempty"`

	// Only a party's host and cohosts are told these. Remembered have no chair, and Saved are the games to continue.
	Removed    []Somebody     `json:"removed,omitempty"`
	Remembered []party.Person `json:"remembered,omitempty"`
	Saved      []SavedGame    `json:"saved,omitempty"`
	// Cups is left out during a game.
	Cups *CupOffer `json:"cups,omitempty"`
}

// Player is who is, or was, at a seat.
type Player struct {
	ID        PlayerID       `json:"id"`
	Person    party.ID       `json:"person,omitempty"`
	Name      string         `json:"name"`
	Bot       rules.Level    `json:"bot,omitempty"`
	Character cast.Character `json:"character,omitempty"`
	Away      bool           `json:"away,omitempty"`
	Left      bool           `json:"left,omitempty"`
	Rematch   bool           `json:"rematch,omitempty"`
	// Crew has the person of each member in their order, and Members describes them. Acting is who moves for it next.
	// Then ID, Bot, Away and Left are the acting member's, and Person, Name and Character the first member's.
	Crew    []party.ID `json:"crew,omitempty"`
	Members []Player   `json:"members,omitempty"`
	Acting  party.ID   `json:"acting,omitempty"`
}

// Score is the event that other programs get for each finished game.
type Score struct {
	// ID rises by one with each event of a data folder. The server sets it.
	ID      int64        `json:"id"`
	Name    string       `json:"name"`
	Game    rules.GameID `json:"game"`
	Ended   string       `json:"ended"` // RFC 3339
	Players []Scorer     `json:"players"`
	Winner  rules.Seat   `json:"winner"`
	// Winners has all who share the win, and is left out for an abandoned game.
	Winners []rules.Seat `json:"winners,omitempty"`
	Ending  Ending       `json:"ending"`
	// Private games are kept in scores.jsonl, and left out of /scores.
	Private bool `json:"private,omitempty"`
}

// Scorer is one seat's result.
type Scorer struct {
	Name  string `json:"name"`
	Score int    `json:"score"`
	// Crew names those who share the seat, and its result.
	Crew []string `json:"crew,omitempty"`
}

// Ending says which way a game ended.
type Ending string

// The endings.
const (
	FullGrid   Ending = "full-grid"
	FullLine   Ending = "full-line"
	OthersLeft Ending = "others-left"
	Abandoned  Ending = "abandoned"
	// Won is a game of turns that was played to its end.
	Won Ending = "won"
)
