package deal

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

var joinCure = regexp.MustCompile(`line (\d+) may be a remark.*; if all 52 cards are in order, ` +
	`move ([^,]+) to line (\d+), (after|before) (..)(?:, and delete line (\d+))?;`)

// joinAsTold follows the cure for cards in order, for as long as the error of text gives it.
// Like a user, it knows the text, its spelling and the error, but not the deck.
func joinAsTold(t *testing.T, s spelling, text string) string {
	t.Helper()
	spell := func(cards string) string { return strings.Join(s.spell(cardsIn(cards)), s.between) }
	for range Size {
		_, err := read(text, false)
		cure := joinCure.FindStringSubmatch(fmt.Sprint(err))
		if cure == nil {
			return text
		}
		checkRemarkError(t, s, text)

		from, _ := strconv.Atoi(cure[1])
		to, _ := strconv.Atoi(cure[3])
		cards, side, neighbour := spell(cure[2]), cure[4], spell(cure[5])
		lines := strings.SplitAfter(text, "\n")
		if from == to || !strings.Contains(lines[from-1], cards) || !strings.Contains(lines[to-1], neighbour) {
			t.Fatalf("%s\ngives error %v\nbut those cards are not on two such lines", text, err)
		}
		joined := neighbour + s.between + cards
		if side == "before" {
			joined = cards + s.between + neighbour
		}
		lines[from-1] = replaceLast(lines[from-1], cards, "")
		lines[to-1] = replaceLast(lines[to-1], neighbour, joined)
		if deleted, _ := strconv.Atoi(cure[6]); deleted > 0 {
			lines = slices.Delete(lines, deleted-1, deleted)
		}
		text = strings.Join(lines, "")
	}
	t.Fatalf("%s\nis still refused for a remark", text)
	return ""
}

// replaceLast spares a label that spells the card, as "that" does th.
func replaceLast(line, card, with string) string {
	i := strings.LastIndex(line, card)
	return line[:i] + with + line[i+len(card):]
}

// checkJoin checks that d, a sound deal, is refused for a remark, and that the cure for
// cards in order gives the deck.
func checkJoin(t *testing.T, d draft) {
	t.Helper()
	cured := joinAsTold(t, d.spelling, d.text)
	if cured == d.text {
		t.Fatalf("%s\nis not refused for a remark", d.text)
	}
	checkDeal(t, cured, d.deck)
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

// An emptied line, if left above the last row, would let the hand take that row's place.
func TestCureDoesNotRotateADealBelowAHand(t *testing.T) {
	deck := Numbered(1)
	hand := leftOnOneLine.text(deck[Size-rowSize:]) + "\n"
	for _, s := range spellings {
		for _, opening := range []opening{nothing, bullets, countingUp, bareNumbers, rowLabels} {
			rows := s.write(layout{[]int{13, 12, 13, 1, 13}, 0, opening}, s.spell(deck), nil)
			checkJoin(t, draft{s, deck, hand + rows})
		}
	}
}
