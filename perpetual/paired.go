package main

// Under the default rules a paired deck, like AA33 22AA 3322, stays paired, and
// its round is simple. Dealing XXYY puts XX on pile 1 and YY on pile 3, in two
// moves. Dealing a four, XXXX, puts it on pile 1, in three. The next deck is
// pile 3 and then pile 1. This file plays that round backwards.

const movesOfTwoPairs = 2

// A pairedWin is a paired deck, and the length of the game that wins it.
type pairedWin struct {
	pairs  [2 * len(rankNames)]byte // one card of each pair
	ranks  uint8
	rounds uint16
	moves  uint16
}

func (w *pairedWin) deck() (d deck) {
	for _, rank := range w.pairs[:2*w.ranks] {
		d = append(d, rank, rank)
	}
	return d
}

func (w *pairedWin) endsInFour() bool { return w.pairs[2*w.ranks-1] == w.pairs[2*w.ranks-2] }

// withFour returns w with a finished four of the next rank at its end.
func (w pairedWin) withFour() pairedWin {
	w.pairs[2*w.ranks], w.pairs[2*w.ranks+1] = rankNames[w.ranks], rankNames[w.ranks]
	w.ranks++
	w.moves += movesOfAFour * w.rounds
	return w
}

// undoRound adds to wins each paired deck that one round turns into w, except
// those that end in a four: withFour makes them from smaller decks.
func (w pairedWin) undoRound(wins []pairedWin) []pairedWin {
	pairs, ranks := w.pairs[:2*w.ranks], int(w.ranks)
	// Each deal gave pile 3 a pair, unless it was a four.
	for fours := 0; fours <= ranks; fours++ {
		pile3, pile1 := pairs[:ranks-fours], pairs[ranks-fours:]
		if countFours(pile1) < fours {
			break
		}
		before := pairedWin{ranks: w.ranks, rounds: w.rounds + 1}
		before.moves = w.moves + uint16(movesOfAFour*fours+movesOfTwoPairs*(ranks-fours))
		wins = before.undoDeals(pile1, pile3, wins)
	}
	return wins
}

// undoDeals puts the piles back into w.pairs, the last deal first, and adds w to
// wins for each way in which they can have been dealt.
func (w *pairedWin) undoDeals(pile1, pile3 []byte, wins []pairedWin) []pairedWin {
	for len(pile1) > 0 {
		n1, n3 := len(pile1), len(pile3)
		dealt, x := w.pairs[n1+n3-2:], pile1[n1-1]
		// Only fours make pile 1 the taller, and its top two pairs may be one.
		if n1 > n3 && pile1[n1-2] == x {
			dealt[0], dealt[1] = x, x
			wins = w.undoDeals(pile1[:n1-2], pile3, wins)
		}
		// Or else the deal was the top pair of each pile, if those differ.
		if n3 == 0 || pile3[n3-1] == x {
			return wins
		}
		dealt[0], dealt[1] = x, pile3[n3-1]
		pile1, pile3 = pile1[:n1-1], pile3[:n3-1]
	}
	if w.endsInFour() {
		return wins
	}
	return append(wins, *w)
}

// countFours counts the places where two equal pairs lie together.
func countFours(pile []byte) (n int) {
	for i := 1; i < len(pile); i++ {
		if pile[i] == pile[i-1] {
			n++
		}
	}
	return n
}
