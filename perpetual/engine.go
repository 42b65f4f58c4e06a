package main

import (
	"encoding/binary"
	"math/bits"
	"slices"
)

// An engine plays the same rounds as rules.round, fast and without allocating.
//
// Guessing wrong which card moves next is what costs a processor time. But
// most moves are among the four cards just dealt, and those depend only on
// which of the four are equal, so the engine looks them up in a table.
type engine struct {
	rules     rules
	order     [4]int // of picking up
	piles     [4]pile
	byPattern [64]settled
}

// A pile has its cards at 1, 2, 3, ... Place 0 is the bare table, which
// differs from every card and from pile to pile. A uint8 height can reach no
// place outside it, so the compiler leaves out the bounds checks.
type pile [256 + 4]byte

// fill writes four cards of a rank above height h. That is all there are, so
// those that end up on this pile need only be counted.
func (p *pile) fill(h uint8, rank byte) {
	binary.LittleEndian.PutUint32(p[int(h)+1:], uint32(rank)*0x01010101)
}

// settled is what comes of four cards once they have moved among themselves.
type settled struct {
	gain  [4]uint8 // for each pile
	moves uint8
}

func newEngine(r rules) *engine {
	e := &engine{rules: r, order: r.pickUpOrder()}
	for i := range e.piles {
		e.piles[i][0] = byte(i)
	}
	// A pattern has a bit for each pair of the cards a, b, c and d that is
	// equal, from the lowest: ab; ac, bc; ad, bd, cd.
	for pattern := range uint(len(e.byPattern)) {
		s := &e.byPattern[pattern]
		for from, equalsToItsLeft := range [4]uint{0, pattern & 1, pattern >> 1 & 3, pattern >> 3} {
			to := min(bits.TrailingZeros(equalsToItsLeft), from)
			s.gain[to]++
			s.moves += bit(to != from)
		}
	}
	return e
}

func bit(b bool) uint8 {
	if b {
		return 1
	}
	return 0
}

// deal deals out cards and makes every move. It returns the heights of the
// piles and the number of moves. It is all one function, with a variable for
// each height, so that they stay in registers.
func (e *engine) deal(cards deck) (heights [4]uint8, moves int) {
	p := &e.piles
	var h0, h1, h2, h3 uint8
	for i := 0; i < len(cards)-3; i += 4 {
		a, b, c, d := cards[i], cards[i+1], cards[i+2], cards[i+3]
		pattern := bit(a == b) + 2*bit(a == c) + 4*bit(b == c) + 8*bit(a == d) + 16*bit(b == d) + 32*bit(c == d)
		s := &e.byPattern[pattern%64]
		if e.rules.discard && s.gain[0] == 4 {
			continue
		}
		p[0].fill(h0, a)
		p[1].fill(h1, b)
		p[2].fill(h2, c)
		p[3].fill(h3, d)
		h0, h1, h2, h3 = h0+s.gain[0], h1+s.gain[1], h2+s.gain[2], h3+s.gain[3]
		moves += int(s.moves)
		if e.rules.noCascade || allDiffer(a, p[1][h1], p[2][h2], p[3][h3]) {
			continue
		}

		// An uncovered card can move. From here a, b, c and d are the top
		// cards. But the rightmost card goes first, so b stays as dealt until
		// c and d are stuck: only then would it have left.
		for {
			c, d = p[2][h2], p[3][h3]
			if d == a {
				h3, h0 = h3-1, h0+1
			} else if d == b {
				h3, h1 = h3-1, h1+1
				p[1][h1] = d
			} else if d == c {
				h3, h2 = h3-1, h2+1
				p[2][h2] = d
			} else if c == a {
				h2, h0 = h2-1, h0+1
			} else if c == b {
				h2, h1 = h2-1, h1+1
				p[1][h1] = c
			} else if b = p[1][h1]; b == a {
				h1, h0 = h1-1, h0+1
			} else if b == c || b == d {
				continue
			} else {
				break
			}
			moves++
		}
	}
	return [4]uint8{h0, h1, h2, h3}, moves
}

func allDiffer(a, b, c, d byte) bool {
	return a != b && a != c && a != d && b != c && b != d && c != d
}

// gatherRoom is the space that gather needs. It copies 52 places of every
// pile, since copies of one length are faster than exact ones.
const gatherRoom = 2 * 52

// gather picks the piles up into the start of room, and returns that deck.
func (e *engine) gather(heights [4]uint8, room []byte) deck {
	n := 0
	for _, i := range &e.order {
		copy(room[n:n+52], e.piles[i][1:53])
		n += int(heights[i])
	}
	if e.rules.noTurn {
		slices.Reverse(room[:n])
	}
	return room[:n]
}
