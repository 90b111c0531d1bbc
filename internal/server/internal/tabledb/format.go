package tabledb

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"hash/crc32"
	"strconv"

	"go.etcd.io/bbolt"

	"lcr/internal/lobby"
	"lcr/internal/protocol"
	"lcr/internal/record"
)

// The layout of tables.db, which docs/files.md describes.
const (
	currentFormat = 1

	metaBucket  = "meta"
	formatKey   = "format"
	countersKey = "counters"
	scoresKey   = "scores"

	tablesBucket = "tables"
	movesBucket  = "moves"
)

func numberKey[N protocol.TableID | uint64](n N) []byte {
	return binary.BigEndian.AppendUint64(nil, uint64(n))
}

// put adds a checksum, as bbolt has none for its data.
func put[T any](bucket *bbolt.Bucket, key []byte, value T) error {
	text, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return bucket.Put(key, binary.BigEndian.AppendUint32(text, checksum(key, text)))
}

func unpack[T any](key, data []byte, value *T) error {
	end := len(data) - crc32.Size
	if end < 0 || binary.BigEndian.Uint32(data[end:]) != checksum(key, data[:end]) {
		return errors.New("a checksum is wrong")
	}
	return json.Unmarshal(data[:end], value)
}

func checksum(key, text []byte) uint32 {
	return crc32.Update(crc32.ChecksumIEEE(key), crc32.IEEETable, text)
}

// buckets gives nil for one that the file lacks.
func buckets(tx *bbolt.Tx) (meta, tables, moves *bbolt.Bucket) {
	return tx.Bucket([]byte(metaBucket)), tx.Bucket([]byte(tablesBucket)), tx.Bucket([]byte(movesBucket))
}

// prepare lays out a new file. In an old one it proves that writing works.
func prepare(tx *bbolt.Tx) error {
	fresh := tx.Bucket([]byte(metaBucket)) == nil
	for _, name := range []string{metaBucket, tablesBucket, movesBucket} {
		if _, err := tx.CreateBucketIfNotExists([]byte(name)); err != nil {
			return err
		}
	}
	if fresh {
		if err := new(Batch).write(tx, newJournal()); err != nil {
			return err
		}
	}
	return tx.Bucket([]byte(metaBucket)).Put([]byte(formatKey), []byte(strconv.Itoa(currentFormat)))
}

func (b *Batch) write(tx *bbolt.Tx, j *journal) error {
	meta, tables, moves := buckets(tx)
	err := errors.Join(
		put(meta, []byte(countersKey), b.Counters),
		put(meta, []byte(scoresKey), b.Scores),
		j.write(moves, b.Changes),
	)
	for _, change := range b.Changes {
		if change.Gone {
			err = errors.Join(err, tables.Delete(numberKey(change.ID)))
		}
		if change.Table != nil {
			err = errors.Join(err, put(tables, numberKey(change.ID), change.Table))
		}
	}
	return err
}

func (b *Batch) read(tx *bbolt.Tx, j *journal) error {
	if first, _ := tx.Cursor().First(); first == nil {
		return nil
	}
	meta, tables, moves := buckets(tx)
	format := 0
	if meta != nil {
		format, _ = strconv.Atoi(string(meta.Get([]byte(formatKey)))) // Anything else is format 0.
	}
	switch {
	case format > currentFormat:
		return record.ErrNewer
	case format < 1 || tables == nil || moves == nil:
		return errors.New("it is not a store of tables")
	}
	return errors.Join(
		unpack([]byte(countersKey), meta.Get([]byte(countersKey)), &b.Counters),
		unpack([]byte(scoresKey), meta.Get([]byte(scoresKey)), &b.Scores),
		b.readTables(tables, moves, j),
	)
}

func (b *Batch) readTables(tables, moves *bbolt.Bucket, j *journal) error {
	err := tables.ForEach(func(key, data []byte) error {
		b.Changes = append(b.Changes, lobby.Change{ID: protocol.TableID(binary.BigEndian.Uint64(key))})
		return unpack(key, data, &b.Changes[len(b.Changes)-1].Table)
	})
	if err != nil {
		return err
	}
	return j.read(moves, b.Changes)
}
