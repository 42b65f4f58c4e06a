package deal

import (
	"fmt"
	"math/rand"
	"slices"
	"strings"
	"testing"
)

// forManyDeals calls check on so many deals, with a seeded dresser.
func forManyDeals(deals int64, check func(d dresser, deck []Card)) {
	d := dresser{rand.New(rand.NewSource(1))}
	for n := range deals {
		check(d, Numbered(n+1))
	}
}

func checkDealOrError(t *testing.T, text string, deck []Card) {
	t.Helper()
	if got, err := read(text, false); err == nil && !slices.Equal(got, deck) {
		t.Fatalf("%s\nreads as %v\nwant %v, or an error", text, got, deck)
	}
}

func checkDeal(t *testing.T, text string, deck []Card) {
	t.Helper()
	if got, err := read(text, false); !slices.Equal(got, deck) {
		t.Fatalf("%s\nreads as %v, %v\nwant %v", text, got, err, deck)
	}
}

// checkSameRefusal checks that ReadRanks refuses text with err.
func checkSameRefusal(t *testing.T, text string, err error) {
	t.Helper()
	if _, ranksErr := ReadRanks(strings.NewReader(text), ignore); fmt.Sprint(ranksErr) != err.Error() {
		t.Fatalf("%s\ngives error %v\nbut as ranks %v", text, err, ranksErr)
	}
}
