package deal

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// A layout writes cards as lines.
type layout struct {
	perLine  int
	perBlock int                   // lines between two blank ones, or 0 for no blank lines
	opening  func(i, n int) string // of line i of n
}

func (l layout) lines(cards []Card) (lines []string) {
	n := (len(cards) + l.perLine - 1) / l.perLine
	for i := range n {
		text := Join(cards[i*l.perLine:min((i+1)*l.perLine, len(cards))]) + "\n"
		if l.opening != nil {
			text = l.opening(i, n) + text
		}
		if l.perBlock > 0 && i > 0 && i%l.perBlock == 0 {
			text = "\n" + text
		}
		lines = append(lines, text)
	}
	return lines
}

func (l layout) text(cards []Card) string { return strings.Join(l.lines(cards), "") }

func bullets(i, n int) string      { return "- " }
func countingUp(i, n int) string   { return fmt.Sprint(i+1, ". ") }
func countingDown(i, n int) string { return fmt.Sprint(n-i, ". ") }
func upToThirteen(i, n int) string { return fmt.Sprint(i%13+1, ". ") }

// checkReading checks that text, which holds other cards too, reads as deck with a note.
func checkReading(t *testing.T, text string, deck []Card, note string) {
	t.Helper()
	var said notes
	got, err := Read(strings.NewReader(text), false, said.add)
	if !slices.Equal(got, deck) || !strings.Contains(string(said), note+"\n") {
		t.Fatalf("%s\nreads as %v, %v, with notes %q\nwant the note %q", text, got, err, said, note)
	}
}

func checkBelow(t *testing.T, above, text string, deck []Card) {
	t.Helper()
	checkReading(t, above+text, deck, fmt.Sprint("ignored the cards above line ", strings.Count(above, "\n")+1))
}

func checkAbove(t *testing.T, text, below string, deck []Card) {
	t.Helper()
	blank := len(below) - len(strings.TrimLeft(below, "\n"))
	checkReading(t, text+below, deck, fmt.Sprintf("ignored the input from line %d on", strings.Count(text, "\n")+blank+1))
}

// A hand often ends with the last cards of its deal, so a run from within the
// hand is whole too.
func TestHandAboveItsDeal(t *testing.T) {
	deck := Numbered(1)
	for name, l := range map[string]layout{
		"column":                  {1, 0, nil},
		"bullets":                 {1, 0, bullets},
		"numbers":                 {1, 0, countingUp},
		"double-spaced":           {1, 1, nil},
		"double-spaced, numbered": {1, 1, countingUp},
	} {
		t.Run(name, func(t *testing.T) {
			for last := 1; last < Size/2; last++ {
				hand := append([]Card{deck[5]}, deck[Size-last:]...)
				for _, gap := range []string{"", "\n", "## Deal\n"} {
					checkBelow(t, l.text(hand)+gap, l.text(deck), deck)
				}
			}
		})
	}
}

// If the hand is just the last cards, a run from its first line is whole. Only a
// gap or new numbers show where the deal starts.
func TestLastCardsAboveTheirDeal(t *testing.T) {
	deck := Numbered(1)
	for _, c := range []struct {
		name   string
		layout layout
		gap    string
	}{
		{"column, blank line", layout{1, 0, nil}, "\n"},
		{"pairs, blank line", layout{2, 0, nil}, "\n"},
		{"bullets, heading", layout{1, 0, bullets}, "## Deal\n"},
		{"column, rule", layout{1, 0, nil}, "---\n"},
		{"numbers, no gap", layout{1, 0, countingUp}, ""},
		{"numbered pairs, no gap", layout{2, 0, countingUp}, ""},
		{"numbered blocks, no gap", layout{1, 13, countingUp}, ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			for last := 2; last < Size/2; last += 2 {
				checkBelow(t, c.layout.text(deck[Size-last:])+c.gap, c.layout.text(deck), deck)
			}
		})
	}
}

// The second block of this hand and five of the rows are 52 cards.
func TestHandInBlocksAboveRowsOfTen(t *testing.T) {
	deck := Numbered(1)
	hand := []Card{deck[5], deck[6], deck[50], deck[51]}
	checkBelow(t, layout{1, 2, nil}.text(hand), layout{10, 0, nil}.text(deck), deck)
}

// A blank line, or numbers that fall, may also stand within one deal.
func TestDealInPartsAboveItsOwnStart(t *testing.T) {
	deck := Numbered(1)
	for name, l := range map[string]layout{
		"double-spaced column":  {1, 1, nil},
		"double-spaced rows":    {13, 1, nil},
		"blocks of ten":         {1, 10, nil},
		"blocks of thirteen":    {1, 13, nil},
		"two halves":            {1, 26, nil},
		"numbers in each block": {1, 13, upToThirteen},
		"numbers in each half":  {2, 0, upToThirteen},
		"numbers that fall":     {1, 0, countingDown},
	} {
		t.Run(name, func(t *testing.T) {
			lines := l.lines(deck)
			for n := 1; n < len(lines); n++ {
				for _, gap := range []string{"", "\n"} {
					checkAbove(t, l.text(deck), gap+strings.Join(lines[:n], ""), deck)
				}
			}
		})
	}
}

// Numbers that count on past the deal start no new list.
func TestOwnStartNumberedOnFromTheDeal(t *testing.T) {
	deck := Numbered(1)
	lines := layout{1, 0, countingUp}.lines(slices.Concat(deck, deck[:3]))
	checkAbove(t, strings.Join(lines[:Size], ""), strings.Join(lines[Size:], ""), deck)
}
