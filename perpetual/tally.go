package main

import "math"

// numbered is the result of deck n of a survey; n is 0 for no game.
type numbered struct {
	n int64
	result
}

// A tally sums up games in whole numbers, so their order makes no difference.
type tally struct {
	won, loop, undecided  int64
	winMoves              int64         // of all the wins together
	winsByRounds          map[int]int64 // rounds -> games
	loopsByPeriod         map[int]int64 // period -> games
	longestWin, firstLoop numbered
}

func newTally() *tally {
	return &tally{winsByRounds: map[int]int64{}, loopsByPeriod: map[int]int64{}}
}

func (t *tally) add(g numbered) {
	switch g.Outcome {
	case won:
		t.won++
		t.winMoves += int64(g.Moves)
		t.winsByRounds[g.Rounds]++
	case loop:
		t.loop++
		t.loopsByPeriod[g.Period]++
	case undecided:
		t.undecided++
	}
	t.nominate(g)
}

// nominate keeps g if it is the longest win or the first loop. A tie goes to
// the lower number.
func (t *tally) nominate(g numbered) {
	switch best := t.longestWin; {
	case g.Outcome == won && (best.n == 0 || g.Moves > best.Moves || g.Moves == best.Moves && g.n < best.n):
		t.longestWin = g
	case g.Outcome == loop && (t.firstLoop.n == 0 || g.n < t.firstLoop.n):
		t.firstLoop = g
	}
}

func (t *tally) merge(other *tally) {
	t.won += other.won
	t.loop += other.loop
	t.undecided += other.undecided
	t.winMoves += other.winMoves
	for rounds, games := range other.winsByRounds {
		t.winsByRounds[rounds] += games
	}
	for period, games := range other.loopsByPeriod {
		t.loopsByPeriod[period] += games
	}
	t.nominate(other.longestWin)
	t.nominate(other.firstLoop)
}

func (t *tally) games() int64 { return t.won + t.loop + t.undecided }

// interval is the 95% Wilson interval of the win rate. Undecided games count
// as lost for its lower end and as won for its upper.
func (t *tally) interval() [2]float64 {
	return [2]float64{wilsonLow(t.won, t.games()), 1 - wilsonLow(t.loop, t.games())}
}

func wilsonLow(hits, games int64) float64 {
	if hits == 0 {
		return 0
	}
	const z = 1.959963984540054
	k, n := float64(hits), float64(games)
	spread := float64(z * math.Sqrt(k*(n-k)/n+z*z/4)) // the conversion makes every processor round here
	return (k + z*z/2 - spread) / (n + z*z)
}
