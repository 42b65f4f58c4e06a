package main

import (
	"bytes"
	"context"
	"maps"
	"math"
	"slices"
	"sync/atomic"
	"testing"
	"unsafe"

	"solitaire/internal/deal"
)

func TestPairedDeckStaysPaired(t *testing.T) {
	for n := range int64(200 * 13) {
		ranks := 1 + int(n%13)
		pairs := bytes.Repeat([]byte(rankNames[:ranks]), 2)
		deal.Shuffle(pairs, n+1)
		var d, pile1, pile3 deck
		moves := 0
		for i := 0; i < len(pairs); i += 2 {
			x, y := pairs[i], pairs[i+1]
			if d = append(d, x, x, y, y); x == y {
				pile1, moves = append(pile1, x, x, x, x), moves+3
			} else {
				pile1, pile3, moves = append(pile1, x, x), append(pile3, y, y), moves+2
			}
		}
		if got, gotMoves := standard.round(d, nil); !bytes.Equal(got, append(pile3, pile1...)) || gotMoves != moves {
			t.Fatalf("%s becomes %s in %d moves, want %s%s in %d", d, got, gotMoves, pile3, pile1, moves)
		}
	}
}

// pairedDecks lists those whose ranks first appear in the order A, 2, 3, ...
func pairedDecks(ranks string) (all []string) {
	if ranks == "" {
		return []string{""}
	}
	pair := ranks[:1] + ranks[:1]
	for _, rest := range pairedDecks(ranks[1:]) {
		for i := 0; i <= len(rest); i += 2 {
			all = append(all, pair+rest[:i]+pair+rest[i:])
		}
	}
	return all
}

// renamed names the ranks of d in the order in which they first appear.
func renamed(d deck) string {
	var seen, names []byte
	for _, rank := range d {
		if !slices.Contains(seen, rank) {
			seen = append(seen, rank)
		}
		names = append(names, rankNames[slices.Index(seen, rank)])
	}
	return string(names)
}

func allWins(ranks int) []pairedWin {
	if ranks == 0 {
		return []pairedWin{{}}
	}
	list := &shortlist{keep: math.MaxInt, wins: make([]pairedWin, 0, 2_000_000)}
	extend(context.Background(), allWins(ranks-1), new(atomic.Int64), list)
	return list.wins
}

func (s search) finding(workers int) finding {
	return s.run(context.Background(), workers, func(float64) {})
}

func TestSearchAgreesWithPlayingForwards(t *testing.T) {
	for ranks := 1; ranks <= 6; ranks++ {
		want, mostMoves := map[string]result{}, 0
		for _, d := range pairedDecks(rankNames[:ranks]) {
			if r := reference(standard, defaultRounds, deck(d)); r.Outcome == won {
				want[d], mostMoves = r, max(mostMoves, r.Moves)
			}
		}
		got := map[string]result{}
		for _, w := range allWins(ranks) {
			got[renamed(w.deck())] = result{won, int(w.rounds), int(w.moves), 0}
		}
		if !maps.Equal(got, want) {
			t.Errorf("%d ranks: the %d wins found backwards are not the %d found forwards", ranks, len(got), len(want))
		}
		if f := (search{ranks, defaultKeep}).finding(2); f.won != int64(len(want)) || int(f.longest.moves) != mostMoves {
			t.Errorf("%d ranks give %+v, want %d wins and %d moves", ranks, f, len(want), mostMoves)
		}
	}
}

// The figures come from a separate implementation.
func TestPairedFigures(t *testing.T) {
	type figures struct {
		decks, won    int
		rounds, moves uint16
	}
	for ranks, want := range map[int]figures{
		3: {15, 7, 2, 13},
		6: {10_395, 1498, 45, 570},
		8: {2_027_025, 81_098, 101, 1792},
		9: {34_459_425, 1_582_016, 353, 6710},
	} {
		f := search{ranks, 100_000}.finding(2)
		got := figures{search{13, math.MaxInt}.keepAt(ranks), int(f.won), 0, f.longest.moves}
		for _, w := range allWins(ranks) {
			got.rounds = max(got.rounds, w.rounds)
		}
		if got != want || f.dropped {
			t.Errorf("%d ranks give %+v, want exactly %+v", ranks, got, want)
		}
	}
}

func TestExactMeansThatNoGameWasDropped(t *testing.T) {
	for keep, want := range map[int]bool{1497: true, 1498: false} { // six ranks have 1,498 wins
		if got := (search{7, keep}).finding(1).dropped; got != want {
			t.Errorf("with -keep %d, dropped is %v", keep, got)
		}
	}
}

func TestWorkersDoNotChangeASearch(t *testing.T) {
	for _, s := range []search{{13, 1}, {13, 3000}} {
		want := s.finding(1)
		for _, workers := range []int{2, 7} {
			if got := s.finding(workers); got != want {
				t.Errorf("%+v on %d workers gives %+v, want %+v", s, workers, got, want)
			}
		}
	}
}

func TestShortlistKeepsTheLongest(t *testing.T) {
	wins := allWins(8)
	for _, keep := range []int{1, 100, 20_000} {
		list := &shortlist{keep: keep, wins: make([]pairedWin, 0, roomFor(keep))}
		list.offer(wins)
		list.trim()
		want := slices.Clone(wins)
		slices.SortFunc(want, longestFirst)
		if slices.SortFunc(list.wins, longestFirst); !slices.Equal(list.wins, want[:keep]) || cap(list.wins) != roomFor(keep) {
			t.Errorf("a shortlist of %d keeps other wins than the longest, or has grown", keep)
		}
	}
}

func TestMostKeepFitsInMemory(t *testing.T) {
	need, room := 2*int64(roomFor(mostKeep))*int64(unsafe.Sizeof(pairedWin{})), int64(min(16<<30, math.MaxInt))
	if need > room || need < room/10*9 {
		t.Errorf("two shortlists take %d bytes, of %d", need, room)
	}
}

func TestSearchShare(t *testing.T) {
	// Sizes 11, 12 and 13 extend 10, 200 and 1,000 wins, after 40 for the smaller.
	if got := (search{13, 1000}).share(11, 40, 5, 10); got != 45.0/1250 {
		t.Errorf("the share is %v", got)
	}
}

func TestStoppedSearchStillHasAWin(t *testing.T) {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	s := search{13, 10_000_000}
	r, err := newRecord(s, s.run(ctx, 1, func(float64) { stop() }))
	if err != nil || r.Complete || r.Exact || len(r.LongestWin.Deck) != 52 || r.LongestWin.Moves == 0 {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestRecordIsPlayedForwards(t *testing.T) {
	s := search{4, 100}
	f := s.finding(1)
	f.longest.moves++
	if _, err := newRecord(s, f); err == nil {
		t.Error("a win of the wrong length is reported")
	}
}
