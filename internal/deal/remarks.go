package deal

import "fmt"

// A line beside a deal can supply just the cards that the deal lacks, as "forgot: 9S"
// does below a skipped 9S. The run is then whole, but in the wrong order. The checks in
// this file tell such a line from a row of the deal. Like choose, they go by the layout.

// mostInRemark is the most cards that a run takes from a line that is no row.
const mostInRemark = 2

// checkEdges returns an error if the first or the last line of r, a whole run, may be no
// part of the deal. The input is then refused: a later run could be a rotation.
//
// The first line goes first. If it supplies a card, the deal's own last line is left
// with a word too many, and would pass for text.
func (r run) checkEdges(text string, lines []line) error {
	first, last := lines[r.start], lines[r.end-1]
	switch {
	case r.opensWithText(lines):
		return r.explainTextAbove(text, lines)
	case r.cardsFrom(last) <= mostInRemark && r.endsWithText(lines):
		return r.explainTextBelow(text, lines)
	case r.opensWithQuote(lines):
		return fmt.Errorf("line %d nearly repeats line %d; %s", lines[r.end].number, first.number, advice)
	}
	return nil
}

// opensWithText reports whether the first of the several lines of r has a card or two,
// and stands apart from the rest. A label alone does not set it apart from a column,
// since a list may open with "deck = ['TC',". Nor does one that comes again among the
// rows, as "1st:" does in "21st:".
func (r run) opensWithText(lines []line) bool {
	if r.cardsFrom(lines[r.start]) > mostInRemark {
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

// endsWithText reports whether the last line of r, on which only a card or two are due,
// is unlike the end of a list. Two bare words are like one: "6S AC" may hold a repeat.
func (r run) endsWithText(lines []line) bool {
	rest := run{start: r.start, end: r.end - 1}
	last, above := lines[rest.end], lines[rest.end-1]
	switch {
	case r.textAfter || len(last.words) > mostInRemark:
		return true
	case len(last.opening) > 0:
		return last.opensUnlike(lines[r.start:rest.end])
	case len(above.words) == 0: // the label has a line to itself
		return above.opensUnlike(lines[r.start : rest.end-1])
	}
	return last.spacedFrom(above) && rest.inOnePiece(lines)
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

// faultBelowSkip returns a run whose fault comes from a skipped card. A run that lacks
// a card goes on into the text below the deal, and fails there on a line that may be
// right, such as "Expected: 2 3S 9D". A row typed twice is no such line.
//
// The count can mislead: a hand of 12 cards from the last row, above a deal with a slip
// in that row, looks the same as a short first row.
func faultBelowSkip(lines []line) (faulty run, found bool) {
	for _, r := range runs(lines) {
		last := lines[r.end-1]
		if r.err == nil || len(r.deck)-r.cardsFrom(last) != Size-1 {
			continue
		}
		typedTwice := last.nearlyRepeats(lines[r.end-2])
		if r.endsWithText(lines) && !typedTwice && !r.opensWithText(lines) {
			return r, true
		}
	}
	return run{}, false
}
