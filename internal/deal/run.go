package deal

import (
	"fmt"
	"slices"
)

// A run is the cards of lines[start:end]. It ends at the 52nd, or at a fault.
type run struct {
	start, end int
	deck       []Card
	lineOf     []int // for each card of the deck
	textAfter  bool  // the 52nd card is not the last word of its line
	err        error
}

// whole reports whether r is the 52 cards, with no fault.
func (r run) whole() bool { return r.err == nil && len(r.deck) == Size }

// lacks returns those of cards that are not in r.
func (r run) lacks(cards []Card) []Card {
	return slices.DeleteFunc(slices.Clone(cards), func(c Card) bool { return slices.Contains(r.deck, c) })
}

// cardsFrom returns the cards that r takes from l.
func (r run) cardsFrom(l line) (cards []Card) {
	for i, number := range r.lineOf {
		if number == l.number {
			cards = append(cards, r.deck[i])
		}
	}
	return cards
}

// collect returns the run that starts on lines[start].
func collect(lines []line, start int) run {
	r := run{start: start}
	for r.end = start; r.end < len(lines) && len(r.deck) < Size && r.err == nil; r.end++ {
		l := lines[r.end]
		// What looks like a label may be the end of the deal: "AC"], "seed": 7}
		if i := slices.IndexFunc(l.opening, word.isCard); i >= 0 && r.with(l.opening[i:], l.number).whole() {
			l.words = l.opening[i:]
		}
		r = r.with(l.words, l.number)
	}
	return r
}

// firstRun returns the first wanted run that starts on one of lines[start:end].
func firstRun(lines []line, start, end int, wanted func(run) bool) (first run, found bool) {
	for i := start; i < end; i++ {
		if !canStart(lines, i) {
			continue
		}
		if r := collect(lines, i); wanted(r) {
			return r, true
		}
	}
	return run{}, false
}

// nextWhole returns the first whole run that starts on lines[start] or below.
func nextWhole(lines []line, start int) (whole run, found bool) {
	return firstRun(lines, start, len(lines), run.whole)
}

// with returns r with the words of one more line.
func (r run) with(words []word, number int) run {
	for _, w := range words {
		if !w.isCard() {
			r.textAfter = len(r.deck) == Size
			if !r.textAfter {
				r.err = notACard(number, w.text)
			}
			break
		}
		if i := slices.Index(r.deck, w.card); i >= 0 {
			r.err = fmt.Errorf("line %d: %v is repeated (first on line %d, as card %d)", number, w.card, r.lineOf[i], i+1)
			break
		}
		r.deck, r.lineOf = append(r.deck, w.card), append(r.lineOf, number)
	}
	return r
}
