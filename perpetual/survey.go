package main

import (
	"context"
	"sync/atomic"
)

const censusRanks = 5 // the most that a census takes

// A survey plays a range of numbered decks: deals, or the decks of a census.
type survey struct {
	rules        rules
	maxRounds    int
	ranks        int
	census       bool
	first, games int64
}

func (s survey) setDeck(d deck, n int64) {
	if s.census {
		arrange(d, n, s.games)
	} else {
		shuffle(d, n)
	}
}

// game gives g its deck again, or returns nil for no game.
func (s survey) game(g numbered) *game {
	if g.n == 0 {
		return nil
	}
	d := make(deck, 4*s.ranks)
	s.setDeck(d, g.n)
	if s.census {
		return &game{0, string(d), g.result}
	}
	return &game{g.n, string(d), g.result}
}

// run plays the games, and tells onTick each second how far it has come. If
// ctx ends first, the tally is still that of an unbroken range from s.first.
func (s survey) run(ctx context.Context, workers int, onTick func(share float64)) *tally {
	var taken atomic.Int64
	tallies := make([]*tally, workers)
	together(workers, func(i int) { tallies[i] = s.work(ctx, &taken) }, func() { onTick(s.share(taken.Load())) })
	total := newTally()
	for _, t := range tallies {
		total.merge(t)
	}
	return total
}

// share is how far the survey has come once so many games are taken.
func (s survey) share(taken int64) float64 { return float64(min(taken, s.games)) / float64(s.games) }

// work takes the next batch of games and plays it, until none is left.
func (s survey) work(ctx context.Context, taken *atomic.Int64) *tally {
	// Even a batch of undecided games takes only about a second.
	batch := int64(min(200, 2*mostRounds/s.maxRounds))
	p, d, t := newPlayer(s.rules, s.maxRounds), make(deck, 4*s.ranks), newTally()
	for end := int64(0); end < s.games && ctx.Err() == nil; {
		end = taken.Add(batch)
		for i := end - batch; i < min(end, s.games); i++ {
			s.setDeck(d, s.first+i)
			t.add(numbered{s.first + i, p.play(d)})
		}
	}
	return t
}
