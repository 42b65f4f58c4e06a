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
		note(fmt.Sprintf("took line %d as a card of the deal, not as a title", first.number))
	}
	for i := 1; i < len(taken); i++ {
		if taken[i].numberedBefore(taken[i-1]) {
			note(fmt.Sprintf("kept the order of the lines, though the numbers do not rise at line %d", taken[i].number))
			break
		}
	}
	if r.textAfter {
		note(fmt.Sprintf("ignored the input after the 52nd card, on line %d", last.number))
		return
	}
	if len(taken) > 1 && last.standsOut(taken[len(taken)-2]) {
		note(fmt.Sprintf("took line %d as a card of the deal, not as text below it", last.number))
	}
	if r.end < len(lines) {
		note(fmt.Sprintf("ignored the input from line %d on", lines[r.end].number))
	}
}
