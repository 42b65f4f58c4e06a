package main

import (
	"cmp"
	"context"
	"math"
	"reflect"
	"runtime"
	"testing"
	"time"

	"solitaire/internal/deal"
)

func deals(r rules, ranks int, first, games int64) survey {
	return survey{rules: r, maxRounds: defaultRounds, ranks: ranks, first: first, games: games}
}

func census(ranks int) survey {
	return options{command: "census", maxRounds: defaultRounds, ranks: ranks, first: 1}.survey()
}

func (s survey) tally(workers int) *tally {
	return s.run(context.Background(), workers, func(float64) {})
}

// The figures come from a separate implementation.
func TestCensus(t *testing.T) {
	type figures struct {
		games, won    int64
		rounds, moves int
	}
	for ranks, want := range map[int]figures{
		1: {1, 1, 0, 0},
		2: {35, 26, 1, 6},
		3: {5775, 2743, 8, 53},
		4: {2_627_625, 1_120_365, 18, 150},
	} {
		s := census(ranks)
		r := newReport(s, s.tally(runtime.NumCPU()))
		if got := (figures{r.Games, r.Won, r.MostRounds, r.MostMoves}); got != want || !r.exact() {
			t.Errorf("%d ranks give %+v, want exactly %+v", ranks, got, want)
		}
	}
}

func TestWinRates(t *testing.T) {
	const games = 30_000
	for _, c := range []struct {
		rules                    rules
		rate, margin, meanRounds float64 // 0 where the source gives none
	}{
		{standard, 0.288, 0.002, 84},                                 // a separate implementation
		{rules{discard: true, noCascade: true}, 0.5455, 0.0089, 128}, // Clarke
		{rules{discard: true, leftFirst: true}, 0.0867, 0, 0},        // Masten
	} {
		s := deals(c.rules, 13, 1, games)
		r := newReport(s, s.tally(runtime.NumCPU()))
		if c.rate+c.margin < r.Interval[0] || c.rate-c.margin > r.Interval[1] {
			t.Errorf("%+v: the win rate is in %v, want %v ± %v", c.rules, *r.Interval, c.rate, c.margin)
		}
		if c.meanRounds != 0 && math.Abs(r.MeanRounds-c.meanRounds) > 2 {
			t.Errorf("%+v: a win takes %.1f rounds, want about %v", c.rules, r.MeanRounds, c.meanRounds)
		}
	}
}

func TestOddsAgreeWithCensus(t *testing.T) {
	const exact = 2743.0 / 5775
	if got := deals(standard, 3, 1, 200_000).tally(2).interval(); exact < got[0] || exact > got[1] {
		t.Errorf("the win rate is in %v, want %v", got, exact)
	}
}

// Small decks tie often, which tests the choice of the longest win.
func TestWorkersAndRangesChangeNothing(t *testing.T) {
	limited := survey{maxRounds: 70, ranks: 13, first: 1, games: 4321}
	for _, s := range []survey{census(3), deals(standard, 2, 5, 9999), limited} {
		want, d := newTally(), make(deck, 4*s.ranks)
		for n := s.first + s.games - 1; n >= s.first; n-- {
			s.setDeck(d, n)
			want.add(numbered{n, reference(s.rules, s.maxRounds, d)})
		}
		for _, workers := range []int{1, 2, 7} {
			if got := s.tally(workers); !reflect.DeepEqual(got, want) {
				t.Errorf("%+v on %d workers gives %+v, want %+v", s, workers, got, want)
			}
		}
		if !s.census {
			head, tail := s, s
			head.games, tail.first, tail.games = 1234, s.first+1234, s.games-1234
			got := head.tally(2)
			got.merge(tail.tally(2))
			if !reflect.DeepEqual(got, want) {
				t.Errorf("%+v in two ranges gives %+v, want %+v", s, got, want)
			}
		}
	}
}

func TestStoppedSurveyCoversAnUnbrokenRange(t *testing.T) {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	got := deals(standard, 4, 1, deal.Last).run(ctx, 3, func(float64) { stop() })
	if want := deals(standard, 4, 1, got.games()).tally(2); got.games() == 0 || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestLongestGamesStillComeInBatches(t *testing.T) {
	ctx, stop := context.WithTimeout(context.Background(), 20*time.Second) // turns a hang into a failure
	defer stop()
	s := survey{maxRounds: mostRounds, ranks: 13, first: 1, games: 3}
	if got := s.run(ctx, 1, func(float64) {}).games(); got != 3 {
		t.Errorf("played %d games, want 3", got)
	}
}

func TestSurveyReportsItsShare(t *testing.T) {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	s, share := deals(standard, 4, 1, deal.Last), 0.0
	played := s.run(ctx, 1, func(reported float64) {
		share = cmp.Or(share, reported)
		stop()
	}).games()
	if taken := int64(math.Round(share * float64(s.games))); taken <= played/2 || taken > played {
		t.Errorf("the share %v stands for %d games, but %d were played", share, taken, played)
	}
	if got := deals(standard, 4, 7, 1000).share(1200); got != 1 {
		t.Errorf("the share after the last batch is %v", got)
	}
}

func TestInterval(t *testing.T) {
	for _, c := range []struct {
		tally
		low, high float64
	}{
		{tally{won: 50, loop: 50}, 0.4038, 0.5962},
		{tally{won: 50, undecided: 50}, 0.4038, 1},
		{tally{loop: 10}, 0, 0.2775},
		{tally{}, 0, 1},
	} {
		if got := c.interval(); !(math.Abs(got[0]-c.low) < 1e-4 && math.Abs(got[1]-c.high) < 1e-4) {
			t.Errorf("%+v gives %v", c, got)
		}
	}
}
