package judge

import (
	"slices"
	"sort"
	"testing"

	"solitaire/internal/deal"
)

// This file checks that the built-in cases catch bugs that nobody has listed.
//
// Whatever its bug, a solver that goes wrong in a cascade does one of two things
// at some step: it stops though a match is left, or it takes the wrong match. We
// call that a slip. A deal shows a slip if making it once, and playing rightly
// after, changes the answer.
//
// A bug slips whenever the situation is alike, so we sort slips into classes by
// situation, such as "took a suit match when a rank match was right, as the
// third removal of a cascade". A case that shows one slip of a class is likely
// to catch the bugs that make that class.
//
// The cases slips-NN of builtin.txt were found by swapping cards until they showed
// all 183 classes that the search met. There may be others. Those cases have large
// hands, so the case named win opens with a rank cascade that cuts down well.

// A class is the kind of the right match, what the solver did instead, and one
// view of the situation. Each slip is in three classes, one for each view:
//
//   - where the two matches lie, counted from the removal before, and its kind;
//   - how many removals the cascade has had;
//   - how many cards lie after the right match.
//
// Numbers are rounded into bands, so that the 9th removal is like the 10th.
type class struct {
	before, right, instead string
	view                   string
	bands                  [2]int
}

// A step is a hand in the middle of a cascade.
type step struct {
	hand          []deal.Card
	depth         int // removals since the last card was turned
	before, right match
}

// classes returns those of taking wrong at s, or of stopping if wrong is nil.
func (s step) classes(wrong *match) []class {
	kind := map[bool]string{true: "rank", false: "suit"}
	// A removal makes new matches from three places before it to one after.
	place := func(m match) int { return sort.SearchInts([]int{-4, -3, -2, -1, 0, 1}, m.at-s.before.at) }
	instead, insteadPlace := "stop", 0
	if wrong != nil {
		instead, insteadPlace = kind[wrong.byRank], place(*wrong)
	}
	depth := sort.SearchInts([]int{1, 2, 3, 4, 6, 8, 11, 15}, s.depth)
	newer := sort.SearchInts([]int{0, 1, 2, 3, 5, 8}, len(s.hand)-4-s.right.at)
	before, right := kind[s.before.byRank], kind[s.right.byRank]
	return []class{
		{before, right, instead, "places, from the removal before", [2]int{place(s.right), insteadPlace}},
		{"", right, instead, "depth in the cascade", [2]int{depth}},
		{"", right, instead, "cards newer than the right match", [2]int{newer}},
	}
}

// slipsShown adds to shown the classes of the slips that deck shows.
func slipsShown(deck []deal.Card, shown map[class]bool) {
	want := Reference(deck)
	var s step
	for i, card := range deck {
		// try plays on rightly from the hand that a slip has left.
		try := func(wrong *match, hand []deal.Card) {
			for _, card := range deck[i+1:] {
				hand = settle(append(hand, card))
			}
			if !slices.Equal(hand, want) {
				for _, c := range s.classes(wrong) {
					shown[c] = true
				}
			}
		}
		s.hand = append(s.hand, card)
		for s.depth = 0; hasMatch(s.hand); s.depth++ {
			s.before, s.right = s.right, best(allMatches(s.hand))
			if s.depth > 0 { // before that, it is no cascade
				try(nil, slices.Clone(s.hand))
				for _, m := range allMatches(s.hand) {
					try(&m, settle(without(s.hand, m)))
				}
			}
			s.hand = without(s.hand, s.right)
		}
	}
}

func TestBuiltInCasesShowEveryKnownSlip(t *testing.T) {
	const known = 183
	shown := map[class]bool{}
	for _, c := range builtInCases() {
		slipsShown(c.deck, shown)
	}
	if len(shown) < known {
		t.Errorf("the cases show %d classes of slip, want at least %d", len(shown), known)
	}
}
