package deal

import "slices"

// markSpills marks each whole run that spills into the lines around it, at its
// start or at its end. If all of them start in the middle of a list, as they do
// right below a hand in the same style, only the end can tell them apart.
func markSpills(lines []line, tried []run) {
	startTells := slices.ContainsFunc(tried, func(r run) bool { return r.whole() && !r.startsMidList(lines) })
	for i, r := range tried {
		// Only whole runs are compared. Marking the others would change no result,
		// but take quadratic time: in a long column of AS, each line starts a run
		// that would look to the end of the input. See BenchmarkManyRuns.
		if r.whole() {
			tried[i].spills = r.runsOn(lines) || startTells && r.startsMidList(lines)
		}
	}
}

// runsOn reports whether r goes on into another list: one of its lines opens anew,
// or it stops in the middle of a list.
func (r run) runsOn(lines []line) bool {
	return r.hasLine(lines, line.opensAnew) || r.stopsMidList(lines)
}

// straddles reports whether r, which has lines above it, is the end of one deal
// and the start of the next: it runs on, and ends in the style that it passed over.
func (r run) straddles(lines []line) bool {
	return r.runsOn(lines) && lines[r.end-1].style == lines[r.start-1].style
}

// startsMidList reports whether the first line of r continues the line above, in
// the same style, and nothing shows that a new list starts there.
func (r run) startsMidList(lines []line) bool {
	if r.start == 0 {
		return false
	}
	first, above := lines[r.start], lines[r.start-1]
	return first.continues(above) && first.style == above.style && !r.startsNewList(lines)
}

// startsNewList reports whether numbers or a gap part r from the lines above.
// If exactly 26 different cards stand above r, neither counts: they may part the
// two halves of one deal.
func (r run) startsNewList(lines []line) bool {
	return r.cardsAbove != Size/2 && (r.restartsNumbering(lines) || r.isSetApart(lines))
}

// restartsNumbering reports whether the numbers fail to rise at the first line of
// r, and at no other. A fall alone shows nothing, since a list may count down.
func (r run) restartsNumbering(lines []line) bool {
	failsToRise := func(l, above line) bool { return !above.numberedBefore(l) }
	return failsToRise(lines[r.start], lines[r.start-1]) && !r.hasLine(lines, failsToRise)
}

// isSetApart reports whether a gap above r parts two lists, and not two blocks of
// one. If a line of r has more cards than the one before, r may be the last block of
// a hand and the rows of its deal.
func (r run) isSetApart(lines []line) bool {
	return r.startsAtAGap(lines) && !r.hasLine(lines, line.longerThan)
}

// startsAtAGap reports whether a gap stands above r and none within it, as one would
// in a deal in blocks or double-spaced. A gap is a blank line, a comment, or a line
// such as "---".
func (r run) startsAtAGap(lines []line) bool {
	return lines[r.start].spacedFrom(lines[r.start-1]) && !r.hasLine(lines, line.spacedFrom)
}

// stopsMidList reports whether the list goes on after r, with something other
// than whole deals.
func (r run) stopsMidList(lines []line) bool {
	cards := 0
	for i := r.end; i < len(lines); i++ {
		if !lines[i].continues(lines[i-1]) {
			break
		}
		cards += len(lines[i].cards)
	}
	return cards%Size != 0
}

// hasLine reports whether test holds for some line of r, and the one of r above it.
func (r run) hasLine(lines []line, test func(l, above line) bool) bool {
	for i := r.start + 1; i < r.end; i++ {
		if test(lines[i], lines[i-1]) {
			return true
		}
	}
	return false
}
