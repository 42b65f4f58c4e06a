package main

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

func perpetual(ctx context.Context, args string) (code int, stdout, stderr string) {
	var out, errs strings.Builder
	code = run(ctx, strings.Fields(args), strings.NewReader("A2222AAA"), &out, &errs)
	return code, out.String(), errs.String()
}

// Each testdata/NAME.txt is a command line and what it prints.
func TestTranscripts(t *testing.T) {
	names, _ := filepath.Glob("testdata/*.txt")
	if len(names) == 0 {
		t.Fatal("no transcripts")
	}
	for _, name := range names {
		text, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		args, want, _ := strings.Cut(strings.TrimPrefix(string(text), "$ perpetual "), "\n")
		if code, got, stderr := perpetual(context.Background(), args); code != 0 || got != want || stderr != "" {
			t.Errorf("%s: exit %d and\n%s%s", name, code, got, stderr)
		}
	}
}

func TestHelp(t *testing.T) {
	for _, args := range []string{"", "-h", "--help", "odds -h"} {
		if code, stdout, _ := perpetual(context.Background(), args); code != 0 || stdout != usage {
			t.Errorf("perpetual %s: exit %d and %q", args, code, stdout)
		}
	}
}

func TestErrors(t *testing.T) {
	for _, c := range []struct {
		args string
		code int
		want string
	}{
		{"shuffle", 2, `"shuffle" is not a command`},
		{"-json play", 2, "start with play, odds, census or longest"},
		{"play -games 5", 2, "not defined: -games"},
		{"play -deal 0", 2, "from 1 to"},
		{"play -deal 1 -ranks 14", 2, "from 1 to 13"},
		{"play -max-rounds 1000001", 2, "from 1 to 1000000"},
		{"play -ranks 3", 2, "-ranks goes with -deal"},
		{"play -deal 1 -deck AAAA", 2, "one deck"},
		{"play a -deal 1", 2, "one deck"},
		{"play a b", 2, "one deck"},
		{"play -trace -json", 2, "-trace does not go with -json"},
		{"odds 100", 2, `only flags, not "100"`},
		{"odds -games many", 2, "a whole number"},
		{"odds -workers -1", 2, "from 1 to"},
		{"odds -first 1000000000000000000 -games 2", 2, "past the last deal"},
		{"census", 2, "needs -ranks"},
		{"census -ranks 3 -first 2", 2, "not defined: -first"},
		{"census -ranks 6", 2, "4,509,264,634,875 decks"},
		{"play -deck A222 2AAA", 2, `needs quotes: -deck "A222 2AAA"`},
		{"play -deck AAAA deck.txt", 2, "one deck"},
		{"longest -no-turn", 2, "default rules, not -no-turn"},
		{"longest -max-rounds 5", 2, "not defined: -max-rounds"},
		{"longest -keep 9999999999", 2, "fits in " + commas(min(16, searchGiB)) + " GiB"}, // 2 on a 32-bit build
		{"play -deck AAA", 1, "3 of rank A"},
		{"play -deck=", 1, "no cards"},
		{"play no-such-file", 1, "no-such-file"},
		{"play testdata", 1, "testdata"},
	} {
		code, stdout, stderr := perpetual(context.Background(), c.args)
		if code != c.code || stdout != "" || !strings.Contains(stderr, c.want) || strings.Count(stderr, "\n") != 1 {
			t.Errorf("perpetual %s: exit %d, %q and %q; want %d and one line with %q", c.args, code, stdout, stderr, c.code, c.want)
		}
	}
}

func TestFailedWrite(t *testing.T) {
	_, closed := io.Pipe()
	closed.Close()
	var stderr strings.Builder
	code := run(context.Background(), []string{"play", "-deal", "1"}, nil, closed, &stderr)
	if code != 1 || !strings.Contains(stderr.String(), io.ErrClosedPipe.Error()) {
		t.Errorf("exit %d and %q", code, &stderr)
	}
}

func TestInterrupt(t *testing.T) {
	ctx, stop := context.WithCancelCause(context.Background())
	stop(stopSignal(syscall.SIGINT))
	for args, want := range map[string]string{
		"census -ranks 5":  "Incomplete",
		"odds -json":       `"complete":false`,
		"longest -ranks 3": "Incomplete",
		"longest -json":    `"complete":false`,
	} {
		code, stdout, _ := perpetual(ctx, args)
		if code != 130 || !strings.Contains(stdout, want) || strings.Contains(strings.ReplaceAll(stdout, `"exact":false`, ""), "xact") {
			t.Errorf("perpetual %s: exit %d and\n%s", args, code, stdout)
		}
	}
}

func TestProgress(t *testing.T) {
	var screen strings.Builder
	line := progress{w: &screen, verb: "played"}
	line.show(0)
	line.showAfter(30*time.Minute, 0.25)
	line.wipe()
	if got := screen.String(); strings.TrimSpace(got) != "25.0% played, 1:30:00 left" || !strings.HasSuffix(got, " \r") {
		t.Errorf("the screen shows %q", got)
	}
}
