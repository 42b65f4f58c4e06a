package deal

import (
	"fmt"
	"math/bits"
	"strconv"
)

// Last is the highest deal number. It is far beyond any survey, and leaves
// room to count past it.
const Last int64 = 1e18

// ParseNumber reads a deal number, or a count, from a command line. Unlike
// flag.Int, it does not take 010 for eight.
func ParseNumber(text string, least, most int64) (int64, error) {
	n, err := strconv.ParseInt(text, 10, 64)
	if err != nil || n < least || n > most {
		return 0, fmt.Errorf("want a whole number from %d to %d", least, most)
	}
	return n, nil
}

// Numbered returns deal n.
func Numbered(n int64) []Card {
	deck := NewDeck()
	Shuffle(deck, n)
	return deck
}

// Shuffle makes the swaps of deal n, on cards or on bare ranks. Users keep deal
// numbers, so the method, which perpetual/README.md states, must never change.
func Shuffle[C Card | byte](deck []C, n int64) {
	rng := splitMix64(n)
	rng = splitMix64(rng.next()) // so that neighbouring deals start far apart
	for i := len(deck) - 1; i > 0; i-- {
		j := rng.below(uint64(i + 1))
		deck[i], deck[j] = deck[j], deck[i]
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
