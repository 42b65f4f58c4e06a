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
		if !lines[i].continuesList(lines[i-1]) {
			return false
		}
	}
	first, last := lines[r.start], lines[r.end-1]
	return (!r.takesFew(first) || first.startsList()) && (!r.takesFew(last) || last.endsList(r.cardsFrom(last)))
}

// continuesList reports whether l starts with a card, right below a line that ends in a comma.
func (l line) continuesList(above line) bool {
	words := above.allWords()
	end := strings.TrimSpace(words[len(words)-1].gap)
	return strings.HasSuffix(end, ",") && !l.spacedFrom(above) && l.allWords()[0].isCard()
}

// startsList reports whether the cards of l have no opening, or a bracket after it.
func (l line) startsList() bool {
	return len(l.opening) == 0 || strings.ContainsAny(l.opening[len(l.opening)-1].gap, "([{")
}

// endsList reports whether l starts with the cards taken from it. If text follows them, a
// bracket from above must close first: "(9S) goes after AS" ends no list.
func (l line) endsList(taken []Card) bool {
	words := l.allWords()
	text := slices.IndexFunc(words, func(w word) bool { return !w.isCard() })
	closed := text > 0 && strings.ContainsAny(words[text-1].gap, ")]}") && !strings.ContainsAny(l.indent, "([{")
	return slices.Equal(cardsAmong(words[:len(taken)]), taken) && (text < 0 || closed)
}

// allWords returns the words of l with its opening, which may be the end of a list.
func (l line) allWords() []word { return slices.Concat(l.opening, l.words) }
