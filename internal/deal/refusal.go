package deal

import (
	"cmp"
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

// refusal returns the error for text, in which r is no deal, with its hints.
func refusal(text string, lines []line, r run, partial bool) error {
	err := blameComment(text, explainFailure(lines, r))
	namesCause := r.err == nil || errors.Is(r.err, errNotUTF8)
	if namesCause || partial { // a partial deal may lack any card
		return err
	}
	return blameMissing(text, err)
}

// explainFailure says why r is no whole deal.
func explainFailure(lines []line, r run) error {
	if r.err != nil || r.deck == nil {
		return cmp.Or(r.err, errNoCards)
	}
	text := fmt.Sprintf("only %d of %d cards", len(r.deck), Size)
	if len(r.deck) >= Size-rowSize { // one row at most is lost
		text += ", missing " + Join(missingFrom(r.deck))
	}
	if title := collect(lines[:r.start], max(r.start-1, 0)); title.err != nil {
		text += fmt.Sprint("; passed over ", title.err)
	}
	return errors.New(text)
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
// card at whatever follows the deal.
func blameMissing(text string, err error) error {
	const mostNamed = 3 // at a terminal, more may be a row that is not typed yet
	cards := everyCard(text)
	if cards == nil {
		return fmt.Errorf("%w; the input has no card", err)
	}
	// A typo among cards that run together takes in its neighbours: "4X6SAC".
	withinAWord := func(c Card) bool { return strings.Contains(text, c.String()) }
	missing := slices.DeleteFunc(missingFrom(cards), withinAWord)
	if len(missing) == 0 || len(missing) > mostNamed {
		return err
	}
	return fmt.Errorf("%w; missing %s", err, Join(missing))
}

// everyCard returns the cards in text, those in labels and comments too.
func everyCard(text string) (cards []Card) {
	for _, l := range parseLines(strings.ReplaceAll(text, "#", "\n"), true) {
		cards = append(cards, l.cards...)
	}
	return cards
}

// missingFrom returns the cards of a deck that are not among cards.
func missingFrom(cards []Card) []Card {
	return slices.DeleteFunc(NewDeck(), func(c Card) bool { return slices.Contains(cards, c) })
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
