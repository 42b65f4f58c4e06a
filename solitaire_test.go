package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"go/format"
	"io"
	"math"
	"math/rand"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	"solitaire/internal/deal"
	"solitaire/internal/judge"
)

// The rules.

func TestPlayAgreesWithReference(t *testing.T) {
	rng := rand.New(rand.NewSource(1))
	for n := range int64(200_000) {
		cards := deal.Numbered(n + 1)
		if n%2 == 1 { // a short deal from few ranks is full of ties
			cards = deal.NewDeck()[:4*(1+rng.Intn(6))]
			deal.Shuffle(cards, n)
			cards = cards[:rng.Intn(len(cards)+1)]
		}
		deck := convert(cards)
		hand := Play(deck)
		inOrder := slices.DeleteFunc(convert(cards), func(c Card) bool { return !slices.Contains(hand, c) })
		switch want := convert(judge.Reference(cards)); {
		case !slices.Equal(deck, convert(cards)):
			t.Fatalf("Play changed its argument %v", cards)
		case !slices.Equal(hand, inOrder):
			t.Fatalf("Play(%v) = %v, which is out of order", deck, hand)
		case len(hand)%2 != len(deck)%2:
			t.Fatalf("Play(%v) = %v: an odd number of cards left the hand", deck, hand)
		case holdsMatch(hand):
			t.Fatalf("Play(%v) = %v, which holds a match", deck, hand)
		case !slices.Equal(hand, want):
			t.Fatalf("Play(%v) = %v, want %v", deck, hand, want)
		}
	}
}

func holdsMatch(hand []Card) bool {
	for i := 3; i < len(hand); i++ {
		if hand[i].Rank == hand[i-3].Rank || hand[i].Suit == hand[i-3].Suit {
			return true
		}
	}
	return false
}

func TestPlayAllocatesOnce(t *testing.T) {
	deck := convert(deal.Numbered(1))
	if n := testing.AllocsPerRun(100, func() { Play(deck) }); n != 1 {
		t.Errorf("Play makes %v allocations, want 1", n)
	}
}

// The command.

func glob(t *testing.T, pattern string) []string {
	names, _ := filepath.Glob(pattern)
	if len(names) == 0 {
		t.Fatalf("no files match %s", pattern)
	}
	return names
}

