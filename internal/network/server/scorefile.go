package server

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/gofrs/flock"

	"lcr/internal/files/store"
	"lcr/internal/night/protocol"
)

const (
	// maxScoreID is the largest whole number that a browser keeps exactly.
	maxScoreID = 1<<53 - 1

	scoreLockWait  = 2 * time.Second
	scoreLockRetry = 5 * time.Millisecond
)

// scoreFile is the path of scores.jsonl, which all the servers of a data folder add to. It is empty without a folder.
type scoreFile string

// bookmark is how far the file has been read.
type bookmark struct {
	file   fs.FileInfo
	offset int64
	id     int64
	// skipped counts the lines that are neither a score nor blank.
	skipped int
}

// lock keeps other servers from taking the same id. No score waits long for it, or is
// lost for want of it, as read tells doubled ids apart.
func (f scoreFile) lock() (unlock func()) {
	if f == "" {
		return func() {}
	}
	dir := filepath.Dir(string(f))
	_ = os.MkdirAll(dir, 0o700) // If it fails, so does the write.
	wait, cancel := context.WithTimeout(context.Background(), scoreLockWait)
	defer cancel()
	lock := flock.New(filepath.Join(dir, "scores.lock"))
	_, _ = lock.TryLockContext(wait, scoreLockRetry)
	return func() { _ = lock.Unlock() } // The end of the process frees it at the latest.
}

// hasNews says whether there is anything to read after a bookmark.
func (f scoreFile) hasNews(mark bookmark) bool {
	info, err := os.Stat(string(f))
	return err == nil && (!os.SameFile(info, mark.file) || info.Size() != mark.offset)
}

// read visits the scores after a bookmark, and moves it on, until visit is false. A score whose id
// does not rise gets the next one, so that every reader numbers them alike, and none hides another.
func (f scoreFile) read(mark *bookmark, visit func(protocol.Score) bool) error {
	file, err := store.Open(string(f))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // It was only read.
	info, err := file.Stat()
	if err != nil {
		return err
	}
	if !os.SameFile(info, mark.file) || info.Size() < mark.offset {
		*mark = bookmark{file: info}
	}
	lines := bufio.NewReader(io.NewSectionReader(file, mark.offset, info.Size()-mark.offset))
	for {
		text, err := lines.ReadBytes('\n')
		if err != nil && !errors.Is(err, io.EOF) {
			return err
		}
		if len(text) == 0 {
			return nil
		}
		mark.offset += int64(len(text))
		score, ok := parseScore(text)
		if !ok {
			if len(bytes.TrimSpace(text)) > 0 {
				mark.skipped++
			}
			continue
		}
		mark.id = max(score.ID, mark.id+1)
		score.ID = mark.id
		if !visit(score) {
			return nil
		}
	}
}

// parseScore passes over what an editor adds: a byte-order mark, or a carriage return.
func parseScore(text []byte) (score protocol.Score, ok bool) {
	start := max(0, slices.Index(text, '{'))
	err := json.Unmarshal(text[start:], &score)
	return score, err == nil && score.ID >= 1 && score.ID <= maxScoreID
}

// write opens the file each time, so that it can be moved away, and a disk can come back.
func (f scoreFile) write(text []byte) error {
	if f == "" {
		return errors.New("there is no data folder")
	}
	file, err := store.OpenFile(string(f), os.O_RDWR|os.O_APPEND|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	_, err = file.Write(slices.Concat(missingNewline(file), text, []byte("\n")))
	return errors.Join(err, file.Sync(), file.Close())
}

// missingNewline keeps a line that a crash tore from spoiling the next.
func missingNewline(file *os.File) []byte {
	var last [1]byte
	if size, err := file.Seek(0, io.SeekEnd); err == nil && size > 0 {
		if _, err := file.ReadAt(last[:], size-1); err == nil && last[0] != '\n' {
			return []byte("\n")
		}
	}
	return nil
}
