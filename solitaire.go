package main

// A Card has a rank, one of A23456789TJQK, and a suit, one of SHDC.
type Card struct{ Rank, Suit byte }

func (c Card) String() string { return string([]byte{c.Rank, c.Suit}) }

// Play turns over the cards of deck, which it leaves unchanged, and returns
// those left in the hand, oldest first. It takes O(n^2) time and one
// allocation, and is tested against a literal reading of the rules.
func Play(deck []Card) []Card {
	hand := make([]Card, 0, len(deck))
	for _, card := range deck {
		hand = append(hand, card)
		// At first only the new card can match; after a removal, any can.
		for i := bestMatch(hand, len(hand)-4); i >= 0; i = bestMatch(hand, 0) {
			hand = remove(hand, i)
		}
	}
	return hand
}

// bestMatch returns the i >= from for which hand[i] and hand[i+3] are the newest
// pair of one rank, or else the newest pair of one suit, or else -1.
func bestMatch(hand []Card, from int) int {
	best := -1
	for i := len(hand) - 4; i >= from && i >= 0; i-- {
		if hand[i].Rank == hand[i+3].Rank {
			return i
		}
		if hand[i].Suit == hand[i+3].Suit && best < 0 {
			best = i
		}
	}
	return best
}

// remove takes out hand[i], hand[i+3] and, if they share a rank, the two between.
func remove(hand []Card, i int) []Card {
	kept := hand[:i]
	if hand[i].Rank != hand[i+3].Rank {
		kept = append(kept, hand[i+1], hand[i+2])
	}
	return append(kept, hand[i+4:]...)
}
