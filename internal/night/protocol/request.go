// Package protocol has the messages between a lobby and its clients. docs/protocol.md describes them.
package protocol

import (
	"lcr/internal/night/cast"
	"lcr/internal/night/party"
	"lcr/internal/play/record"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// Version is the protocol's, as given in the greeting.
const Version = 1

// PlayerID is public, and is never used twice by a server. Zero is none.
type PlayerID int64

// TableID is never used twice by a server. Zero is none.
type TableID int64

// Ask is the kind of a request.
type Ask string

// The requests, with the fields that each uses.
const (
	Hello   Ask = "hello"    // Version, Name; Token to resume; Language
	Goodbye Ask = "goodbye"  // leaves for good, where a dropped connection keeps its seat
	Browse  Ask = "browse"   // TablePage, FreePage, PageSize; Table is the one selected
	NewGrid Ask = "new-grid" // at a party Person, between games
	Create  Ask = "create"   // Name, Game, Options, Private, Screen, Party, Character
	Enter   Ask = "enter"    // Table or Code; Character; at a party Person
	Watch   Ask = "watch"    // Table or Code
	Look    Ask = "look"     // Table or Code, at any time; Name; Language before the hello
	Move    Ask = "move"     // Seat, Turn, Intent
	Leave   Ask = "leave"    //
	Claim   Ask = "claim"    // Call
	Rematch Ask = "rematch"  //
	React   Ask = "react"    // Emote
	Speak   Ask = "language" // Language; at any time

	// These are the creator's.
	SetPace     Ask = "pace"      // Pace
	Hold        Ask = "hold"      // On
	StartNow    Ask = "start"     // at a party Everyone
	Pause       Ask = "pause"     // On
	CallNext    Ask = "call"      // Call is the count of calls that it follows
	AddBot      Ask = "add-bot"   // Level; in a party Name and Character
	AddSeat     Ask = "add-seat"  // Name; in a party Character, Person, To
	Remove      Ask = "remove"    // Seat, Player, Name or Person
	SetTurnTime Ask = "turn-time" // Seconds

	// These are a party's host's. A guest may use SetChair for their own Character, Language and name.
	Next       Ask = "next"        // Game, Options; On to stop a game in play; Start, Everyone, Final
	PlanCup    Ask = "cup"         // Games, of which 0 gives it up; or At, Game, Options
	Restart    Ask = "restart"     // Everyone
	Arrange    Ask = "arrange"     // Order
	Shuffle    Ask = "shuffle"     //
	DealCrews  Ask = "deal-crews"  //
	SetChair   Ask = "chair"       // Person or Name; any of Rename, Character, Bot, To, Pick, Crew, First, Becomes, Language
	SetStake   Ask = "stake"       // Worth and Unit, or Text
	Lock       Ask = "lock"        // On
	EndEvening Ask = "end-evening" //
	LetBack    Ask = "let-back"    // Person
	Forget     Ask = "forget"      // Person
	Paid       Ask = "paid"        // Payment, Undo
	SetPrinted Ask = "printed"     // People
	SetPurse   Ask = "purse"       // Person, PaidBy
	Skip       Ask = "skip"        //
	SetSpeed   Ask = "speed"       // Speed
	SetPlaces  Ask = "places"      // Places
	Lend       Ask = "lend"        // Person, Player; no Player takes the chair back
	Share      Ask = "share"       // Player, On

	// Sit is an onlooker's, for a chair that is free.
	Sit Ask = "sit" // Character

	// These are a party's host's, or the guest's whom they concern.
	HandOver   Ask = "hand-over" // Player, On
	TakeBack   Ask = "take-back" // Person
	ToScreen   Ask = "to-screen" // Person
	AskLeaving Ask = "leaving"   // Person, for the host

	// These are a window's, at its own party.
	Continue Ask = "continue" // Game
	Shown    Ask = "shown"    // Turn
)

// The time that a person has for a move, in a game of turns.
const (
	MinTurnSeconds     = 5
	DefaultTurnSeconds = 30
	MaxTurnSeconds     = 600
)

// Languages is the feature of a server that words its sentences for each client.
const Languages Feature = "language"

// ScreensLanguage takes a person's own language away, so that each screen asks them in its own.
const ScreensLanguage lang.Language = "screen"

// DefaultGame is the one that a create makes if it names none.
const DefaultGame rules.GameID = "lotto"

// CodeLength is how many characters a table's code has.
const CodeLength = 6

// Pace is how quickly a game's pieces come.
type Pace string

// The paces: twice, once and half the server's interval, and each twice that under the family rule.
const (
	Relaxed Pace = "relaxed"
	Normal  Pace = "normal"
	Quick   Pace = "quick"
	// ByPress has no timer: the host makes each call. It is for the family rule.
	ByPress Pace = "press"
)

// Timed reports whether a pace is one of those that a timer keeps.
func (p Pace) Timed() bool { return p == Relaxed || p == Normal || p == Quick }

// Request is what a client sends.
type Request struct {
	Type    Ask     `json:"type"`
	Version int     `json:"version,omitempty"`
	Name    string  `json:"name,omitempty"`
	Token   string  `json:"token,omitempty"`
	Table   TableID `json:"table,omitempty"`
	// TablePage and FreePage count from 0, in pages of PageSize.
	TablePage int  `json:"tablePage,omitempty"`
	FreePage  int  `json:"freePage,omitempty"`
	PageSize  int  `json:"pageSize,omitempty"`
	Call      int  `json:"call,omitempty"`
	Pace      Pace `json:"pace,omitempty"`
	On        bool `json:"on,omitempty"`

	// Game is DefaultGame if left out, and Options has the game's defaults where it is silent.
	Game    rules.GameID   `json:"game,omitempty"`
	Options *rules.Options `json:"options,omitempty"`
	Private bool           `json:"private,omitempty"`
	// Screen makes the creator a watcher, with no seat.
	Screen bool `json:"screen,omitempty"`
	// Code names a table, in any letter case and with any spaces. It goes before Table, and may be a LinkCode.
	Code string `json:"code,omitempty"`

	Seat rules.Seat `json:"seat,omitempty"`
	// Turn is the count of moves in the view that a move answers.
	Turn int `json:"turn,omitempty"`
	// Intent is "roll", or the move of one of the view's choices.
	Intent  rules.Move  `json:"intent,omitempty"`
	Level   rules.Level `json:"level,omitempty"`
	Seconds int         `json:"seconds,omitempty"`
	Emote   Emote       `json:"emote,omitempty"`

	// Language is that of the sentences that the client is sent. One that the server lacks reads as English.
	// In SetChair it is the person's own, or ScreensLanguage.
	Language lang.Language `json:"language,omitempty"`

	Party     bool           `json:"party,omitempty"`
	Player    PlayerID       `json:"player,omitempty"`
	Character cast.Character `json:"character,omitempty"`
	// Order has today's seat numbers in their new order.
	Order []rules.Seat `json:"order,omitempty"`
	// Rename and Bot change a chair unless they are nil. Empty, they ask for the character's name, and for a person.
	Rename *string      `json:"rename,omitempty"`
	Bot    *rules.Level `json:"bot,omitempty"`
	// To is a chair's new place, from 1. First gives it the first roll.
	To    int               `json:"to,omitempty"`
	First bool              `json:"first,omitempty"`
	Pick  party.Pick        `json:"pick,omitempty"`
	Worth record.Hundredths `json:"worth,omitempty"`
	Unit  string            `json:"unit,omitempty"`
	// Crew picks a chair's crew unless it is nil: from 1, in the order of Table.FirstChair's chairs, or 0 to have it dealt.
	Crew *int `json:"crew,omitempty"`
	// Text is a stake as it was typed: "$0.25".
	Text string `json:"text,omitempty"`

	// Person and Becomes may be NewPerson. Becomes puts another person in a chair.
	Person  party.ID `json:"person,omitempty"`
	Becomes party.ID `json:"becomes,omitempty"`
	PaidBy  party.ID `json:"paidBy,omitempty"`
	Payment string   `json:"payment,omitempty"`
	Undo    bool     `json:"undo,omitempty"`
	// People are those whose grids have been printed.
	People []party.ID `json:"people,omitempty"`
	// Start starts the next game at once. Everyone deals in the absent too.
	Start    bool    `json:"start,omitempty"`
	Everyone bool    `json:"everyone,omitempty"`
	Speed    float64 `json:"speed,omitempty"`
	Places   int     `json:"places,omitempty"`
	// Games is the length of a cup, and At the number of one of its games, from 1.
	Games int `json:"games,omitempty"`
	At    int `json:"at,omitempty"`
	// Final makes the next game the final, or calls that off, unless it is nil.
	Final *bool `json:"final,omitempty"`
}
