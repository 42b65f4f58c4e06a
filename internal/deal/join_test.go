package deal

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

var (
	joinCure   = regexp.MustCompile(`line (\d+) may be a remark.*; if all 52 cards are in order, move ([^,]+) to line (\d+), (after|before) (..);`)
	loneNumber = regexp.MustCompile(`^line (\d+): "(\d+)" is not a card`)
)

// joinAsTold returns text, whose cards are in order, as a user leaves it who does what each
// error says and no more. That user knows how the cards are spelt, but not the deck.
func joinAsTold(t *testing.T, s spelling, text string) string {
	t.Helper()
	for range Size {
		_, err := read(text, false)
		if err == nil {
			return text
		}
		checkSameRefusal(t, text, err)

		lines := strings.SplitAfter(text, "\n")
		// replace changes the last such word of a line, since a label may spell a card too.
		replace := func(number, word, with string) {
			n, _ := strconv.Atoi(number)
			i := strings.LastIndex(lines[n-1], word)
			if i < 0 {
				t.Fatalf("%s\ngives error %v\nbut line %d has no %s", text, err, n, word)
			}
			lines[n-1] = lines[n-1][:i] + with + lines[n-1][i+len(word):]
		}
		spell := func(cards string) string { return strings.Join(s.spell(cardsIn(cards)), s.between) }

		if m := joinCure.FindStringSubmatch(err.Error()); m != nil {
			from, cards, to, side, neighbour := m[1], spell(m[2]), m[3], m[4], spell(m[5])
			joined := neighbour + s.between + cards
			if side == "before" {
				joined = cards + s.between + neighbour
			}
			replace(from, cards, "")
			replace(to, neighbour, joined)
		} else if m := loneNumber.FindStringSubmatch(err.Error()); m != nil { // all that is left of "3. KS"
			replace(m[1], m[2], "")
		} else {
			t.Fatalf("%s\ngives error %v", text, err)
		}
		text = strings.Join(lines, "")
	}
	t.Fatalf("%s\nis still refused", text)
	return ""
}

// checkJoin checks that d, a sound deal, is refused for a remark, and that the cure for
// cards in order gives the deck.
func checkJoin(t *testing.T, d draft) {
	t.Helper()
	if got, err := read(d.text, false); !remarkClaim.MatchString(fmt.Sprint(err)) {
		t.Fatalf("%s\nreads as %v, %v", d.text, got, err)
	}
	checkDeal(t, joinAsTold(t, d.spelling, d.text), d.deck)
}

// The same error has to suit a line that only looks like a remark.
func TestCureSuitsASoundDeal(t *testing.T) {
	for _, c := range []struct {
		layout
		after string
	}{
		{rowsOf(10), " (52 cards)"},
		{rowsOf(17), " and no more"},
		{layout{[]int{10}, 5, nothing}, ""},
		{layout{[]int{2, 25, 25}, 0, label("Input: ")}, ""},
		{layout{[]int{12, 13, 13, 13, 1}, 0, label("Me: ")}, ""},
		{layout{[]int{11, 13, 13, 13, 2}, 0, label("Deal: ")}, ""},
		{layout{[]int{12, 13, 12, 13, 2}, 0, nothing}, ""},
		{layout{[]int{13, 12, 1, 13, 13}, 0, nothing}, ""},
	} {
		for i, s := range spellings {
			deck := Numbered(int64(i + 1))
			text := strings.TrimSuffix(s.write(c.layout, s.spell(deck), nil), "\n") + c.after
			checkJoin(t, draft{s, deck, text})
		}
	}
}

// withShortLines returns the widths of four rows, and of one to four short lines anywhere among them.
func (d dresser) withShortLines() []int {
	widths := []int{rowSize, rowSize, rowSize, rowSize}
	var short []int
	for range 1 + d.Intn(4) {
		n := 1 + d.Intn(2)
		widths[d.Intn(len(widths))] -= n
		short = append(short, n)
	}
	for _, n := range short {
		widths = slices.Insert(widths, d.Intn(len(widths)+1), n)
	}
	return widths
}

func TestSoundDealWithShortLinesIsCured(t *testing.T) {
	forManyDeals(2000, func(d dresser, deck []Card) {
		s := d.spelling()
		l := layout{widths: d.withShortLines()}
		l.opening = oneOf(d, nothing, bullets, countingUp, bareNumbers, rowLabels, label("Deal: "), label("deck = ["), label("("))
		rows := strings.ReplaceAll(s.write(l, s.spell(deck), nil), "\n", d.pick("\n", "\r\n", "\n\n", "]\n", " # row\n"))
		checkJoin(t, draft{s, deck, d.pick("", d.title()) + rows})
	})
}

func TestWrappedSoundDealIsReadOrCured(t *testing.T) {
	const files = 2000
	refused := 0
	forManyDeals(files, func(d dresser, deck []Card) {
		s := d.spelling()
		words := s.spell(deck)
		perRow := oneOf(d, 1+d.Intn(Size), 10, 17, 25, rowSize, rowSize)
		width := perRow*len(words[0]+s.between) + d.Intn(3)
		words[0] = d.pick("", "Me: ", "- ", "deck = [", "The deal that I played on Sunday: ") + words[0]
		words[Size-1] += d.pick("", ".", "]", " (52 cards)", " and I lost")
		text := strings.Join(wrap(words, s.between, width), "")
		cured := joinAsTold(t, s, text)
		if cured != text {
			refused++
		}
		checkDeal(t, cured, deck)
	})
	if refused < files/10 {
		t.Errorf("only %d files were refused", refused)
	}
}
