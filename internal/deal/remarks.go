package deal

import "fmt"

// A line that is no row of a deal can supply just the cards that the deal lacks, as
// "forgot: 9S" does below a skipped 9S. The run is then whole, but in the wrong order.
// The rules in this file find such a line. Like choose, they go by the layout.

// mostInRemark is the most cards that a run takes from a remark.
const mostInRemark = 2

// checkRemarks returns an error if a line of r, a whole run, may be a remark or a quoted
// row. The input is then refused: a later run could be a rotation.
func (r run) checkRemarks(lines []line) error {
	if i, found := r.remark(lines); found {
		return r.explainRemark(lines, i)
	}
	if r.opensWithQuote(lines) {
		return fmt.Errorf("line %d nearly repeats line %d; %s", lines[r.end].number, lines[r.start].number, advice)
	}
	return nil
}

// remark returns a line of r that may be a remark.
//
// The first line goes before the last. If it supplies a card, the deal's own last line
// is left with a word too many, and would pass for text.
func (r run) remark(lines []line) (i int, found bool) {
	switch {
	case r.isList(lines):
		return 0, false
	case r.opensWithText(lines):
		return r.start, true
	case r.endsWithText(lines):
		return r.end - 1, true
	}
	if i, found := r.labelBetweenRows(lines); found {
		return i, true
	}
	_, i, found = r.addedCards(lines)
	return i, found
}

// takesFew reports whether r takes no more cards from l than a remark would give.
func (r run) takesFew(l line) bool { return len(r.cardsFrom(l)) <= mostInRemark }

// opensWithText reports whether the first line of r has a card or two, and stands apart
// from the rest. A label alone does not set it apart from a column, which may open with
// "Deal: TC". Nor does one that comes again among the rows, as "1st:" does in "21st:".
// The last line is no such row, since it may be a remark too.
func (r run) opensWithText(lines []line) bool {
	if !r.takesFew(lines[r.start]) {
		return false
	}
	rest := run{start: r.start + 1, end: r.end}
	first, next := lines[r.start], lines[rest.start]
	atBreak := breaksAt(lines, rest.start)
	if first.opensAnew(next) && first.opensUnlike(lines[rest.start:r.end-1]) {
		return atBreak || len(next.cards) > len(first.cards)
	}
	return atBreak && rest.inOnePiece(lines)
}

// endsWithText reports whether the last line of r gives two cards at most, and has other
// words, a label of its own or the only gap above it.
func (r run) endsWithText(lines []line) bool {
	const mostBareWords = 2 // "6S AC" may be a repeat and the last card
	if !r.takesFew(lines[r.end-1]) {
		return false
	}
	rest := run{start: r.start, end: r.end - 1}
	last, above := lines[rest.end], lines[rest.end-1]
	switch {
	case r.textAfter || len(last.words) > mostBareWords:
		return true
	case len(last.opening) > 0:
		return last.opensUnlike(lines[r.start:rest.end])
	case len(above.words) == 0: // the label has a line to itself
		return above.opensUnlike(lines[r.start : rest.end-1])
	}
	return last.spacedFrom(above) && rest.inOnePiece(lines)
}

// labelBetweenRows returns a line within r that has a card or two and a label of its own,
// between lines of one style. "Foundations: AS", between "Talon: ..." and bare rows, is none.
func (r run) labelBetweenRows(lines []line) (i int, found bool) {
	for i := r.start + 1; i < r.end-1; i++ {
		l, above, below := lines[i], lines[i-1], lines[i+1]
		if l.cards == nil || !r.takesFew(l) || above.style != below.style {
			continue
		}
		if l.opensUnlike(lines[r.start:i]) && l.opensUnlike(lines[i+1:r.end]) {
			return i, true
		}
	}
	return 0, false
}

// addedCards finds cards that may have been skipped in the contest's rows, and added on lines
// of their own. It looks for four rows of 3 to 13 cards, and for 1 to 13 more cards on short
// lines of one or two. It returns those cards, and the last short line.
//
// A sound deal can have that shape too, as in rows of 12, 13, 13, 13 and 1.
func (r run) addedCards(lines []line) (added []Card, last int, found bool) {
	rows := 0
	for i := r.start; i < r.end; i++ {
		cards := r.cardsFrom(lines[i])
		switch {
		case len(cards) > rowSize:
			return nil, 0, false
		case len(cards) > mostInRemark:
			rows++
		case len(cards) > 0:
			added, last = append(added, cards...), i
		}
	}
	return added, last, rows == Size/rowSize && added != nil && len(added) <= rowSize
}

// opensWithQuote reports whether the first line of r may be the deal's last row, quoted
// above it. That row then goes on right below r, and starts no copy. A whole deal on
// one line is no row.
func (r run) opensWithQuote(lines []line) bool {
	if r.end == r.start+1 || r.end == len(lines) || breaksAt(lines, r.end) {
		return false
	}
	return lines[r.end].nearlyRepeats(lines[r.start]) && !collect(lines, r.end).whole()
}
