package deal

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// checkNoOtherDeck checks that each file from write gives its deal or an error. It leaves
// out those that are ambiguous, and fails if they are more than mostLeftOut.
func checkNoOtherDeck(t *testing.T, write func(dresser, []Card) file, ambiguous func(file) bool, mostLeftOut int) {
	t.Helper()
	const files = 10_000
	leftOut := 0
	forManyDeals(files, func(d dresser, deck []Card) {
		if f := write(d, deck); ambiguous(f) {
			leftOut++
		} else {
			checkDealOrError(t, f.text(), deck)
		}
	})
	if leftOut > mostLeftOut {
		t.Errorf("left out %d of %d files", leftOut, files)
	}
}

func TestNeverAnotherDeck(t *testing.T) {
	checkNoOtherDeck(t, dresser.file, file.takesWordsToTell, 400)
}

func TestCopiesGiveNoOtherDeck(t *testing.T) {
	checkNoOtherDeck(t, dresser.copies, file.lastCardsRunOn, 100)
}

// Slips can also make another sound deal, as two wrong cards do if they trade places. The
// first of two deals is played, but that is too rare to come up in these files.
func TestAttemptAboveTheDealGivesNoOtherDeck(t *testing.T) {
	ambiguous := func(f file) bool { return opensWithContestInput(f.text()) || f.fillsUpAtABreak() }
	t.Run("nothing below", func(t *testing.T) { checkNoOtherDeck(t, dresser.secondTry, ambiguous, 200) })
	t.Run("cards below", func(t *testing.T) { checkNoOtherDeck(t, dresser.secondTryAndMore, ambiguous, 200) })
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

func TestHashBeforeTheOtherLinesCuresADoubtfulStart(t *testing.T) {
	commented := func(text string) string { return lineStart.ReplaceAllString(text, "# $0") }
	forManyDeals(3000, func(d dresser, deck []Card) {
		if f := d.file(deck); !f.joined() && !f.hasRemarkLikeRow() {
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
		if err == nil || f.joined() || f.hasRemarkLikeRow() {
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
	for name, write := range map[string]func(d dresser, deck []Card) file{
		"alone or under a title": func(d dresser, deck []Card) file {
			return file{above: d.pick("", d.title()) + d.gap(), deal: d.layout().text(deck)}
		},
		"answer below": func(d dresser, deck []Card) file {
			return file{deal: d.layout().text(deck), below: d.gap() + d.answer(deck, Size-2)}
		},
		"answer above": func(d dresser, deck []Card) file {
			return file{above: d.answer(deck, Size-2) + d.gap(), deal: d.layout().text(deck)}
		},
		"pasted twice or more": func(d dresser, deck []Card) file {
			title, deal, gap := d.pick("", "", d.title()), d.layout().text(deck), d.gap()
			copies := strings.Repeat(title+deal+gap, 1+d.Intn(2))
			return file{above: title, deal: deal, below: gap + copies + d.pick("", "The end\n", "Left: 2 "+Join(deck[:2]))}
		},
		"above a copy in other rows": func(d dresser, deck []Card) file {
			return file{deal: d.onePiece().text(deck), below: d.gap() + d.onePiece().text(deck)}
		},
		"the contest's rows at the top": func(d dresser, deck []Card) file {
			return file{deal: Format(deck), below: d.pick("", d.above(deck, rowsOf(rowSize))) + d.copy(deck, rowsOf(rowSize))}
		},
		"a hand and a blank line above": func(d dresser, deck []Card) file {
			return file{above: d.layout().text(d.hand(deck, Size/2-2)) + "\n", deal: d.onePiece().text(deck)}
		},
		"a hand and a label above": func(d dresser, deck []Card) file {
			l := layout{d.onePiece().widths, 0, oneOf(d, nothing, bullets)}
			return file{above: "hand:\n" + l.text(d.hand(deck, Size/2-2)), deal: d.pick("deck:\n", "deck = ") + l.text(deck)}
		},
	} {
		t.Run(name, func(t *testing.T) {
			forManyDeals(1000, func(d dresser, deck []Card) {
				if f := write(d, deck); f.hasRemarkLikeRow() || f.hasFirstRowAgain() {
					checkDealOrError(t, f.text(), deck)
				} else {
					checkDeal(t, f.text(), deck)
				}
			})
		})
	}
}
