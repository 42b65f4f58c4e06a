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

func (r run) whole() bool { return r.err == nil && len(r.deck) == Size }

// choose returns the deal: the first run of lines that holds exactly the 52
// cards. If there is none, it returns the run that was meant to be it.
func choose(lines []line, partial bool) run {
	if partial {
		return collect(lines, 0)
	} else if tried := runs(lines); tried != nil {
		return slices.MaxFunc(tried, func(a, b run) int { return a.merit(lines) - b.merit(lines) })
	}
	start := 0 // where no line is mostly cards, the first list is to blame
	for start+1 < len(lines) && !opensList(lines[start:]) {
		start++
	}
	return collect(lines, start)
}

// merit ranks runs. Whole ones overlap if a title names the last cards of a list.
func (r run) merit(lines []line) int {
	switch taken := lines[r.start:r.end]; {
	case r.whole() && opensList(taken):
		return 4
	case r.whole() && (opensList(taken[1:]) || !taken[0].standsOut(taken[len(taken)-1])):
		return 3
	case r.whole():
		return 2
	case r.err == nil || !opensWithTitle(lines[r.start:]):
		return 1
	}
	return 0
}

// runs tries a run from each line that is mostly cards, or opens a list of them.
// It passes over half a deal at most, so a typo in the first of two stays an error.
func runs(lines []line) (tried []run) {
	above := map[Card]bool{}
	for i := 0; i < len(lines) && len(above) <= Size/2; i++ {
		if lines[i].mostlyCards() || lines[i].cards != nil && opensList(lines[i:]) {
			r := collect(lines, i)
			if tried != nil && r.whole() && r.straddles(lines, lines[tried[len(tried)-1].start]) {
				break
			}
			tried = append(tried, r)
		}
		for _, c := range lines[i].cards {
			above[c] = true
		}
	}
	return tried
}

// straddles reports whether r is the end of one deal and the start of the next:
// it ends in the style that it passed over, with an opening line or part of a copy.
func (r run) straddles(lines []line, passedOver line) bool {
	first, last := lines[r.start], lines[r.end-1]
	copyFollows := r.end > r.start+1 && collect(lines, r.start+1).whole()
	return last.style == passedOver.style && (last.standsOut(first) || copyFollows)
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
