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

func solitaire(stdin string, args ...string) result {
	var stdout, stderr strings.Builder
	code := run(args, strings.NewReader(stdin), &stdout, &stderr)
	return result{code, stdout.String(), stderr.String()}
}

func expect(t *testing.T, stdin string, want result, args ...string) {
	t.Helper()
	if got := solitaire(stdin, args...); got != want {
		t.Errorf("solitaire %q\n got %+v\nwant %+v", args, got, want)
	}
}

// TestGoldens runs the cases in and below testdata, as "judge -data" finds them.
// It is the only test that a wrong, half-made or misnamed case fails.
func TestGoldens(t *testing.T) {
	inputs, err := judge.CaseFiles("testdata", func(note string) { t.Error(note) })
	if len(inputs) == 0 {
		t.Fatal("no cases:", err)
	}
	for _, input := range inputs {
		t.Run(strings.TrimPrefix(input, "testdata/"), func(t *testing.T) { checkGolden(t, input) })
	}
}

// checkGolden takes both files as people save them, but holds the command to
// the exact bytes of the answer.
func checkGolden(t *testing.T, inFile string) {
	var want result
	cards, err := deal.ReadFile(inFile, nil, false, func(note string) { want.stderr += "solitaire: " + note + "\n" })
	if err != nil {
		t.Fatalf("%s: %v", inFile, err)
	}
	ansFile, err := judge.AnswerFile(inFile)
	if err != nil {
		t.Fatal(err)
	}
	saved := deal.Decode([]byte(readFile(t, ansFile)))
	want.stdout = strings.Join(strings.Fields(strings.ToUpper(saved)), " ") + "\n"

	hand := convert(judge.Reference(cards))
	if right := fmt.Sprintf("%d%s\n", len(hand), list(hand)); want.stdout != right {
		t.Fatalf("%s is wrong: it has %q, and the reference gives %q", ansFile, saved, right)
	}
	expect(t, "", want, inFile)
	expect(t, readFile(t, inFile), want)
	expect(t, deal.Format(cards), result{stdout: want.stdout}, "-partial", "-")
	checkTraceEndsInAnswer(t, solitaire("", "-trace", inFile).stdout)
}

func checkTraceEndsInAnswer(t *testing.T, trace string) {
	rows := strings.Split(strings.TrimSpace(trace), "\n")
	lastRow, answer := rows[len(rows)-2], rows[len(rows)-1]
	handAt := strings.Index(rows[0], "Hand")
	action, before := lastRow[len("Card"):handAt], strings.NewReplacer("[", "", "]", "").Replace(lastRow[handAt:])
	hand := slices.DeleteFunc(strings.Fields(before), func(card string) bool { return strings.Contains(action, card) })
	if want := strings.Fields(answer)[1:]; !slices.Equal(hand, want) {
		t.Errorf("the trace ends in %v, and Play in %v", hand, want)
	}
}

func TestTrace(t *testing.T) {
	names, _ := filepath.Glob("testdata/trace/[^.]*.cards")
	if len(names) == 0 {
		t.Fatal("no traces")
	}
	for _, name := range names {
		want := result{stdout: readFile(t, strings.TrimSuffix(name, ".cards")+".trace")}
		expect(t, "", want, "-partial", "-trace", name)
		expect(t, "", want, "-partial", name, "-trace")
	}
}

func TestNotesAndErrorsGoToStderr(t *testing.T) {
	expect(t, readFile(t, "testdata/sample.in")+"The end", result{0, "2 3S 9D\n", "solitaire: ignored the input from line 5 on\n"})
	expect(t, "AS 2S", result{1, "", "solitaire: only 2 of 52 cards\n"})
}

func TestUsage(t *testing.T) {
	expect(t, "", result{0, usage, ""}, "-h")
	expect(t, "", result{0, usage, ""}, "deal", "-h")
	expect(t, "", result{2, "", "solitaire: flag provided but not defined: -x (try -h)\n"}, "-x")
	expect(t, "", result{2, "", "solitaire: give one file (try -h)\n"}, "a", "b")
}