func readFile(t *testing.T, name string) string {
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// A result is all that a user sees of a run.
type result struct {
	code           int
	stdout, stderr string
}

func expect(t *testing.T, stdin, args string, want result) {
	t.Helper()
	var stdout, stderr strings.Builder
	code := run(strings.Fields(args), strings.NewReader(stdin), &stdout, &stderr)
	if got := (result{code, stdout.String(), stderr.String()}); got != want {
		t.Errorf("solitaire %s\n got %+v\nwant %+v", args, got, want)
	}
}

func TestGoldens(t *testing.T) {
	for _, name := range glob(t, "testdata/*.in") {
		in, want := readFile(t, name), readFile(t, strings.TrimSuffix(name, ".in")+".ans")
		cards, err := deal.Read(strings.NewReader(in), false, func(string) {})
		if err != nil {
			t.Fatalf("%s: its format is at fault: %v", name, err)
		} else if in != deal.Format(cards) {
			t.Fatalf("%s: its format is at fault: want four lines of 13, as in\n%s", name, deal.Format(cards))
		}
		hand := convert(judge.Reference(cards))
		if right := fmt.Sprintf("%d%s\n", len(hand), list(hand)); want != right {
			t.Fatalf("%s: its answer is at fault: it is %q, and the reference gives %q", name, want, right)
		}
		expect(t, "", name, result{stdout: want})
		expect(t, in, "", result{stdout: want})
		expect(t, in, "-partial -", result{stdout: want})
	}
}

func TestTrace(t *testing.T) {
	for _, name := range glob(t, "testdata/trace/*.cards") {
		want := result{stdout: readFile(t, strings.TrimSuffix(name, ".cards")+".trace")}
		expect(t, "", "-partial -trace "+name, want)
		expect(t, "", "-partial "+name+" -trace", want)
	}
}

func TestTraceEndsInPlaysHand(t *testing.T) {
	for _, name := range glob(t, "testdata/*.in") {
		var out strings.Builder
		run([]string{"-trace", name}, nil, &out, &out)
		rows := strings.Split(strings.TrimSpace(out.String()), "\n")
		lastRow, answer := rows[len(rows)-2], rows[len(rows)-1]
		handAt := strings.Index(rows[0], "Hand")
		action, before := lastRow[len("Card"):handAt], strings.NewReplacer("[", "", "]", "").Replace(lastRow[handAt:])
		hand := slices.DeleteFunc(strings.Fields(before), func(card string) bool { return strings.Contains(action, card) })
		if want := strings.Fields(answer)[1:]; !slices.Equal(hand, want) {
			t.Errorf("%s: the trace ends in %v, and Play in %v", name, hand, want)
		}
	}
}

func TestNotesAndErrorsGoToStderr(t *testing.T) {
	expect(t, readFile(t, "testdata/sample.in")+"The end", "", result{0, "2 3S 9D\n", "solitaire: ignored the input from line 5 on\n"})
	expect(t, "AS 2S", "", result{1, "", "solitaire: only 2 of 52 cards\n"})
}

func TestUsage(t *testing.T) {
	expect(t, "", "-h", result{0, usage, ""})
	expect(t, "", "deal -h", result{0, usage, ""})
	expect(t, "", "-x", result{2, "", "solitaire: flag provided but not defined: -x (try -h)\n"})
	expect(t, "", "a b", result{2, "", "solitaire: give one file (try -h)\n"})
}

func TestDeal(t *testing.T) {
	expect(t, "", "deal 010", result{stdout: deal.Format(deal.Numbered(10))})
	for _, n := range []string{"", "0", "-1", "x", "1e3", "1 2", "1000000000000000001"} {
		expect(t, "", "deal "+n, result{2, "", "solitaire: deal: want a whole number from 1 to 1000000000000000000 (try -h)\n"})
	}
}

func TestFilesNamedLikeCommands(t *testing.T) {
	sample := readFile(t, "testdata/sample.in")
	home, err := os.Getwd()
	if err := errors.Join(err, os.Chdir(t.TempDir())); err != nil {
		t.Fatal(err)
	}
	defer os.Chdir(home)
	needsCommand := result{2, "", "solitaire: judge needs a command to run, like python3 mine.py (try judge -h)\n"}
	if err := os.Mkdir("judge", 0o700); err != nil {
		t.Fatal(err)
	}
	expect(t, "", "judge", needsCommand) // a folder is no file
	os.Remove("judge")
	for _, name := range []string{"deal", "judge"} {
		if err := os.WriteFile(name, []byte(sample), 0o600); err != nil {
			t.Fatal(err)
		}
		for _, args := range []string{name, "-partial " + name, name + " -partial"} {
			expect(t, "", args, result{stdout: "2 3S 9D\n"})
		}
	}
	expect(t, "", "deal 7", result{stdout: deal.Format(deal.Numbered(7))})
	expect(t, "", "judge -exact", needsCommand)
}

func TestFailedIO(t *testing.T) {
	for _, name := range []string{"testdata/no-such-file", "testdata"} {
		_, err := os.ReadFile(name)
		expect(t, "", name, result{1, "", fmt.Sprintln("solitaire:", err)})
	}
	_, closed := io.Pipe()
	closed.Close()
	var stderr strings.Builder
	code := run([]string{"testdata/sample.in"}, nil, closed, &stderr)
	if code != 1 || !strings.Contains(stderr.String(), io.ErrClosedPipe.Error()) {
		t.Errorf("a failed write gives exit %d and %q", code, &stderr)
	}
}

// The submission.

func command(t testing.TB, dir, name string, args ...string) string {
	cmd := exec.Command(name, args...)
	cmd.Dir = dir
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v\n%s", cmd, err, out)
	}
	return string(out)
}

