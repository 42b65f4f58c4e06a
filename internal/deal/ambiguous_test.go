package deal

import (
	"slices"
	"strings"
)

// takesWordsToTell reports whether f has the shape of a file that holds another deck,
// and that has to be read. Only the meaning of its words, if it has any, tells the two apart.
func (f file) takesWordsToTell() bool {
	all, lines, ends := cardsIn(f.text()), parseLines(f.deal, false), f.seemingEnds()

	// A deal whose last break is in its first half, and that runs on into a copy, is also
	// a hand, a break and a deal.
	if ends != nil && slices.Max(ends) < Size/2-1 && (f.joined() || runsOn(f.deal, f.below)) {
		return true
	}

	// A deal's last cards, the deal, and a copy cut short of just those cards are also
	// one deal pasted twice.
	if len(all) == 2*Size && slices.Equal(all[:Size], all[Size:]) && all[0] != f.deck[0] {
		return true
	}

	if f.lastCardsRunOn() {
		return true
	}

	// "Input: TC 2C" above longer rows, to which "TC 2C" is joined, is also "Left: TC 2C"
	// above a deal.
	short := len(lines) > 1 && lines[0].opensAnew(lines[1]) && len(lines[0].cards) < len(lines[1].cards)
	nextLine, _, _ := strings.Cut(f.below, "\n")
	if short && f.joined() && slices.Equal(cardsIn(nextLine), lines[0].cards) {
		return true
	}

	// A join can make a word of the last card, as in "ACRead:". Below a line that names
	// that card, this is also a deal above some text.
	last := f.deck[Size-1]
	return f.standsAbove(Size-1) && slices.Index(cardsIn(f.deal+f.below), last) != Size-1
}

// lastCardsRunOn reports whether the deal's last cards stand above it, run on into it, and
// make 52 at one of its breaks or as a contest input. That is also a deal above its own start.
func (f file) lastCardsRunOn() bool {
	make52 := slices.ContainsFunc(f.seemingEnds(), f.standsAbove) || opensWithContestInput(f.text())
	return make52 && runsOn(f.above, f.deal)
}

// fillsUpAtABreak reports whether the attempt above the deal has lost just the rows that
// stand before a break in the deal, and runs on into them. The same file is also a deal
// in one piece, a break, and a copy that is cut short.
func (f file) fillsUpAtABreak() bool {
	return runsOn(f.above, f.deal) && slices.ContainsFunc(f.seemingEnds(), func(end int) bool {
		return slices.Equal(cardsIn(f.above), f.deck[end:])
	})
}

// hasRemarkLikeRow reports whether a row of the deal has the shape of a remark that
// names a skipped card. Such a file may be refused, though it is sound.
func (f file) hasRemarkLikeRow() bool {
	return f.opensLikeARemark() || f.endsLikeARemark() || f.seemsToAddCards()
}

// seemsToAddCards reports whether the deal has 39 to 51 of its cards in four rows of 3 to 13,
// and no other row of more than two.
func (f file) seemsToAddCards() bool {
	var counts []int
	sum := 0
	for _, row := range parseLines(f.deal, false) {
		if n := len(row.cards); n > 2 {
			counts, sum = append(counts, n), sum+n
		}
	}
	return len(counts) == 4 && slices.Max(counts) <= 13 && 39 <= sum && sum <= 51
}

// opensLikeARemark reports whether the deal opens like "Input: 2H 3D", above a gap or a longer row.
func (f file) opensLikeARemark() bool {
	rows := parseLines(f.deal, false)
	if len(rows) < 2 || len(rows[0].cards) > 2 || !rows[0].opensAnew(rows[1]) {
		return false
	}
	return rows[1].spacedFrom(rows[0]) || len(rows[1].cards) > len(rows[0].cards)
}

// endsLikeARemark reports whether the deal ends with a card or two below its only gap.
func (f file) endsLikeARemark() bool {
	rows, ends := parseLines(f.deal, false), f.seemingEnds()
	return len(ends) == 1 && ends[0] >= Size-2 && len(rows[len(rows)-1].opening) == 0
}

// hasFirstRowAgain reports whether a deal of several rows runs on into its first, or nearly, and
// that starts no whole copy. The file is also a quoted row above another deal, and may be refused.
func (f file) hasFirstRowAgain() bool {
	rows, below := parseLines(f.deal, false), parseLines(f.below, false)
	if len(rows) == 1 || !runsOn(f.deal, f.below) {
		return false
	}
	return below[0].nearlyRepeats(rows[0]) && !collect(below, 0).whole()
}

// seemingEnds returns how many cards of the deal stand above each of its breaks.
func (f file) seemingEnds() (ends []int) {
	lines := parseLines(f.deal, false)
	for _, s := range collect(lines, 0).breaks(lines) {
		ends = append(ends, s.cardsAbove)
	}
	return ends
}

// standsAbove reports whether the cards above the deal end with f.deck[from:].
func (f file) standsAbove(from int) bool {
	return strings.HasSuffix(Join(cardsIn(f.above)), Join(f.deck[from:]))
}

// runsOn reports whether upper and lower both hold cards, with no break between them.
func runsOn(upper, lower string) bool {
	if cardsIn(upper) == nil || cardsIn(lower) == nil {
		return false
	}
	return !breaksAt(parseLines(upper+lower, false), len(parseLines(upper, false)))
}

// opensWithContestInput reports whether the first four lines of text are 52 different
// cards, 13 on each.
func opensWithContestInput(text string) bool {
	seen := map[Card]bool{}
	for i, row := range strings.Split(text, "\n") {
		if cards := cardsIn(row); i < 4 && len(cards) == rowSize {
			for _, c := range cards {
				seen[c] = true
			}
		}
	}
	return len(seen) == Size
}

func cardsIn(text string) (cards []Card) {
	for _, l := range parseLines(text, true) {
		cards = append(cards, l.cards...)
	}
	return cards
}
