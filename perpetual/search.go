package main

import (
	"context"
	"math"
	"slices"
	"sync/atomic"
)

const (
	defaultKeep = 2_000_000
	searchGiB   = min(16, (math.MaxInt+1)>>30) // a 32-bit program can count on only 2
	mostKeep    = searchGiB * 12_500_000       // two shortlists of these fit, at 32 bytes a win
)

// A search looks for the longest win among paired decks, from the won deck
// backwards and one rank at a time.
type search struct {
	ranks int
	keep  int // how many wins of each size go on to the next
}

// A finding is what a search came to.
type finding struct {
	longest           pairedWin
	won               int64 // how many wins of the full size it visited
	dropped, complete bool
}

// run searches, and tells onTick each second about how far it has come. If ctx
// ends first, the longest win so far is filled up with finished fours.
func (s search) run(ctx context.Context, workers int, onTick func(share float64)) finding {
	f := finding{complete: true}
	smaller := []pairedWin{{}} // the deck of no cards is won
	var spare []pairedWin
	var extended int64 // wins, of all sizes so far
	for size := 1; size <= s.ranks; size++ {
		f.longest = f.longest.withFour()
		if !f.complete {
			continue
		}
		list := &shortlist{keep: s.keepAt(size), wins: spare[:0]}
		if cap(spare) < roomFor(list.keep) {
			list.wins = make([]pairedWin, 0, roomFor(list.keep))
		}
		var taken atomic.Int64
		together(workers, func(int) { extend(ctx, smaller, &taken, list) }, func() {
			onTick(s.share(size, extended, min(taken.Load(), int64(len(smaller))), int64(len(smaller))))
		})
		extended += int64(len(smaller))
		list.trim()
		if len(list.wins) > 0 {
			f.longest = slices.MinFunc([]pairedWin{f.longest, slices.MinFunc(list.wins, longestFirst)}, longestFirst)
		}
		if size == s.ranks {
			f.won = list.offered
		} else if list.offered > int64(s.keep) {
			f.dropped = true
		}
		f.complete = ctx.Err() == nil
		smaller, spare = list.wins, smaller
	}
	return f
}

// keepAt is how many wins of one size to keep: of the last, just the longest,
// and never more than there are paired decks.
func (s search) keepAt(size int) int {
	if size == s.ranks {
		return 1
	}
	decks := int64(1)
	for rank := range int64(size) {
		decks *= 2*rank + 1
	}
	return int(min(decks, int64(s.keep)))
}

// share estimates how far the search has come. It has extended so many wins to
// reach earlier sizes, and has taken some of the given wins for this one.
func (s search) share(size int, extended, taken, given int64) float64 {
	const growth = 20 // about how many times more wins each size has
	total := extended
	for ; size <= s.ranks; size++ {
		total += given
		given = min(growth*given, int64(s.keep))
	}
	return float64(extended+taken) / float64(total)
}

// extend takes the smaller wins a few at a time and adds a finished four to each.
// It offers list those decks, and every deck that leads to one of them.
func extend(ctx context.Context, smaller []pairedWin, taken *atomic.Int64, list *shortlist) {
	const few, batch = 64, 4096
	var toUndo, found []pairedWin
	for ctx.Err() == nil {
		if len(toUndo) == 0 {
			next := int(taken.Add(few)) - few
			if next >= len(smaller) {
				break
			}
			for _, w := range smaller[next:min(next+few, len(smaller))] {
				toUndo = append(toUndo, w.withFour())
			}
		}
		for len(toUndo) > 0 && len(found) < batch {
			w := toUndo[len(toUndo)-1]
			found = append(found, w)
			toUndo = w.undoRound(toUndo[:len(toUndo)-1])
		}
		list.offer(found)
		found = found[:0]
	}
}
