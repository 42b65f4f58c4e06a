package main

import (
	"bytes"
	"math"
	"slices"
	"strings"
	"testing"

	"solitaire/internal/deal"
)

// Deal numbers are a promise to users. These decks come from a separate
// program that follows the method in the README.
func TestDealsNeverChange(t *testing.T) {
	for _, c := range []struct {
		n    int64
		want string
	}{
		{1, "A565893QT9Q4JA7686J794J34QA2J62KK5T94782K7Q238T3TAK5"},
		{2, "JTK5746KQQ898Q8539643A8644KTJ997272A5J2T5A3K3ATQ7J26"},
		{1, "A3332A2A2A32"},
		{1<<32 + 1, "2846J54A596A4JQ2K7324Q88JT69T783KT7J35T9A6K25Q3KQA97"},
		{deal.Last, "86T273JQ5K429AKQ93J59J62TT86A36A44Q257T5AK7798K83Q4J"},
	} {
		if got := numberedDeal(c.n, len(c.want)/4); string(got) != c.want {
			t.Errorf("deal %d is %s, want %s", c.n, got, c.want)
		}
	}
}

func isDeck(d deck) bool {
	for _, card := range d {
		if !strings.Contains(rankNames, string(card)) || bytes.Count(d, []byte{card}) != 4 {
			return false
		}
	}
	return len(d) > 0
}

func numberedDeal(n int64, ranks int) deck {
	d := make(deck, 4*ranks)
	shuffle(d, n)
	return d
}

func TestDealsAreEven(t *testing.T) {
	const decks, each = 70, 2000 // the orders of AAAA2222
	counts := map[string]float64{}
	for n := range int64(decks * each) {
		counts[string(numberedDeal(n+1, 2))]++
	}
	chiSquared := 0.0
	for _, count := range counts {
		chiSquared += math.Pow(count-each, 2) / each
	}
	if len(counts) != decks || chiSquared > 111 { // 69 degrees of freedom, p = 0.001
		t.Errorf("%d different decks, chi-squared %.1f", len(counts), chiSquared)
	}
}

func TestArrangeListsEveryDeckInOrder(t *testing.T) {
	for ranks, count := range map[int]int64{1: 1, 2: 35, 3: 5775, 4: 2_627_625, 5: 2_546_168_625} {
		if got := countDecks(ranks).Int64(); got != count {
			t.Fatalf("%d ranks make %d decks, want %d", ranks, got, count)
		}
		d, previous := make(deck, 4*ranks), ""
		for n := int64(1); n <= count; n += 1 + min(n, count-n)/10_000 { // all of a small census
			arrange(d, n, count)
			var order deck
			for _, rank := range d {
				if !slices.Contains(order, rank) {
					order = append(order, rank)
				}
			}
			key := strings.ReplaceAll(string(d), "A", "1")
			if !isDeck(d) || string(order) != rankNames[:ranks] || key <= previous {
				t.Fatalf("deck %d of %d is %s, after %s", n, count, d, previous)
			}
			previous = key
		}
	}
}
