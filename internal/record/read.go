package record

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"lcr/internal/games"
	"lcr/internal/names"
	"lcr/internal/rules"
)

// MaxSize is the size of the largest record, in bytes.
const MaxSize = 16 << 20

// maxName is far above what a name field takes. Every sentence of a replay
// repeats a name, so there has to be a bound.
const maxName = 1000

// ErrNewer marks a file of a later format, which is not damaged and must be left alone.
var ErrNewer = errors.New("newer than this program")

var errTooLarge = errors.New("too large: a record is at most 16 MiB")

// fields is a record as it was typed. Nothing in it is interpreted until the
// format is known, as a newer one may have changed the shape of any field.
type fields struct {
	Format   value `json:"format"`
	ID       value `json:"id"`
	Game     value `json:"game"`
	Finished value `json:"finished"`
	Players  value `json:"players"`
	Bots     value `json:"bots"`
	Levels   value `json:"levels"`
	Options  value `json:"options"`
	Moves    value `json:"moves"`
}

// Read decodes the record in a stream, and stops reading at the size limit.
func Read(source io.Reader) (Record, error) {
	data, err := io.ReadAll(io.LimitReader(source, MaxSize+1))
	if err != nil {
		return Record{}, err
	}
	return Decode(data)
}

// Decode reads a record as people type and re-save them, and fills in the
// default options. It checks the set-up; only a replay can check the moves.
func Decode(data []byte) (Record, error) {
	if len(data) > MaxSize {
		return Record{}, errTooLarge
	}
	text, err := ToUTF8(data)
	if err != nil {
		return Record{}, err
	}
	var f fields
	if err := json.Unmarshal(text, &f); err != nil {
		return Record{}, explain(text, err)
	}
	if err := checkFormat(f.Format); err != nil {
		return Record{}, err
	}
	r, err := f.setup()
	if err != nil {
		return Record{}, err
	}
	if r.Moves, err = readMoves(f.Moves); err != nil {
		return Record{}, err
	}
	f.addNotes(&r)
	return r, nil
}

func checkFormat(v value) error {
	if v.missing() {
		return fmt.Errorf(`"format" is missing: a game record has "format": %d`, Format)
	}
	format, err := v.number(`"format"`)
	switch {
	case err != nil:
		return err
	case format > Format:
		return fmt.Errorf("format %d is %w, which reads format %d; update lcr", format, ErrNewer, Format)
	case format < 1:
		return fmt.Errorf(`"format" must be %d, not %d`, Format, format)
	}
	return nil
}

func (f *fields) setup() (Record, error) {
	id, err := f.Game.word(`"game"`)
	if err != nil {
		return Record{}, err
	}
	game, err := games.Find(rules.GameID(id))
	if err != nil {
		return Record{}, err
	}
	players, err := f.Players.list(`"players"`)
	if err != nil {
		return Record{}, err
	}
	options, err := readOptions(f.Options, game.Defaults)
	if err != nil {
		return Record{}, err
	}
	if _, err := game.New(len(players), options); err != nil {
		return Record{}, err
	}
	r := Record{Format: Format, Game: game.ID, Options: options}
	r.Players, err = readNames(players)
	return r, err
}

// readOptions lays a record's options over the defaults. An option that a game
// has no default for is not one of its own, and is ignored like any unknown field.
func readOptions(v value, options rules.Options) (rules.Options, error) {
	var given struct {
		Rules value `json:"rules"`
		Chips value `json:"chips"`
		Grids value `json:"grids"`
	}
	if !v.missing() && json.Unmarshal(v, &given) != nil {
		return options, v.refuse(`"options"`, "an object in { }")
	}
	if options.Rules != "" && !given.Rules.missing() {
		name, err := given.Rules.word(`"rules"`)
		if err != nil {
			return options, err
		}
		options.Rules = rules.RuleSet(name)
	}
	if options.Chips != 0 && !given.Chips.missing() {
		chips, err := given.Chips.number(`"chips"`)
		if err != nil {
			return options, err
		}
		options.Chips = chips
	}
	var err error
	if options.Grids != nil {
		options.Grids, err = readGrids(given.Grids)
	}
	return options, err
}

func readNames(players []value) ([]string, error) {
	cleaned := make([]string, len(players))
	for i, player := range players {
		name, ok := player.scalar()
		if !ok {
			return nil, player.refuse(fmt.Sprintf("the name of player %d", i+1), "text")
		}
		if utf8.RuneCountInString(name) > maxName {
			return nil, fmt.Errorf("the name of player %d is over %d characters long", i+1, maxName)
		}
		cleaned[i] = names.Clean(name)
	}
	return cleaned, nil
}

// addNotes reads the fields that no replay needs, leaving out what is malformed.
func (f *fields) addNotes(r *Record) {
	id, _ := f.ID.scalar()
	r.ID = names.Clean(id)
	text, _ := f.Finished.scalar()
	if finished, err := time.Parse(time.RFC3339, strings.TrimSpace(text)); err == nil {
		// Parse takes a few offsets that cannot be written back.
		if _, err := finished.MarshalText(); err == nil {
			r.Finished = finished
		}
	}
	r.Bots = []rules.Seat{}
	bots, _ := f.Bots.list(`"bots"`)
	for _, bot := range bots {
		n, err := bot.number("a bot")
		if seat := rules.Seat(n); err == nil && n >= 1 && n <= len(r.Players) && !slices.Contains(r.Bots, seat) {
			r.Bots = append(r.Bots, seat)
		}
	}
	r.Levels = readLevels(f.Levels, r.Bots)
}
