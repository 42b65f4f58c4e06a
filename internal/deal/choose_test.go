package deal

import (
	"fmt"
	"math/rand"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// forManyDeals calls check on so many deals, with a seeded dresser.
func forManyDeals(deals int64, check func(d dresser, deck []Card)) {
	d := dresser{rand.New(rand.NewSource(1))}
	for n := range deals {
		check(d, Numbered(n+1))
	}
}

func checkDealOrError(t *testing.T, text string, deck []Card) {
	t.Helper()
	if got, err := read(text, false); err == nil && !slices.Equal(got, deck) {
		t.Fatalf("%s\nreads as %v\nwant %v, or an error", text, got, deck)
	}
}

func checkDeal(t *testing.T, text string, deck []Card) {
	t.Helper()
	if got, err := read(text, false); !slices.Equal(got, deck) {
		t.Fatalf("%s\nreads as %v, %v\nwant %v", text, got, err, deck)
	}
}

func TestNeverAnotherDeck(t *testing.T) {
	const files = 10_000
	leftOut := 0
	forManyDeals(files, func(d dresser, deck []Card) {
		if f := d.file(deck); f.takesWordsToTell() {
			leftOut++
		} else {
			checkDealOrError(t, f.text(), deck)
		}
	})
	if leftOut > files/25 {
		t.Errorf("left out %d of %d files", leftOut, files)
	}
}

// takesWordsToTell reports whether f has the shape of a file that holds another deck,
// and that has to be read. Only the meaning of its words, if it has any, tells the two apart.
func (f file) takesWordsToTell() bool {
	above, all := cardsIn(f.above), cardsIn(f.text())
	lines := parseLines(f.deal, false)
	deal := collect(lines, 0)
	var ends []int // how many cards stand above each place where the deal could seem to end
	for _, s := range deal.breaks(lines) {
		ends = append(ends, s.cardsAbove)
	}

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

	// A deal's last cards may run on into it, and make 52 at one of its breaks or as a
	// contest input. That is also a deal above its own start.
	standsAbove := func(end int) bool { return strings.HasSuffix(Join(above), Join(f.deck[end:])) }
	if runsOn(f.above, f.deal) && (slices.ContainsFunc(ends, standsAbove) || opensWithContestInput(f.text())) {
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
	return standsAbove(Size-1) && slices.Index(cardsIn(f.deal+f.below), last) != Size-1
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

// Each of these holds the 52 cards twice over. But its breaks, or the order of the
// cards, show that it is no deal pasted twice.
func TestHandAndDealAndShortCopyAreNotADealTwice(t *testing.T) {
	deck := Numbered(1)
	tens, numbered := rowsOf(10), layout{[]int{10}, 0, countingUp}
	hand, deal, short := tens.text(deck[50:]), tens.text(deck), tens.text(deck[:50])
	for _, text := range []string{
		"2 " + hand + deal + short,
		"Expected: 2 " + hand + deal + short,
		hand + "\n" + deal + short,
		hand + "Input: " + deal + short,
		hand + deal + "Read: " + short,
		hand + deal + "\n" + short,
		hand + "Input: " + deal + "Read: " + short,
		hand + "Input: " + deal + "\nInput: " + short,
		"1. " + hand + numbered.text(deck) + numbered.text(deck[:50]),
		"Left: " + hand + numbered.text(deck) + numbered.text(deck[:50]),
		"Left: " + hand + deal + short + deck[50].String() + " XX\n",
		"Left: " + hand + deal + tens.text(slices.Concat(deck[10:50], deck[:10])),
	} {
		checkDealOrError(t, text, deck)
	}
}

func TestSlipInTheDealIsAnErrorThoughASoundDealFollows(t *testing.T) {
	forManyDeals(2000, func(d dresser, deck []Card) {
		l, words := d.onePiece(), wordsOf(deck)
		i := 2 + d.Intn(Size-2) // a first word can pass for a title
		words[i] = "X" + words[i][1:]
		text := strings.Join(l.lines(words), "") + d.gap() + l.text(oneOf(d, deck, Numbered(Last)))
		if got, err := read(text, false); err == nil {
			t.Fatalf("%s\nhas a typo, but reads as %v", text, got)
		}
	})
}

var lineStart = regexp.MustCompile(`(?m)^.`)

func TestHashBeforeTheOtherLinesCuresAnyFile(t *testing.T) {
	commented := func(text string) string { return lineStart.ReplaceAllString(text, "# $0") }
	forManyDeals(3000, func(d dresser, deck []Card) {
		if f := d.file(deck); !f.joined() {
			checkDeal(t, commented(f.above)+f.deal+commented(f.below), deck)
		}
	})
}

var doubtClaim = regexp.MustCompile(`^cannot tell whether the deal starts on line (\d+) or on line (\d+);`)

// The refusal of a sound deal ends with the advice. It names two lines only if it names
// no fault, and with other cards on one side only, the deal starts on one of them.
func TestRefusalOfASoundDeal(t *testing.T) {
	forManyDeals(3000, func(d dresser, deck []Card) {
		f := d.file(deck)
		_, err := read(f.text(), false)
		if err == nil || f.joined() {
			return
		}
		claim := doubtClaim.FindStringSubmatch(err.Error())
		afterFault := claim == nil && strings.Contains(err.Error(), "starts on line")
		if afterFault || !strings.HasSuffix(err.Error(), advice) {
			t.Fatalf("%s\ngives error %v", f.text(), err)
		}
		if claim == nil {
			return
		}
		start := fmt.Sprint(strings.Count(f.above, "\n") + 1)
		oneSide := cardsIn(f.above) == nil || cardsIn(f.below) == nil
		if claim[1] == claim[2] || oneSide && !slices.Contains(claim[1:], start) {
			t.Fatalf("%s\ngives error %v\nbut the deal starts on line %s", f.text(), err, start)
		}
	})
}

func TestFilesThatMustBeRead(t *testing.T) {
	for name, write := range map[string]func(d dresser, deck []Card) string{
		"alone or under a title": func(d dresser, deck []Card) string {
			return d.pick("", d.title()) + d.gap() + d.layout().text(deck)
		},
		"answer below": func(d dresser, deck []Card) string {
			return d.layout().text(deck) + d.gap() + d.answer(deck, Size-2)
		},
		"answer above": func(d dresser, deck []Card) string {
			return d.answer(deck, Size-2) + d.gap() + d.layout().text(deck)
		},
		"pasted twice or more": func(d dresser, deck []Card) string {
			text := d.pick("", "", d.title()) + d.layout().text(deck) + d.gap()
			return strings.Repeat(text, 2+d.Intn(2)) + d.pick("", "The end\n", "Left: 2 "+Join(deck[:2]))
		},
		"above a copy in other rows": func(d dresser, deck []Card) string {
			return d.onePiece().text(deck) + d.gap() + d.onePiece().text(deck)
		},
		"the contest's rows at the top": func(d dresser, deck []Card) string {
			return Format(deck) + d.pick("", d.above(deck, rowsOf(rowSize))) + d.copy(deck, rowsOf(rowSize))
		},
		"a hand and a blank line above": func(d dresser, deck []Card) string {
			return d.layout().text(d.hand(deck, Size/2-2)) + "\n" + d.onePiece().text(deck)
		},
		"a hand and a label above": func(d dresser, deck []Card) string {
			l := layout{d.onePiece().widths, 0, oneOf(d, nothing, bullets)}
			return "hand:\n" + l.text(d.hand(deck, Size/2-2)) + d.pick("deck:\n", "deck = ") + l.text(deck)
		},
	} {
		t.Run(name, func(t *testing.T) {
			forManyDeals(1000, func(d dresser, deck []Card) { checkDeal(t, write(d, deck), deck) })
		})
	}
}
