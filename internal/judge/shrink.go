package judge

import (
	"context"
	"slices"

	"solitaire/internal/deal"
)

const paddings = 6 // to try, for one that a failure leaves alone

// A solveFunc runs a solver on a whole deal.
type solveFunc func(ctx context.Context, deck []deal.Card) (run, error)

// solve answers as a solver would that reads the rules this way.
func (r misreading) solve(_ context.Context, deck []deal.Card) (run, error) {
	return run{outcome: answered, stdout: answer(r.play(deck))}, nil
}

// A shrinker cuts a failing deal down to a few cards that fail in the same way.
type shrinker struct {
	ctx      context.Context
	solve    solveFunc
	way      outcome         // crashed, or answered for a wrong answer
	tried    map[string]bool // cards -> whether they fail
	smallest *example
}

// shrink returns the smallest example that it finds before ctx ends, or nil.
// If there are suspects, it first shrinks the deal for one of them, which takes
// no time, and so spares a slow solver most of its runs.
func shrink(ctx context.Context, deck []deal.Card, way outcome, suspects []misreading, solve solveFunc) *example {
	s := shrinker{ctx: ctx, solve: solve, way: way, tried: map[string]bool{}}
	if s.fails(deck[:1]) {
		return s.smallest
	}
	if len(suspects) > 0 {
		guess := shrink(ctx, deck, answered, nil, suspects[0].solve)
		if guess != nil && s.fails(guess.cards) {
			deck = guess.cards
		}
	}
	s.tryStarts(deck)
	for {
		improved := s.improve(deck)
		if !improved {
			return s.smallest
		}
	}
}

// tryStarts looks for the shortest start of deck that fails, by halving.
func (s *shrinker) tryStarts(deck []deal.Card) {
	passing, failing := 0, len(deck) // lengths
	for failing-passing > 1 {
		middle := (passing + failing) / 2
		if s.fails(deck[:middle]) {
			failing = middle
		} else {
			passing = middle
		}
	}
}

// improve tries changes to the smallest example, or to deck while there is none,
// and reports whether one of them gave a smaller example.
func (s *shrinker) improve(deck []deal.Card) bool {
	before := s.smallest
	var changes [][]deal.Card
	if before == nil {
		changes = cuts(deck)
	} else {
		changes = slices.Concat(cuts(before.cards), before.extensions())
	}
	for _, cards := range changes {
		if s.fails(cards) && s.smallest != before {
			return true
		}
	}
	return false
}

// cuts lists shorter deals to try in place of cards, the most promising first.
func cuts(cards []deal.Card) (all [][]deal.Card) {
	// Most bugs need only the hand, and not how it came about.
	for i := len(cards) - 1; i > 0; i-- {
		if hand := Reference(cards[:i]); len(hand) < i {
			all = append(all, slices.Concat(hand, cards[i:]))
		}
	}
	all = append(all, cards[len(cards)/2:])
	for _, n := range []int{4, 2, 1} {
		for i := 0; i+n <= len(cards); i++ {
			all = append(all, slices.Concat(cards[:i], cards[i+n:]))
		}
	}
	// A suit match is one link of a cascade, and the others may do without it.
	for i := 0; i+3 < len(cards); i++ {
		all = append(all, slices.Concat(cards[:i], cards[i+1:i+3], cards[i+4:]))
	}
	// If cards hold a match, the bug is hardly in a deal without one.
	return slices.DeleteFunc(all, func(cut []deal.Card) bool { return len(cut) == 0 || hasMatch(cards) && !hasMatch(cut) })
}

// extensions lists the cards of e with up to four of its padding. If the padding
// was touched, those may be all that e lacks to fail by itself.
func (e *example) extensions() (all [][]deal.Card) {
	if !e.touched() {
		return nil
	}
	longest := min(len(e.cards)+4, deal.Size)
	for n := len(e.cards) + 1; n <= longest; n++ {
		all = append(all, e.deck[:n])
	}
	return all
}

// fails reports whether the solver fails on cards as it did on the whole deal,
// and keeps them if they are the smallest example.
func (s *shrinker) fails(cards []deal.Card) bool {
	key := deal.Join(cards)
	if failed, known := s.tried[key]; known {
		return failed
	}
	failed := false
	for padding := int64(1); padding <= paddings; padding++ {
		e := s.try(cards, padding)
		if e == nil {
			break
		}
		failed = true
		if s.smallest == nil || e.size() < s.smallest.size() {
			s.smallest = e
		}
		if !e.touched() || e.blamesNoCard() {
			break // another padding could not show more
		}
	}
	s.tried[key] = failed
	return failed
}

// try runs the solver on cards with one padding. It returns nil unless the run
// fails in the way that s looks for.
func (s *shrinker) try(cards []deal.Card, padding int64) *example {
	if s.ctx.Err() != nil {
		return nil
	}
	deck := pad(cards, padding)
	if deck == nil {
		return nil
	}
	r, err := s.solve(s.ctx, deck)
	if err != nil || r.outcome != s.way {
		return nil
	}
	if r.outcome == answered && sameAnswer(r.stdout, answer(Reference(deck))) {
		return nil
	}
	return &example{cards: cards, padding: padding, deck: deck, run: r}
}
