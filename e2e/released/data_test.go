package released

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"lcr/e2e/harness"
)

const releases = "../../testdata/released"

func copyOf(t *testing.T, data string) string {
	t.Helper()
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS(data)))
	return dir
}

// filesIn lists the files that match some patterns, by their paths within a data folder.
func filesIn(t *testing.T, dir string, patterns ...string) (paths []string) {
	t.Helper()
	for _, pattern := range patterns {
		found, err := fs.Glob(os.DirFS(dir), pattern)
		must(t, err)
		paths = append(paths, found...)
	}
	return paths
}

// answer runs a subcommand in a data folder. It must have no complaint.
func answer(t *testing.T, dir, command string) string {
	t.Helper()
	var complaints bytes.Buffer
	cmd := exec.Command(harness.Binary(t), append(strings.Fields(command), "--data-dir", dir)...)
	cmd.Dir, cmd.Stderr = dir, &complaints
	cmd.Env = append(cmd.Environ(), "TZ=UTC")
	output, err := cmd.Output()
	if err != nil || complaints.Len() > 0 {
		t.Fatalf("lcr %s: %v\n%s", command, err, &complaints)
	}
	return string(output)
}

// wantAnswers runs each command of an answers.json, and expects all that the release printed.
func wantAnswers(t *testing.T, answersJSON, dir string) {
	t.Helper()
	var answers map[string]json.RawMessage
	must(t, json.Unmarshal([]byte(answersJSON), &answers))
	if records := filesIn(t, dir, "history/*.json", "saves/*.json"); len(answers) != len(records)+1 {
		t.Fatalf("%d answers, for the statistics and %q", len(answers), records)
	}
	for command, released := range answers {
		if command == "stats --json" {
			released = withWholeEvening(t, released)
		}
		wantCovered(t, command, string(released), answer(t, dir, command))
	}
}

// withWholeEvening allows for the one change of meaning: the releases' evening was only a run of one game among the same people.
// Each release's history is one evening, so its rows are those of all games.
func withWholeEvening(t *testing.T, stats json.RawMessage) json.RawMessage {
	t.Helper()
	var fields map[string]json.RawMessage
	must(t, json.Unmarshal(stats, &fields))
	fields["evening"] = fields["players"]
	stats, err := json.Marshal(fields)
	must(t, err)
	return stats
}

// wantNothingLost fails if a released file was set aside, or if one that is only read or added to has lost anything.
func wantNothingLost(t *testing.T, released, dir string) {
	t.Helper()
	for _, path := range filesIn(t, released, "history/*.json", "scores.jsonl", "themes/*/*") {
		if !strings.HasPrefix(read(t, dir, path), read(t, released, path)) {
			t.Errorf("%s has changed", path)
		}
	}
	must(t, filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
		if strings.Contains(path, ".damaged") {
			t.Errorf("%s was set aside", path)
		}
		return err
	}))
}
