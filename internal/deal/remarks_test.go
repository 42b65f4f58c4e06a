package deal

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// A remark names one or two cards, above a deal or below it.
type remark struct {
	above, below string // one is empty, and the other has %s for the cards
	setOffBy     string // "words", "label", "count" or "gap"
}

var remarks = []remark{
	{below: "%s goes after the first card\n", setOffBy: "words"},
	{below: "%s goes here:\n", setOffBy: "words"},
	{below: "%s too\n", setOffBy: "words"},
	{below: "forgot: %s\n", setOffBy: "label"},
	{below: "\nforgot: %s\n", setOffBy: "label"},
	{below: "forgot:\n%s\n", setOffBy: "label"},
	{below: "2 %s\n", setOffBy: "count"},
	{below: "\n%s\n", setOffBy: "gap"},
	{below: "---\n%s\n", setOffBy: "gap"},
	{above: "Verdict: %s\n", setOffBy: "label"},
	{above: "Last card: %s\n\n", setOffBy: "label"},
	{above: "Last card: %s\nDeal:\n", setOffBy: "label"},
	{above: "%s\n\n", setOffBy: "gap"},
	{above: "%s\nDeal:\n", setOffBy: "gap"},
}

// beside returns the file in which r names cards beside deal.
func (r remark) beside(deal, cards string) file {
	return file{above: strings.ReplaceAll(r.above, "%s", cards), deal: deal, below: strings.ReplaceAll(r.below, "%s", cards)}
}

// passesForARow reports whether a sound deal could have the shape of f, in which r
// names so many cards.
func (r remark) passesForARow(f file, cards int) bool {
	rows := parseLines(f.deal, false)
	switch r.setOffBy {
	case "gap": // among rows with breaks of their own
		return f.seemingEnds() != nil
	case "count": // below rows that are numbered so
		return rows[0].hasNumber(1)
	case "label": // above rows as short, like "deck = ['TC',"
		return runsOn(f.above, f.deal) && len(rows[0].cards) <= cards
	}
	return false
}

// someOf returns one or two of words.
func (d dresser) someOf(words []string) []string {
	return slices.Compact([]string{words[oneOf(d, 0, Size-1, d.Intn(Size))], words[d.Intn(Size)]}[:1+d.Intn(2)])
}

// remarked writes a remark that names one or two cards, beside the deal without them and
// beside the whole deal. It reports whether the remark can be told from a row of the first.
func (d dresser) remarked(s spelling, deck []Card) (skipping, sound file, canBeTold bool) {
	l, r := d.layout(), remarks[d.Intn(len(remarks))]
	words := s.spell(deck)
	named := d.someOf(words)
	cards := strings.Join(named, s.between)
	skipping, sound = r.beside(s.write(l, words, named), cards), r.beside(s.write(l, words, nil), cards)
	return skipping, sound, !r.passesForARow(skipping, len(named))
}

func TestRemarkThatNamesASkippedCardIsRefused(t *testing.T) {
	const files = 3000
	checked := 0
	forManyDeals(files, func(d dresser, deck []Card) {
		s := d.spelling()
		f, _, canBeTold := d.remarked(s, deck)
		if !canBeTold {
			return
		}
		checked++
		if f.opensLikeARemark() { // either line may be named
			got, err := read(f.text(), false)
			if err == nil {
				t.Fatalf("%s\nreads as %v", f.text(), got)
			}
			checkSameRefusal(t, f.text(), err)
			return
		}
		want := strings.Count(f.text(), "\n")
		if f.above != "" {
			want = 1
		}
		if named := checkCure(t, draft{s, deck, f.text()}); named != want {
			t.Fatalf("%s\nhas line %d named, want %d", f.text(), named, want)
		}
	})
	if checked < files*3/4 {
		t.Errorf("checked only %d files", checked)
	}
}

// checkAddedLine adds a line to rows, at the given index, and checks that the error names it.
func checkAddedLine(t *testing.T, rows draft, at int, added string) {
	t.Helper()
	rows.text = strings.Join(slices.Insert(strings.SplitAfter(rows.text, "\n"), at, added+"\n"), "")
	if named, want := checkCure(t, rows), at+1+strings.Count(added, "\n"); named != want {
		t.Fatalf("%s\nhas line %d named, want %d", rows.text, named, want)
	}
}

func TestCardsAddedToTheContestsRowsAreRefused(t *testing.T) {
	forManyDeals(2000, func(d dresser, deck []Card) {
		s, l := d.spelling(), rowsOf(rowSize)
		l.opening = oneOf(d, nothing, nothing, bullets, countingUp, rowLabels, label("Input: "))
		words := s.spell(deck)
		skipped := d.someOf(words)
		rows := draft{s, deck, s.write(l, words, skipped)}
		opening := d.pick("", "", "\n", "- ", "forgot: ", "forgot:\n", "Input: ")
		checkAddedLine(t, rows, d.Intn(5), opening+strings.Join(skipped, s.between))
	})
}

func TestCardsAddedOnALineEachAreRefused(t *testing.T) {
	forManyDeals(1000, func(d dresser, deck []Card) {
		s := d.spelling()
		words := s.spell(deck)
		var skipped []string
		for _, i := range d.Perm(Size)[:2+d.Intn(3)] {
			skipped = append(skipped, words[i])
		}
		kept := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return slices.Contains(skipped, word) })
		withShortRows, countedTo13 := s.write(rowsOf(rowSize), words, skipped), s.write(rowsOf(rowSize), kept, nil)
		lines := strings.SplitAfter(d.pick(withShortRows, countedTo13), "\n")
		for _, word := range skipped {
			lines = slices.Insert(lines, d.Intn(len(lines)), word+"\n")
		}
		checkCure(t, draft{s, deck, strings.Join(lines, "")})
	})
}

