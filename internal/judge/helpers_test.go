package judge

import (
	"slices"
	"strings"
	"testing"
	"time"
)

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

// named returns the misreading whose name starts with start.
func named(t *testing.T, start string) misreading {
	i := slices.IndexFunc(misreadings, func(r misreading) bool { return strings.HasPrefix(r.name, start) })
	if i < 0 {
		t.Fatalf("no misreading is named %q", start)
	}
	return misreadings[i]
}
