package deal

import (
	"strings"
	"unicode"
)

// A line is what one line of the input holds, if it is part of the deal.
type line struct {
	number      int
	opening     string // the last word of a label or number that was passed over
	labelled    bool   // there was a label
	cards       []Card
	bad         string // the first other word that is no card
	mostlyCards bool   // more than half of its words are, the opening aside
	plain       bool   // it cannot be a title: see isPlain
}

func (l line) blank() bool { return l.opening == "" && l.cards == nil && l.bad == "" }

// parseLines returns the lines of text that are not blank.
func parseLines(text string, partial bool) (lines []line) {
	for i, text := range strings.Split(text, "\n") {
		if l := parseLine(i+1, text, partial); !l.blank() {
			lines = append(lines, l)
		}
	}
	return lines
}

// parseLine passes over a label and a number at the start of text, but not in
// a partial deal: there, nothing would show that they were mistyped cards.
func parseLine(number int, text string, partial bool) line {
	text, _, _ = strings.Cut(text, "#")
	l, words := line{number: number, plain: isPlain(text)}, split(unstyled(text))
	if n := labelLength(words); n > 0 && !partial {
		l.opening, l.labelled, words = words[n-1].text, true, words[n:]
	}
	if opensWithNumber(words) && !partial {
		l.opening, words = words[0].text, words[1:]
	}
	for _, w := range words {
		if w.isCard() {
			l.cards = append(l.cards, w.card)
		} else if l.bad == "" {
			l.bad = w.text
		}
	}
	l.mostlyCards = 2*len(l.cards) > len(words)
	return l
}

// unstyled drops the marks that ask for a suit to be drawn as text or as an emoji.
func unstyled(text string) string {
	text = strings.ReplaceAll(text, "\ufe0e", "")
	return strings.ReplaceAll(text, "\ufe0f", "")
}

// labelLength counts the words of a label: the longest opening that is at most
// half cards, and ends in some other word and a colon.
func labelLength(words []word) (length int) {
	cards := 0
	for i, w := range words {
		if w.isCard() {
			cards++
		} else if strings.Contains(w.gap, ":") && 2*cards <= i+1 {
			length = i + 1
		}
	}
	return length
}

// opensWithNumber reports whether the first word numbers the line, as in
// "2. TC" and "2 TC" but not in "2 of clubs".
func opensWithNumber(words []word) bool {
	if len(words) < 2 || words[0].isCard() {
		return false
	}
	return strings.Trim(words[0].text, "0123456789") == "" && (words[0].gap != " " || words[1].isCard())
}

// isPlain reports whether text, read as a simple list, is more than half cards.
// It is stricter than split, which finds cards in titles like "A's" and "3-D".
func isPlain(text string) bool {
	items := strings.FieldsFunc(text, func(r rune) bool {
		return unicode.In(r, unicode.White_Space, unicode.Quotation_Mark) ||
			r == ctrlZ || strings.ContainsRune(",;|`()[]{}<>\ufeff", r)
	})
	cards := 0
	for _, item := range items {
		rank, rest := cutLetter(unstyled(item))
		if suit, rest := cutLetter(rest); among(Ranks, rank) && among(Suits, suit) && rest == "" {
			cards++
		}
	}
	return 2*cards > len(items)
}
