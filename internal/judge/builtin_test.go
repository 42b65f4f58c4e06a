package judge

import (
	"slices"
	"testing"

	"solitaire/internal/deal"
)

func TestBuiltInCasesAreGoldenCases(t *testing.T) {
	inputs, err := CaseFiles("../../testdata", func(string) {})
	if err != nil {
		t.Fatal(err)
	}
	golden := map[string]bool{}
	for _, input := range inputs {
		deck, _ := deal.ReadFile(input, nil, false, func(string) {}) // TestGoldens reports a bad file
		golden[deal.Join(deck)] = true
	}
	for _, c := range builtInCases() {
		if !golden[deal.Join(c.deck)] {
			t.Errorf("no golden case in testdata has the deal of %s", c.name)
		}
	}
}

func TestBuiltInCasesComeEasiestFirst(t *testing.T) {
	cases := builtInCases()
	for i, c := range cases {
		cases[i].difficulty = difficulty(c.name, c.deck)
		if i > 0 && easiestFirst(cases[i-1], cases[i]) > 0 {
			t.Errorf("%s is easier than the one above it", c.name)
		}
	}
}

// The tests below, and the one in slips_test.go, say what the cases of builtin.txt
// catch. A further case can only catch more.

func catches(cases []testCase, r misreading) bool {
	return slices.ContainsFunc(cases, func(c testCase) bool { return answer(r.play(c.deck)) != c.want })
}

func TestBuiltInCasesCatchEachMisreading(t *testing.T) {
	cases := builtInCases()
	for _, r := range misreadings {
		if !catches(cases, r) {
			t.Errorf("no case catches the misreading %q", r.name)
		}
	}
}

// Looking at the last 20 cards of the hand is always enough. The first match of
// a cascade has no card after it. A removal makes new matches with at most one
// more card after them than it had, so a match with k cards after it follows k
// removals or more. Those take at least 2k of the 52 cards, and k+4 must be
// left, so k is at most 16.
func TestBuiltInCasesCatchEveryShortLookBack(t *testing.T) {
	const enough = 20
	cases := builtInCases()
	for window := 4; window <= enough; window++ {
		r := misreading{misses: beyondLast(window)}
		if got, want := catches(cases, r), window < enough; got != want {
			t.Errorf("looking at the last %d cards: caught is %v, want %v", window, got, want)
		}
	}
}

// Allowing 25 removals for each card turned is always enough. A removal takes
// two cards or more and needs four in the hand, so the longest cascade is 24
// suit matches and one more. That is a rank match, since the last four cards
// are then one of each suit.
func TestBuiltInCasesCatchEveryLimitOnRemovals(t *testing.T) {
	const enough = 25
	cases := builtInCases()
	for limit := 1; limit <= enough; limit++ {
		r := misreading{misses: afterRemovals(limit)}
		if got, want := catches(cases, r), limit < enough; got != want {
			t.Errorf("allowing %d removals: caught is %v, want %v", limit, got, want)
		}
	}
}
