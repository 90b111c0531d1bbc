package protocol

// Code names the reason for a refusal.
type Code string

// The reasons that come with Closing.
const (
	HelloFirst   Code = "hello-first"   // the first request was not a hello
	WrongVersion Code = "wrong-version" // the hello named another version
	ServerFull   Code = "server-full"   // no room for another player
	Replaced     Code = "replaced"      // a newer connection resumed this player
	Farewell     Code = "goodbye"       // the client said goodbye
	ShuttingDown Code = "shutting-down" // the server is stopping, and may be back
	Dismissed    Code = "dismissed"     // the host has sent the phones away, or stopped the server for good
)

// The reasons that come with Refused.
const (
	Malformed       Code = "malformed"         // not a request, or one with an unknown type or value
	TooLarge        Code = "too-large"         // a message over the size limit
	TooFast         Code = "too-fast"          // too many messages in a second
	OutOfPlace      Code = "out-of-place"      // a request that does not fit where the player or the game is
	NotCreator      Code = "not-creator"       // a request that is the creator's alone
	TooManyGames    Code = "too-many-games"    // no room for another game
	NoSuchGame      Code = "no-such-game"      // the game is gone, or never was
	GameFull        Code = "game-full"         // every seat has been used
	GameOver        Code = "game-over"         // the game has finished
	AlreadyLeft     Code = "already-left"      // the player left this game after its start
	NotYourSeat     Code = "not-your-seat"     // a move for another's seat, or a watcher's move or claim
	NotYourTurn     Code = "not-your-turn"     // a move for a seat whose turn it is not
	IllegalMove     Code = "illegal-move"      // an intent that is not on offer
	TooManyWatchers Code = "too-many-watchers" // no room for another watcher
	TooManyGuesses  Code = "too-many-guesses"  // too many wrong codes of late
	ByInvitation    Code = "by-invitation"
	Removed         Code = "removed"  // the party's host has removed the player
	Locked          Code = "locked"   // the party takes no newcomers
	Declined        Code = "declined" // a person's chair was not handed over
)
