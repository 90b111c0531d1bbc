package protocol

import (
	"slices"

	"lcr/internal/night/cast"
	"lcr/internal/night/ledger"
	"lcr/internal/night/party"
	"lcr/internal/play/table"
	"lcr/internal/rules"
	"lcr/internal/rules/lotto"
)

// Parties is the feature of a server that has parties, characters, look, and remove by player.
const Parties Feature = "party"

// People is the feature of a server whose parties know people by id, and keep their payments.
const People Feature = "people"

// Lending is the feature of a server whose hosts can lend chairs and share their controls.
const Lending Feature = "lending"

// Crews is the feature of a server whose large parties share the seats of a game.
const Crews Feature = "crews"

// Cups is the feature of a server whose parties count points, and play cups and finals.
const Cups Feature = "cup"

// NewPerson stands for somebody new, where a request takes a person's id.
const NewPerson party.ID = "new"

// The slowest speed that a party may be shown at, and the speed that shows no animation.
const (
	Slowest float64 = 0.5
	Instant float64 = 1000
)

// SecretMark stands between a code and its secret.
const SecretMark = "-"

// Chair is a place at a party.
type Chair struct {
	party.Person
	// ID is whose device plays it. The people at the host's screen share the host's.
	ID   PlayerID `json:"id"`
	Away bool     `json:"away,omitempty"`
	// Seat is its seat in this game, which all of a crew have, or nobody while it waits for the next.
	Seat rules.Seat `json:"seat"`
	// Own is set if the device is this person's own, and not one that they share.
	Own bool `json:"own,omitempty"`
	// Absent is set once its phone has been away for three minutes.
	Absent bool `json:"absent,omitempty"`
	// Was is the name under which the person last played, if they have another now.
	Was string `json:"was,omitempty"`
	// Moved is set once another phone has claimed the chair. MovedFrom is the device that had it, if any.
	Moved     bool     `json:"moved,omitempty"`
	MovedFrom PlayerID `json:"movedFrom,omitempty"`
	// LentTo is the phone that the chair is lent to. ID is that phone only while it plays the chair.
	LentTo PlayerID `json:"lentTo,omitempty"`
}

// Somebody is a person, as a list shows them.
type Somebody struct {
	Person    party.ID       `json:"person"`
	Name      string         `json:"name"`
	Character cast.Character `json:"character"`
}

// Claimant is a phone that waits to be given a person's chair. Name is the person's.
type Claimant struct {
	Player PlayerID `json:"player"`
	Somebody
}

// UpNext is what would happen if the game were started, restarted or played again now.
type UpNext struct {
	// Lacking says why it would not start. It is empty if there are enough players without the absent.
	Lacking string `json:"lacking,omitempty"`
	// Absent would be left out, unless the request says Everyone.
	Absent []party.ID `json:"absent,omitempty"`
	// PlayedFor says what it would be played for, while a result is shown. It is empty while stakes are off.
	PlayedFor string `json:"playedFor,omitempty"`
}

// Round is a game's part in a cup, or says that it is the final.
type Round struct {
	ledger.Round
	// Title says it: "Game 4 of 9".
	Title string `json:"title"`
}

// CupOffer is what a host may plan.
type CupOffer struct {
	Lengths []CupLength `json:"lengths"`
	// Choices may take the place of a planned game. They are listed during a cup.
	Choices []ledger.Planned `json:"choices,omitempty"`
}

// CupLength is a number of games, and about how long they would take this party.
type CupLength struct {
	Games   int `json:"games"`
	Minutes int `json:"minutes"`
}

// SavedGame is an unfinished game that the host can continue.
type SavedGame struct {
	Game    rules.GameID  `json:"game"`
	Options rules.Options `json:"options"`
	Players []string      `json:"players"`
	Moves   int           `json:"moves"`
	// PlayedFor says what it would be played for.
	PlayedFor string `json:"playedFor,omitempty"`
}

