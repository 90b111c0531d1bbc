package tabledb

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"lcr/internal/night/lobby"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func open(tb testing.TB, dir string) *DB {
	tb.Helper()
	db, _, err := Open(dir)
	check(tb, err)
	return db
}

func tableNamed(name string) *lobby.SavedTable {
	table := new(lobby.SavedTable)
	if err := json.Unmarshal(fmt.Appendf(nil, `{"name":%q}`, name), table); err != nil {
		panic(err)
	}
	return table
}

func folderWith(t *testing.T, files map[string][]byte) string {
	dir := t.TempDir()
	for name, data := range files {
		check(t, os.WriteFile(filepath.Join(dir, name), data, 0o600))
	}
	return dir
}

func parse(data []byte) *contents {
	return must(readContents(bytes.NewReader(data), int64(len(data))))
}

// busyFile has branches, overflow, free pages and old copies of tables.
func busyFile(t *testing.T) []byte {
	dir := t.TempDir()
	db := open(t, dir)
	db.bolt.NoSync = true
	for round := range 6 {
		var batch Batch
		batch.Counters.Table = 12
		for id := range protocol.TableID(12) {
			change := lobby.Change{ID: id + 1, From: 20 * round, Moves: slices.Repeat([]rules.Move{"roll"}, 20)}
			if round == 0 || int(id)%6 == round {
				change.Table = tableNamed(fmt.Sprint(round, strings.Repeat("x", 120*int(id))))
			}
			batch.Changes = append(batch.Changes, change)
		}
		check(t, db.Write(&batch))
	}
	db.Close()
	return must(os.ReadFile(db.path))
}

func samples(t *testing.T) [][]byte {
	return [][]byte{
		must(os.ReadFile("../../../../../testdata/tables1.db")),
		must(os.ReadFile("../../../../../testdata/tables1-party.db")),
		busyFile(t),
	}
}

// flip changes one bit of the pages in use, mostly near the start of one.
func flip(data []byte, luck *rand.Rand) (flipped []byte, at int) {
	meta := openPages(bytes.NewReader(data), int64(len(data))).meta
	reach := []int{16, 128, int(meta.PageSize)}[luck.IntN(3)]
	at = luck.IntN(int(meta.Pages))*int(meta.PageSize) + luck.IntN(reach)
	flipped = slices.Clone(data)
	flipped[at] ^= 1 << luck.IntN(8)
	return flipped, at
}

func soak(quick, long int) int {
	if os.Getenv("LCR_SOAK") != "" {
		return long
	}
	return quick
}

func TestNoFlipLosesAnythingUnnoticed(t *testing.T) {
	luck := rand.New(rand.NewPCG(1, 5))
	for i, data := range samples(t) {
		whole := parse(data)
		if whole.damaged || len(whole.Changes) == 0 {
			t.Fatalf("sample %d: %d tables, damaged %v", i, len(whole.Changes), whole.damaged)
		}
		flips, kept := soak(150, 10000), 0
		for range flips {
			flipped, at := flip(data, luck)
			got := parse(flipped)
			if !got.damaged && !reflect.DeepEqual(got.Batch, whole.Batch) {
				t.Fatalf("sample %d: a flip in byte %d went unnoticed", i, at)
			}
			kept += len(got.Changes)
		}
		if all := flips * len(whole.Changes); kept < all*9/10 {
			t.Errorf("sample %d: only %d tables of %d were kept", i, kept, all)
		}
	}
}

func TestASoundFileIsNeverTakenForDamaged(t *testing.T) {
	luck := rand.New(rand.NewPCG(3, 5))
	db := open(t, t.TempDir())
	defer db.Close()
	db.bolt.NoSync = true
	moves, last := map[protocol.TableID]int{}, protocol.TableID(0)
	for round := range soak(30, 2000) {
		var batch Batch
		for range luck.IntN(8) {
			last++
			moves[last] = 0
			table := tableNamed(strings.Repeat("x", luck.IntN(1<<luck.IntN(15))))
			batch.Changes = append(batch.Changes, lobby.Change{ID: last, Table: table})
		}
		for _, id := range slices.Sorted(maps.Keys(moves)) {
			if luck.IntN(20) == 0 || round%25 == 24 {
				batch.Changes = append(batch.Changes, lobby.Change{ID: id, Gone: true})
				delete(moves, id)
			} else {
				batch.Changes = append(batch.Changes, lobby.Change{ID: id, From: moves[id], Moves: []rules.Move{"roll"}})
				moves[id]++
			}
		}
		check(t, db.Write(&batch))
		if got := must(readFile(db.path)); got.damaged || len(got.Changes) != len(moves) {
			t.Fatalf("round %d: %d tables of %d, damaged %v", round, len(got.Changes), len(moves), got.damaged)
		}
	}
}

