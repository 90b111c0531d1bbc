package tabledb

import (
	"encoding/binary"
	"errors"
	"io"
	"io/fs"
	"maps"
	"math/bits"
	"slices"
	"strconv"

	"go.etcd.io/bbolt"

	"lcr/internal/files/store"
	"lcr/internal/night/lobby"
	"lcr/internal/night/protocol"
	"lcr/internal/play/record"
)

// contents is what could be read of a file, and has passed its checks.
type contents struct {
	Batch
	// tables are the values as they were stored, which saves encoding them again.
	tables []entry
	// damaged says that the file may hold more.
	damaged bool
}

// readFile finds nothing in a file that is missing or empty. Damage is not an error.
func readFile(path string) (*contents, error) {
	file, err := store.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return new(contents), nil
	}
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // It was only read.
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	return readContents(file, info.Size())
}

func readContents(file io.ReaderAt, size int64) (*contents, error) {
	c := new(contents)
	if size == 0 {
		return c, nil
	}
	p := openPages(file, size)
	if root := p.root(); len(root) > 0 { // A crash can leave a new file without buckets.
		if err := c.readMeta(p, findBucket(p, root, metaBucket)); err != nil {
			return nil, err
		}
		tables := c.readTables(p, findBucket(p, root, tablesBucket))
		readMoves(p, findBucket(p, root, movesBucket), tables)
		for _, id := range slices.Sorted(maps.Keys(tables)) {
			c.Changes = append(c.Changes, *tables[id])
		}
	}
	p.checkFreeList()
	c.damaged = p.damaged
	return c, p.err
}

// findBucket goes by a bucket's place if its name is damaged.
func findBucket(p *pages, root []entry, name string) []entry {
	place := slices.IndexFunc(root, func(e entry) bool { return string(e.key) == name })
	if !p.check(place >= 0) {
		sorted := []string{metaBucket, movesBucket, tablesBucket}
		if len(root) != len(sorted) {
			return nil
		}
		place = slices.Index(sorted, name)
	}
	return p.bucket(root[place].value)
}

func (c *contents) readMeta(p *pages, meta []entry) error {
	values := map[string][]byte{}
	for _, e := range meta {
		values[string(e.key)] = e.value
	}
	format, _ := strconv.ParseUint(string(values[formatKey]), 10, 64) // Anything else is format 0.
	// The format has no checksum, so those that are one bit from the first (3, 5 and 9) are never used.
	flipped := format < 10 && bits.OnesCount64(format^1) == 1
	if format > currentFormat && !flipped {
		return record.ErrNewer
	}
	p.check(format == currentFormat)
	p.check(unpack([]byte(countersKey), values[countersKey], &c.Counters) == nil)
	p.check(unpack([]byte(scoresKey), values[scoresKey], &c.Scores) == nil)
	return nil
}

func (c *contents) readTables(p *pages, entries []entry) map[protocol.TableID]*lobby.Change {
	tables := map[protocol.TableID]*lobby.Change{}
	for _, e := range entries {
		table := new(lobby.SavedTable)
		if !p.check(len(e.key) == numberKeySize && unpack(e.key, e.value, table) == nil) {
			continue
		}
		id := protocol.TableID(binary.BigEndian.Uint64(e.key))
		tables[id] = &lobby.Change{ID: id, Table: table}
		c.tables = append(c.tables, e)
	}
	return tables
}

// readMoves gives each table its moves, up to the first that is missing.
func readMoves(p *pages, entries []entry, tables map[protocol.TableID]*lobby.Change) {
	for _, e := range entries {
		var runs []run
		if !p.check(len(e.key) == numberKeySize && unpack(e.key, e.value, &runs) == nil) {
			continue
		}
		for _, r := range runs {
			if table := tables[r.Table]; table != nil && p.check(r.From == len(table.Moves)) {
				table.Moves = append(table.Moves, r.Moves...)
			}
		}
	}
}

// write fills a new file.
func (c *contents) write(tx *bbolt.Tx, j *journal) error {
	for _, name := range []string{metaBucket, tablesBucket, movesBucket} {
		if _, err := tx.CreateBucket([]byte(name)); err != nil {
			return err
		}
	}
	meta, tables, moves := buckets(tx)
	err := errors.Join(
		meta.Put([]byte(formatKey), []byte(strconv.Itoa(currentFormat))),
		put(meta, []byte(countersKey), c.Counters),
		put(meta, []byte(scoresKey), c.Scores),
	)
	for _, e := range c.tables {
		err = errors.Join(err, tables.Put(e.key, e.value))
	}
	// With an entry each, no table's moves outlive it, or share another's damage.
	for table := range slices.Chunk(c.Changes, 1) {
		err = errors.Join(err, j.write(moves, table))
	}
	return err
}
