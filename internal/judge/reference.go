package judge

import (
	"slices"
	"strconv"
	"strings"

	"solitaire/internal/deal"
)

// Reference returns the cards left by deck. It follows the rules literally, and
// shares no code with the solver's Play, so that each checks the other.
func Reference(deck []deal.Card) []deal.Card { return correct.play(deck) }

// answer is the line that a solver prints for the cards left.
func answer(hand []deal.Card) string {
	return strings.TrimSpace(strconv.Itoa(len(hand))+" "+deal.Join(hand)) + "\n"
}

// A match is hand[at] and hand[at+3], which share a rank or else a suit.
type match struct {
	at     int
	byRank bool
}

// A reading is one way to understand the rules.
type reading struct {
	name  string
	score func(m match) int                      // the highest goes first
	skips func(m match, handSize, step int) bool // nil if it sees every match
	sweep bool                                   // a suit match takes the cards between
}

// byKind scores a rank match as rank and a suit match as suit.
func byKind(m match, rank, suit int) int {
	if m.byRank {
		return rank
	}
	return suit
}

func rankThenNewest(m match) int { return byKind(m, 100, 0) + m.at }

var correct = reading{score: rankThenNewest}

var misreadings = []reading{
	{name: "the oldest suit match goes first",
		score: func(m match) int { return byKind(m, 100+m.at, 99-m.at) }},
	{name: "the oldest rank match goes first",
		score: func(m match) int { return byKind(m, 199-m.at, m.at) }},
	{name: "a suit match goes before a rank match",
		score: func(m match) int { return byKind(m, 0, 100) + m.at }},
	{name: "the newest match goes first, whatever its kind",
		score: func(m match) int { return m.at }},
	{name: "only the last card is checked",
		score: rankThenNewest, skips: func(m match, size, _ int) bool { return m.at+3 < size-1 }},
	{name: "a cascade checks only the last four cards against their partners",
		score: rankThenNewest, skips: func(m match, size, _ int) bool { return m.at+3 < size-4 }},
	{name: "there is no cascade: one match at most for each card turned",
		score: rankThenNewest, skips: func(_ match, _, step int) bool { return step > 0 }},
	{name: "a suit match removes the two cards between",
		score: rankThenNewest, sweep: true},
}

func (r reading) play(deck []deal.Card) (hand []deal.Card) {
	for _, card := range deck {
		hand = r.settle(append(hand, card))
	}
	return hand
}

// settle lists every match, takes the best, and starts again.
func (r reading) settle(hand []deal.Card) []deal.Card {
	for step := 0; ; step++ {
		seen := slices.DeleteFunc(allMatches(hand), func(m match) bool {
			return r.skips != nil && r.skips(m, len(hand), step)
		})
		if len(seen) == 0 {
			return hand
		}
		hand = r.without(hand, slices.MaxFunc(seen, func(a, b match) int { return r.score(a) - r.score(b) }))
	}
}

func allMatches(hand []deal.Card) (all []match) {
	for i := 0; i+3 < len(hand); i++ {
		if a, b := hand[i], hand[i+3]; alike(a, b) {
			all = append(all, match{i, a.Rank == b.Rank})
		}
	}
	return all
}

func hasMatch(cards []deal.Card) bool { return len(allMatches(cards)) > 0 }

func alike(a, b deal.Card) bool { return a.Rank == b.Rank || a.Suit == b.Suit }

func (r reading) without(hand []deal.Card, m match) []deal.Card {
	before, between, after := hand[:m.at], hand[m.at+1:m.at+3], hand[m.at+4:]
	switch {
	case m.byRank:
		return slices.Concat(before, after)
	case r.sweep:
		return slices.Concat(before, hand[m.at:m.at+1], hand[m.at+3:])
	}
	return slices.Concat(before, between, after)
}
