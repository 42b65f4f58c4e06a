package deal

import (
	"fmt"
	"slices"
)

// mostInTitles is how many cards may stand above a deal and pass for titles.
const mostInTitles = Size / 2

// A reading is what comes of taking lines[start] for the first line of the deal.
type reading struct {
	deck       []Card
	start, end int // it took lines[start:end]
	err        error
}

func (r reading) whole() bool { return r.err == nil && len(r.deck) == Size }

// collect takes the cards from lines[start] on, until it has a whole deal or
// meets a fault.
func collect(lines []line, start int) reading {
	r := reading{deck: make([]Card, 0, Size), start: start}
	var lineOf [Size]int // for each card in the deck
	for r.end = start; r.end < len(lines) && len(r.deck) < Size; r.end++ {
		l := lines[r.end]
		if l.bad != "" {
			r.err = l.fault()
			return r
		}
		for _, c := range l.cards {
			if i := slices.Index(r.deck, c); i >= 0 {
				r.err = fmt.Errorf("line %d: %v is repeated (first on line %d, as card %d)", l.number, c, lineOf[i], i+1)
				return r
			}
			lineOf[len(r.deck)] = l.number
			r.deck = append(r.deck, c)
		}
	}
	return r
}

// readings returns a reading for each line that the deal may start on, the
// likeliest first. "Top card: TC" may be a title or the first card, and only
// counting what follows can tell.
//
// The titles end at the first plain line, and only a bare list of cards may
// follow titles that are most of a deal themselves. Otherwise a typo in the
// first of two deals would pass for a title of the second.
func readings(lines []line) []reading {
	var bare, likely, labelled []reading
	cardsAbove := 0
	for i, l := range lines {
		switch {
		case l.plain && l.opening == "":
			bare = append(bare, collect(lines, i))
		case !l.plain && !l.mostlyCards, cardsAbove > mostInTitles: // no start
		case l.plain || !l.labelled:
			likely = append(likely, collect(lines, i))
		default:
			labelled = append(labelled, collect(lines, i))
		}
		if l.plain {
			break
		}
		cardsAbove += countCards(lines[i : i+1])
	}
	return slices.Concat(bare, likely, labelled)
}

// countCards counts the cards in lines, apart from the odd "as" in a sentence.
func countCards(lines []line) (n int) {
	for _, l := range lines {
		if l.mostlyCards {
			n += len(l.cards)
		}
	}
	return n
}
