package main

import (
	"bytes"
	"cmp"
	"math"
	"slices"
	"sync"
)

// A shortlist keeps the longest of the wins that it is offered. Which those are
// does not depend on the order in which they come.
type shortlist struct {
	mu      sync.Mutex
	keep    int
	wins    []pairedWin // never outgrows its first capacity
	floor   uint16      // a win of fewer moves has no chance
	offered int64
}

// roomFor is the capacity that a shortlist needs. The spare part lets it go a
// long way between trims.
func roomFor(keep int) int { return keep + keep/4 + 10_000 }

func (l *shortlist) offer(wins []pairedWin) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.offered += int64(len(wins))
	for i := range wins {
		if wins[i].moves < l.floor {
			continue
		}
		if len(l.wins) == cap(l.wins) {
			l.trim()
		}
		l.wins = append(l.wins, wins[i])
	}
}

// trim drops all but the l.keep longest wins. It counts them by their moves, so
// that only those tied for last place need sorting.
func (l *shortlist) trim() {
	if len(l.wins) <= l.keep {
		return
	}
	counts := make([]int32, math.MaxUint16+1)
	for i := range l.wins {
		counts[l.wins[i].moves]++
	}
	places := l.keep
	for l.floor = math.MaxUint16; int(counts[l.floor]) < places; l.floor-- {
		places -= int(counts[l.floor])
	}
	var tied []pairedWin
	kept := l.wins[:0]
	for _, w := range l.wins {
		if w.moves > l.floor {
			kept = append(kept, w)
		} else if w.moves == l.floor {
			tied = append(tied, w)
		}
	}
	slices.SortFunc(tied, longestFirst)
	l.wins = append(kept, tied[:places]...)
}

func longestFirst(a, b pairedWin) int {
	if a.moves != b.moves {
		return cmp.Compare(b.moves, a.moves)
	}
	return bytes.Compare(a.pairs[:], b.pairs[:])
}
