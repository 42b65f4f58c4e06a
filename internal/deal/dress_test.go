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

// labelsOneCard reports whether text is a column in which one card has a kind of label
// that the others lack, as "Last card: AC" does. That may be refused, if the card is at
// an end or its neighbours are alike.
func labelsOneCard(text string) bool {
	rows := rowsAmong(parseLines(Decode([]byte(text)), false))
	if len(rows) < Size {
		return false
	}
	rows = rows[len(rows)-Size:] // a title may name a card
	for i := 1; i < Size-1; i++ {
		if rows[i-1].style == rows[i+1].style && rows[i].opensUnlike(slices.Concat(rows[:i], rows[i+1:])) {
			return true
		}
	}
	between := rows[1 : Size-1]
	return rows[0].opensUnlike(between) || rows[Size-1].opensUnlike(between)
}

func TestDressedDealReadsAsItself(t *testing.T) {
	d := dresser{rand.New(rand.NewSource(1))}
	for n := range int64(5000) {
		deck, partial := Numbered(n+1), n%4 == 0
		if partial {
			deck = deck[:1+d.Intn(Size)]
		}
		text := d.dress(deck, -1, partial)
		if got, err := read(text, partial); !slices.Equal(got, deck) && (err == nil || !labelsOneCard(text)) {
			t.Fatalf("%q\nreads as %v, %v\nwant %v", text, got, err, deck)
		}
		// If the title names the first card, a typo in that one loses nothing.
		text = d.dress(deck, d.Intn(len(deck)), partial)
		if got, err := read(text, partial); err == nil && !(strings.HasPrefix(text, "Top") && slices.Equal(got, deck)) {
			t.Fatalf("%q\nhas a typo, but reads as %v", text, got)
		}
	}
}
