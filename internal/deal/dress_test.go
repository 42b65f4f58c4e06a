package deal

import (
	"fmt"
	"math/rand"
	"slices"
	"strings"
	"testing"
)

// A dresser writes cards in a random mix of the forms that Read takes.
type dresser struct{ *rand.Rand }

func (d dresser) pick(choices ...string) string { return choices[d.Intn(len(choices))] }

func (d dresser) card(c Card) string {
	rank := d.pick(string(c.Rank), strings.Replace(string(c.Rank), "T", "10", 1))
	symbol := map[byte]string{'S': "♠", 'H': "♡", 'D': "♦\ufe0f", 'C': "♣\ufe0e"}[c.Suit]
	text := rank + d.pick("", "", "", " ", ",") + d.pick(string(c.Suit), symbol)
	return d.pick(text, strings.ToLower(text))
}

// typo spoils c, in a way that leaves no card.
func (d dresser) typo(c Card) string {
	rank, suit := string(c.Rank), string(c.Suit)
	return d.pick(rank+"X", "X"+suit, "1"+suit, rank, suit+rank, rank+suit+suit, rank+"\u0421", "🂡")
}

// dress writes deck, with a typo in the card at index spoilt if there is one.
// Only a whole deal gets a title, labels and numbers.
func (d dresser) dress(deck []Card, spoilt int, partial bool) string {
	var text strings.Builder
	if !partial {
		text.WriteString(d.pick("", "", "My deal as of today\n", "Rank,Suit\n", "Top card: "+deck[0].String()+"\n"))
	}
	perLine := []int{1, 4, 13, 52}[d.Intn(4)]
	for i, c := range deck {
		switch n := i / perLine; {
		case i%perLine > 0:
			text.WriteString(d.pick(" ", " ", "", ", ", "-", "/", ":", "\t", "\u200b", " | ", `","`, " → "))
		case partial:
			text.WriteString(d.pick("", "- ", "• ", ": "))
		default:
			text.WriteString(d.pick("", "- ", "Talon: ", `{"cards":["`, fmt.Sprintf(d.pick("%d. ", "%d,", "%d ", "Row %d: "), n)))
		}
		if i == spoilt {
			text.WriteString(d.typo(c))
		} else {
			text.WriteString(d.card(c))
		}
		if (i+1)%perLine == 0 {
			text.WriteString(d.pick("", ".", `"]}`, " # AS") + d.pick("\n", "\r\n", "\n\n", "\n|---|\n"))
		}
	}
	return text.String()
}

func TestDressedDealReadsAsItself(t *testing.T) {
	d := dresser{rand.New(rand.NewSource(1))}
	for n := range int64(5000) {
		deck, partial := Numbered(n+1), n%4 == 0
		if partial {
			deck = deck[:1+d.Intn(Size)]
		}
		text := d.dress(deck, -1, partial)
		if got, err := read(text, partial); !slices.Equal(got, deck) {
			t.Fatalf("%q\nreads as %v, %v\nwant %v", text, got, err, deck)
		}
		// If the title names the first card, a typo in that one loses nothing.
		text = d.dress(deck, d.Intn(len(deck)), partial)
		if got, err := read(text, partial); err == nil && !(strings.HasPrefix(text, "Top") && slices.Equal(got, deck)) {
			t.Fatalf("%q\nhas a typo, but reads as %v", text, got)
		}
	}
}

// list writes deck with so many cards on a line, each line opening in one way.
func (d dresser) list(deck []Card) string {
	opening := d.pick("", "", "- ", "N. ", "N\t", "Card N: ", "row = ")
	return d.listAfter(opening, opening, deck)
}

// labelled is like list, but has a label on the first line and none on the others.
func (d dresser) labelled(label string, deck []Card) string { return d.listAfter(label, "", deck) }

// listAfter puts first before the first line of deck, and later before each other.
// An N in them stands for the number of the line.
func (d dresser) listAfter(first, later string, deck []Card) (text string) {
	perLine := []int{1, 1, 2, 4, 10, 13, 52}[d.Intn(7)]
	opening, gap := first, d.pick(" ", "-", ", ", "")
	for i := 0; i < Size; i += perLine {
		text += strings.Replace(opening, "N", fmt.Sprint(1+i/perLine), 1)
		text += strings.ReplaceAll(Join(deck[i:min(i+perLine, Size)]), " ", gap) + "\n"
		opening = later
	}
	return text
}

// aside returns a line that names cards of deck. They are often its first or its
// last, as in a real answer, since those are the ones that let runs overlap.
func (d dresser) aside(deck []Card) string {
	n := 2 + 2*d.Intn(Size/4)
	answer := fmt.Sprintf("%d %s\n", n, d.pick(Join(deck[Size-n:]), Join(deck[:n]), Join(deck[3:][:n])))
	named := d.pick(deck[0].String(), deck[Size-1].String(), deck[d.Intn(Size)].String())
	return d.pick("Expected: "+answer, "Watch for: "+named+"\n", "last="+named+"\n")
}

func TestOtherCardsAboveAndBelow(t *testing.T) {
	d := dresser{rand.New(rand.NewSource(1))}
	for n := range int64(5000) {
		deck, second := Numbered(n+1), Numbered(n+2)
		above, list := d.pick("", d.aside(deck)), d.list(deck)
		below := d.pick("", d.aside(deck), d.list(second), list)
		var said notes
		text := above + list + below
		if got, err := Read(strings.NewReader(text), false, said.add); !slices.Equal(got, deck) {
			t.Fatalf("%s\nreads as %v, %v", text, got, err)
		}
		if strings.Contains(string(said), "above") != (above != "") || (said == "") != (text == list) {
			t.Fatalf("%s\nhas the notes %q", text, said)
		}
		// A typo is an error, though a sound deal follows. (A first word can pass for a title.)
		spoilt := deck[2+d.Intn(Size-2)]
		text = strings.Replace(list, spoilt.String(), "X"+spoilt.String()[1:], 1) + d.pick(list, d.list(second))
		if got, err := read(text, false); err == nil {
			t.Fatalf("%s\nhas a typo, but reads as %v", text, got)
		}
	}
}

// In a log, the deal is often followed by an echo of it, in a layout of its own.
func TestDealAboveItsEcho(t *testing.T) {
	d := dresser{rand.New(rand.NewSource(1))}
	for n := range int64(5000) {
		deck := Numbered(n + 1)
		text := d.pick(d.list(deck), d.labelled("Input: ", deck))
		below := fmt.Sprintf("ignored the input from line %d on\n", strings.Count(text, "\n")+1)
		text += d.pick(d.list(deck), d.labelled("Read: ", deck), d.labelled("Input: ", deck), d.aside(deck))
		var said notes
		if got, err := Read(strings.NewReader(text), false, said.add); !slices.Equal(got, deck) {
			t.Fatalf("%s\nreads as %v, %v", text, got, err)
		}
		if !strings.HasSuffix(string(said), below) {
			t.Fatalf("%s\nhas the notes %q", text, said)
		}
	}
}

// An echo may be cut short after any line. A later run is then whole too.
func TestDealAboveItsOwnStart(t *testing.T) {
	d := dresser{rand.New(rand.NewSource(1))}
	for n := range int64(1000) {
		deck := Numbered(n + 1)
		list := d.list(deck)
		lines := strings.SplitAfter(list, "\n")
		text := list + strings.Join(lines[:1+d.Intn(len(lines)-1)], "")
		if got, err := read(text, false); !slices.Equal(got, deck) {
			t.Fatalf("%s\nreads as %v, %v", text, got, err)
		}
	}
}
