package deal

import (
	"slices"
	"strconv"
)

// narrowToCopied drops the runs that start within a deal above copies of itself.
// They are all whole and, where the rows are uneven, one of them may look more like
// a deal than the deal does.
//
// A hand, a deal that ends with that hand, and an echo cut short can be the same
// cards in the same order. So it drops no run where the lines show such a hand.
func narrowToCopied(lines []line, tried []run) []run {
	i := slices.IndexFunc(tried, func(r run) bool { return r.whole() && r.isCopied(lines) })
	if i < 0 || tried[i].showsAHand(lines, tried[i+1:]) {
		return tried
	}
	return tried[:i+1]
}

// isCopied reports whether one or more copies of the deck of r follow it directly,
// and no part of another. The copies may have rows and labels of their own.
func (r run) isCopied(lines []line) bool {
	last, next := r, collect(lines, r.end)
	for next.isCopyOf(r, lines) {
		last, next = next, collect(lines, next.end)
	}
	if last.end == r.end {
		return false
	}
	anotherDeal := next.whole() && next.deck[0] != r.deck[0]
	return anotherDeal || !last.startsOver(lines)
}

// isCopyOf reports whether r has the deck of original, in one piece: no new label
// stands within it, nor a gap unless original has gaps too.
func (r run) isCopyOf(original run, lines []line) bool {
	newGap := r.hasLine(lines, line.spacedFrom) && !original.hasLine(lines, line.spacedFrom)
	return r.whole() && slices.Equal(r.deck, original.deck) && !r.hasLine(lines, line.opensAnew) && !newGap
}

// startsOver reports whether the first cards of r stand again on the line below it,
// with no new label. Half of them are enough, since that line may hold a slip.
func (r run) startsOver(lines []line) bool {
	if r.end == len(lines) {
		return false
	}
	below := lines[r.end]
	if below.opensAnew(lines[r.end-1]) {
		return false
	}
	again := 0
	for _, c := range r.deck[:min(len(below.words), Size)] {
		if slices.Contains(below.cards, c) {
			again++
		}
	}
	return 2*again >= len(below.words)
}

// showsAHand reports whether r opens with an answer, or another list starts within it.
func (r run) showsAHand(lines []line, later []run) bool {
	if lines[r.start].isAnswer() || r.hasLine(lines, line.opensAnew) {
		return true
	}
	return slices.ContainsFunc(later, func(l run) bool { return l.startsAtAGap(lines) || l.restartsNumbering(lines) })
}

// isAnswer reports whether the cards of l follow their count, as in "Left: 2 3S 9D".
func (l line) isAnswer() bool {
	count := word{text: strconv.Itoa(len(l.cards)), gap: " "}
	return slices.Contains(l.opening, count)
}
