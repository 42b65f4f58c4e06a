package deal

import "slices"

// choose returns the run of lines that is the deal or, if there is none, the run
// that was meant to be it.
//
// Files hold other cards beside their deal: an answer, a line like "Last card:
// AC", or an echo of the deal. So we try a run from each line near the top, and
// more than one may hold exactly the 52 cards. In
//
//	Input: row 1
//	row 2
//	row 3
//	row 4
//	Read: row 1
//	row 2
//	...
//
// any four lines do. A run that is not the deal gives itself away by spilling
// into the lines around it, so we take one that does not, if there is one.
// Five bare rows whose first and last are the same spill either way, and there
// we take the first four.
//
// What choose returns is released: users rely on the lines that it picks, and on
// the line that it blames. A change usually trades one ambiguous file for another.
// Make one only for a wrong answer on a file that has one reading, and compare the
// old reader with the new on generated files, both sound and with slips.
func choose(lines []line, partial bool) run {
	if partial {
		return collect(lines, 0)
	}
	tried := narrowToCopied(lines, runs(lines))
	markSpills(lines, tried)
	for {
		i := likeliest(lines, tried)
		if i < 0 {
			return toBlame(lines, tried)
		}
		if i == 0 || !tried[i].straddles(lines) {
			return tried[i]
		}
		tried = tried[:i] // the deal, sound or not, starts above
	}
}

// runs tries a run from each line that is mostly cards, or opens a list of them.
// It passes over half a deal at most, so a typo in the first of two stays an error.
func runs(lines []line) (tried []run) {
	above := map[Card]bool{}
	for i, l := range lines {
		if l.mostlyCards() || l.cards != nil && opensList(lines[i:]) {
			r := collect(lines, i)
			r.cardsAbove = len(above)
			tried = append(tried, r)
		}
		for _, c := range l.cards {
			above[c] = true
		}
		if len(above) > Size/2 {
			break
		}
	}
	return tried
}

// likeliest returns the index of a whole run, or -1 if there is none. It prefers
// one that does not spill. Ties go to the best start, and then to the first.
func likeliest(lines []line, tried []run) int {
	better := func(a, b run) bool {
		if a.spills != b.spills {
			return b.spills
		}
		return a.startOf(lines) < b.startOf(lines)
	}
	best := -1
	for i, r := range tried {
		if r.whole() && (best < 0 || better(r, tried[best])) {
			best = i
		}
	}
	return best
}

// A start is how well the first line of a run suits a deal. The best come first.
type start int

const (
	likeNextLine start = iota
	plausible
	likeATitle // such as "Last card: AC", above lines that are no even list
)

func (r run) startOf(lines []line) start {
	taken := lines[r.start:r.end]
	switch {
	case opensList(taken):
		return likeNextLine
	case taken[0].standsOut(taken[len(taken)-1]) && !opensList(taken[1:]):
		return likeATitle
	}
	return plausible
}

// toBlame returns the run that was meant to be the deal, where none is whole.
// That is the first, unless its fault may come from starting on a title.
func toBlame(lines []line, tried []run) run {
	if len(tried) == 0 {
		return collect(lines, firstList(lines))
	}
	i := slices.IndexFunc(tried, func(r run) bool { return r.err == nil || !opensWithTitle(lines[r.start:]) })
	return tried[max(i, 0)]
}

// firstList returns the index of the first line that is like the next, or else
// of the last line.
func firstList(lines []line) int {
	for i := range lines {
		if opensList(lines[i:]) {
			return i
		}
	}
	return max(len(lines)-1, 0)
}
