package main

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"fmt"
	"go/format"
	"io"
	"math"
	"math/rand"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
	"unicode"

	"solitaire/internal/deal"
)

// The reference, and the known ways to get it wrong.

type match struct {
	at     int
	byRank bool
}

var noMatch = match{at: -1}

func fromDeal(cards []deal.Card) (deck []Card) {
	for _, c := range cards {
		deck = append(deck, Card(c))
	}
	return deck
}

func newDeck() []Card { return fromDeal(deal.NewDeck()) }

func readDeal(text string) ([]Card, error) {
	cards, err := deal.Read(strings.NewReader(text), false, func(string) {})
	return fromDeal(cards), err
}

// A reading of the rules scores each match, and the highest score goes first.
type reading struct {
	name  string
	score func(m match, handSize, step int) int // below 0: overlooked
	sweep bool                                  // a suit match takes the cards between
}

// byKind scores a rank match as rank and a suit match as suit.
func byKind(m match, rank, suit int) int {
	if m.byRank {
		return rank
	}
	return suit
}

func correct(m match, _, _ int) int { return byKind(m, 100, 0) + m.at }

// only follows the rules, but overlooks the matches that it does not see.
func only(sees func(m match, handSize, step int) bool) func(match, int, int) int {
	return func(m match, handSize, step int) int {
		if !sees(m, handSize, step) {
			return -1
		}
		return correct(m, handSize, step)
	}
}

var reference = reading{score: correct}

var misreadings = []reading{
	{name: "the oldest suit match goes first",
		score: func(m match, _, _ int) int { return byKind(m, 100+m.at, 99-m.at) }},
	{name: "the oldest rank match goes first",
		score: func(m match, _, _ int) int { return byKind(m, 199-m.at, m.at) }},
	{name: "a suit match goes before a rank match",
		score: func(m match, _, _ int) int { return byKind(m, 0, 100) + m.at }},
	{name: "the newest match goes first, whatever its kind",
		score: func(m match, _, _ int) int { return m.at }},
	{name: "only the last card is checked",
		score: only(func(m match, size, _ int) bool { return m.at+3 == size-1 })},
	{name: "a cascade checks only the last four cards against their partners",
		score: only(func(m match, size, _ int) bool { return m.at+3 >= size-4 })},
	{name: "there is no cascade: one match at most for each card turned",
		score: only(func(_ match, _, step int) bool { return step == 0 })},
	{name: "a suit match removes the two cards between", score: correct, sweep: true},
}

func allMatches(hand []Card) (all []match) {
	for i := 0; i+3 < len(hand); i++ {
		if a, b := hand[i], hand[i+3]; a.Rank == b.Rank || a.Suit == b.Suit {
			all = append(all, match{i, a.Rank == b.Rank})
		}
	}
	return all
}

// play is deliberately literal: list every match, take the best, start again.
func (r reading) play(deck []Card) (hand []Card) {
	for _, card := range deck {
		hand = append(hand, card)
		for step := 0; ; step++ {
			best, bestScore := noMatch, -1
			for _, m := range allMatches(hand) {
				if score := r.score(m, len(hand), step); score > bestScore {
					best, bestScore = m, score
				}
			}
			if best == noMatch {
				break
			}
			before, between, after := hand[:best.at], hand[best.at+1:best.at+3], hand[best.at+4:]
			switch {
			case best.byRank:
				hand = slices.Concat(before, after)
			case r.sweep:
				hand = slices.Concat(before, hand[best.at:best.at+1], hand[best.at+3:])
			default:
				hand = slices.Concat(before, between, after)
			}
		}
	}
	return hand
}

func (r reading) answer(deck []Card) string {
	hand := r.play(deck)
	return fmt.Sprintf("%d%s\n", len(hand), list(hand))
}

func shuffled(rng *rand.Rand, deck []Card) []Card {
	rng.Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
	return deck
}

// judgeFormat writes a full deck as four lines of 13.
func judgeFormat(deck []Card) (text string) {
	for i := 0; i < len(deck); i += 13 {
		text += list(deck[i : i+13])[1:] + "\n"
	}
	return text
}

// The harness, which the golden tests and "make judge" share.

// A golden is an input, and the output expected for it.
type golden struct{ name, in, want string }

// loadGoldens pairs each NAME.in in dir with the file that wantFile names.
func loadGoldens(dir string, wantFile func(stem string) string) (cases []golden, err error) {
	files, err := os.ReadDir(dir)
	for _, file := range files {
		name := filepath.Join(dir, file.Name())
		if stem, ok := strings.CutSuffix(name, ".in"); ok {
			in, inErr := os.ReadFile(name)
			want, wantErr := os.ReadFile(wantFile(stem))
			cases = append(cases, golden{name, string(in), string(want)})
			err = errors.Join(err, inErr, wantErr)
		}
	}
	if err == nil && len(cases) == 0 {
		err = fmt.Errorf("no .in files in %s", dir)
	}
	return cases, err
}

