package judge

import (
	"slices"

	"solitaire/internal/deal"
)

// A misreading is one wrong way to understand the rules. It plays as Reference
// does, except in the parts that it sets.
type misreading struct {
	name   string
	score  func(m match) int                           // the highest goes first
	misses func(m match, handSize, removals int) bool  // removals counts from the last card turned
	remove func(hand []deal.Card, m match) []deal.Card // returns the cards that stay
	stops  func(m match) bool                          // whether the cascade ends once m is removed
}

// misreadings are those that a report can name.
var misreadings = slices.Concat(paddingMisreadings, otherMisreadings)

// paddingMisreadings are those whose hands pad keeps clear of. Its result must
// never change, so neither may this list: add to otherMisreadings.
var paddingMisreadings = []misreading{
	{
		name:  "the oldest suit match goes first",
		score: func(m match) int { return rankFirst(m) + byKind(m, newest(m), oldest(m)) },
	},
	{
		name:  "the oldest rank match goes first",
		score: func(m match) int { return rankFirst(m) + byKind(m, oldest(m), newest(m)) },
	},
	{
		name:  "a suit match goes before a rank match",
		score: func(m match) int { return suitFirst(m) + newest(m) },
	},
	{
		name:  "the newest match goes first, whatever its kind",
		score: newest,
	},
	{
		name:   "only the last card is checked",
		misses: beyondLast(4),
	},
	{
		name:   "a cascade checks only the last four cards against their partners",
		misses: beyondLast(7),
	},
	{
		name:   "there is no cascade: one match at most for each card turned",
		misses: afterRemovals(1),
	},
	{
		name:   "a suit match removes the two cards between",
		remove: withoutCardsBetween,
	},
}

var otherMisreadings = []misreading{
	{
		name:  "the hand is scanned from the left: the oldest rank match goes first, or else the oldest suit match",
		score: func(m match) int { return rankFirst(m) + oldest(m) },
	},
	{
		name:  "the hand is scanned from the left: the oldest match goes first, whatever its kind",
		score: oldest,
	},
	{
		name:  "a rank match ends the cascade",
		stops: func(m match) bool { return m.byRank },
	},
}

// The parts of a score. The kind of a match outweighs its place.

func rankFirst(m match) int { return byKind(m, 2*deal.Size, 0) }
func suitFirst(m match) int { return byKind(m, 0, 2*deal.Size) }
func newest(m match) int    { return m.at }
func oldest(m match) int    { return -m.at }

func byKind(m match, forRank, forSuit int) int {
	if m.byRank {
		return forRank
	}
	return forSuit
}

// beyondLast misses a match unless both its cards are among the last n.
func beyondLast(n int) func(match, int, int) bool {
	return func(m match, handSize, _ int) bool { return m.at < handSize-n }
}

// afterRemovals misses every match once a card has led to n removals.
func afterRemovals(n int) func(match, int, int) bool {
	return func(_ match, _, removals int) bool { return removals >= n }
}

func withoutCardsBetween(hand []deal.Card, m match) []deal.Card {
	if m.byRank {
		return without(hand, m)
	}
	return slices.Concat(hand[:m.at+1], hand[m.at+3:])
}

func (r misreading) play(deck []deal.Card) (hand []deal.Card) {
	for _, card := range deck {
		hand = r.settle(append(hand, card))
	}
	return hand
}

func (r misreading) settle(hand []deal.Card) []deal.Card {
	for removals := 0; ; removals++ {
		matches := allMatches(hand)
		if r.misses != nil {
			matches = slices.DeleteFunc(matches, func(m match) bool { return r.misses(m, len(hand), removals) })
		}
		if len(matches) == 0 {
			return hand
		}
		m := r.best(matches)
		hand = r.without(hand, m)
		if r.stops != nil && r.stops(m) {
			return hand
		}
	}
}

func (r misreading) best(matches []match) match {
	if r.score == nil {
		return best(matches)
	}
	return slices.MaxFunc(matches, func(a, b match) int { return r.score(a) - r.score(b) })
}

func (r misreading) without(hand []deal.Card, m match) []deal.Card {
	if r.remove == nil {
		return without(hand, m)
	}
	return r.remove(hand, m)
}
