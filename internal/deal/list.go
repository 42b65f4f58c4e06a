package deal

import (
	"slices"
	"strings"
)

// isList reports whether r is one list with commas. That has no remarks, however it is
// wrapped. But typed rows may all end in a comma, the last too, and "9S goes after AS"
// may follow them. So text after a last card or two needs a bracket: `"AC"], "seed": 7}`.
func (r run) isList(lines []line) bool {
	for i := r.start + 1; i < r.end; i++ {
		if !lines[i].continuesList(lines[i-1]) {
			return false
		}
	}
	last := lines[r.end-1]
	return !r.takesFew(last) || last.endsList()
}

// continuesList reports whether l starts with a card, right below a line that ends in a comma.
func (l line) continuesList(above line) bool {
	words := above.allWords()
	end := strings.TrimSpace(words[len(words)-1].gap)
	return strings.HasSuffix(end, ",") && !l.spacedFrom(above) && l.allWords()[0].isCard()
}

// endsList reports whether the cards that l starts with are all its words, or if a
// bracket closes them before the rest.
func (l line) endsList() bool {
	closed := false
	for _, w := range l.allWords() {
		if !w.isCard() {
			return closed
		}
		closed = strings.ContainsAny(w.gap, ")]}")
	}
	return true
}

// allWords returns the words of l with its opening, which may be the end of a list.
func (l line) allWords() []word { return slices.Concat(l.opening, l.words) }