func TestSubmission(t *testing.T) {
	dir := t.TempDir()
	command(t, ".", "make", "submission", "BUILD="+dir)
	command(t, dir, "go", "vet", "simplesolitaire.go")
	command(t, dir, "go", "build", "simplesolitaire.go")
	binary := filepath.Join(dir, "simplesolitaire")

	t.Run("source", func(t *testing.T) {
		source := []byte(readFile(t, binary+".go"))
		if tidy, err := format.Source(source); !bytes.Equal(tidy, source) {
			t.Errorf("not gofmt-clean (%v)", err)
		}
		if n := bytes.Count(source, []byte("\n")); n > 85 {
			t.Errorf("%d lines, want at most 85", n)
		}
		if bytes.ContainsFunc(source, func(r rune) bool { return r > unicode.MaxASCII }) {
			t.Error("not ASCII")
		}
	})
	t.Run("judged", func(t *testing.T) {
		cases := len(glob(t, "testdata/*.in"))
		expect(t, "", "judge -exact -deals 10 "+binary, result{stdout: fmt.Sprintf("passed %d built-in cases and 10 shuffles\n", cases)})
		got := command(t, ".", "make", "-s", "judge", "BUILD="+dir, "DEALS=2", "SOLVER='"+binary+"' 2>&1")
		if want := fmt.Sprintf("passed %d cases in testdata and 2 shuffles\n", cases); got != want {
			t.Errorf("make judge prints %q, want %q", got, want)
		}
	})
	t.Run("open pipe", func(t *testing.T) {
		r, w, err := os.Pipe()
		if err != nil {
			t.Fatal(err)
		}
		defer r.Close()
		defer w.Close()
		w.WriteString(strings.TrimSpace(readFile(t, "testdata/sample.in")))
		ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
		defer cancel()
		cmd := exec.CommandContext(ctx, binary)
		cmd.Stdin = r
		if out, err := cmd.Output(); err != nil || string(out) != "2 3S 9D\n" {
			t.Errorf("got %q, %v", out, err)
		}
	})
	t.Run("CRLF and tabs", func(t *testing.T) {
		cmd := exec.Command(binary)
		cmd.Stdin = strings.NewReader(strings.NewReplacer("\n", "\r\n", " ", "\t").Replace(readFile(t, "testdata/sample.in")))
		if out, err := cmd.Output(); err != nil || string(out) != "2 3S 9D\n" {
			t.Errorf("got %q, %v", out, err)
		}
	})
	t.Run("short input", func(t *testing.T) {
		cmd := exec.Command(binary)
		var stderr strings.Builder
		cmd.Stdin, cmd.Stderr = strings.NewReader("AS 2S\n"), &stderr
		if out, _ := cmd.Output(); len(out) > 0 || cmd.ProcessState.ExitCode() != 1 || !strings.HasPrefix(stderr.String(), "card 3 ") {
			t.Errorf("got %q and %q, %v", out, &stderr, cmd.ProcessState)
		}
	})
}

// The benchmarks. Each times its rivals in turn, so that noise hits both.

// race reports the time that ours and the rival take for each of b.N calls.
func race(b *testing.B, rivalName string, ours, rival func()) (ourTime, rivalTime float64) {
	b.ResetTimer()
	for range b.N {
		start := time.Now()
		ours()
		middle := time.Now()
		rival()
		ourTime += float64(middle.Sub(start))
		rivalTime += float64(time.Since(middle))
	}
	b.ReportMetric(math.Round(ourTime/float64(b.N)), "ns/op")
	b.ReportMetric(math.Round(rivalTime/float64(b.N)), rivalName+"-ns/op")
	return ourTime, rivalTime
}

// BenchmarkPlay plays 10,000 different deals in each op, too many for a
// branch predictor to learn.
func BenchmarkPlay(b *testing.B) {
	deals, decks := make([][]deal.Card, 10_000), make([][]Card, 10_000)
	for i := range deals {
		deals[i] = deal.Numbered(int64(i + 1))
		decks[i] = convert(deals[i])
	}
	ours, rival := race(b, "reference", func() {
		for _, deck := range decks {
			Play(deck)
		}
	}, func() {
		for _, cards := range deals {
			judge.Reference(cards)
		}
	})
	b.ReportMetric(rival/ours, "x-as-fast")
}

// BenchmarkProcess runs the command on the sample beside an empty Go program.
func BenchmarkProcess(b *testing.B) {
	process := func(source string) func() {
		binary := filepath.Join(b.TempDir(), "command.exe")
		command(b, ".", "go", "build", "-o", binary, source)
		return func() {
			deal, err := os.Open("testdata/sample.in")
			cmd := exec.Command(binary)
			cmd.Stdin = deal
			if err := errors.Join(err, cmd.Run(), deal.Close()); err != nil {
				b.Fatal(err)
			}
		}
	}
	ours, rival := race(b, "empty", process("."), process("./testdata/empty"))
	b.ReportMetric(ours/rival, "x-the-time")
}
