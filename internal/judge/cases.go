package judge

import (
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
func chooseCases(data string, note func(string)) (cases []testCase, summary string, err error) {
	if data == "" {
		cases = builtInCases()
		return cases, plural(int64(len(cases)), "built-in case"), nil
	}
	cases, err = loadCases(data, note)
	return cases, plural(int64(len(cases)), "case") + " in " + visible(data), err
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
