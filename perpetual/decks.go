package main

import (
	"math/big"

	"solitaire/internal/deal"
)

// shuffle makes d deal n of its size.
func shuffle(d deck, n int64) {
	for i := range d {
		d[i] = rankNames[i/4]
	}
	deal.Shuffle(d, n)
}

// countDecks counts the decks of so many ranks, up to renaming of ranks: each
// rank in turn takes the first free place, and any three of the others.
func countDecks(ranks int) *big.Int {
	count := big.NewInt(1)
	for free := int64(4 * ranks); free > 0; free -= 4 {
		count.Mul(count, new(big.Int).Binomial(free-1, 3))
	}
	return count
}

// arrange makes d the nth, from 1, of the count decks of its size whose ranks
// first appear in the order A, 2, 3, ... They are in dictionary order, A first.
func arrange(d deck, n, count int64) {
	var left [len(rankNames)]int64 // for each rank that has appeared
	appeared := 0
	for i := range d {
		// Of the count decks that start with d[:i], each card still to be
		// placed comes next in an equal share. The nth lies in share s.
		cards := int64(len(d) - i)
		s := (n - 1) * cards / count
		rank, before := 0, int64(0)
		for ; rank < appeared && before+left[rank] <= s; rank++ {
			before += left[rank]
		}
		shares := left[rank]
		if rank == appeared { // every card of an unseen rank gets this name
			shares, left[rank] = cards-before, 4
			appeared++
		}
		n, count = n-count*before/cards, count*shares/cards
		d[i] = rankNames[rank]
		left[rank]--
	}
}
