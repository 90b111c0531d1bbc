// Package protocol has the messages between a lobby and its clients. docs/protocol.md describes them.
package protocol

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
	Hello   Ask = "hello"    // Version, Name; Token to resume
	Goodbye Ask = "goodbye"  // leaves for good, where a dropped connection keeps its seat
	Browse  Ask = "browse"   // TablePage, FreePage, PageSize; Table is the one selected
	NewGrid Ask = "new-grid" //
	Create  Ask = "create"   // Name
	Enter   Ask = "enter"    // Table
	Leave   Ask = "leave"    //
	Claim   Ask = "claim"    // Call
	Rematch Ask = "rematch"  //

	// These are the creator's.
	SetPace  Ask = "pace"  // Pace
	Hold     Ask = "hold"  // On
	StartNow Ask = "start" //
	Pause    Ask = "pause" // On
)

// Pace is how quickly a game's pieces come.
type Pace string

// The paces: twice, once and half the server's interval.
const (
	Relaxed Pace = "relaxed"
	Normal  Pace = "normal"
	Quick   Pace = "quick"
)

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
}
