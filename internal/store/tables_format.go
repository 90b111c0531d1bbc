package store

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"hash/crc32"
	"strconv"

	"go.etcd.io/bbolt"

	"lcr/internal/lobby"
	"lcr/internal/protocol"
	"lcr/internal/record"
	"lcr/internal/rules"
)

// The layout of tables.db, which docs/files.md describes.
const (
	tablesFormat = 1

	metaBucket  = "meta"
	formatKey   = "format"
	countersKey = "counters"
	scoresKey   = "scores"

	tablesBucket = "tables"
	movesBucket  = "moves"

	idSize = 8
)

func tableKey(id protocol.TableID) []byte { return binary.BigEndian.AppendUint64(nil, uint64(id)) }

func movesKey(id protocol.TableID, from int) []byte {
	return binary.BigEndian.AppendUint32(tableKey(id), uint32(from))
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

// prepare lays out a new file. In an old one it proves that writing works.
func prepare(tx *bbolt.Tx) error {
	fresh := tx.Bucket([]byte(metaBucket)) == nil
	for _, name := range []string{metaBucket, tablesBucket, movesBucket} {
		if _, err := tx.CreateBucketIfNotExists([]byte(name)); err != nil {
			return err
		}
	}
	if fresh {
		if err := new(Batch).write(tx); err != nil {
			return err
		}
	}
	return tx.Bucket([]byte(metaBucket)).Put([]byte(formatKey), []byte(strconv.Itoa(tablesFormat)))
}

func (b *Batch) write(tx *bbolt.Tx) error {
	meta, tables, moves := tx.Bucket([]byte(metaBucket)), tx.Bucket([]byte(tablesBucket)), tx.Bucket([]byte(movesBucket))
	err := errors.Join(put(meta, []byte(countersKey), b.Counters), put(meta, []byte(scoresKey), b.Scores))
	for _, change := range b.Changes {
		if change.Gone {
			err = errors.Join(err, tables.Delete(tableKey(change.ID)), deleteMoves(moves, tableKey(change.ID)))
		}
		if change.Table != nil {
			err = errors.Join(err, put(tables, tableKey(change.ID), change.Table))
		}
		if len(change.Moves) > 0 {
			err = errors.Join(err, put(moves, movesKey(change.ID, change.From), change.Moves))
		}
	}
	return err
}

func deleteMoves(moves *bbolt.Bucket, table []byte) (err error) {
	var keys [][]byte // Deleting under a cursor can make it skip.
	cursor := moves.Cursor()
	for key, _ := cursor.Seek(table); bytes.HasPrefix(key, table); key, _ = cursor.Next() {
		keys = append(keys, key)
	}
	for _, key := range keys {
		err = errors.Join(err, moves.Delete(key))
	}
	return err
}

func (b *Batch) read(tx *bbolt.Tx) error {
	if first, _ := tx.Cursor().First(); first == nil {
		return nil
	}
	meta, tables, moves := tx.Bucket([]byte(metaBucket)), tx.Bucket([]byte(tablesBucket)), tx.Bucket([]byte(movesBucket))
	format := 0
	if meta != nil {
		format, _ = strconv.Atoi(string(meta.Get([]byte(formatKey)))) // Anything else is format 0.
	}
	switch {
	case format > tablesFormat:
		return record.ErrNewer
	case format < 1 || tables == nil || moves == nil:
		return errors.New("it is not a store of tables")
	}
	return errors.Join(
		unpack([]byte(countersKey), meta.Get([]byte(countersKey)), &b.Counters),
		unpack([]byte(scoresKey), meta.Get([]byte(scoresKey)), &b.Scores),
		tables.ForEach(func(key, data []byte) error { return b.readTable(key, data, moves) }),
	)
}

func (b *Batch) readTable(table, data []byte, moves *bbolt.Bucket) error {
	var change lobby.Change
	if err := unpack(table, data, &change.Table); err != nil {
		return err
	}
	change.ID = protocol.TableID(binary.BigEndian.Uint64(table))
	cursor := moves.Cursor()
	for key, data := cursor.Seek(table); bytes.HasPrefix(key, table); key, data = cursor.Next() {
		var run []rules.Move
		if err := unpack(key, data, &run); err != nil {
			return err
		}
		if int(binary.BigEndian.Uint32(key[idSize:])) != len(change.Moves) {
			return errors.New("some moves are missing")
		}
		change.Moves = append(change.Moves, run...)
	}
	b.Changes = append(b.Changes, change)
	return nil
}
