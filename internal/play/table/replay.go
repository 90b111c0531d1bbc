package table

import (
	"errors"
	"math/rand/v2"

	"lcr/internal/play/games"
	"lcr/internal/play/record"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
)

// Replay rebuilds a table from a record. It makes no sentences or views, which is much quicker than Retell.
// The dice are for playing on, and may be nil for a table that is only looked at.
func Replay(r record.Record, dice *rand.Rand) (*Table, error) {
	return Retell(r, dice, lang.English, nil)
}

// ReplayOf is Replay for a given game.
func ReplayOf(game rules.Game, r record.Record, dice *rand.Rand) (*Table, error) {
	return retell(game, r, dice, lang.English, nil)
}

// Retell is Replay for a table that speaks a language. It hands what each move did to each, unless that is nil.
func Retell(r record.Record, dice *rand.Rand, l lang.Language, each func(Update)) (*Table, error) {
	game, err := games.Find(r.Game)
	if err != nil {
		return nil, err
	}
	return retell(game, r, dice, l, each)
}

func retell(game rules.Game, r record.Record, dice *rand.Rand, l lang.Language, each func(Update)) (*Table, error) {
	t, err := Of(game, SetupOf(r), dice)
	if err != nil {
		return nil, err
	}
	t.Speak(l)
	t.moves = make([]rules.Move, 0, len(r.Moves))
	for _, move := range r.Moves {
		t.follow(r)
		if err := t.replay(r, move, each); err != nil {
			return nil, t.badMove(move, err)
		}
	}
	return t, nil
}

// Scan plays a record through for its bare events, which have no sentences, and gives the table as it ends.
func Scan(r record.Record, each func(rules.Event)) (*Table, error) {
	t, err := New(SetupOf(r), nil)
	if err != nil {
		return nil, err
	}
	t.moves = make([]rules.Move, 0, len(r.Moves))
	for _, move := range r.Moves {
		t.follow(r)
		events, err := t.advance(move)
		if err != nil {
			return nil, t.badMove(move, err)
		}
		for _, event := range events {
			each(event)
		}
		if state, ok := t.state.(rules.Reuser); ok {
			state.Reuse(events)
		}
	}
	return t, nil
}

func (t *Table) replay(r record.Record, move rules.Move, each func(Update)) error {
	if each == nil {
		_, err := t.advance(move)
		return err
	}
	events, err := t.Tell(move)
	if err == nil {
		t.follow(r) // The view asks whoever made the next move.
		each(Update{Events: events, View: t.View()})
	}
	return err
}

// badMove says which move of a record was refused, whose turn it was, and why.
func (t *Table) badMove(move rules.Move, cause error) error {
	which := lang.Later("move %d (%.40q)", len(t.moves)+1, move)
	status, names := t.Status(), t.names
	switch {
	case errors.Is(cause, rules.ErrOver) && status.Winner != rules.Nobody:
		return lang.Errorf("%s: %v, won by %s; expected no more moves", which, cause, names.Of(status.Winner))
	case status.Turn != rules.Nobody:
		return lang.Errorf("%s, on the turn of %s (seat %d): %v", which, names.Of(status.Turn), status.Turn, cause)
	default:
		return lang.Errorf("%s: %v", which, cause)
	}
}
