package store_test

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"lcr/internal/files/store"
)

const childDir, childRoom = "LCR_TEST_SAVE_IN", "LCR_TEST_NO_ROOM"

func TestMain(m *testing.M) {
	if dir := os.Getenv(childDir); dir != "" {
		keepSaving(dir)
		return
	}
	m.Run()
}

// keepSaving is a child process. It prints the length of each game saved, and ends on an error.
func keepSaving(dir string) {
	s := store.New(dir)
	s.LoadSave("lcr")
	if os.Getenv(childRoom) != "" {
		// A write then fails part of the way through, as on a full disk.
		if err := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 50, Max: 50}); err != nil {
			panic(err)
		}
	}
	for moves := 1; moves < 5000; moves++ {
		if err := s.Save(unfinished(moves)); err != nil {
			fmt.Println(err)
			return
		}
		fmt.Println(moves)
	}
}

func child(env ...string) *exec.Cmd {
	command := exec.Command(must(os.Executable()))
	command.Env = append(os.Environ(), env...)
	return command
}

func wantNoLeftovers(t *testing.T, dir string) {
	t.Helper()
	if left := must(filepath.Glob(filepath.Join(dir, "saves", "*"))); len(left) != 2 {
		t.Fatalf("want just the save and its lock, got %q", left)
	}
}

func TestEveryKillLeavesASave(t *testing.T) {
	dir, moments := t.TempDir(), rand.New(rand.NewPCG(6, 0))
	for range 100 {
		command := child(childDir + "=" + dir)
		lines := bufio.NewScanner(must(command.StdoutPipe()))
		check(t, command.Start())
		lines.Scan()
		time.Sleep(time.Duration(moments.IntN(5000)) * time.Microsecond) // This picks the moment; it awaits nothing.
		check(t, command.Process.Kill())
		done := 1
		for lines.Scan() {
			done++
		}
		_ = command.Wait() // It reports the kill.
		s := store.New(dir)
		if saved, notice := s.LoadSave("lcr"); saved == nil || len(saved.Moves) < done || len(saved.Moves) > done+1 {
			t.Fatalf("after %d saves: %+v, %q", done, saved, notice)
		}
		check(t, s.HoldSave("lcr"))
		wantNoLeftovers(t, dir)
		check(t, s.ClearSave("lcr"))
	}
}

func TestAFullDiskKeepsTheLastSave(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir)
	check(t, s.Save(unfinished(7)))
	s.Close()
	if said := string(must(child(childDir+"="+dir, childRoom+"=1").Output())); !strings.HasPrefix(said, "cannot save this game: ") {
		t.Errorf("the child said %.80q", said)
	}
	wantNoLeftovers(t, dir)
	wantSave(t, s, 7)
}

// A link to nowhere refuses the lock as a read-only disk would, even to root.
func TestASaveIsOfferedWhereNoLockCanBeMade(t *testing.T) {
	dir := t.TempDir()
	put(t, filepath.Join(dir, "saves", "lcr.json"), `{"format": 1, "game": "lcr", "players": ["A", "B", "C"], "moves": ["..."]}`)
	check(t, os.Symlink("no/where", filepath.Join(dir, "saves", "lcr.lock")))
	wantSave(t, open(t, dir), 1)
}

func TestDiskFaultsAreInPlainWords(t *testing.T) {
	for cause, want := range map[syscall.Errno]string{syscall.ENOSPC: "the disk is full", syscall.EROFS: "the disk is read-only"} {
		if got := store.Reason(&os.PathError{Op: "write", Path: ".lcr.json-1.tmp", Err: cause}); got.Error() != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
