package deal

import "slices"

// toBlame returns the run that was meant to be the deal, where choose takes none.
// That is the first, unless its fault may come from starting on a title. Above a
// whole run, which is in doubt, even such a fault is worth naming.
func toBlame(lines []line) run {
	tried := runs(lines)
	if len(tried) == 0 {
		return collect(lines, firstList(lines))
	}
	i := slices.IndexFunc(tried, func(r run) bool { return r.err == nil || !opensWithTitle(lines[r.start:]) })
	if i < 0 || tried[i].whole() && tried[0].end <= tried[i].start {
		return tried[0]
	}
	return tried[i]
}

// firstList returns the index of the first line that is like the next and more than
// a label, or else of the last line.
func firstList(lines []line) int {
	for i := range lines {
		if len(lines[i].words) > 0 && firstTwoAlike(lines[i:]) {
			return i
		}
	}
	return max(len(lines)-1, 0)
}

// faultAbove returns the fault of a deal that starts above short, or nil if the deal
// starts where short does. A slip can make the top lines of a deal pass for a title
// or a hand. A line is neither if most of its cards stand on no line below it. Half
// is not enough, since "Left: 3S 9D" may stand above a deal without 9D.
//
// The fault may be a heading. "Expected: 2 3S 9D", "Deal 1" and three rows without
// those cards have the shape of a deal with a heading inside it, so "Deal" gets the
// blame. Passing over a fault on a line with no card would be worse: a real heading
// after the first row would then make us call that row's cards missing.
func faultAbove(lines []line, short run) error {
	lastOn := map[Card]int{} // the index of the last line that holds the card
	for i, l := range lines {
		for _, c := range l.cards {
			lastOn[c] = i
		}
	}
	for _, r := range runs(lines) {
		if r.start == short.start {
			break
		}
		cards := lines[r.start].cards
		own := slices.DeleteFunc(slices.Clone(cards), func(c Card) bool { return lastOn[c] > r.start })
		if 2*len(own) > len(cards) {
			return r.err
		}
	}
	return nil
}

// faultBelowSkip returns a run whose fault comes from a skipped card. A run that lacks
// a card goes on into the text below the deal, and fails there on a line that may be
// right, such as "Expected: 2 3S 9D". A row typed twice is no such line, nor is the
// end of a list.
//
// The count can mislead: a hand of 12 cards from the last row, above a deal with a slip
// in that row, looks the same as a short first row.
func faultBelowSkip(lines []line) (faulty run, found bool) {
	for _, r := range runs(lines) {
		last := lines[r.end-1]
		if r.err == nil || len(r.deck)-len(r.cardsFrom(last)) != Size-1 {
			continue
		}
		typedTwice := last.nearlyRepeats(lines[r.end-2])
		if r.endsWithText(lines) && !typedTwice && !r.opensWithText(lines) && !r.isList(lines) {
			return r, true
		}
	}
	return run{}, false
}
