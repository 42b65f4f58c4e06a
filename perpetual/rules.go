package main

import (
	"fmt"
	"io"
	"slices"

	"solitaire/internal/deal"
)

const rankNames = deal.Ranks

// A deck holds four cards each of some of rankNames, the next to be dealt first.
type deck []byte

// rules is one reading of the game.
type rules struct {
	discard   bool // four of a rank dealt together leave the game
	noCascade bool // only the four cards just dealt move
	leftFirst bool // the leftmost pile goes at the bottom of the stack
	noTurn    bool // the stack is not turned over
}

func (r *rules) won(d deck) bool {
	if r.discard {
		return len(d) == 0
	}
	for len(d) > 0 && fourOfARank(d) {
		d = d[4:]
	}
	return len(d) == 0
}

func fourOfARank(d deck) bool { return d[0] == d[1] && d[0] == d[2] && d[0] == d[3] }

// finishesFours reports whether a four at the end of the deck stays there. It is
// dealt last and goes to pile 1, which this way of picking up puts last again.
func (r *rules) finishesFours() bool { return !r.discard && !r.leftFirst && !r.noTurn }

const movesOfAFour = 3

// round plays one round as a person would, telling trace, if not nil, of each
// step. It returns the next deck and the number of moves. It defines the game:
// the engine is tested against it.
func (r rules) round(d deck, trace io.Writer) (next deck, moves int) {
	var piles [4]deck // bottom card first
	for ; len(d) > 0; d = d[4:] {
		if r.discard && fourOfARank(d) {
			if trace != nil {
				fmt.Fprintf(trace, "  set aside %s\n", d[:4])
			}
			continue
		}
		for i := range piles {
			piles[i] = append(piles[i], d[i])
		}
		if trace != nil {
			fmt.Fprintf(trace, "  deal %s\n", d[:4])
		}
		inPlay := tops(piles)
		for from, to := nextMove(inPlay); from != to; from, to = nextMove(inPlay) {
			piles[to] = append(piles[to], inPlay[from])
			piles[from] = piles[from][:len(piles[from])-1]
			moves++
			if trace != nil {
				fmt.Fprintf(trace, "       %s  move %c from pile %d to pile %d\n", tops(piles), inPlay[from], from+1, to+1)
			}
			if r.noCascade {
				inPlay[from] = noCard
			} else {
				inPlay = tops(piles)
			}
		}
	}
	if trace != nil {
		fmt.Fprintf(trace, "  piles %s\n", sideBySide(piles))
	}
	for _, i := range r.pickUpOrder() {
		next = append(next, piles[i]...)
	}
	if r.noTurn {
		slices.Reverse(next)
	}
	return next, moves
}

// pickUpOrder lists the piles from the bottom of the stack to its top.
func (r rules) pickUpOrder() [4]int {
	if r.leftFirst {
		return [4]int{0, 1, 2, 3}
	}
	return [4]int{3, 2, 1, 0}
}

const noCard = '-'

func tops(piles [4]deck) [4]byte {
	cards := [4]byte{noCard, noCard, noCard, noCard}
	for i, pile := range piles {
		if len(pile) > 0 {
			cards[i] = pile[len(pile)-1]
		}
	}
	return cards
}

// nextMove finds the rightmost card with an equal to its left, and the
// leftmost such equal. If no two cards are equal, from equals to.
func nextMove(cards [4]byte) (from, to int) {
	for from := 3; from > 0; from-- {
		if to := slices.Index(cards[:], cards[from]); to < from && cards[from] != noCard {
			return from, to
		}
	}
	return 0, 0
}
