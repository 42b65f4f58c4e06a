package deal

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func notesOn(text string) (said notes, deck []Card) {
	deck, _ = Read(strings.NewReader(text), false, said.add)
	return said, deck
}

// firstLineOf returns the number of the first line of text that is not blank, in a
// file that has above before it.
func firstLineOf(text, above string) int {
	return strings.Count(above, "\n") + parseLines(text, false)[0].number
}

// isReordered reports whether a slip has made a different deal of a copy of deck, as
// its last card does if it is typed early too.
func isReordered(text string, deck []Card) bool {
	r := collect(parseLines(text, false), 0)
	return len(r.deck) == Size && !slices.Equal(r.deck, deck)
}

func TestNotesSayWhereTheDealStartsAndEnds(t *testing.T) {
	forManyDeals(3000, func(d dresser, deck []Card) {
		f := d.file(deck)
		said, got := notesOn(f.text())
		if f.joined() || isReordered(f.below, deck) || !slices.Equal(got, deck) {
			return
		}
		above := fmt.Sprintf("ignored the cards above line %d\n", firstLineOf(f.deal, f.above))
		if strings.Contains(string(said), above) != (cardsIn(f.above) != nil) {
			t.Fatalf("%s\nhas the notes %q", f.text(), said)
		}
		below := "" // a copy is no different deal, so the note ends there
		if cardsIn(f.below) != nil {
			below = fmt.Sprintf("ignored the input from line %d on\n", firstLineOf(f.below, f.above+f.deal))
		}
		if !strings.HasSuffix(string(said), below) {
			t.Fatalf("%s\nhas the notes %q, want %q", f.text(), said, below)
		}
	})
}

func TestNoteOnALabelledLastLine(t *testing.T) {
	forManyDeals(1000, func(d dresser, deck []Card) {
		s := d.spelling()
		rows := strings.SplitAfter(newTypist(d.Rand, s, deck, 1+d.Intn(Size-1)).text(), "\n")
		n := len(rows) - 1 // nothing follows the last line end
		text := strings.Join(rows[:n-1], "") + "Correction: " + rows[n-1]
		want := fmt.Sprintf("took line %d as part of the deal, not as text below it\n", n)
		if len(cardsIn(rows[n-1])) <= 2 {
			checkJoin(t, draft{s, deck, text})
		} else if said, _ := notesOn(text); string(said) != want {
			t.Fatalf("%s\nhas the notes %q, want %q", text, said, want)
		}

		text = d.layout().text(deck)
		if said, _ := notesOn(text); strings.Contains(string(said), "text below") {
			t.Fatalf("%s\nhas the notes %q", text, said)
		}
	})
}

func TestNoteNamesADifferentDealAndNoCopy(t *testing.T) {
	forManyDeals(2000, func(d dresser, deck []Card) {
		l := d.layout()
		copied := d.copy(deck, l)
		if isReordered(copied, deck) {
			return
		}
		f := file{deal: Format(deck), below: copied + d.gap() + l.text(deck)}
		if f.hasFirstRowAgain() {
			return
		}
		text := f.text()
		if said, _ := notesOn(text); strings.Contains(string(said), "different") {
			t.Fatalf("%s\nhas the notes %q", text, said)
		}

		cut := slices.Concat(deck[rowSize:], deck[:rowSize])
		other := oneOf(d, NewDeck(), Numbered(Last), cut)
		text += d.pick("Next game\n", "Next game\n"+rowsOf(1).text(d.hand(other, 10))+"\n")
		want := fmt.Sprintf("; a different deal starts on line %d\n", strings.Count(text, "\n")+1)
		text += d.onePiece().text(other)
		if said, _ := notesOn(text); !strings.HasSuffix(string(said), want) {
			t.Fatalf("%s\nhas the notes %q, want %q", text, said, want)
		}
	})
}
