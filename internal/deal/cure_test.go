package deal

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

var remarkClaim = regexp.MustCompile(`^cannot tell where to play ([^:]+): line (\d+) may be a remark(?:, and line (\d+) has (\d+) cards)?; .*; if not, move each card to its place in the deal$`)

// A draft is a file that holds deck in one spelling, though perhaps not in its order.
type draft struct {
	spelling
	deck []Card
	text string
}

// checkRemarkError checks that both readers refuse text for a remark, and that the error is true.
// It returns the line and the cards that the error names, and the lines of text without those cards.
func checkRemarkError(t *testing.T, s spelling, text string) (named int, cards []Card, lines []string) {
	t.Helper()
	got, err := read(text, false)
	claim := remarkClaim.FindStringSubmatch(fmt.Sprint(err))
	if claim == nil {
		t.Fatalf("%s\nreads as %v, %v", text, got, err)
	}
	checkSameRefusal(t, text, err)

	lines = strings.SplitAfter(text, "\n")
	if row, _ := strconv.Atoi(claim[3]); row > 0 && fmt.Sprint(len(cardsIn(lines[row-1]))) != claim[4] {
		t.Fatalf("%s\ngives error %v\nbut the count is wrong", text, err)
	}
	named, _ = strconv.Atoi(claim[2])
	cards = cardsIn(claim[1])
	var onLine, elsewhere []Card
	for _, c := range cards {
		if slices.Contains(cardsIn(lines[named-1]), c) {
			onLine = append(onLine, c)
		} else {
			elsewhere = append(elsewhere, c)
		}
	}
	written := strings.Join(s.spell(onLine), s.between)
	place := regexp.MustCompile(`\b` + regexp.QuoteMeta(written)).FindStringIndex(lines[named-1])
	if written == "" || place == nil {
		t.Fatalf("%s\ngives error %v\nbut that line does not hold the cards so", text, err)
	}
	lines[named-1] = lines[named-1][:place[0]] + lines[named-1][place[1]:]
	for _, c := range elsewhere {
		i := slices.IndexFunc(lines, func(l string) bool { return slices.Contains(cardsIn(l), c) && len(cardsIn(l)) <= 2 })
		if i < 0 {
			t.Fatalf("%s\ngives error %v\nbut %v is on no short line", text, err, c)
		}
		lines[i] = strings.Replace(lines[i], s.spell([]Card{c})[0], "", 1)
	}
	return named, cards, lines
}

// checkCure checks the error for d, and that its cure for cards out of order gives the deck.
// It returns the line that the error names.
func checkCure(t *testing.T, d draft) (named int) {
	t.Helper()
	named, cards, lines := checkRemarkError(t, d.spelling, d.text)
	d.putInPlace(cards, lines, named-1)

	// The cards are now in order, but another line may still look like a remark.
	checkDeal(t, joinAsTold(t, d.spelling, strings.Join(lines, "")), d.deck)
	return named
}

// putInPlace writes each of cards beside its neighbour in the deck, on a line other than lines[not].
func (d draft) putInPlace(cards []Card, lines []string, not int) {
	words := d.spell(d.deck)
	replace := func(word, with string) {
		for i, l := range lines {
			if i != not && slices.Contains(cardsIn(l), cardsIn(word)[0]) {
				lines[i] = strings.Replace(l, word, with, 1)
			}
		}
	}
	firstKept := words[slices.IndexFunc(d.deck, func(c Card) bool { return !slices.Contains(cards, c) })]
	for i, c := range d.deck {
		switch {
		case !slices.Contains(cards, c):
		case i == 0:
			replace(firstKept, words[i]+d.between+firstKept)
		default:
			replace(words[i-1], words[i-1]+d.between+words[i])
		}
	}
}