func ansFile(stem string) string { return stem + ".ans" }

// A judge runs a shell command on one case after another.
type judge struct {
	solver string
	limit  time.Duration
	exact  bool // compare bytes, not tokens
}

func (j judge) accepts(got, want string) bool {
	if j.exact {
		return got == want
	}
	return slices.EqualFunc(strings.Fields(got), strings.Fields(want), strings.EqualFold)
}

// check returns a report on the first case that the solver fails, or nil.
func (j judge) check(ctx context.Context, cases []golden) error {
	for _, c := range cases {
		deck, err := readDeal(c.in)
		if err != nil {
			return fmt.Errorf("%s: %v", c.name, err)
		}
		got, stderr, err := j.solve(ctx, c.in)
		if ctx.Err() != nil {
			return errors.New("interrupted")
		}
		if err == nil && !j.accepts(got, c.want) {
			err = errors.New("wrong answer")
		}
		if err != nil {
			return fmt.Errorf("%v on %s\n%s", err, c.name, j.explain(deck, c.want, got, stderr))
		}
	}
	return nil
}

// explain shows a failed case, and the misreadings that would give its output.
func (j judge) explain(deck []Card, want, got, stderr string) string {
	report := field("deal", judgeFormat(deck)) + field("expected", want) + field("actual", got)
	if stderr != "" {
		report += field("stderr", stderr)
	}
	if !j.accepts(got, want) { // a solver may print the right answer and then crash
		for _, r := range misreadings {
			if j.accepts(got, r.answer(deck)) {
				report += field("as if", r.name)
			}
		}
	}
	return strings.TrimSpace(report + field("trace", "echo"+list(deck)+" | go run . -trace"))
}

// field lays out one labelled part of a report.
func field(label, text string) string {
	if text = strings.TrimSpace(text); text == "" {
		text = "(nothing)"
	} else if len(text) > 1000 {
		text = strings.ToValidUTF8(text[:1000], "") + "..."
	}
	return fmt.Sprintf("%-10s%s\n", label+":", strings.ReplaceAll(text, "\n", "\n          "))
}

// solve runs the solver once. Its stdin is a file, as on a judge, since
// solutions tuned for speed ask for its size.
func (j judge) solve(ctx context.Context, input string) (stdout, stderr string, err error) {
	stdin, err := os.CreateTemp("", "deal")
	if err != nil {
		return "", "", err
	}
	defer os.Remove(stdin.Name())
	defer stdin.Close()
	if err := os.WriteFile(stdin.Name(), []byte(input), 0o600); err != nil {
		return "", "", err
	}
	ctx, cancel := context.WithTimeout(ctx, j.limit)
	defer cancel()
	var out, errs firstMiB
	cmd := exec.CommandContext(ctx, "sh", "-c", j.solver)
	cmd.Stdin, cmd.Stdout, cmd.Stderr, cmd.WaitDelay = stdin, &out, &errs, time.Second
	// A time-out must stop the shell's children too, so they get a process
	// group. Windows has no such field, and this file has to compile there.
	cmd.SysProcAttr = new(syscall.SysProcAttr)
	if group := reflect.ValueOf(cmd.SysProcAttr).Elem().FieldByName("Setpgid"); group.IsValid() {
		group.SetBool(true)
		cmd.Cancel = func() error {
			return exec.Command("sh", "-c", fmt.Sprint("kill -s KILL -- -", cmd.Process.Pid)).Run()
		}
	}
	if err = cmd.Run(); ctx.Err() != nil {
		err = fmt.Errorf("time limit of %v exceeded", j.limit)
	} else if err != nil {
		err = fmt.Errorf("crash (%v)", err)
	}
	return string(out), string(errs), err
}

// A firstMiB keeps the first MiB written to it, for a solver may never stop.
type firstMiB []byte

func (b *firstMiB) Write(p []byte) (int, error) {
	*b = append(*b, p[:min(len(p), 1<<20-len(*b))]...)
	return len(p), nil
}

