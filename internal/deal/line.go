package deal

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

const digits = "0123456789"

// A line is the words of one line of the input, without its comment.
type line struct {
	number  int
	indent  string // the separators before the first word
	opening []word // a label, a number or both
	words   []word // the rest
	cards   []Card // among the rest
	style   string // the opening apart from its digits and its alignment
}

// parseLines returns the lines of text that are not blank. Those of a partial
// deal have no opening: nothing would show that it was a mistyped card.
func parseLines(text string, partial bool) (lines []line) {
	for i, text := range strings.Split(text, "\n") {
		indent, rest := cutGap(bare(text))
		words, n := split(rest), 0
		if !partial {
			n = openingLength(words)
		}
		l := line{number: i + 1, indent: indent, opening: words[:n], words: words[n:], style: styleOf(words[:n])}
		l.cards = cardsAmong(l.words)
		if len(words) > 0 {
			lines = append(lines, l)
		}
	}
	return lines
}

func cardsAmong(words []word) (cards []Card) {
	for _, w := range words {
		if w.isCard() {
			cards = append(cards, w.card)
		}
	}
	return cards
}

// rowsAmong returns the lines that have cards. A bare label is no row.
func rowsAmong(lines []line) []line {
	return slices.DeleteFunc(slices.Clone(lines), func(l line) bool { return l.cards == nil })
}

// openingLength counts the words of a label and a number. A label is as long as
// it can be, at most half cards, and ends in some other word and ":" or "=".
func openingLength(words []word) (n int) {
	for i, cards := 0, 0; i < len(words) && cards < Size; i++ {
		if words[i].isCard() {
			cards++
		} else if strings.ContainsAny(words[i].gap, ":=") && 2*cards <= i+1 {
			n = i + 1
		}
	}
	// There is a number in "2. TC" and "2 TC", but not in "2 of clubs".
	if rest := words[n:]; len(rest) > 1 && rest[0].isNumber() && (rest[0].gap != " " || rest[1].isCard()) {
		n++
	}
	return n
}

// mostlyCards reports whether l is more than half cards, or over half a deal.
func (l line) mostlyCards() bool { return 2*len(l.cards) > min(len(l.words), Size) }

// styleOf gives "Row 9:" and "Row  10:" one style, and "Input:" another.
func styleOf(opening []word) string {
	var style strings.Builder
	for _, w := range opening {
		style.WriteString(strings.Trim(w.text, digits))
		style.WriteString(strings.Trim(w.gap, " "))
		style.WriteByte(' ')
	}
	return style.String()
}

// numberedBefore reports whether l has the style of other, and a lower number.
func (l line) numberedBefore(other line) bool {
	byValue := func(a, b word) int { return cmp.Or(len(a.text)-len(b.text), cmp.Compare(a.text, b.text)) }
	return l.style == other.style && slices.CompareFunc(l.opening, other.opening, byValue) < 0
}

// hasNumber reports whether n and a space stand right before the words of l.
func (l line) hasNumber(n int) bool {
	return len(l.opening) > 0 && l.opening[len(l.opening)-1] == word{text: strconv.Itoa(n), gap: " "}
}

// spacedFrom reports whether a line with no words stands between l and above: a
// blank line, a comment, or punctuation such as "---".
func (l line) spacedFrom(above line) bool { return l.number > above.number+1 }

// opensAnew reports whether l has a label or a number in another style than above.
func (l line) opensAnew(above line) bool { return len(l.opening) > 0 && l.style != above.style }

// opensUnlike reports whether l has a label or a number in a style that none of others has.
func (l line) opensUnlike(others []line) bool {
	sameStyle := func(other line) bool { return other.style == l.style }
	return len(l.opening) > 0 && !slices.ContainsFunc(others, sameStyle)
}

// nearlyRepeats reports whether l and other are one row, but for two slips at most.
// Fewer than three cards could be alike by chance.
func (l line) nearlyRepeats(other line) bool {
	n := shared(l.cards, other.cards)
	return n >= 3 && n >= max(len(l.cards), len(other.cards))-2
}

// firstTwoAlike reports whether the first line is like the second.
func firstTwoAlike(lines []line) bool {
	return len(lines) > 1 && len(lines[0].words) == len(lines[1].words) && lines[0].style == lines[1].style
}

func opensWithTitle(lines []line) bool {
	return !lines[0].mostlyCards() || len(lines[0].words) < rowSize && !firstTwoAlike(lines)
}

// isAnswer reports whether lines[i] is a count and its cards, as in "Left: 2 3S 9D".
// Cards leave the hand in twos and fours, so the count is even. The "26" of "First 26
// cards:" is no count, nor is a number in a series with the line above or below.
func isAnswer(lines []line, i int) bool {
	l, n := lines[i], len(lines[i].cards)
	if !l.hasNumber(n) || n%2 != 0 || n == Size {
		return false
	}
	countsOn := i > 0 && lines[i-1].hasNumber(n-1)
	goesOn := i+1 < len(lines) && lines[i+1].style == l.style && !lines[i+1].numberedBefore(l)
	return !countsOn && !goesOn
}

// canStart reports whether a deal can start on lines[i]: it is mostly cards or opens
// a list of them, and is no answer.
func canStart(lines []line, i int) bool {
	ofCards := lines[i].mostlyCards() || lines[i].cards != nil && firstTwoAlike(lines[i:])
	return ofCards && !isAnswer(lines, i)
}

// nextCards returns the first line from start on that has cards and is no answer.
func nextCards(lines []line, start int) (i int, found bool) {
	for i := start; i < len(lines); i++ {
		if lines[i].cards != nil && !isAnswer(lines, i) {
			return i, true
		}
	}
	return 0, false
}
