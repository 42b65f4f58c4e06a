package deal

import (
	"fmt"
	"slices"
	"strings"
)

// mostNamed is the longest list of cards that hintLabel or hintMissing adds to
// an error. A longer one would bury the error itself.
const mostNamed = 3

// hintAnswer adds a hint to err, if an answer above r holds a card that r lacks.
func hintAnswer(lines []line, r run, err error) error {
	for i, l := range lines[:r.start] {
		if isAnswer(lines, i) && len(r.lacks(l.cards)) > 0 {
			return fmt.Errorf("%w; took line %d as an answer, since it counts its cards", err, l.number)
		}
	}
	return err
}

// hintLabel adds a hint to err, if a label holds a card that r lacks.
func hintLabel(lines []line, r run, err error) error {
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

// hintComment adds a hint to err, if a comment in text may hide the cards.
func hintComment(text string, err error) error {
	for i, text := range strings.Split(text, "\n") {
		_, comment, _ := strings.Cut(text, "#")
		comment = strings.ReplaceAll(comment, "#", "\n") // or a second # would hide them again
		if slices.ContainsFunc(parseLines(comment, false), line.mostlyCards) {
			return fmt.Errorf("%w; on line %d, # starts a comment", err, i+1)
		}
	}
	return err
}

// hintMissing adds to err the cards that stand nowhere in text. A fault may be
// far from the slip: 9D typed for 9S shows only at the real 9D, and a skipped
// card at whatever follows the deal. If no word at all is a card, it says that.
func hintMissing(text string, err error) error {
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
	return fmt.Errorf("%w; missing %s %s", err, Join(missing), whereToPut)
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
