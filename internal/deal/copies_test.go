package deal

import (
	"fmt"
	"math/rand"
	"slices"
	"strings"
	"testing"
)

// unevenRows cuts deck into rows whose lengths are all near one width.
func (d dresser) unevenRows(deck []Card) (rows []string) {
	width := 3 + d.Intn(20)
	for len(deck) > 0 {
		n := min(width+d.Intn(3), len(deck))
		if rows == nil { // a label leaves less room on the first line
			n = 1 + d.Intn(n)
		}
		rows, deck = append(rows, Join(deck[:n])+"\n"), deck[n:]
	}
	return rows
}

func TestUnevenRowsAboveTheirCopies(t *testing.T) {
	d := dresser{rand.New(rand.NewSource(1))}
	for n := range int64(2000) {
		deck, spacing := Numbered(n+1), d.pick("", "", "\n")
		write := func(deck []Card) string { return strings.Join(d.unevenRows(deck), spacing) }
		rows := write(deck)
		text := d.pick("", "My deal\n", "Top card: "+deck[0].String()+"\n") + d.pick("", "Input: ") + rows
		below := d.pick("", "\n") + d.pick(rows, rows, write(deck), "Read: "+rows)
		below = strings.Repeat(below, 1+d.Intn(3))
		second := slices.Concat(deck[1:], deck[:1]) // another deal, with much the same rows
		hand := []Card{deck[0], deck[20], deck[30], deck[51]}
		below += d.pick("", "The end\n", d.aside(deck), "4 "+Join(hand)+"\n", Join(hand)+"\n", write(second))
		checkAbove(t, text, below, deck)
	}
}

// With the hand, each of these starts with 52 cards and a copy of them.
func TestHandAboveADealAboveItsOwnStart(t *testing.T) {
	deck := Numbered(1)
	tens, numbered := layout{10, 0, nil}, layout{10, 0, countingUp}
	hand := Join(deck[50:]) + "\n"
	rest := tens.text(deck) + tens.text(deck[:50])
	for name, c := range map[string]struct{ above, text string }{
		"count":           {"2 " + hand, rest},
		"label and count": {"Expected: 2 " + hand, rest},
		"blank line":      {hand + "\n", rest},
		"label below":     {hand, "Input: " + rest},
		"labelled echo":   {hand, tens.text(deck) + "Read: " + tens.text(deck[:50])},
		"echo set apart":  {hand, tens.text(deck) + "\n" + tens.text(deck[:50])},
		"numbers":         {"1. " + hand, numbered.text(deck) + numbered.text(deck[:50])},
	} {
		t.Run(name, func(t *testing.T) { checkBelow(t, c.above, c.text, deck) })
	}
}

// The echo goes on for one row after the cards that are a copy.
func TestHandAboveADealAboveAnEchoWithASlip(t *testing.T) {
	deck := Numbered(1)
	eights := layout{8, 0, nil}
	above := fmt.Sprintln("Left:", Join(deck[48:]))
	for i := 48; i < Size; i++ {
		echo := eights.text(slices.Delete(slices.Clone(deck), i, i+1))
		checkBelow(t, above, eights.text(deck)+echo, deck)
	}
}

// The last row of the deal and the five rows below it are whole, but no copy.
func TestHandAboveADealAboveOtherRows(t *testing.T) {
	deck, others := Numbered(1), Numbered(1)[:50]
	slices.Reverse(others)
	tens := layout{10, 0, nil}
	for copies := 1; copies <= 3; copies++ {
		text := strings.Repeat(tens.text(deck), copies) + tens.text(others)
		checkBelow(t, fmt.Sprintln("Left:", Join(deck[50:])), text, deck)
	}
}
