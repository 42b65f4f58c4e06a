package deal

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

var (
	errNoCards = errors.New("no cards in the input")
	errNotUTF8 = errors.New("not UTF-8: save the input as UTF-8")
)

// advice is for a file that may hold other cards beside a whole run. The slip comes first:
// # before a mistyped row that is typed again below the deal would leave a rotation.
const advice = "correct any slip where it stands, and put # before lines that are no part of the deal"

// whereToPut follows missing cards, since no rule can catch one that is added at the end of a row.
// It avoids the word "order": the cards before it are listed as in a new deck, not as in the deal.
const whereToPut = "(put each card in its place in the deal, not just at the end)"

// refusal returns the error for text, in which choose takes no run. It names a fault
// or a doubt, never both: after a fault, the whole runs need not show where the deal starts.
func refusal(text string, lines []line) error {
	whole, found := nextWhole(lines, 0)
	if !found {
		if r, skipped := faultBelowSkip(lines); skipped {
			return r.explainTextBelow(text, lines)
		}
		return explainRun(text, lines, toBlame(lines), false)
	}
	r := toBlame(lines)
	if r.whole() {
		return doubt(lines, whole)
	}
	return fmt.Errorf("%w; %s", explainRun(text, lines, r, false), advice)
}

// doubt returns the error that names two lines on which the deal could start: those
// of r and of its rival or, if it has none, those of the cards above r and of r.
func doubt(lines []line, r run) error {
	upper, _ := nextCards(lines, 0)
	lower := r.start
	if rival, found := r.rival(lines); found {
		upper, lower = r.start, rival
	}
	return doubtBetween(lines[upper], lines[lower])
}

func doubtBetween(upper, lower line) error {
	return fmt.Errorf("cannot tell whether the deal starts on line %d or on line %d; %s", upper.number, lower.number, advice)
}

// explainRemark returns the error for r, a whole run in which lines[i] may be a remark.
// That line may also be a sound row, so the error calls no card missing, and gives a
// cure for each reading. If the deal could do without the line, its start is in doubt.
func (r run) explainRemark(lines []line, i int) error {
	if other, found := nextWhole(lines[:i], 0); found {
		return doubtBetween(lines[other.start], lines[r.start])
	}
	if other, found := firstRun(lines, i+1, r.end, run.whole); found { // one below r is only the next deal
		return doubtBetween(lines[r.start], lines[other.start])
	}
	seen := fmt.Sprintf("line %d may be a remark", lines[i].number)
	others := slices.Concat(lines[r.start:i], lines[i+1:r.end])
	if row, found := shortRow(others); found {
		seen += fmt.Sprintf(", and line %d has %d cards", row.number, len(row.cards))
	}
	cards, _, found := r.addedCards(lines) // all at once: moving one can make a row of 14, which hides the rest
	if !found {
		cards = r.cardsFrom(lines[i])
	}
	cures := fmt.Sprintf("if all %d cards are in order, %s; if not, move each card to its place in the deal", Size, r.howToJoin(lines[i]))
	return fmt.Errorf("cannot tell where to play %s: %s; %s", Join(cards), seen, cures)
}

// howToJoin says how to join the cards of l to the row above or, if l is first, to the row
// below. It names a card of that row, which may open with a label or end with a comment.
//
// Any line but the first must then go, or its bullet or number would split the deal.
// The first stays, since its label may set the deal apart from other cards.
func (r run) howToJoin(l line) string {
	cards, cardsAbove := r.cardsFrom(l), slices.Index(r.lineOf, l.number)
	if cardsAbove == 0 {
		next := len(cards)
		return fmt.Sprintf("move %s to line %d, before %v", Join(cards), r.lineOf[next], r.deck[next])
	}
	last := cardsAbove - 1
	return fmt.Sprintf("move %s to line %d, after %v, and delete line %d", Join(cards), r.lineOf[last], r.deck[last], l.number)
}

// explainTextBelow returns the error of the lines above the last of r.
func (r run) explainTextBelow(text string, lines []line) error {
	above, last := lines[:r.end-1], lines[r.end-1]
	textLines := strings.Split(text, "\n")
	err := refusal(strings.Join(textLines[:last.number-1], "\n"), above)
	return fmt.Errorf("%w; took line %d as text below the deal", err, last.number)
}

// explainRun says why r is no deal, with hints.
func explainRun(text string, lines []line, r run, partial bool) error {
	if r.err != nil {
		return explainFault(text, r.err, partial)
	}
	if fault := faultAbove(lines, r); fault != nil {
		return explainFault(text, fault, partial)
	}
	return hintComment(text, hintLabel(lines, r, hintAnswer(lines, r, tooFew(lines, r))))
}

// explainFault adds hints to the fault that ended a run.
func explainFault(text string, fault error, partial bool) error {
	err := hintComment(text, fault)
	if errors.Is(fault, errNotUTF8) || partial { // a partial deal may lack any card
		return err
	}
	return hintMissing(text, err)
}

// tooFew returns the error for a run that has no fault, but ends too soon.
func tooFew(lines []line, r run) error {
	if r.deck == nil {
		return errNoCards
	}
	text := fmt.Sprintf("only %d of %d cards", len(r.deck), Size)
	if len(r.deck) >= Size-rowSize { // one row at most is lost
		text += fmt.Sprintf(", missing %s %s", Join(r.lacks(NewDeck())), whereToPut)
	}
	if row, found := shortRow(lines[r.start:r.end]); found {
		return fmt.Errorf("%s; line %d has %d", text, row.number, len(row.cards))
	}
	if title := collect(lines[:r.start], max(r.start-1, 0)); title.err != nil {
		text += fmt.Sprint("; passed over ", title.err)
	}
	return errors.New(text)
}

// shortRow returns the short row among lines that hold too few cards, if they are four
// rows and three have 13. It is never the last: if the typist counts to 13, a skip
// anywhere ends up there.
func shortRow(lines []line) (row line, found bool) {
	rows := rowsAmong(lines)
	odd := slices.DeleteFunc(slices.Clone(rows), func(l line) bool { return len(l.cards) == rowSize })
	if len(rows) != Size/rowSize || len(odd) != 1 || odd[0].number == rows[len(rows)-1].number {
		return line{}, false
	}
	return odd[0], true
}

// notACard shows the start of a word in ASCII, so that look-alike letters show.
// A suit symbol is shown as the symbol, even if it was typed as an escape.
func notACard(number int, word string) error {
	quoted := suitUnescaper.Replace(fmt.Sprintf("%+.16q", word))
	if !utf8.ValidString(word) {
		return fmt.Errorf("line %d: %s is %w", number, quoted, errNotUTF8)
	}
	return fmt.Errorf("line %d: %s is not a card (a rank of %s, then a suit of %s, like TH)", number, quoted, Ranks, Suits)
}
