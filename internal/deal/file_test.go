package deal

import (
	"fmt"
	"slices"
	"strings"
)

// A file is a deal with other lines around it.
type file struct {
	deck               []Card
	above, deal, below string
}

func (f file) text() string { return f.above + f.deal + f.below }

// joined reports whether what is below the deal starts on its last line.
func (f file) joined() bool { return !strings.HasSuffix(f.deal, "\n") }

// file writes deck with perhaps a title, an answer or a hand above it, and perhaps a
// copy below it.
func (d dresser) file(deck []Card) file {
	l := d.layout()
	f := file{deck, d.above(deck, l), l.text(deck), d.copy(deck, l)}
	if f.below != "" && d.Intn(5) == 0 {
		f.deal = strings.TrimSuffix(f.deal, "\n") + d.pick("", " ")
	} else {
		f.below = d.gap() + f.below
	}
	return f
}

// copies writes deck two to four times in one layout, which mostly has a break in it.
// Other lines may stand above and below.
func (d dresser) copies(deck []Card) file {
	l := oneOf(d, d.withBreak(), d.withBreak(), d.layout())
	again := strings.Repeat(d.gap()+l.text(deck), 1+d.Intn(3))
	return file{deck, d.above(deck, l), l.text(deck), again + d.pick("", d.below(deck, l))}
}

// leftOnOneLine is the layout of "Left: 3S 9D".
var leftOnOneLine = layout{[]int{Size}, 0, label("Left: ")}

// below returns a hand, an answer or another deal, to stand below a deal in the layout like.
func (d dresser) below(deck []Card, like layout) string {
	l := oneOf(d, like, d.layout(), leftOnOneLine)
	return d.gap() + d.pick(l.text(d.hand(deck, Size/2)), d.answer(deck, Size/2), l.text(Numbered(Last)))
}

// above returns lines that may stand above a deal in the layout like.
func (d dresser) above(deck []Card, like layout) string {
	named := fmt.Sprintln("Watch for:", deck[oneOf(d, 0, Size-1, d.Intn(Size))])
	hand := oneOf(d, like, like, d.layout(), leftOnOneLine).text(d.hand(deck, Size/2))
	return d.pick("", "", d.title(), named, d.answer(deck, Size/2), hand, hand) + d.gap()
}

// copy returns nothing, or a copy of deck that is whole, is cut short or has a slip.
func (d dresser) copy(deck []Card, like layout) string {
	l := oneOf(d, like, like, like, d.layout(), layout{like.widths, like.perBlock, label("Read: ")})
	lines := l.lines(wordsOf(deck))
	cutAtLine := strings.Join(lines[:d.Intn(len(lines))], "")
	cutAtCard := l.text(deck[:d.Intn(Size)])
	slip := strings.Join(l.lines(d.withSlip(deck)), "")
	return d.pick("", l.text(deck), cutAtLine, cutAtCard, slip)
}

// hand returns up to most cards of deck. They mostly end with its last cards, as a
// real hand does, since those are the ones that let runs overlap.
func (d dresser) hand(deck []Card, most int) []Card {
	n := 2 + 2*d.Intn(1+d.Intn(most/2))
	var some []Card
	last := d.Intn(n + 1)
	places := d.Perm(Size - last)[:n-last]
	slices.Sort(places)
	for _, i := range places {
		some = append(some, deck[i])
	}
	return oneOf(d, append(some, deck[Size-last:]...), deck[Size-n:], deck[Size-n:], deck[:n])
}

// answer returns a line with a count and up to most cards of deck.
func (d dresser) answer(deck []Card, most int) string {
	hand := d.hand(deck, most)
	return fmt.Sprintf("%s%d %s\n", d.pick("", "Left: ", "Expected output: "), len(hand), Join(hand))
}

func (d dresser) title() string { return d.pick("My deal\n", "Deal 7\n", "Cards:\n", "## Sunday\n") }

func (d dresser) gap() string { return d.pick("", "", "\n", "---\n") }

// withSlip returns the words of deck with a typo, or with one card wrong, skipped or added.
func (d dresser) withSlip(deck []Card) []string {
	words := wordsOf(deck)
	i := oneOf(d, 0, Size-1, d.Intn(Size), d.Intn(Size), d.Intn(Size))
	other := words[(i+1+d.Intn(Size-1))%Size]
	switch d.Intn(4) {
	case 0:
		words[i] = words[i][:1] + "X"
	case 1:
		words[i] = other
	case 2:
		words = slices.Delete(words, i, i+1)
	case 3:
		words = slices.Insert(words, i, other)
	}
	return words
}
