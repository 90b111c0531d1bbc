// Package table owns one running game: its state, dice, bots and record. The
// window, the terminal and the server all drive it. It does no I/O.
package table

import (
	"math/rand/v2"
	"slices"

	"lcr/internal/play/bot"
	"lcr/internal/play/games"
	"lcr/internal/play/record"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// Roll is the intent to throw the dice. Any other intent is one of the view's choices.
const Roll rules.Move = "roll"

// Command is what a player asks of the table.
type Command struct {
	Seat   rules.Seat
	Intent rules.Move
	// Turn is the count of moves that the player had seen, so that a repeated
	// or late command does nothing.
	Turn int
}

// Update is what one move did, and where it left the game.
type Update struct {
	Events []rules.Event
	View   rules.View
}

// The reasons for which a command is refused.
var (
	ErrStale      = lang.Errorf("that turn has already been played")
	ErrNotYours   = lang.Errorf("it is not your turn")
	ErrNotAllowed = lang.Errorf("that is not one of the moves allowed now")
)

// Table is one running game.
type Table struct {
	setup  Setup
	names  rules.Names // Kept, as every move is told with them.
	game   rules.Game
	state  rules.State
	pacer  rules.Pacer // Nil in a game whose events have no times.
	dice   *rand.Rand
	moves  []rules.Move
	events int
	// rotas are by seat, and nil in a game without crews.
	rotas   []rota
	rollers record.Rollers
	// language is that of its sentences.
	language lang.Language
}

// New seats the players at one of the program's games.
func New(setup Setup, dice *rand.Rand) (*Table, error) {
	game, err := games.Find(setup.Game)
	if err != nil {
		return nil, err
	}
	return Of(game, setup, dice)
}

// Of seats the players at a given game. People and bots throw the same dice.
func Of(game rules.Game, setup Setup, dice *rand.Rand) (*Table, error) {
	options, err := game.CheckOptions(setup.Options)
	if err != nil {
		return nil, err
	}
	state, err := game.New(len(setup.Players), options)
	if err != nil {
		return nil, err
	}
	setup.Game, setup.Options = game.ID, options
	t := &Table{setup: setup, names: setup.Names(), game: game, state: state, dice: dice}
	if setup.HasCrews() {
		t.rotas = make([]rota, len(setup.Players))
	}
	if game.NewPacer != nil {
		t.pacer = game.NewPacer()
	}
	return t, nil
}

// Game describes the game being played.
func (t *Table) Game() rules.Game { return t.game }

// Moves are those played so far. Later ones do not change the list.
func (t *Table) Moves() []rules.Move { return slices.Clip(t.moves) }

// Setup is what the table was made from.
func (t *Table) Setup() Setup { return t.setup }

// State is the game itself, for questions that only its own type answers. Moves
// must go through the table, or the record would miss them.
func (t *Table) State() rules.State { return t.state }

// Seat adds a seat for a latecomer. The caller then applies its join.
func (t *Table) Seat(player Player, grid rules.Grid) (rules.Seat, error) {
	open, ok := t.state.(interface{ AddSeat(rules.Grid) error })
	if !ok {
		return rules.Nobody, lang.Errorf("a game of %s cannot be joined late", t.game.Title)
	}
	if err := open.AddSeat(grid); err != nil {
		return rules.Nobody, err
	}
	// Clipped, as whoever made the set-up may still be using its lists.
	t.setup.Players = append(slices.Clip(t.setup.Players), player)
	t.setup.Options.Grids = append(slices.Clip(t.setup.Options.Grids), grid)
	t.names = t.setup.Names()
	return rules.Seat(len(t.setup.Players)), nil
}

// Reseat puts a changed player at a seat. The game itself is as it was.
func (t *Table) Reseat(seat rules.Seat, player Player) {
	t.setup.Players = slices.Clone(t.setup.Players) // Whoever made the set-up may still be using its list.
	t.setup.Players[seat.Index()] = player
	t.names = t.setup.Names()
}

// Status says whose turn it is, or who won.
func (t *Table) Status() rules.Status { return t.state.Status() }

// Winners are all who have won.
func (t *Table) Winners() []rules.Seat { return t.View().Common().Winners }

// Speak sets the language of the sentences in later events and views. A new table speaks English.
func (t *Table) Speak(l lang.Language) { t.language = l }

// View says where the game stands.
func (t *Table) View() rules.View { return t.ViewIn(t.language) }

// ViewIn is View for a reader of some language.
func (t *Table) ViewIn(l lang.Language) rules.View {
	view := t.state.View(t.names, l)
	if t.rotas != nil {
		*view.Common() = t.crewsOverview(l)
	}
	view.Common().Moves = len(t.moves)
	return view
}

// EventsIn is a copy of the events of one move, told for a reader of some language.
func (t *Table) EventsIn(l lang.Language, events []rules.Event) []rules.Event {
	told := slices.Clone(events)
	t.game.Tell(told, t.namesIn(l, events), l)
	return told
}

// BotToAct reports whether the turn is a bot's.
func (t *Table) BotToAct() bool {
	turn := t.Status().Turn
	return turn != rules.Nobody && t.actor(turn).Bot != rules.Person
}

// Do carries out a player's command. A refused one changes nothing, not even the dice.
func (t *Table) Do(c Command) (Update, error) {
	status := t.Status()
	switch {
	case status.Over:
		return Update{}, rules.ErrOver
	case c.Turn != len(t.moves):
		return Update{}, ErrStale
	case c.Seat != status.Turn:
		return Update{}, ErrNotYours
	}
	choices := t.state.Choices()
	if c.Intent == Roll && len(choices) == 0 {
		return t.Apply(t.state.Roll(t.dice))
	}
	// Only a listed choice gets through, so nobody can name their own dice.
	if choice, ok := rules.Pick(choices, c.Intent); ok {
		return t.Apply(choice.Move)
	}
	return Update{}, ErrNotAllowed
}

// PlayTurn moves for the seat to act, as its bot would.
func (t *Table) PlayTurn() (Update, error) {
	seat, intent := t.Status().Turn, Roll
	if choices := t.state.Choices(); len(choices) > 0 {
		intent = bot.Choose(t.actor(seat).Bot, t.game, choices, t.moves).Move
	}
	return t.Do(Command{Seat: seat, Intent: intent, Turn: len(t.moves)})
}

// Apply plays a move that is already decided, as one from a record is.
func (t *Table) Apply(move rules.Move) (Update, error) {
	events, err := t.Tell(move)
	if err != nil {
		return Update{}, err
	}
	return Update{Events: events, View: t.View()}, nil
}

// Tell is Apply without the view, for a move that may have changed nothing to see.
func (t *Table) Tell(move rules.Move) ([]rules.Event, error) {
	var before rules.View
	if t.pacer != nil {
		before = t.View()
	}
	events, err := t.advance(move)
	if err != nil {
		return nil, err
	}
	t.game.Tell(events, t.namesIn(t.language, events), t.language)
	if t.pacer != nil {
		t.pacer.Pace(events, before)
		leaveTimeToRead(events)
	}
	return events, nil
}

func (t *Table) apply(move rules.Move) ([]rules.Event, error) {
	if t.rotas != nil {
		return t.applyForCrew(move)
	}
	return t.state.Apply(move)
}

// advance plays a move, records it and numbers its events.
func (t *Table) advance(move rules.Move) ([]rules.Event, error) {
	events, err := t.apply(move)
	if err != nil {
		return nil, err
	}
	t.moves = append(t.moves, move)
	for i := range events {
		t.events++
		events[i].N = t.events
	}
	return events, nil
}

// Record is the game so far. Later moves do not change it.
func (t *Table) Record() record.Record {
	r := record.Record{
		Format: t.game.RecordFormat(t.setup.Options), Game: t.setup.Game, Players: t.setup.Names(),
		Bots: []rules.Seat{}, Options: t.setup.Options, Moves: t.Moves(), FirstChair: t.setup.FirstChair,
		People: t.setup.People(), Crews: t.setup.crews(), Rollers: t.rollers,
	}
	if t.setup.hasCharacters() {
		r.Characters = t.setup.Lineup()
	}
	for i, p := range t.setup.Players {
		if p.Bot != rules.Person {
			r.AddBot(rules.SeatAt(i), p.Bot)
		}
	}
	return r
}
