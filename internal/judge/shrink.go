package judge

import (
	"context"
	"slices"
	"sort"
	"strconv"
	"strings"

	"solitaire/internal/deal"
)

const (
	fewEnough = 12 // cards that a person can follow
	paddings  = 6  // to try, before giving up on a failure that runs into them
)

// An example is a few cards on which the solver fails.
type example struct {
	cards   []deal.Card
	padding int64 // the number to give pad
	run     run   // with the padding taken out of its answer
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
func shrink(ctx context.Context, deck []deal.Card, suspects []reading, solve func(context.Context, []deal.Card) (run, error)) *example {
	s := shrinker{ctx: ctx, solve: solve, tried: map[string]bool{}}
	if s.fails(nil) { // on padding alone, so no few cards are to blame
		return nil
	}
	if len(suspects) > 0 {
		if guess := shrink(ctx, deck, nil, suspects[0].solve); guess != nil && s.fails(guess.cards) {
			deck = guess.cards
		}
	}
	n := sort.Search(len(deck), func(n int) bool { return s.fails(deck[:n]) })
	for cards := deck[:n]; ctx.Err() == nil; cards = s.smallest.cards {
		improved := slices.ContainsFunc(cuts(cards), s.improves) ||
			len(cards) > fewEnough && slices.ContainsFunc(knownTraps(), s.improves)
		if !improved {
			break
		}
	}
	return s.smallest
}

// solve answers as a solver would that reads the rules this way.
func (r reading) solve(_ context.Context, deck []deal.Card) (run, error) {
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
	for _, n := range []int{len(cards) / 2, 4, 2, 1} {
		last := len(cards) - n // the last place from which to drop n cards
		if n > 4 {
			last = 0
		}
		for i := 0; n > 0 && i <= last; i++ {
			all = append(all, slices.Concat(cards[:i], cards[i+n:]))
		}
	}
	// A suit match is one link of a cascade, and the others may do without it.
	for i := 0; i+3 < len(cards); i++ {
		all = append(all, slices.Concat(cards[:i], cards[i+1:i+3], cards[i+4:]))
	}
	if hasMatch(cards) { // then the bug is hardly in a deal without one
		all = slices.DeleteFunc(all, func(cut []deal.Card) bool { return !hasMatch(cut) })
	}
	return all
}

// knownTraps lists, for each misreading that has one, a short deal that it gets
// wrong. They are a fresh start where a long cascade has no link to spare.
func knownTraps() (all [][]deal.Card) {
	for _, r := range misreadings {
		for n := int64(1); n <= 2000; n++ {
			if cards := deal.Numbered(n)[:fewEnough]; !slices.Equal(r.play(cards), Reference(cards)) {
				all = append(all, cards)
				break
			}
		}
	}
	return all
}

// improves reports whether trying cards gives a smaller example.
func (s *shrinker) improves(cards []deal.Card) bool {
	before := s.smallest
	s.fails(cards)
	return s.smallest != before
}

// fails reports whether the solver gets cards wrong. It keeps them as the
// smallest example if so, provided that the padding took no part.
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
		stdout, clean := unpad(r.stdout, deck[len(cards):])
		if clean {
			r.stdout = stdout
		}
		if clean || r.crashed {
			if s.smallest == nil || len(cards) < len(s.smallest.cards) {
				s.smallest = &example{cards, padding, r}
			}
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
