package main

const ranks, suits = "A23456789TJQK", "SHDC"

// A Card is one of the ranks and one of the suits.
type Card struct{ Rank, Suit byte }

func (c Card) String() string { return string([]byte{c.Rank, c.Suit}) }

func newDeck() (deck []Card) {
	for i := 0; i < 52; i++ {
		deck = append(deck, Card{ranks[i/4], suits[i%4]})
	}
	return deck
}

// A match is hand[at] and hand[at+3], which share a rank or else a suit.
type match struct {
	at     int
	byRank bool
}

var noMatch = match{at: -1}

// Play turns over the cards of deck, which it leaves unchanged, and returns
// those left in the hand, oldest first. It takes O(n^2) time and one
// allocation, and is tested against a literal reading of the rules.
func Play(deck []Card) []Card { return play(deck, nil) }

// play is Play. It calls show, if not nil, for each card turned and each
// further step of a cascade, with the hand and the match about to leave it.
func play(deck []Card, show func(hand []Card, m match, turned bool)) []Card {
	hand := make([]Card, 0, len(deck))
	for _, card := range deck {
		hand = append(hand, card)
		m := bestMatch(hand, len(hand)-4) // only the new card can match
		if show != nil {
			show(hand, m, true)
		}
		for m != noMatch {
			hand = remove(hand, m)
			m = bestMatch(hand, 0)
			if show != nil && m != noMatch {
				show(hand, m, false)
			}
		}
	}
	return hand
}

// bestMatch returns the newest rank match in hand[from:], or else the newest
// suit match.
func bestMatch(hand []Card, from int) match {
	best := noMatch
	for i := len(hand) - 4; i >= from && i >= 0; i-- {
		if hand[i].Rank == hand[i+3].Rank {
			return match{i, true}
		}
		if hand[i].Suit == hand[i+3].Suit && best == noMatch {
			best = match{i, false}
		}
	}
	return best
}

// remove takes out the matching cards and, if they share a rank, the two between.
func remove(hand []Card, m match) []Card {
	kept := hand[:m.at]
	if !m.byRank {
		kept = append(kept, hand[m.at+1], hand[m.at+2])
	}
	return append(kept, hand[m.at+4:]...)
}
