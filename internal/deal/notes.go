package deal

import (
	"fmt"
	"slices"
)

// explainGuesses tells note what r leaves out, and what no count can check.
func explainGuesses(lines []line, r run, note func(string)) {
	taken := lines[r.start:r.end]
	first, last := taken[0], taken[len(taken)-1]
	if slices.ContainsFunc(lines[:r.start], line.mostlyCards) {
		note(fmt.Sprintf("ignored the cards above line %d", first.number))
	}
	if len(taken) > 1 && first.standsOut(taken[1]) {
		note(fmt.Sprintf("took line %d as part of the deal, not as a title", first.number))
	}
	for i := 1; i < len(taken); i++ {
		if taken[i].numberedBefore(taken[i-1]) {
			note(fmt.Sprintf("kept the order of the lines, though the numbers do not rise at line %d", taken[i].number))
			break
		}
	}
	endsInOpening := slices.Contains(cardsAmong(last.opening), r.deck[len(r.deck)-1]) // as in "AC"], "seed": 7}
	if !endsInOpening && lastStandsOut(taken) {
		note(fmt.Sprintf("took line %d as part of the deal, not as text below it", last.number))
	}
	if ignored := ignoredBelow(lines, r); ignored != "" {
		note(ignored)
	}
}

// standsOut reports whether l has a few cards, after an opening that other lacks.
func (l line) standsOut(other line) bool { return l.opensAnew(other) && len(l.cards) < rowSize }

// lastStandsOut reports whether the last of lines has an opening that the line above
// lacks, as "Correction:" does. Where that line has one of its own too, as with
// "East:" and "West:", the last stands out only if it has few cards.
func lastStandsOut(lines []line) bool {
	n := len(lines)
	if n < 2 {
		return false
	}
	last, above := lines[n-1], lines[n-2]
	aboveOpensAnew := len(above.opening) > 0 && (n == 2 || above.opensAnew(lines[n-3]))
	return last.standsOut(above) || !aboveOpensAnew && last.opensAnew(above)
}

// ignoredBelow returns the note on what follows r, or "" if nothing does.
func ignoredBelow(lines []line, r run) (note string) {
	switch {
	case r.textAfter:
		note = fmt.Sprintf("ignored the input after the 52nd card, on line %d", lines[r.end-1].number)
	case r.end < len(lines):
		note = fmt.Sprintf("ignored the input from line %d on", lines[r.end].number)
	}
	if start, found := otherDeal(lines, r); found {
		note += fmt.Sprintf("; a different deal starts on line %d", lines[start].number)
	}
	return note
}

// otherDeal returns the first line below played on which a different deal starts.
func otherDeal(lines []line, played run) (start int, found bool) {
	sameDeck := func(r run) bool { return slices.Equal(r.deck, played.deck) }
	r, found := nextWhole(lines, played.end)
	for found {
		// If a copy starts within r, then r is that copy, or only a rotation of it.
		same, isCopy := firstRun(lines, r.start, r.end, sameDeck)
		if !isCopy {
			break
		}
		r, found = nextWhole(lines, same.end)
	}
	if !found {
		return 0, false
	}
	if deal, chosen := choose(lines[r.start:]); chosen { // r may open with a hand
		return r.start + deal.start, true
	}
	return r.start, true
}
