package released

import (
	"encoding/binary"
	"hash/crc32"
	"os"
	"path/filepath"
	"regexp"
	"testing"
	"time"

	"go.etcd.io/bbolt"
)

// shift moves the dates that a release wrote, so that an evening is as old as a test needs.
type shift time.Duration

// text moves the dates of JSON, and the dates in the names of the history's files.
func (s shift) text(text string) string {
	for layout, pattern := range map[string]string{
		"2006-01-02T15:04:05": `\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d`,
		"2006-01-02T150405":   `\d{4}-\d\d-\d\dT\d{6}`,
	} {
		text = regexp.MustCompile(pattern).ReplaceAllStringFunc(text, func(date string) string {
			when, _ := time.Parse(layout, date) // The pattern has matched.
			return when.Add(time.Duration(s)).Format(layout)
		})
	}
	return text
}

// folder moves the dates of a whole data folder.
func (s shift) folder(t *testing.T, dir string) {
	t.Helper()
	for _, path := range filesIn(t, dir, "history/*.json", "settings.json", "scores.jsonl") {
		text := read(t, dir, path)
		must(t, os.Remove(filepath.Join(dir, path)))
		write(t, filepath.Join(dir, s.text(path)), s.text(text))
	}
	db, err := bbolt.Open(filepath.Join(dir, "tables.db"), 0o600, nil)
	must(t, err)
	must(t, db.Update(s.tables))
	must(t, db.Close())
}

// tables moves the dates of the stored tables. Each is JSON, and then a checksum of its key and that JSON.
func (s shift) tables(tx *bbolt.Tx) error {
	bucket, moved := tx.Bucket([]byte("tables")), map[string]string{}
	cursor := bucket.Cursor()
	for key, value := cursor.First(); key != nil; key, value = cursor.Next() {
		moved[string(key)] = s.text(string(value[:len(value)-crc32.Size]))
	}
	for key, text := range moved {
		value := binary.BigEndian.AppendUint32([]byte(text), crc32.ChecksumIEEE([]byte(key+text)))
		if err := bucket.Put([]byte(key), value); err != nil {
			return err
		}
	}
	return nil
}
