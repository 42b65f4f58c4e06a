package deal

import (
	"fmt"
	"strings"
)

// A layout is one way to write cards as lines.
type layout struct {
	widths   []int // the cards on each line, used round and round
	perBlock int   // lines between two blank ones, or 0 for no blank lines
	opening  opening
}

// An opening is what stands before the cards on line i of n.
type opening = func(i, n int) string

func nothing(i, n int) string      { return "" }
func bullets(i, n int) string      { return "- " }
func countingUp(i, n int) string   { return fmt.Sprint(i+1, ". ") }
func bareNumbers(i, n int) string  { return fmt.Sprint(i+1, " ") }
func rowLabels(i, n int) string    { return fmt.Sprintf("Row %d: ", i+1) }
func countingDown(i, n int) string { return fmt.Sprint(n-i, ". ") }
func upToThirteen(i, n int) string { return fmt.Sprint(i%13+1, ". ") }

// label opens the first line only.
func label(text string) opening {
	return func(i, n int) string {
		if i > 0 {
			return ""
		}
		return text
	}
}

// rowsOf returns the layout with n cards on each line, and nothing else.
func rowsOf(n int) layout { return layout{[]int{n}, 0, nothing} }

// rows cuts words, which are cards or typos, into the rows of l.
func (l layout) rows(words []string) (rows [][]string) {
	for len(words) > 0 {
		n := min(l.widths[len(rows)%len(l.widths)], len(words))
		rows, words = append(rows, words[:n]), words[n:]
	}
	return rows
}

// write returns a line for each of rows.
func (l layout) write(rows [][]string) (lines []string) {
	for i, row := range rows {
		line := l.opening(i, len(rows)) + strings.Join(row, " ") + "\n"
		if l.perBlock > 0 && i > 0 && i%l.perBlock == 0 {
			line = "\n" + line
		}
		lines = append(lines, line)
	}
	return lines
}

func (l layout) lines(words []string) []string { return l.write(l.rows(words)) }

func (l layout) text(cards []Card) string { return strings.Join(l.lines(wordsOf(cards)), "") }

// wrap breaks words into lines of at most width bytes, or of one word.
func wrap(words []string, between string, width int) (lines []string) {
	line := words[0]
	for _, word := range words[1:] {
		if len(line+between+word) > width {
			lines, line = append(lines, line+"\n"), word
		} else {
			line += between + word
		}
	}
	return append(lines, line+"\n")
}

func wordsOf(cards []Card) []string { return strings.Fields(Join(cards)) }

func oneOf[T layout | opening | int | []Card](d dresser, choices ...T) T {
	return choices[d.Intn(len(choices))]
}

// onePiece returns a layout with no break in it: a column, or even or uneven rows.
func (d dresser) onePiece() layout {
	widths := []int{oneOf(d, 1, 1, 1, 2, 4, 5, 8, 10, 13, 13, 26, 52)}
	if d.Intn(3) == 0 {
		least := 1 + d.Intn(20)
		widths = []int{1 + d.Intn(least)} // a label leaves less room on the first line
		for range Size {
			widths = append(widths, least+d.Intn(3))
		}
	}
	return layout{widths, 0, oneOf(d, nothing, nothing, bullets, countingUp, bareNumbers, rowLabels, label("Input: "))}
}

// layout returns any layout. Some are in blocks, or have numbers that fall.
func (d dresser) layout() layout {
	l := d.onePiece()
	switch d.Intn(8) {
	case 0, 1:
		l.perBlock = oneOf(d, 1, 1, 2, 10, 13, 26)
	case 2:
		l.opening = oneOf(d, countingDown, upToThirteen)
	}
	return l
}

// withBreak returns a layout of several lines with one break in it, a gap or a label.
// Half are right below the first line, which may then pass for a hand.
func (d dresser) withBreak() layout {
	l := oneOf(d, rowsOf(rowSize), d.onePiece())
	n := len(l.rows(wordsOf(NewDeck())))
	if n == 1 {
		return d.withBreak()
	}
	at, mark := oneOf(d, 1, 1+d.Intn(n-1)), d.pick("\n", "\n", "---\n", "Then: ")
	usual := l.opening
	l.opening = func(i, n int) string {
		if i == at {
			return mark + usual(i, n)
		}
		return usual(i, n)
	}
	return l
}
