// Package deal reads decks of cards as people write them, and makes the
// numbered deals. Both commands use it.
package deal

import (
	"slices"
	"strings"
)

// Ranks and Suits are in the order of a new deck.
const Ranks, Suits = "A23456789TJQK", "SHDC"

// Size is the number of cards in a whole deal.
const Size = len(Ranks) * len(Suits)

const rowSize = 13 // cards on a line, in the contest's format

// A Card is one of Ranks and one of Suits.
type Card struct{ Rank, Suit byte }

func (c Card) String() string { return string([]byte{c.Rank, c.Suit}) }

// NewDeck returns the cards in order: AS AH AD AC 2S and so on.
func NewDeck() []Card {
	deck := make([]Card, Size)
	for i := range deck {
		deck[i] = Card{Ranks[i/len(Suits)], Suits[i%len(Suits)]}
	}
	return deck
}

// shared counts the cards of b that are also in a.
func shared(a, b []Card) (n int) {
	for _, c := range b {
		if slices.Contains(a, c) {
			n++
		}
	}
	return n
}

// Join writes cards with a space between them.
func Join(cards []Card) string {
	names := make([]string, len(cards))
	for i, c := range cards {
		names[i] = c.String()
	}
	return strings.Join(names, " ")
}

// Format writes a whole deal as the contest does, in four lines of 13.
func Format(deck []Card) (text string) {
	for i := 0; i < Size; i += rowSize {
		text += Join(deck[i:i+rowSize]) + "\n"
	}
	return text
}