// wantRecovery starts on a file, stores a new table and starts again. It returns the tables of the first start.
func wantRecovery(t *testing.T, data []byte) []lobby.Change {
	t.Helper()
	dir := folderWith(t, map[string][]byte{"tables.db": data})
	db, found, err := Open(dir)
	check(t, err)
	if aside, damaged := db.Damage(); damaged != parse(data).damaged {
		t.Fatal("the damage was not reported")
	} else if damaged && !bytes.Equal(must(os.ReadFile(filepath.Join(dir, aside))), data) {
		t.Fatal("what was set aside has changed")
	}
	added := lobby.Change{ID: 999, Table: tableNamed("New"), Moves: []rules.Move{"roll"}}
	check(t, db.Write(&Batch{Saved: lobby.Saved{Changes: []lobby.Change{added}}}))
	db.Close()

	db, again, err := Open(dir)
	check(t, err)
	defer db.Close()
	want := append(slices.Clone(found.Changes), added)
	if _, damaged := db.Damage(); damaged || !bytes.Equal(must(json.Marshal(again.Changes)), must(json.Marshal(want))) {
		t.Fatalf("%d tables came back as %d, damaged %v", len(want), len(again.Changes), damaged)
	}
	if size := must(os.Stat(db.path)).Size(); size > 1<<20 {
		t.Fatalf("the file has grown to %d bytes", size)
	}
	return found.Changes
}

func TestNewTablesLastAfterAnyDamage(t *testing.T) {
	luck := rand.New(rand.NewPCG(2, 5))
	for _, data := range samples(t) {
		for range soak(3, 300) {
			flipped, at := flip(data, luck)
			wantRecovery(t, flipped)
			wantRecovery(t, data[:at])
			for i := at; i < min(at+512, len(flipped)); i++ {
				flipped[i] = byte(luck.Uint32())
			}
			wantRecovery(t, flipped)
		}
	}
}

// bbolt opens each of these without complaint, and goes wrong when it writes.
func TestFilesThatMisleadBboltAreRecovered(t *testing.T) {
	for _, name := range []string{"grows-huge", "loses-tables", "never-set-aside"} {
		packed := must(os.ReadFile("../../../../../testdata/damaged/" + name + ".db.gz"))
		data := must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(packed)))))
		if found := wantRecovery(t, data); len(found) != 8 || !parse(data).damaged {
			t.Errorf("%s: %d tables, damaged %v", name, len(found), parse(data).damaged)
		}
	}
}

func TestABranchThatLeadsToItselfEnds(t *testing.T) {
	data := busyFile(t)
	p := openPages(bytes.NewReader(data), int64(len(data)))
	branch := binary.NativeEndian.Uint64(p.root()[2].value)
	page := data[branch*uint64(p.meta.PageSize):]
	if header, _, _ := splitPage(page); header.Kind != branchPage {
		t.Fatal("the tables have no branch")
	}
	binary.NativeEndian.PutUint64(page[headerSize+8:], branch)
	if found := wantRecovery(t, data); len(found) == 0 || len(found) == 12 {
		t.Errorf("%d tables, want those of the other leaves", len(found))
	}
}

func TestAFlippedFormatIsNotANewerOne(t *testing.T) {
	data := bytes.ReplaceAll(samples(t)[0], []byte("format1"), []byte("format3"))
	if found := wantRecovery(t, data); len(found) != 3 || !parse(data).damaged {
		t.Errorf("%d tables", len(found))
	}
}

func TestAKillDuringARenewalLosesNothing(t *testing.T) {
	damaged := bytes.ReplaceAll(busyFile(t), []byte(`"name":"0"`), []byte(`"name":"1"`))
	db := open(t, folderWith(t, map[string][]byte{"tables.db": damaged}))
	db.Close()
	fresh := must(os.ReadFile(db.path))
	for moment, files := range map[string]map[string][]byte{
		"on creating":   {"tables.db": damaged, "tables.db.new": nil},
		"while writing": {"tables.db": damaged, "tables.db.new": fresh[:len(fresh)/4]},
		"when written":  {"tables.db": damaged, "tables.db.new": fresh},
		"when aside":    {"tables.db.damaged": damaged, "tables.db.new": fresh},
	} {
		dir := folderWith(t, files)
		db, found, err := Open(dir)
		check(t, err)
		db.Close()
		aside := must(os.ReadFile(filepath.Join(dir, "tables.db.damaged")))
		if len(found.Changes) != 11 || len(found.Changes[0].Moves) != 120 || !bytes.Equal(aside, damaged) {
			t.Errorf("%s: %d tables", moment, len(found.Changes))
		}
	}
}

func TestARenewalThatFailsIsTriedAgain(t *testing.T) {
	dir := folderWith(t, map[string][]byte{"tables.db": samples(t)[0]})
	obstacle := filepath.Join(dir, "tables.db.new", "folder")
	check(t, os.MkdirAll(obstacle, 0o700))
	db, found, err := Open(dir)
	check(t, err)
	batch := &Batch{Saved: lobby.Saved{Changes: []lobby.Change{{ID: 999, Table: tableNamed("New")}}}}
	if len(found.Changes) != 3 || db.Write(batch) == nil {
		t.Fatalf("%d tables, or a write to nowhere", len(found.Changes))
	}
	check(t, os.Remove(obstacle))
	check(t, db.Write(batch))
	db.Close()
	if got := must(readFile(db.path)); len(got.Changes) != 4 {
		t.Errorf("%d tables", len(got.Changes))
	}
}

func TestASecondServerIsKeptOut(t *testing.T) {
	dir := folderWith(t, map[string][]byte{"tables.db": []byte("damaged")})
	db := open(t, dir)
	defer db.Close()
	if _, _, err := Open(dir); !errors.Is(err, errOtherServer) {
		t.Error(err)
	}
}
