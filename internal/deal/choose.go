package deal

import "slices"

// choose returns the lines to play: the first whole run that passes a check at each
// end. If there is none, or if checkRemarks finds fault with it, the input is refused.
//
// A file may hold other cards beside its deal, such as a hand above it or a copy
// below. More than one run can then be whole. In
//
//	row 1
//	row 2
//	row 3
//	row 4
//	row 1
//
// lines 1 to 4 hold the 52 cards, and so do lines 2 to 5, rotated. The checks go
// by the layout and its breaks: gaps, new labels and the like. A run with no break
// within it is in one piece. No check understands words, so a wrong run can pass.
//
// A wrong answer is far worse than a refusal, which says what to change. So add no
// condition here to make one more file readable. A stricter check can bring a wrong deck
// too: failing one run lets a later one pass, and that may be a rotation. So try any
// change beside the code before it, on generated files.
func choose(lines []line) (deal run, found bool) {
	for i, r := range runs(lines) {
		if r.whole() && r.startsClearly(lines) && r.endsClearly(lines, i == 0) {
			return r, true
		}
	}
	return run{}, false
}

// runs tries a run from each line that can start a deal. Answers aside, it passes
// over half a deal at most, so a typo in the first of two stays an error.
func runs(lines []line) (tried []run) {
	above := map[Card]bool{}
	for i := 0; i < len(lines) && len(above) <= Size/2; i++ {
		if isAnswer(lines, i) {
			continue
		}
		if canStart(lines, i) {
			tried = append(tried, collect(lines, i))
		}
		for _, c := range lines[i].cards {
			above[c] = true
		}
	}
	return tried
}

// startsClearly reports whether r passes the check for a rotation: the rest of a deal
// that starts above, filled up from a copy below.
//
// A rotation ends with the cards that it passes over, give or take two for slips. But
// so does many a deal below its hand. Such a run must be in one piece, must repeat
// less than about half a deal, and must be set apart from those cards.
func (r run) startsClearly(lines []line) bool {
	var passed []Card
	for top := r.start - 1; top >= 0 && len(passed) <= Size/2; top-- {
		passed = append(passed, lines[top].cards...)
		repeated := r.repeatsAtEnd(passed)
		if !canStart(lines, top) || repeated < max(len(passed)-2, 1) {
			continue
		}
		if !r.inOnePiece(lines) || repeated >= Size/2-1 || !r.isSetApart(lines, lines[top], passed) {
			return false
		}
	}
	return true
}

// repeatsAtEnd counts those of cards that are among as many last cards of r, and one more.
func (r run) repeatsAtEnd(cards []Card) int { return shared(cards, r.deck[max(Size-len(cards)-1, 0):]) }

// isSetApart reports whether something sets r apart from the cards passed over, from
// the line top on. A break above r does. Failing that, its last line must not nearly
// repeat top, and the cards must either differ from its last ones or be few and labelled.
func (r run) isSetApart(lines []line, top line, passed []Card) bool {
	first, last := lines[r.start], lines[r.end-1]
	switch {
	case breaksAt(lines, r.start):
		return true
	case last.nearlyRepeats(top): // a row with slips, typed again below
		return false
	case r.repeatsAtEnd(passed) < len(passed): // more like a hand than a copy
		return true
	}
	// "Last card: AC" above four rows has a label, and too few cards to be a row.
	return top.opensAnew(first) && len(passed) < min(len(first.cards), len(last.cards))
}

// endsClearly reports whether r passes the check for a deal that starts within it,
// below a hand or a botched attempt.
//
// That deal would be a rival: 52 different cards that start within r. Unless an answer
// is right below it, only the first run tried may have one, since any other may itself
// start within a deal. The first must then be followed by its copies, or else be in one
// piece and either end at a break or stand in the contest's rows.
func (r run) endsClearly(lines []line, isFirst bool) bool {
	_, hasRival := r.rival(lines)
	switch {
	case !hasRival || r.isAnswered(lines):
		return true
	case !isFirst:
		return false
	case r.isCopied(lines):
		return true
	}
	return r.inOnePiece(lines) && (r.endsAtBreak(lines) || r.inContestRows(lines))
}

// rival returns the line on which the lowest rival of r starts. It need not be whole,
// since a copy may be joined to its last line. Trying only lines that can start a deal
// keeps the time linear where many lines are bare labels.
func (r run) rival(lines []line) (start int, found bool) {
	for i := r.end - 1; i > r.start; i-- {
		if canStart(lines, i) && len(collect(lines, i).deck) == Size {
			return i, true
		}
	}
	return 0, false
}

// isCopied reports whether whole copies of r follow it, with the same breaks, and
// then no cards but answers.
func (r run) isCopied(lines []line) bool {
	breaks := r.breaks(lines)
	last, next := r, collect(lines, r.end)
	for next.whole() && slices.Equal(next.deck, r.deck) && slices.Equal(next.breaks(lines), breaks) {
		last, next = next, collect(lines, next.end)
	}
	_, moreCards := nextCards(lines, last.end)
	return last.end > r.end && !moreCards
}

func (r run) isAnswered(lines []line) bool { return r.end < len(lines) && isAnswer(lines, r.end) }

// inContestRows reports whether r is lines 1 to 4 of the file, as rows of 13 in one
// style. That is how a contest input opens, but these rows may have labels or numbers,
// such as "Row 1:". Rows below a blank line do not count, though the submission plays them.
func (r run) inContestRows(lines []line) bool {
	rows := lines[r.start:r.end]
	isOdd := func(l line) bool { return len(l.cards) != rowSize || l.style != rows[0].style }
	return lines[r.end-1].number == Size/rowSize && !slices.ContainsFunc(rows, isOdd)
}
