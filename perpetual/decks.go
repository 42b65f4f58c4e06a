package main

import (
	"math/big"
	"math/bits"
)

// lastDeal is far beyond any survey, and leaves room to count past it.
const lastDeal int64 = 1e18

// shuffle makes d deal n of its size. Users keep deal numbers, so the method,
// which the README states, must never change.
func shuffle(d deck, n int64) {
	for i := range d {
		d[i] = rankNames[i/4]
	}
	rng := splitMix64(n)
	rng = splitMix64(rng.next()) // so that neighbouring deals start far apart
	for i := len(d) - 1; i > 0; i-- {
		j := rng.below(uint64(i + 1))
		d[i], d[j] = d[j], d[i]
	}
}

// splitMix64 is the state of Steele, Lea and Flood's generator of that name.
type splitMix64 uint64

func (s *splitMix64) next() uint64 {
	*s += 0x9e3779b97f4a7c15
	x := uint64(*s)
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// below draws evenly from 0 to n-1, by Lemire's method: it rejects the few
// draws that would favour some results.
func (s *splitMix64) below(n uint64) uint64 {
	for {
		if high, low := bits.Mul64(s.next(), n); low >= n || low >= -n%n {
			return high
		}
	}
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
