package judge

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

const sampleAnswer = "2 3S 9D\n"

// patientJudge has an hour for everything, so that a busy machine changes no result.
func patientJudge(command ...string) *judge {
	j := newJudge()
	j.solver = solver{command: command, limit: time.Hour, grace: time.Hour}
	j.repeatTime, j.searchTime = time.Hour, time.Hour
	return j
}

// withEnoughTime calls try with twice the time, until it succeeds. A busy machine
// only needs more tries, whereas faulty code fails at any length.
func withEnoughTime(t *testing.T, try func(enough time.Duration) bool) {
	t.Helper()
	for enough := time.Second / 4; enough < time.Minute; enough *= 2 {
		if try(enough) {
			return
		}
	}
	t.Error("no time was enough")
}

// dependOn tells Go's test cache of files that only a child process reads.
func dependOn(t *testing.T, pattern string) {
	names, _ := filepath.Glob(pattern)
	if len(names) == 0 {
		t.Fatal("no file matches", pattern)
	}
	for _, name := range names {
		if _, err := os.Stat(name); err != nil {
			t.Fatal(err)
		}
	}
}

// named returns the misreading whose name starts with start.
func named(t *testing.T, start string) misreading {
	i := slices.IndexFunc(misreadings, func(r misreading) bool { return strings.HasPrefix(r.name, start) })
	if i < 0 {
		t.Fatalf("no misreading is named %q", start)
	}
	return misreadings[i]
}