// Departure is what would happen if the player left, or if the host removed a person.
type Departure struct {
	Person party.ID `json:"person,omitempty"`
	Text   string   `json:"text"`
	// Payments are open, and concern those who would go.
	Payments []ledger.Payment `json:"payments,omitempty"`
}

// Onlooker is somebody at a party who has no chair of their own. Only a cohost or a borrower is listed while away.
type Onlooker struct {
	ID   PlayerID `json:"id"`
	Name string   `json:"name"`
}

// Preview is what a code leads to.
type Preview struct {
	Summary
	// Host is the creator's name. It is empty for a party's screen.
	Host string `json:"host"`
	// Taken are the characters that a newcomer cannot have.
	Taken  []cast.Character `json:"taken,omitempty"`
	Locked bool             `json:"locked,omitempty"`
	// The rest answers only a look by code. Vacant are away, have left, or sit at the screen.
	// Present are connected, so a claim on one needs agreement. You is the token's own person.
	Vacant  []Somebody `json:"vacant,omitempty"`
	Present []Somebody `json:"present,omitempty"`
	// Namesake has the name that the look gave, and may be from an earlier evening.
	Namesake *Somebody `json:"namesake,omitempty"`
	You      *Somebody `json:"you,omitempty"`
}

// LinkCode is what follows the # of a table's link. The limits on wrong codes never hold it up.
func (t *Table) LinkCode() string {
	if t.Secret == "" {
		return t.Code
	}
	return t.Code + SecretMark + t.Secret
}

// Setup is the table's game as a board needs it.
func (t *Table) Setup() table.Setup {
	setup := table.Setup{Game: t.Game, Options: t.Options, FirstChair: t.FirstChair}
	for _, p := range t.Players {
		setup.Players = append(setup.Players, p.inSetup())
	}
	return setup
}

func (p Player) inSetup() table.Player {
	if len(p.Members) == 0 {
		return table.Player{Name: p.Name, Bot: p.Bot, Character: p.Character, Person: p.Person}
	}
	var members []table.Player
	for _, member := range p.Members {
		members = append(members, member.inSetup())
	}
	return table.CrewOf(members)
}

// Everyone is the crew, or else the player alone.
func (p Player) Everyone() []Player {
	if len(p.Members) == 0 {
		return []Player{p}
	}
	return p.Members
}

// Actor is whoever makes the seat's next move.
func (p Player) Actor() Player {
	if at := slices.IndexFunc(p.Members, func(member Player) bool { return member.Person == p.Acting }); at >= 0 {
		return p.Members[at]
	}
	return p
}

// SaveOf is a game as it was left unfinished, if it was. Only a host is told.
func (t *Table) SaveOf(game rules.GameID) (saved SavedGame, ok bool) {
	if i := slices.IndexFunc(t.Saved, func(saved SavedGame) bool { return saved.Game == game }); i >= 0 {
		return t.Saved[i], true
	}
	return SavedGame{}, false
}

// OnPaper reports whether anybody plays the table's game on a printed card.
func (t *Table) OnPaper() bool {
	return lotto.IsFamily(t.Options) && slices.ContainsFunc(t.Chairs, func(chair Chair) bool { return chair.Printed })
}

// People are a party's chairs.
func (t *Table) People() party.Party {
	people := party.Party{First: t.First}
	people.Chairs = slices.Grow(people.Chairs, len(t.Chairs))
	for _, chair := range t.Chairs {
		people.Chairs = append(people.Chairs, chair.Person)
	}
	return people
}

// May reports whether a player may send a request about the table now.
func (t *Table) May(player PlayerID, ask Ask) bool {
	switch {
	case player == t.Creator:
		return slices.Contains(t.HostMay, ask)
	case t.Hosts(player):
		return slices.Contains(t.CohostsMay, ask)
	default:
		return slices.Contains(t.GuestsMay, ask)
	}
}

// Hosts reports whether a player has the host's controls.
func (t *Table) Hosts(player PlayerID) bool {
	return player == t.Creator || slices.Contains(t.Cohosts, player)
}
