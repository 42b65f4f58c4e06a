package main

import "testing"

var standard = rules{maxRounds: defaultRounds}

// reference plays a game literally: slices for the piles, a map of the decks seen.
func reference(r rules, d deck) result {
	seen := map[string]int{}
	for rounds, moves := 0, 0; ; rounds++ {
		first, repeated := seen[string(d)]
		switch {
		case r.won(d):
			return result{won, rounds, moves, 0}
		case repeated:
			return result{loop, rounds, moves, rounds - first}
		case rounds == r.maxRounds:
			return result{undecided, rounds, moves, 0}
		}
		seen[string(d)] = rounds
		next, n := r.round(d, nil)
		d, moves = next, moves+n
	}
}

func TestEngineAgreesWithReference(t *testing.T) {
	for i := range 16 {
		r := rules{i&1 != 0, i&2 != 0, i&4 != 0, i&8 != 0, 1200} // past a first player's room
		t.Run(r.flags(), func(t *testing.T) {
			t.Parallel()
			p := newPlayer(r)
			for n := range int64(30 * 13) {
				d := numberedDeal(n+1, 1+int(n%13))
				if got, want := p.play(d), reference(r, d); got != want {
					t.Fatalf("%s gives %v, want %v", d, got, want)
				}
			}
		})
	}
}

func TestLongGameAgreesWithReference(t *testing.T) {
	r, d := rules{noTurn: true, maxRounds: mostRounds}, numberedDeal(2, 13)
	if got, want := newPlayer(r).play(d), reference(r, d); got != want || got.Rounds <= 100_000 {
		t.Errorf("%s gives %v, want %v, in the largest player", d, got, want)
	}
}

func TestKnownDecks(t *testing.T) {
	limited := func(n int) rules { return rules{maxRounds: n} }
	for _, c := range []struct {
		rules
		deck string
		want result
	}{
		// From a separate implementation.
		{standard, "A2222AAA", result{loop, 2, 8, 2}},
		{standard, "A23A2332A23A", result{won, 2, 12, 0}},
		{standard, "A234A234A234A23456785678567856789TJQ9TJQ9TJQ9TJQKKKK", result{won, 1, 3, 0}},
		{standard, "A23456789TJQKA23456789TJQKA23456789TJQKA23456789TJQK", result{loop, 78, 2304, 2}},
		{standard, "5AAAA55533337777TTTTKKKK9999QQQQ666622224444JJJJ8888", result{loop, 2, 74, 2}},
		{standard, "T26TKQQ3K8JJK5J28A9359A44KJ4762787A7T2Q895T363Q5946A", result{loop, 59, 1651, 3}},
		{standard, "4AK349J58372J8KKK25968T8527Q69269AQ76A3T4J4A57J3TQTQ", result{won, 393, 11838, 0}},

		// The first look, and the look after the last round allowed.
		{standard, "KKKK5555", result{won, 0, 0, 0}},
		{rules{discard: true, maxRounds: 1}, "KKKK5555", result{won, 1, 0, 0}},
		{limited(1), "A23A2332A23A", result{undecided, 1, 5, 0}},
		{limited(2), "A23A2332A23A", result{won, 2, 12, 0}},
		{limited(2), "A2222AAA", result{loop, 2, 8, 2}},

		// The README's longest wins.
		{standard, "A2342A42453A5423A535", result{won, 38, 416, 0}},
		{standard, "T6TA7564T3A29KQK7QJ34QQ25J8J3439628KJ9857T642AA9K578", result{won, 567, 16647, 0}},

		// The README's decks that come back to themselves, however the piles are picked up.
		{rules{leftFirst: true, maxRounds: 9}, "AAAA222233334444555566667777TTTTKKKKJJJJ888999QQQQ98", result{loop, 1, 36, 1}},
		{rules{noTurn: true, maxRounds: 9}, "99TT77KKQQJJKKQQJJ333344AA2244AA228855668855667799TT", result{loop, 9, 234, 9}},
		{rules{leftFirst: true, noTurn: true, maxRounds: 9}, "44333377QQQQ8888JJJJTTTT66662222KKKK99995555AAAA7744", result{loop, 4, 144, 4}},
	} {
		d := deck(c.deck)
		if !isDeck(d) {
			t.Fatalf("%s is no deck", d)
		}
		if got, literal := newPlayer(c.rules).play(d), reference(c.rules, d); got != c.want || literal != c.want {
			t.Errorf("%s%s gives %v, and literally %v, want %v", d, c.flags(), got, literal, c.want)
		}
	}
}

// The README names these deals.
func TestShuffledDealsLoopHoweverPickedUp(t *testing.T) {
	for n, r := range map[int64]rules{
		1:   standard,
		7:   {leftFirst: true, maxRounds: defaultRounds},
		446: {noTurn: true, maxRounds: defaultRounds},
		3:   {leftFirst: true, noTurn: true, maxRounds: defaultRounds},
	} {
		d := numberedDeal(n, 13)
		if got := newPlayer(r).play(d); got.Outcome != loop || got != reference(r, d) {
			t.Errorf("deal %d%s gives %v, and literally %v", n, r.flags(), got, reference(r, d))
		}
	}
}

func TestEqualHashesAreNoLoop(t *testing.T) {
	a, b := deck("A23A23A2A233"), deck("A23A23A233A2")
	if hash(a) != hash(b) {
		t.Fatal("this test needs two decks with one hash")
	}
	p := newPlayer(standard)
	p.start = 1
	for round, c := range []struct {
		d    deck
		want int
	}{{a, 0}, {b, 1}, {b, 1}, {a, 0}} {
		copy(p.decks[52*round:], c.d)
		if got := p.firstSeen(c.d, round); got != c.want {
			t.Errorf("%s, after round %d, was first seen after round %d, want %d", c.d, round, got, c.want)
		}
	}
}

func TestGamesDoNotAllocate(t *testing.T) {
	p, d, n := newPlayer(standard), make(deck, 52), int64(0)
	allocs := testing.AllocsPerRun(100, func() {
		n++
		shuffle(d, n)
		p.play(d)
	})
	if allocs != 0 {
		t.Errorf("a game makes %v allocations", allocs)
	}
}
