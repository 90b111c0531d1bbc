package record

import (
	"errors"
	"io"
	"unicode/utf8"

	"lcr/internal/play/games"
	"lcr/internal/rules"
	"lcr/internal/text/lang"
	"lcr/internal/text/lenient"
	"lcr/internal/text/names"
)

// MaxSize is the size of the largest record, in bytes.
const MaxSize = 16 << 20

// maxName is far above what a name field takes. Every sentence of a replay
// repeats a name, so there has to be a bound.
const maxName = 1000

// ErrNewer marks a file of a later format, which is not damaged and must be left alone.
var ErrNewer = errors.New("newer than this program")

// newerError is the ErrNewer of a record.
type newerError int

func (f newerError) Error() string { return f.In(lang.English) }

func (f newerError) In(l lang.Language) string {
	return l.Say("format %d is newer than this program, which reads up to format %d; update lcr", int(f), NewestFormat)
}

func (newerError) Unwrap() error { return ErrNewer }

var errTooLarge = lang.Errorf("too large: a record is at most 16 MiB")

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
func Decode(data []byte) (Record, error) { return DecodeAmong(games.All(), data) }

// DecodeAmong is Decode for a given list of games.
func DecodeAmong(known games.List, data []byte) (Record, error) {
	if len(data) > MaxSize {
		return Record{}, errTooLarge
	}
	file, err := lenient.Parse(data)
	if errors.Is(err, lenient.ErrNoObject) {
		return Record{}, lang.Errorf(`not a game record: expected a JSON object with "format", "game" and "players"`)
	}
	if err != nil {
		return Record{}, err
	}
	// The format comes first, as a newer one may have changed the shape of any field.
	if err := checkFormat(file.At("format")); err != nil {
		return Record{}, err
	}
	r, err := readSetup(known, file)
	if err != nil {
		return Record{}, err
	}
	r.Moves, err = readMoves(file.At("moves"))
	if err != nil {
		return Record{}, err
	}
	r.readNotes(file)
	if game, _ := known.Find(r.Game); game.Crews { // The set-up has been checked.
		r.readCrews(file)
	}
	return r, nil
}

func checkFormat(v lenient.Value) error {
	if v.Missing() {
		return lang.Errorf(`"format" is missing: a game record has "format": 1`)
	}
	format, err := v.Number(`"format"`)
	switch {
	case err != nil:
		return err
	case format > NewestFormat:
		return newerError(format)
	case format < 1:
		return lang.Errorf(`"format" must be 1 or more, not %d`, format)
	}
	return nil
}

func readSetup(known games.List, file lenient.Object) (Record, error) {
	id, err := file.At("game").Word(`"game"`)
	if err != nil {
		return Record{}, err
	}
	game, err := known.Find(rules.GameID(id))
	if err != nil {
		return Record{}, err
	}
	players, err := file.At("players").List(`"players"`)
	if err != nil {
		return Record{}, err
	}
	options, err := readOptions(file.At("options"), game)
	if err != nil {
		return Record{}, err
	}
	if _, err := game.New(len(players), options); err != nil {
		return Record{}, err
	}
	r := Record{Format: game.RecordFormat(options), Game: game.ID, Options: options}
	r.Players, err = readNames(players)
	return r, err
}

func readOptions(v lenient.Value, game rules.Game) (rules.Options, error) {
	object, err := v.Object(`"options"`)
	if err != nil {
		return rules.Options{}, err
	}
	given := rules.OptionsIn(object)
	if game.Style == rules.Calls {
		given.Grids, err = readGrids(object.At(rules.GridsKey))
		if err != nil {
			return rules.Options{}, err
		}
	}
	return game.CheckOptions(given)
}

func readNames(players []lenient.Value) ([]string, error) {
	cleaned := make([]string, len(players))
	for i, player := range players {
		name, err := player.Text("")
		if err != nil {
			return nil, lenient.Naming(lang.Later("the name of player %d", i+1), err)
		}
		if utf8.RuneCountInString(name) > maxName {
			return nil, lang.Errorf("the name of player %d is over %d characters long", i+1, maxName)
		}
		cleaned[i] = names.Clean(name)
	}
	return cleaned, nil
}

// readNotes reads the fields that no replay needs, leaving out what is malformed.
func (r *Record) readNotes(file lenient.Object) {
	id, _ := file.At("id").Text("")
	r.ID = names.Clean(id)
	r.Finished, _ = file.At("finished").Time("")
	evening, _ := file.At("evening").Text("")
	r.Evening = names.Clean(evening)
	r.Stake, _ = ReadStake(file.At("stake"))
	cup, _ := file.At("cup").Text("")
	r.Cup = names.Clean(cup)
	r.Scored, _ = file.At("scored").Switch("")
	r.Final, _ = file.At("final").Switch("")
	r.readBots(file)
	r.readChairs(file)
	r.readPeople(file)
}
