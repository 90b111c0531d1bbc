package tabledb

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"hash/crc32"

	"go.etcd.io/bbolt"

	"lcr/internal/night/protocol"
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

	numberKeySize = 8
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

func buckets(tx *bbolt.Tx) (meta, tables, moves *bbolt.Bucket) {
	return tx.Bucket([]byte(metaBucket)), tx.Bucket([]byte(tablesBucket)), tx.Bucket([]byte(movesBucket))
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
