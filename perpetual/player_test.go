package main

import "testing"

var standard rules

// reference plays a game literally: slices for the piles, a map of the decks seen.
func reference(r rules, maxRounds int, d deck) result {
	seen := map[string]int{}
	for rounds, moves := 0, 0; ; rounds++ {
		first, repeated := seen[string(d)]
		switch {
		case r.won(d):
			return result{won, rounds, moves, 0}
		case repeated:
			return result{loop, rounds, moves, rounds - first}
		case rounds == maxRounds:
			return result{undecided, rounds, moves, 0}
		}
		seen[string(d)] = rounds
		next, n := r.round(d, nil)
		d, moves = next, moves+n
	}
}

func TestEngineAgreesWithReference(t *testing.T) {
	for i := range 16 {
		r := rules{i&1 != 0, i&2 != 0, i&4 != 0, i&8 != 0}
		const maxRounds = 1200 // past a first player's room
		t.Run(flagsFor(r, maxRounds), func(t *testing.T) {
			t.Parallel()
			p := newPlayer(r, maxRounds)
			for n := range int64(30 * 13) {
				d := numberedDeal(n+1, 1+int(n%13))
				if got, want := p.play(d), reference(r, maxRounds, d); got != want {
					t.Fatalf("%s gives %v, want %v", d, got, want)
				}
			}
		})
	}
}

func TestLongGameAgreesWithReference(t *testing.T) {
	r, d := rules{noTurn: true}, numberedDeal(2, 13)
	if got, want := newPlayer(r, mostRounds).play(d), reference(r, mostRounds, d); got != want || got.Rounds <= 100_000 {
		t.Errorf("%s gives %v, want %v, in the largest player", d, got, want)
	}
}

func TestKnownDecks(t *testing.T) {
	for _, c := range []struct {
		rules     rules
		maxRounds int
		deck      string
		want      result
	}{
		// From a separate implementation.
		{standard, defaultRounds, "A2222AAA", result{loop, 2, 8, 2}},
		{standard, defaultRounds, "A23A2332A23A", result{won, 2, 12, 0}},
		{standard, defaultRounds, "A234A234A234A23456785678567856789TJQ9TJQ9TJQ9TJQKKKK", result{won, 1, 3, 0}},
		{standard, defaultRounds, "A23456789TJQKA23456789TJQKA23456789TJQKA23456789TJQK", result{loop, 78, 2304, 2}},
		{standard, defaultRounds, "5AAAA55533337777TTTTKKKK9999QQQQ666622224444JJJJ8888", result{loop, 2, 74, 2}},
		{standard, defaultRounds, "T26TKQQ3K8JJK5J28A9359A44KJ4762787A7T2Q895T363Q5946A", result{loop, 59, 1651, 3}},
		{standard, defaultRounds, "4AK349J58372J8KKK25968T8527Q69269AQ76A3T4J4A57J3TQTQ", result{won, 393, 11838, 0}},

		// The first look, and the look after the last round allowed.
		{standard, defaultRounds, "KKKK5555", result{won, 0, 0, 0}},
		{rules{discard: true}, 1, "KKKK5555", result{won, 1, 0, 0}},
		{standard, 1, "A23A2332A23A", result{undecided, 1, 5, 0}},
		{standard, 2, "A23A2332A23A", result{won, 2, 12, 0}},
		{standard, 2, "A2222AAA", result{loop, 2, 8, 2}},

		// The README's longest wins.
		{standard, defaultRounds, "A2342A42453A5423A535", result{won, 38, 416, 0}},
		{standard, defaultRounds, "T6TA7564T3A29KQK7QJ34QQ25J8J3439628KJ9857T642AA9K578", result{won, 567, 16647, 0}},
		{standard, defaultRounds, "6677TTTTAA44QQ33JJKK338899AA7788229944555522JJQQKK66", result{won, 938, 26617, 0}},
		{standard, defaultRounds, "2678K2TQ58A6QJ99J3TT42K333A5469467K8A7T579QAJ54QK82J", result{won, 955, 26900, 0}},

		// The README's decks that come back to themselves under the other three pick-ups.
		{rules{leftFirst: true}, 9, "AAAA222233334444555566667777TTTTKKKKJJJJ888999QQQQ98", result{loop, 1, 36, 1}},
		{rules{noTurn: true}, 9, "99TT77KKQQJJKKQQJJ333344AA2244AA228855668855667799TT", result{loop, 9, 234, 9}},
		{rules{leftFirst: true, noTurn: true}, 9, "44333377QQQQ8888JJJJTTTT66662222KKKK99995555AAAA7744", result{loop, 4, 144, 4}},
	} {
		d := deck(c.deck)
		if !isDeck(d) {
			t.Fatalf("%s is no deck", d)
		}
		if got, literal := newPlayer(c.rules, c.maxRounds).play(d), reference(c.rules, c.maxRounds, d); got != c.want || literal != c.want {
			t.Errorf("%s%s gives %v, and literally %v, want %v", d, flagsFor(c.rules, c.maxRounds), got, literal, c.want)
		}
	}
}

// The README names these deals.
func TestShuffledDealsLoopUnderEachPickUp(t *testing.T) {
	for n, r := range map[int64]rules{
		1:   standard,
		7:   {leftFirst: true},
		446: {noTurn: true},
		3:   {leftFirst: true, noTurn: true},
	} {
		d := numberedDeal(n, 13)
		if got, literal := newPlayer(r, defaultRounds).play(d), reference(r, defaultRounds, d); got.Outcome != loop || got != literal {
			t.Errorf("deal %d%s gives %v, and literally %v", n, flagsFor(r, defaultRounds), got, literal)
		}
	}
}

func TestFourAtTheEndIsFinished(t *testing.T) {
	for _, r := range []rules{standard, {noCascade: true}} {
		for n := range int64(100 * 12) {
			d := numberedDeal(n+1, 1+int(n%12))
			next, moves := r.round(d, nil)
			got, gotMoves := r.round(append(d, "KKKK"...), nil)
			if string(got) != string(next)+"KKKK" || gotMoves != moves+3 {
				t.Fatalf("%s becomes %s in %d moves, but with KKKK, %s in %d", d, next, moves, got, gotMoves)
			}
		}
	}
}

func TestFinishedFoursMakeALoopOfAnySize(t *testing.T) {
	d := deck("A2222AAA")
	for i, rank := range []byte(rankNames[2:]) {
		d = append(d, rank, rank, rank, rank)
		if got, want := reference(standard, defaultRounds, d), (result{loop, 2, 8 + 6*(i+1), 2}); got != want {
			t.Errorf("%s gives %v, want %v", d, got, want)
		}
	}
}

func TestEqualHashesAreNoLoop(t *testing.T) {
	a, b := deck("A23A23A2A233"), deck("A23A23A233A2")
	if hash(a) != hash(b) {
		t.Fatal("this test needs two decks with one hash")
	}
	p := newPlayer(standard, defaultRounds)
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
	p, d, n := newPlayer(standard, defaultRounds), make(deck, 52), int64(0)
	allocs := testing.AllocsPerRun(100, func() {
		n++
		shuffle(d, n)
		p.play(d)
	})
	if allocs != 0 {
		t.Errorf("a game makes %v allocations", allocs)
	}
}