func TestDeal(t *testing.T) {
	expect(t, "", result{stdout: deal.Format(deal.Numbered(10))}, "deal", "010")
	for _, n := range []string{"", "0", "-1", "x", "1e3", "1 2", "1000000000000000001"} {
		expect(t, "", result{2, "", "solitaire: deal: want a whole number from 1 to 1000000000000000000 (try -h)\n"}, strings.Fields("deal "+n)...)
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
	expect(t, "", needsCommand, "judge") // a folder is no file
	os.Remove("judge")
	for _, name := range []string{"deal", "judge"} {
		if err := os.WriteFile(name, []byte(sample), 0o600); err != nil {
			t.Fatal(err)
		}
		for _, args := range []string{name, "-partial " + name, name + " -partial"} {
			expect(t, "", result{stdout: "2 3S 9D\n"}, strings.Fields(args)...)
		}
	}
	expect(t, "", result{stdout: deal.Format(deal.Numbered(7))}, "deal", "7")
	expect(t, "", needsCommand, "judge", "-exact")
}

func TestFailedIO(t *testing.T) {
	for _, name := range []string{"testdata/no-such-file", "testdata"} {
		_, err := os.ReadFile(name)
		expect(t, "", result{1, "", fmt.Sprintln("solitaire:", err)}, name)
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

// newCommand prepares a program, free of the flags and variables of any make that runs this test.
func newCommand(dir, name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), "MAKEFLAGS=", "MAKELEVEL=")
	return cmd
}

// command runs a program that must succeed, and returns its output.
func command(t testing.TB, dir, name string, args ...string) string {
	cmd := newCommand(dir, name, args...)
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v\n%s", cmd, err, out)
	}
	return string(out)
}

func TestSubmission(t *testing.T) {
	for _, source := range []string{"Makefile", "solitaire.go", "internal/contest/main.go"} {
		readFile(t, source) // tells Go's test cache of what only make reads
	}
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
		expect(t, "", result{stdout: "passed 26 built-in cases and 10 shuffles\n"}, "judge", "-exact", "-deals", "10", binary)
	})
	const data = "internal/judge/testdata/cases/sample"
	t.Run("make judge", func(t *testing.T) {
		t.Setenv("MAKEFLAGS", "w") // as under make -C, and it must not show
		got := command(t, ".", "make", "-s", "judge", "BUILD="+dir, "DATA="+data, "DEALS=2", "SOLVER='"+binary+"' 2>&1")
		if want := "passed 1 case in " + data + " and 2 shuffles\n"; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	})
	t.Run("make judge of a solver that runs make", func(t *testing.T) {
		solver := "make -f internal/judge/testdata/solvers/mine.mk PROGRAM='" + binary + "' 2>&1"
		readFile(t, "internal/judge/testdata/solvers/mine.mk") // for Go's test cache
		got := command(t, ".", "make", "-C", ".", "-j2", "judge",
			"BUILD="+dir, "DATA="+data, "DEALS=0", "TIME=3600", "EXACT=true", "SOLVER="+solver)
		if want := "passed 1 case in " + data; !strings.Contains(got, want) {
			t.Errorf("got %q, want %q in it", got, want)
		}
	})
	t.Run("make judge passes its variables on", func(t *testing.T) {
		for _, c := range []struct {
			variable, want string
			passes         bool
		}{
			{"EXACT=false", "passed 1 case", true},
			{"EXACT=true", "only case differs", false},
			{"TIME=soon", `"soon" for flag -time`, false},
		} {
			out, err := newCommand(".", "make", "-s", "judge",
				"BUILD="+dir, "DATA="+data, "DEALS=0", "HAND=3s 9d", "SOLVER=echo 2 $HAND", c.variable).CombinedOutput()
			if (err == nil) != c.passes || !strings.Contains(string(out), c.want) {
				t.Errorf("%s gives %q, %v; want %q in it", c.variable, out, err, c.want)
			}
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
