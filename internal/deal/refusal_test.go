package deal

import (
	"errors"
	"fmt"
	"math/rand"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// claims are what a refusal says of the cards.
type claims struct {
	missing    []string
	count      int // or 0 if it gives none
	passedOver int // the lines down to this one are not counted, and it says so
}

var (
	missingClaim    = regexp.MustCompile(`missing ([^;(]*)`)
	countClaim      = regexp.MustCompile(`^only (\d+) of 52`)
	passedOverClaim = regexp.MustCompile(`; passed over line (\d+)`)
)

func claimsOf(err error) (c claims) {
	if m := missingClaim.FindStringSubmatch(err.Error()); m != nil {
		c.missing = strings.Fields(m[1])
	}
	if m := countClaim.FindStringSubmatch(err.Error()); m != nil {
		c.count, _ = strconv.Atoi(m[1])
	}
	if m := passedOverClaim.FindStringSubmatch(err.Error()); m != nil {
		c.passedOver, _ = strconv.Atoi(m[1])
	}
	return c
}

// mayOpenWithAHand reports whether rows have two readings. If half the cards of
// a top row stand again below it, that row may be a hand above a deal that lacks
// the other half. So it is with a first line of two cards above a column, and with
// "3S 9D" above a deal without 9D. A column whose lines are all alike is one list.
func mayOpenWithAHand(rows [][]entry) bool {
	for i := range min(2, len(rows)-1) {
		cards, below := typedIn(rows[i]), typedIn(rows[i+1:]...)
		again := 0
		for _, c := range cards {
			if slices.Contains(below, c) {
				again++
			}
		}
		inAColumn := len(rows[i]) == 1 && len(rows[i+1]) == 1
		if again > 0 && 2*again >= len(cards) && !inAColumn {
			return true
		}
	}
	return false
}

// falsehoodIn returns what is untrue in the refusal of rows, or "".
func falsehoodIn(err error, rows [][]entry, slips int) string {
	said := claimsOf(err)
	if said.missing != nil && !strings.Contains(err.Error(), whereToPut) {
		return "it does not say where the missing cards go"
	}
	counted := typedIn(rows[said.passedOver:]...)
	for _, c := range counted {
		if slices.Contains(said.missing, c) {
			return c + " was typed"
		}
	}
	least := Size - slips - len(slices.Concat(rows[:said.passedOver]...))
	if said.count != 0 && said.count < least {
		return "the count is too low"
	}
	if said.count > len(counted) {
		return "the count is too high"
	}
	typed := typedIn(rows...)
	for _, c := range NewDeck() {
		lost := !slices.Contains(typed, c.String())
		if slips == 1 && lost && !slices.Contains(said.missing, c.String()) {
			return c.String() + " is lost, and not named"
		}
	}
	return ""
}

func TestRefusalOfSlipsIsTrue(t *testing.T) {
	const files = 100 // for each spelling and length of row
	rng := rand.New(rand.NewSource(1))
	for _, s := range spellings {
		for _, perRow := range []int{1, 2, 3, 4, 5, 10, 13, 26, 52} {
			checked := 0
			for range files {
				typist := newTypist(rng, s, Numbered(1+rng.Int63n(Last)), perRow)
				slips := 1 + rng.Intn(2)
				for range slips {
					typist.slip()
				}
				_, err := read(typist.text(), false)
				if err == nil || mayOpenWithAHand(typist.rows) { // some slips do no harm
					continue
				}
				checked++
				if falsehood := falsehoodIn(err, typist.rows, slips); falsehood != "" {
					t.Fatalf("%s\nhas %d slips, and gives error %v\nbut %s", typist.text(), slips, err, falsehood)
				}
			}
			if checked < files/2 {
				t.Errorf("checked only %d files in rows of %d, spelt as %q", checked, perRow, s)
			}
		}
	}
}

var shortRowClaim = regexp.MustCompile(`; line \d+ has \d+`)

// Both readers name the row that lost cards, in four rows of 13 and in no other layout.
func TestRefusalNamesAShortRow(t *testing.T) {
	forManyDeals(3000, func(d dresser, deck []Card) {
		perRow := oneOf(d, rowSize, rowSize, 1+d.Intn(Size))
		typist := newTypist(d.Rand, d.spelling(), deck, perRow)
		short := d.Intn(len(typist.rows))
		row := typist.rows[short]
		i := d.Intn(len(row))
		typist.rows[short] = slices.Delete(row, i, min(i+1+d.Intn(3), len(row)))
		above := d.pick("", d.title(), d.answer(deck, Size/2)) + d.gap()
		text := above + typist.text()

		want := ""
		if perRow == rowSize && short < len(typist.rows)-1 {
			want = fmt.Sprintf("; line %d has %d", strings.Count(above, "\n")+short+1, len(typist.rows[short]))
		}
		_, err := read(text, false)
		if err == nil || shortRowClaim.FindString(err.Error()) != want {
			t.Fatalf("%s\ngives error %v, want %q in it", text, err, want)
		}
		checkSameRefusal(t, text, err)
	})
}

// Text below rows that skip a card only adds its line to the error of either reader,
// unless it makes some run whole or could be a row. No comment or label here names a
// card above the fault: those get a hint, as missing.txt shows.
func TestTextBelowASkipOnlyAddsItsLine(t *testing.T) {
	const files = 3000
	checked := 0
	forManyDeals(files, func(d dresser, deck []Card) {
		perRow := oneOf(d, rowSize, rowSize, 4, 10, 26, Size)
		typist := newTypist(d.Rand, d.spelling(), deck, perRow)
		skipped := d.Intn(Size)
		row, i := skipped/perRow, skipped%perRow
		typist.rows[row] = slices.Delete(typist.rows[row], i, i+1)
		alone := d.pick("", d.title(), d.answer(deck, Size/2)) + d.gap() + typist.text()
		text := alone + d.gap() + d.pick("", "Output:\n") + d.pick(
			d.below(deck, rowsOf(rowSize)),
			d.copy(deck, rowsOf(rowSize)),
			d.title(),
			d.answer(deck, Size/2)+"# "+d.answer(deck, Size/2),
			fmt.Sprintln("Left:", deck[skipped], deck[d.Intn(Size)]),
			"That was my game.\n",
		)
		lines, n := parseLines(text, false), len(parseLines(alone, false))
		if _, hasWhole := nextWhole(lines, 0); hasWhole || couldBeARow(lines, n) {
			return
		}
		checked++

		_, want := read(alone, false)
		if i := slices.IndexFunc(lines[n:], func(l line) bool { return len(l.words) > 0 }); i >= 0 {
			want = fmt.Errorf("%w; took line %d as text below the deal", want, lines[n+i].number)
		}
		_, err := read(text, false)
		if err == nil || err.Error() != want.Error() {
			t.Fatalf("%s\ngives error %v\nwant %v", text, err, want)
		}
		checkSameRefusal(t, text, err)
	})
	if checked < files/2 {
		t.Errorf("checked only %d files", checked)
	}
}

// couldBeARow reports whether lines[i] looks like a row typed twice, or like a last card with a slip.
func couldBeARow(lines []line, i int) bool {
	return i < len(lines) && (lines[i].nearlyRepeats(lines[i-1]) || len(lines[i].words) <= 2 && !breaksAt(lines, i))
}

// In "1: TC, 2: 2C, 3: 6C", all but the last card is one label.
func TestRefusalSaysWhatALabelTook(t *testing.T) {
	for _, s := range spellings {
		deck := Numbered(1)
		text := "Sunday\n"
		for i, c := range deck {
			e := s.entry(c)
			text += fmt.Sprintf("%d: %s, ", i+1, e.rank+s.within+e.suit)
			took := fmt.Sprintf("; on line 2, took %d cards as part of a label", i)
			if i <= mostNamed {
				took = fmt.Sprintf("; on line 2, took %s as part of a label", Join(deck[:i]))
			}
			if _, err := read(text, false); strings.HasSuffix(fmt.Sprint(err), took) != (i > 0) {
				t.Fatalf("%s\ngives error %v", text, err)
			}
		}
	}
}

func TestNoOtherWordIsACardOnlyIfNoneIs(t *testing.T) {
	const claim = "; nor is any other word"
	for _, s := range spellings {
		for _, c := range NewDeck() {
			e := s.entry(c)
			text := fmt.Sprintf("%s of %s\n", e.rank, e.suit)
			if _, err := read(text, false); !strings.HasSuffix(fmt.Sprint(err), claim) {
				t.Fatalf("%s\ngives error %v", text, err)
			}
			for _, place := range []string{"or %s, I think", "%s then: none", "# or # %s"} {
				text := text + fmt.Sprintf(place, e.rank+s.within+e.suit)
				if _, err := read(text, false); err == nil || strings.Contains(err.Error(), claim) {
					t.Fatalf("%s\ngives error %v", text, err)
				}
			}
		}
	}
}

// R Markdown puts "## " before each line of its output.
func TestCardsBehindAnyNumberOfHashesGetTheHint(t *testing.T) {
	const want = "no cards in the input; on line 2, # starts a comment"
	for _, s := range spellings {
		for _, hashes := range []string{"#", "# ", "##", "## ", "#### ", "# # ", "## [1] ", "## Deal #1: "} {
			for _, perRow := range []int{1, rowSize, Size} {
				text := "## My deal\n"
				for deck := Numbered(1); len(deck) > 0; deck = deck[perRow:] {
					text += hashes + strings.Join(s.spell(deck[:perRow]), s.between) + "\n"
				}
				for _, partial := range []bool{false, true} {
					if _, err := read(text, partial); fmt.Sprint(err) != want {
						t.Fatalf("%s\ngives error %v", text, err)
					}
				}
				checkSameRefusal(t, text, errors.New(want))
			}
		}
	}
}
