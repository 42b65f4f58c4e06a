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

// mostNamed is the longest list of cards that blameLabel or blameMissing adds to
// an error. A longer one would bury the error itself.
const mostNamed = 3

// advice ends the refusal of a file in which some run is whole. The slip comes first:
// # before a mistyped row that is typed again below the deal would leave a rotation.
const advice = "correct any slip where it stands, and put # before lines that are no part of the deal"

// refusal returns the error for text, in which choose takes no run. It names a fault
// or a doubt, never both: after a fault, the whole runs need not show where the deal starts.
func refusal(text string, lines []line) error {
	r := toBlame(lines)
	whole, found := nextWhole(lines, 0)
	switch {
	case !found:
		return explainRun(text, lines, r, false)
	case r.whole():
		return fmt.Errorf("%w; %s", doubt(lines, whole), advice)
	}
	return fmt.Errorf("%w; %s", explainRun(text, lines, r, false), advice)
}

// doubt returns the error that names two lines on which the deal could start: those
// of r and of its rival or, if it has none, those of the cards above r and of r.
func doubt(lines []line, r run) error {
	upper, _ := nextCards(lines, 0)
	lower := r.start
	if rival, found := r.rival(lines); found {
		upper, lower = r.start, rival.start
	}
	return fmt.Errorf("cannot tell whether the deal starts on line %d or on line %d", lines[upper].number, lines[lower].number)
}

// explainRun says why r is no deal, with hints.
func explainRun(text string, lines []line, r run, partial bool) error {
	if r.err != nil {
		return explainFault(text, r.err, partial)
	}
	if fault := faultAbove(lines, r); fault != nil {
		return explainFault(text, fault, partial)
	}
	return blameComment(text, blameLabel(lines, r, blameAnswer(lines, r, tooFew(lines, r))))
}

// explainFault adds hints to the fault that ended a run.
func explainFault(text string, fault error, partial bool) error {
	err := blameComment(text, fault)
	if errors.Is(fault, errNotUTF8) || partial { // a partial deal may lack any card
		return err
	}
	return blameMissing(text, err)
}

// tooFew returns the error for a run that has no fault, but ends too soon.
func tooFew(lines []line, r run) error {
	if r.deck == nil {
		return errNoCards
	}
	text := fmt.Sprintf("only %d of %d cards", len(r.deck), Size)
	if len(r.deck) >= Size-rowSize { // one row at most is lost
		text += ", missing " + Join(r.lacks(NewDeck()))
	}
	if title := collect(lines[:r.start], max(r.start-1, 0)); title.err != nil {
		text += fmt.Sprint("; passed over ", title.err)
	}
	return errors.New(text)
}

// blameAnswer adds a hint to err, if an answer above r holds a card that r lacks.
func blameAnswer(lines []line, r run, err error) error {
	for i, l := range lines[:r.start] {
		if isAnswer(lines, i) && len(r.lacks(l.cards)) > 0 {
			return fmt.Errorf("%w; took line %d as an answer, since it counts its cards", err, l.number)
		}
	}
	return err
}

// blameLabel adds a hint to err, if a label holds a card that r lacks.
func blameLabel(lines []line, r run, err error) error {
	for _, l := range lines {
		cards := cardsAmong(l.opening)
		if len(r.lacks(cards)) == 0 {
			continue
		}
		taken := Join(cards)
		if len(cards) > mostNamed {
			taken = fmt.Sprint(len(cards), " cards")
		}
		return fmt.Errorf("%w; on line %d, took %s as part of a label", err, l.number, taken)
	}
	return err
}

// blameComment adds a hint to err, if a comment in text may hide the cards.
func blameComment(text string, err error) error {
	for i, text := range strings.Split(text, "\n") {
		if _, comment, _ := strings.Cut(text, "#"); slices.ContainsFunc(parseLines(comment, false), line.mostlyCards) {
			return fmt.Errorf("%w; on line %d, # starts a comment", err, i+1)
		}
	}
	return err
}

// blameMissing adds to err the cards that stand nowhere in text. A fault may be
// far from the slip: 9D typed for 9S shows only at the real 9D, and a skipped
// card at whatever follows the deal. If no word at all is a card, it says that.
func blameMissing(text string, err error) error {
	text = strings.ReplaceAll(text, "#", "\n") // cards in comments count
	if !slices.ContainsFunc(parseLines(text, true), func(l line) bool { return l.cards != nil }) {
		return fmt.Errorf("%w; nor is any other word", err)
	}
	// A slip can make one word of several cards, as in "asn9s", so we search the
	// letters. "That" then hides a lost TH, but no hint is better than a false one.
	letters := lettersOf(text)
	missing := slices.DeleteFunc(NewDeck(), func(c Card) bool { return strings.Contains(letters, c.String()) })
	if len(missing) == 0 || len(missing) > mostNamed { // at a terminal, many may be still to come
		return err
	}
	return fmt.Errorf("%w; missing %s", err, Join(missing))
}

// lettersOf returns text as cutLetter reads it, without separators: "10♥, as" is "THAS".
func lettersOf(text string) string {
	var letters []byte
	for text = trimGap(bare(text)); text != ""; {
		letter, rest := cutLetter(text)
		letters, text = append(letters, letter), trimGap(rest)
	}
	return string(letters)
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
