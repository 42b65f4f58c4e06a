package judge

import (
	"cmp"
	"context"
	"slices"
	"sort"
	"strconv"
	"strings"

	"solitaire/internal/deal"
)

const paddings = 6 // to try, for one that a failure leaves alone

// An example is a few cards on which the solver fails.
type example struct {
	cards   []deal.Card
	padding int64       // the number to give pad
	deck    []deal.Card // the cards and the padding
	run     run         // with the padding taken out of its answer, unless touched
	touched bool        // the answer does not end in the padding
}

// size counts the cards, and a dozen more if the reader must follow the padding too.
func (e *example) size() int {
	if e.touched {
		return len(e.cards) + 12
	}
	return len(e.cards)
}

// A shrinker cuts a failing deal down to a few cards.
type shrinker struct {
	ctx      context.Context
	solve    func(ctx context.Context, deck []deal.Card) (run, error)
	tried    map[string]bool // cards -> whether they fail
	smallest *example
}

// shrink returns the smallest example that it finds before ctx ends, or nil.
// If there are suspects, it first shrinks the deal for one of them, which takes
// no time, and so spares a slow solver most of its runs.
func shrink(ctx context.Context, deck []deal.Card, suspects []misreading, solve func(context.Context, []deal.Card) (run, error)) *example {
	s := shrinker{ctx: ctx, solve: solve, tried: map[string]bool{}}
	if s.fails(deck[:1]) { // where nothing matches
		return s.smallest
	}
	if len(suspects) > 0 {
		if guess := shrink(ctx, deck, nil, suspects[0].solve); guess != nil && s.fails(guess.cards) {
			deck = guess.cards
		}
	}
	sort.Search(len(deck), func(n int) bool { return n > 0 && s.fails(deck[:n]) }) // fails keeps the shortest start
	for improved := true; improved && ctx.Err() == nil; {
		e := cmp.Or(s.smallest, &example{cards: deck})
		next := cuts(e.cards)
		for n := len(e.cards) + 1; e.touched && n <= min(len(e.cards)+4, deal.Size); n++ {
			next = append(next, e.deck[:n]) // the padding that took part may be all that it lacks
		}
		improved = slices.ContainsFunc(next, s.improves)
	}
	return s.smallest
}

// solve answers as a solver would that reads the rules this way.
func (r misreading) solve(_ context.Context, deck []deal.Card) (run, error) {
	return run{stdout: answer(r.play(deck))}, nil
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

// improves reports whether trying cards gives a smaller example.
func (s *shrinker) improves(cards []deal.Card) bool {
	before := s.smallest
	s.fails(cards)
	return s.smallest != before
}

// fails reports whether the solver gets cards wrong, and keeps them if they are
// the smallest example.
func (s *shrinker) fails(cards []deal.Card) bool {
	key := deal.Join(cards)
	if failed, known := s.tried[key]; known {
		return failed
	}
	s.tried[key] = false
	for padding := int64(1); padding <= paddings && s.ctx.Err() == nil; padding++ {
		deck := pad(cards, padding)
		if deck == nil {
			break
		}
		r, err := s.solve(s.ctx, deck)
		if err != nil || !r.crashed && (r.fault != "" || sameAnswer(r.stdout, answer(Reference(deck)))) {
			break
		}
		s.tried[key] = true
		e := &example{cards: cards, padding: padding, deck: deck, run: r, touched: !r.crashed}
		if stdout, clean := unpad(r.stdout, deck[len(cards):]); clean {
			e.run.stdout, e.touched = stdout, false
		}
		if s.smallest == nil || e.size() < s.smallest.size() {
			s.smallest = e
		}
		if !e.touched {
			break
		}
	}
	return s.tried[key]
}

// unpad takes padding off the end of a solver's answer, and off its count. It
// reports whether the answer did end in all of it.
func unpad(output string, padding []deal.Card) (string, bool) {
	words := tokens(output)
	end := len(words) - len(padding)
	if end < 1 || !sameAnswer(strings.Join(words[end:], " "), deal.Join(padding)) {
		return "", false
	}
	count, err := strconv.Atoi(words[0])
	words[0] = strconv.Itoa(count - len(padding))
	return strings.Join(words[:end], " ") + "\n", err == nil
}