// judgeAll judges the pairs in dir and then seeded shuffles, and returns a summary.
func (j judge) judgeAll(ctx context.Context, dir string, deals int) (string, error) {
	if strings.TrimSpace(j.solver) == "" || deals < 0 {
		return "", errors.New("usage: make judge SOLVER='python3 mine.py' [DATA=testdata] [DEALS=200]")
	}
	cases, err := loadGoldens(dir, ansFile)
	if err == nil {
		err = j.check(ctx, cases)
	}
	rng := rand.New(rand.NewSource(1))
	for i := 1; i <= deals && err == nil; i++ {
		deck := shuffled(rng, newDeck())
		err = j.check(ctx, []golden{{fmt.Sprint("shuffle ", i), judgeFormat(deck), reference.answer(deck)}})
	}
	return fmt.Sprintf("passed %d cases in %s and %d shuffles", len(cases), dir, deals), err
}

// TestMain runs the tests or, for "make judge", the judge.
func TestMain(m *testing.M) {
	j := judge{limit: 5 * time.Second}
	judging := flag.Bool("judge", false, "judge a solver instead of running the tests")
	flag.StringVar(&j.solver, "solver", "", "the shell `command` to judge")
	flag.BoolVar(&j.exact, "exact", false, "compare bytes, not tokens")
	dir := flag.String("data", "testdata", "a `folder` of .in and .ans pairs")
	deals := flag.Int("deals", 200, "how many shuffles to judge")
	flag.Parse()
	if !*judging {
		os.Exit(m.Run())
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	summary, err := j.judgeAll(ctx, *dir, *deals)
	stop()
	if err != nil {
		fmt.Println(err)
		os.Exit(1)
	}
	fmt.Println(summary)
}

// The rules.

func TestPlayAgreesWithReference(t *testing.T) {
	rng := rand.New(rand.NewSource(1))
	for i := range 200_000 {
		deck := shuffled(rng, newDeck())
		if i%2 == 1 { // a short deal from few ranks is full of ties
			deck = shuffled(rng, newDeck()[:4*(1+rng.Intn(6))])
			deck = deck[:rng.Intn(len(deck)+1)]
		}
		before := slices.Clone(deck)
		hand := Play(deck)
		inOrder := slices.DeleteFunc(slices.Clone(deck), func(c Card) bool { return !slices.Contains(hand, c) })
		switch {
		case !slices.Equal(deck, before):
			t.Fatalf("Play changed its argument %v", before)
		case !slices.Equal(hand, inOrder):
			t.Fatalf("Play(%v) = %v, which is out of order", deck, hand)
		case len(hand)%2 != len(deck)%2:
			t.Fatalf("Play(%v) = %v: an odd number of cards left the hand", deck, hand)
		case len(allMatches(hand)) > 0:
			t.Fatalf("Play(%v) = %v, which holds a match", deck, hand)
		case !slices.Equal(hand, reference.play(deck)):
			t.Fatalf("Play(%v) = %v, want %v", deck, hand, reference.play(deck))
		}
	}
}

func TestPlayAllocatesOnce(t *testing.T) {
	deck := shuffled(rand.New(rand.NewSource(1)), newDeck())
	if n := testing.AllocsPerRun(100, func() { Play(deck) }); n != 1 {
		t.Errorf("Play makes %v allocations, want 1", n)
	}
}

func TestGoldensCatchEachMisreading(t *testing.T) {
	caught := map[string]bool{}
	for _, c := range goldens(t, "testdata", ansFile) {
		deck, err := readDeal(c.in)
		if err != nil || c.in != judgeFormat(deck) || c.want != reference.answer(deck) {
			t.Fatalf("%s is not a deal in the judge's format with the reference's answer", c.name)
		}
		for _, r := range misreadings {
			caught[r.name] = caught[r.name] || r.answer(deck) != c.want
		}
	}
	for _, r := range misreadings {
		if !caught[r.name] {
			t.Errorf("no golden case catches the misreading %q", r.name)
		}
	}
}

// The command.

func goldens(t testing.TB, dir string, wantFile func(string) string) []golden {
	cases, err := loadGoldens(dir, wantFile)
	if err != nil {
		t.Fatal(err)
	}
	return cases
}

// A result is all that a user sees of a run.
type result struct {
	code           int
	stdout, stderr string
}

func expect(t *testing.T, stdin io.Reader, args string, want result) {
	t.Helper()
	var stdout, stderr strings.Builder
	code := run(strings.Fields(args), stdin, &stdout, &stderr)
	if got := (result{code, stdout.String(), stderr.String()}); got != want {
		t.Errorf("solitaire %s\n got %+v\nwant %+v", args, got, want)
	}
}

func TestGoldens(t *testing.T) {
	for _, c := range goldens(t, "testdata", ansFile) {
		expect(t, nil, c.name, result{stdout: c.want})
		expect(t, strings.NewReader(c.in), "", result{stdout: c.want})
		expect(t, strings.NewReader(c.in), "-partial -", result{stdout: c.want})
	}
}

func TestTrace(t *testing.T) {
	for _, c := range goldens(t, "testdata/trace", ansFile) {
		expect(t, nil, "-partial -trace "+c.name, result{stdout: c.want})
	}
}

func TestUsage(t *testing.T) {
	expect(t, nil, "-h", result{0, usage, ""})
	expect(t, nil, "-x", result{2, "", "solitaire: flag provided but not defined: -x (try -h)\n"})
	expect(t, nil, "a b", result{2, "", "solitaire: give one file (try -h)\n"})
}

func TestFailedIO(t *testing.T) {
	endless := rand.New(rand.NewSource(1))
	expect(t, endless, "", result{1, "", "solitaire: more than 1 MiB of input\n"})
	for _, name := range []string{"testdata/no-such-file", "testdata"} {
		_, err := os.ReadFile(name)
		expect(t, nil, name, result{1, "", fmt.Sprintln("solitaire:", err)})
	}
	_, closed := io.Pipe()
	closed.Close()
	var stderr strings.Builder
	code := run([]string{"testdata/sample.in"}, nil, closed, &stderr)
	if code != 1 || !strings.Contains(stderr.String(), io.ErrClosedPipe.Error()) {
		t.Errorf("a failed write gives exit %d and %q", code, &stderr)
	}
}

// The submission and the judge.

func command(t testing.TB, dir, name string, args ...string) {
	cmd := exec.Command(name, args...)
	cmd.Dir = dir
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v: %v\n%s", cmd, err, out)
	}
}

