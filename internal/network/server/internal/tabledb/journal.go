package tabledb

import (
	"errors"
	"slices"

	"go.etcd.io/bbolt"

	"lcr/internal/night/lobby"
	"lcr/internal/night/protocol"
	"lcr/internal/rules"
)

// journal keeps all the moves of a transaction in one entry, as a key for each
// table would rewrite a page for each. An entry goes with the last table in it.
type journal struct {
	entriesOf map[protocol.TableID][]uint64
	// runs counts an entry's runs whose tables are still there.
	runs map[uint64]int
}

// run is some moves at one table, which follow From earlier ones.
type run struct {
	Table protocol.TableID `json:"table"`
	From  int              `json:"from"`
	Moves []rules.Move     `json:"moves"`
}

func newJournal() *journal {
	return &journal{entriesOf: map[protocol.TableID][]uint64{}, runs: map[uint64]int{}}
}

func (j *journal) note(entry uint64, table protocol.TableID) {
	j.entriesOf[table] = append(j.entriesOf[table], entry)
	j.runs[entry]++
}

// write changes the journal's own counts only once the transaction has succeeded.
func (j *journal) write(moves *bbolt.Bucket, changes []lobby.Change) error {
	gone := map[protocol.TableID]bool{}
	runs := make([]run, 0, len(changes))
	for _, c := range changes {
		if c.Gone {
			gone[c.ID] = true
		} else if len(c.Moves) > 0 {
			runs = append(runs, run{c.ID, c.From, c.Moves})
		}
	}
	runs = slices.DeleteFunc(runs, func(r run) bool { return gone[r.Table] })
	entry, err := moves.NextSequence()
	if len(runs) > 0 {
		err = errors.Join(err, put(moves, numberKey(entry), runs))
	}
	moves.Tx().OnCommit(func() {
		for _, r := range runs {
			j.note(entry, r.Table)
		}
	})
	return errors.Join(err, j.forget(moves, gone))
}

func (j *journal) forget(moves *bbolt.Bucket, gone map[protocol.TableID]bool) (err error) {
	freed := map[uint64]int{}
	for table := range gone {
		for _, entry := range j.entriesOf[table] {
			freed[entry]++
			if freed[entry] == j.runs[entry] {
				err = errors.Join(err, moves.Delete(numberKey(entry)))
			}
		}
	}
	moves.Tx().OnCommit(func() {
		for table := range gone {
			delete(j.entriesOf, table)
		}
		for entry, count := range freed {
			j.runs[entry] -= count
			if j.runs[entry] == 0 {
				delete(j.runs, entry)
			}
		}
	})
	return err
}
