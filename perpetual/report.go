package main

// A game is a deck and its result.
type game struct {
	Deal int64  `json:"deal,omitempty"`
	Deck string `json:"deck"`
	result
}

// A report is what a survey found. The exported fields are its JSON.
type report struct {
	Games      int64         `json:"games"`
	Won        int64         `json:"won"`
	Loop       int64         `json:"loop"`
	Undecided  int64         `json:"undecided"`
	Complete   bool          `json:"complete"`
	Interval   *[2]float64   `json:"interval,omitempty"`
	MeanRounds float64       `json:"mean_rounds"`
	MeanMoves  float64       `json:"mean_moves"`
	MostRounds int           `json:"most_rounds"`
	MostMoves  int           `json:"most_moves"`
	Periods    map[int]int64 `json:"periods"`
	LongestWin *game         `json:"longest_win"`
	FirstLoop  *game         `json:"first_loop"`

	survey       survey
	winsByRounds map[int]int64
}

func newReport(s survey, t *tally) report {
	r := report{
		Games: t.games(), Won: t.won, Loop: t.loop, Undecided: t.undecided,
		Complete:   t.games() == s.games,
		MostMoves:  t.longestWin.Moves,
		Periods:    t.loopsByPeriod,
		LongestWin: s.game(t.longestWin), FirstLoop: s.game(t.firstLoop),
		survey: s, winsByRounds: t.winsByRounds,
	}
	if !s.census {
		interval := t.interval()
		r.Interval = &interval
	}
	var winRounds int64
	for rounds, games := range t.winsByRounds {
		winRounds += int64(rounds) * games
		r.MostRounds = max(r.MostRounds, rounds)
	}
	r.MeanRounds, r.MeanMoves = ratio(winRounds, t.won), ratio(t.winMoves, t.won)
	return r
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

func (r report) exact() bool { return r.survey.census && r.Complete && r.Undecided == 0 }

// ratio is a/b, or 0 for a share of no games.
func ratio(a, b int64) float64 { return float64(a) / float64(max(b, 1)) }