func TestSubmission(t *testing.T) {
	dir := t.TempDir()
	command(t, ".", "make", "submission", "BUILD="+dir)
	source, err := os.ReadFile(filepath.Join(dir, "simplesolitaire.go"))
	if err != nil {
		t.Fatal(err)
	}
	if tidy, err := format.Source(source); !bytes.Equal(tidy, source) {
		t.Errorf("the submission is not gofmt-clean (%v)", err)
	}
	if n := bytes.Count(source, []byte("\n")); n > 85 {
		t.Errorf("the submission has %d lines, want at most 85", n)
	}
	if bytes.ContainsFunc(source, func(r rune) bool { return r > unicode.MaxASCII }) {
		t.Error("the submission is not ASCII")
	}
	for _, line := range strings.Split(string(source), "\n") {
		if line == "package main" {
			break
		} else if !strings.HasPrefix(line, "//") {
			t.Fatalf("%q stands before the package clause", line)
		}
	}
	command(t, dir, "go", "build", "simplesolitaire.go")
	j := judge{solver: "'" + filepath.Join(dir, "simplesolitaire") + "'", limit: time.Minute, exact: true}
	if _, err := j.judgeAll(context.Background(), "testdata", 10); err != nil {
		t.Error(err)
	}
}

func TestJudge(t *testing.T) {
	sample := goldens(t, "testdata", ansFile)
	sample = slices.DeleteFunc(sample, func(c golden) bool { return filepath.Base(c.name) != "sample.in" })
	deck, _ := readDeal(sample[0].in)
	for _, c := range []struct {
		judge
		want string
	}{
		{judge{`printf ' 2\r\n3s  9d'`, time.Minute, false}, "<nil>"},
		{judge{"echo '2 3S 9D '", time.Minute, true}, "wrong answer"},
		{judge{"echo 2 3S 9D 4H", time.Minute, false}, "expected: 2 3S 9D\nactual:   2 3S 9D 4H\ntrace:    echo TC 2C"},
		{judge{"echo " + misreadings[0].answer(deck), time.Minute, false}, "as if:    " + misreadings[0].name},
		{judge{"echo 2 3S 9D; exit 3", time.Minute, false}, "crash (exit status 3)"},
		{judge{"echo oops >&2", time.Minute, false}, "actual:   (nothing)\nstderr:   oops"},
		{judge{"yes | cat", 100 * time.Millisecond, false}, "time limit of 100ms exceeded"},
	} {
		if got := fmt.Sprint(c.check(context.Background(), sample)); !strings.Contains(got, c.want) {
			t.Errorf("judging %q gives\n%s\nwant it to hold\n%s", c.solver, got, c.want)
		}
	}
	if _, err := loadGoldens(t.TempDir(), ansFile); err == nil {
		t.Error("a folder without cases is accepted")
	}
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
	rng := rand.New(rand.NewSource(1))
	decks := make([][]Card, 10_000)
	for i := range decks {
		decks[i] = shuffled(rng, newDeck())
	}
	playAll := func(play func([]Card) []Card) func() {
		return func() {
			for _, deck := range decks {
				play(deck)
			}
		}
	}
	ours, rival := race(b, "reference", playAll(Play), playAll(reference.play))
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