func TestLabelledRemarkBetweenRowsIsRefused(t *testing.T) {
	forManyDeals(2000, func(d dresser, deck []Card) {
		s, l := d.spelling(), rowsOf(4+d.Intn(23))
		l.opening = oneOf(d, nothing, nothing, bullets, countingUp, rowLabels)
		words := s.spell(deck)
		skipped := d.someOf(words)
		rows := draft{s, deck, s.write(l, words, skipped)}
		at := 1 + d.Intn(strings.Count(rows.text, "\n")-1)
		checkAddedLine(t, rows, at, d.pick("forgot: ", "\nforgot: ", "oops = ")+strings.Join(skipped, s.between))
	})
}

func TestNextDealDoesNotChangeTheErrorForARemark(t *testing.T) {
	forManyDeals(1000, func(d dresser, deck []Card) {
		s := d.spelling()
		words := s.spell(deck)
		skipped := words[d.Intn(Size)]
		rows := strings.SplitAfter(s.write(rowsOf(rowSize), words, []string{skipped}), "\n")
		alone := strings.Join(slices.Insert(rows, d.Intn(5), d.pick("", "forgot: ")+skipped+"\n"), "")
		next := s.spell(Numbered(Last))
		if skipped == next[0] || skipped == next[Size-1] { // either deal could own that card
			return
		}
		text := alone + d.gap() + s.write(rowsOf(rowSize), next, nil)

		_, want := read(alone, false)
		if _, err := read(text, false); err == nil || err.Error() != fmt.Sprint(want) {
			t.Fatalf("%s\ngives error %v\nwant %v", text, err, want)
		}
	})
}

func TestRemarkBesideAMendedDealIsReadOrGetsTheAdvice(t *testing.T) {
	forManyDeals(3000, func(d dresser, deck []Card) {
		_, f, _ := d.remarked(d.spelling(), deck)
		f.deck = deck
		if f.takesWordsToTell() {
			return
		}
		checkDealOrError(t, f.text(), deck)
		_, err := read(f.text(), false)
		if err != nil && !strings.HasSuffix(err.Error(), advice) && !f.hasRemarkLikeRow() {
			t.Fatalf("%s\ngives error %v", f.text(), err)
		}
	})
}

// The quote is right, so the slip in the deal's own last row would go unseen.
func TestLastRowQuotedAboveTheDealIsNotPlayed(t *testing.T) {
	forManyDeals(1000, func(d dresser, deck []Card) {
		s, perRow := d.spelling(), oneOf(d, 4, rowSize, rowSize, 26)
		words := s.spell(deck)
		quote := "> " + s.write(rowsOf(perRow), words[Size-perRow:], nil) + d.gap()
		i := Size - 1 - d.Intn(perRow)
		words[i] = d.pick(words[i], "", " XX ")
		text := quote + s.write(rowsOf(perRow), words, []string{""})
		got, err := read(text, false)
		if err == nil && !slices.Equal(got, deck) || err != nil && !strings.HasSuffix(err.Error(), advice) {
			t.Fatalf("%s\nreads as %v, %v", text, got, err)
		}
	})
}

// A wrapped deal may have any rows, such as 12, 13, 13, 13 and 1.
func TestWrappedDealIsNotToldOfACardThatItHolds(t *testing.T) {
	const files = 5000
	refused := 0
	forManyDeals(files, func(d dresser, deck []Card) {
		s := d.spelling()
		words, holds := s.spell(deck), wordsOf(deck)
		i, other := oneOf(d, Size-1, Size-2, d.Intn(Size)), d.Intn(Size)
		slip := d.pick("typo", "wrong card", "card twice", "extra card", "row twice")
		switch slip {
		case "typo":
			words[i], holds[i] = s.entry(deck[i]).rank+s.within+"X", ""
		case "wrong card":
			words[i], holds[i] = words[other], holds[other]
		case "card twice":
			words = slices.Insert(words, i, words[i])
		case "extra card":
			words = slices.Insert(words, i, words[other])
		}
		words[0] = d.pick("", "Me: ", "deck = [") + words[0]
		perRow := oneOf(d, 1, 3, 5, 10, rowSize, rowSize, 17, 25, 51)
		lines := wrap(words, s.between, perRow*len(words[1]+s.between)+d.Intn(3))
		if (file{deal: strings.Join(lines, "")}).opensLikeARemark() {
			return
		}
		if slip == "row twice" {
			row := oneOf(d, max(len(lines)-2, 0), d.Intn(len(lines)))
			lines = slices.Insert(lines, row, lines[row])
		}

		text := strings.Join(lines, "")
		_, err := read(text, false)
		if err == nil { // some slips do no harm
			return
		}
		refused++
		for _, c := range claimsOf(err).missing {
			if slices.Contains(holds, c) {
				t.Fatalf("%s\ngives error %v\nbut holds %s", text, err, c)
			}
		}
	})
	if refused < files/2 {
		t.Errorf("checked only %d files", refused)
	}
}
