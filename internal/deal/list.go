package deal

import (
	"slices"
	"strings"
)

// isList reports whether r is one list with commas. That has no remarks, however it is
// wrapped. But typed lines may all end in a comma, with "forgot: 9S," above the rows or
// "9S goes after AS" below them. So where an end of the list has only a card or two, a
// bracket must part them from any text: `deck = ["TC",` or `"AC"], "seed": 7}`.
func (r run) isList(lines []line) bool {
	for i := r.start + 1; i < r.end; i++ {
		l, taken := lines[i], r.cardsFrom(lines[i])
		leading := cardsAmong(l.allWords()[:len(taken)]) // not those taken from `AC], "left": [9S, AC]}`
		if !l.continuesList(lines[i-1]) || !slices.Equal(taken, leading) {
			return false
		}
	}
	first, last := lines[r.start], lines[r.end-1]
	return (!r.takesFew(first) || first.startsList()) && (!r.takesFew(last) || last.endsList())
}

// continuesList reports whether l starts with a card, right below a line that ends in a comma.
// A bracket opens between them only where one closes, as in a list of rows: "(9S)" is an aside.
func (l line) continuesList(above line) bool {
	words := above.allWords()
	end := strings.TrimSpace(words[len(words)-1].gap)
	paired := strings.ContainsAny(end, ")]}") == strings.ContainsAny(l.indent, "([{")
	return strings.HasSuffix(end, ",") && paired && !l.spacedFrom(above) && l.allWords()[0].isCard()
}

// startsList reports whether the cards of l have no opening, or a bracket after it.
func (l line) startsList() bool {
	return len(l.opening) == 0 || strings.ContainsAny(l.opening[len(l.opening)-1].gap, "([{")
}

// endsList reports whether the cards that l starts with are all its words, or if a
// bracket closes them before the rest.
func (l line) endsList() bool {
	words := l.allWords()
	text := slices.IndexFunc(words, func(w word) bool { return !w.isCard() })
	return text < 0 || text > 0 && strings.ContainsAny(words[text-1].gap, ")]}")
}

// allWords returns the words of l with its opening, which may be the end of a list.
func (l line) allWords() []word { return slices.Concat(l.opening, l.words) }
