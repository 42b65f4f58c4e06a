package judge

import (
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"solitaire/internal/deal"
)

// A testCase is a deal and its answer.
type testCase struct {
	name  string
	deck  []deal.Card
	want  string
	saved string // want as its file has it, which -exact takes too

	difficulty  int  // the easiest are judged first
	reformatted bool // its file is not in the contest's format
}

func newCase(name string, deck []deal.Card) testCase {
	want := answer(Reference(deck))
	return testCase{name: name, deck: deck, want: want, saved: want}
}

// chooseCases returns the cases to judge on, and the words that sum them up.
func chooseCases(data string, builtIn fs.FS, note func(string)) (cases []testCase, summary string, err error) {
	if data == "" {
		cases = builtInCases(builtIn, note)
		return cases, plural(int64(len(cases)), "built-in case"), nil
	}
	cases, err = folder{os.DirFS(data), data}.cases(note)
	return cases, plural(int64(len(cases)), "case") + " in " + visible(data), err
}

// builtInCases returns the cases in the folder testdata of files, easiest first.
// Anyone may be halfway through adding one there, so it leaves out those that do
// not load, and tells note.
func builtInCases(files fs.FS, note func(string)) (cases []testCase) {
	inputs, _ := fs.Glob(files, "testdata/[^.]*.in") // it fails only on a bad pattern
	for _, input := range inputs {
		c, err := folder{files: files}.load(input)
		if err != nil {
			note("left out a built-in case: " + err.Error())
			continue
		}
		c.name = "built-in case " + strings.TrimSuffix(path.Base(input), ".in")
		cases = append(cases, c)
	}
	slices.SortStableFunc(cases, easiestFirst)
	return cases
}

// easiestFirst puts samples first, and then the cases with the smallest hands,
// so that the first failure is the easiest to read.
func easiestFirst(a, b testCase) int { return a.difficulty - b.difficulty }

// difficulty is the largest hand that deck gives, or 0 if its file is a sample.
func difficulty(file string, deck []deal.Card) (largest int) {
	if strings.Contains(file, "sample") {
		return 0
	}
	var hand []deal.Card
	for _, card := range deck {
		hand = settle(append(hand, card))
		largest = max(largest, len(hand))
	}
	return largest
}
