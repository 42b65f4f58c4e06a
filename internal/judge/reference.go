package judge

import (
	"slices"
	"strconv"
	"strings"

	"solitaire/internal/deal"
)

// Reference returns the cards left by deck. It follows the rules literally, and
// shares no code with the solver's Play, so that each checks the other.
func Reference(deck []deal.Card) (hand []deal.Card) {
	for _, card := range deck {
		hand = settle(append(hand, card))
	}
	return hand
}

// settle lists every match, takes the best, and starts again.
func settle(hand []deal.Card) []deal.Card {
	for {
		matches := allMatches(hand)
		if len(matches) == 0 {
			return hand
		}
		hand = without(hand, best(matches))
	}
}

// A match is hand[at] and hand[at+3], which share a rank or else a suit.
type match struct {
	at     int
	byRank bool
}

// allMatches lists the matches in hand, oldest first.
func allMatches(hand []deal.Card) (all []match) {
	for i := 0; i+3 < len(hand); i++ {
		if alike(hand[i], hand[i+3]) {
			all = append(all, match{at: i, byRank: hand[i].Rank == hand[i+3].Rank})
		}
	}
	return all
}

func hasMatch(cards []deal.Card) bool { return len(allMatches(cards)) > 0 }

func alike(a, b deal.Card) bool { return a.Rank == b.Rank || a.Suit == b.Suit }

// best returns the newest rank match or, if there is none, the newest match.
func best(matches []match) match {
	for i := len(matches) - 1; i >= 0; i-- {
		if matches[i].byRank {
			return matches[i]
		}
	}
	return matches[len(matches)-1]
}

// without takes the two cards of m out of hand and, if they share a rank, the
// two between them.
func without(hand []deal.Card, m match) []deal.Card {
	before, between, after := hand[:m.at], hand[m.at+1:m.at+3], hand[m.at+4:]
	if m.byRank {
		return slices.Concat(before, after)
	}
	return slices.Concat(before, between, after)
}

// answer is the line that a solver prints for the cards left.
func answer(hand []deal.Card) string {
	return strings.TrimSpace(strconv.Itoa(len(hand))+" "+deal.Join(hand)) + "\n"
}
