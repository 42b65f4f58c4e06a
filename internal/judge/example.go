package judge

import (
	"strconv"
	"strings"

	"solitaire/internal/deal"
)

// An example is a few cards on which the solver fails.
type example struct {
	cards   []deal.Card
	padding int64       // the number to give pad
	deck    []deal.Card // the cards and the padding
	run     run         // on deck
}

// unpadded returns the solver's answer with the padding taken off its end, and
// off its count. It reports whether the answer did end in all the padding, and start
// with a plain count: "052" would lose its fault here.
func (e *example) unpadded() (string, bool) {
	words, padding := tokens(e.run.stdout), e.deck[len(e.cards):]
	end := len(words) - len(padding)
	if end < 1 || !sameAnswer(strings.Join(words[end:], " "), deal.Join(padding)) {
		return "", false
	}
	count, err := strconv.Atoi(words[0])
	if err != nil || words[0] != strconv.Itoa(count) {
		return "", false
	}
	words[0] = strconv.Itoa(count - len(padding))
	return strings.Join(words[:end], " ") + "\n", true
}

// touched reports whether the padding took part in a wrong answer.
func (e *example) touched() bool {
	_, clean := e.unpadded()
	return e.run.outcome == answered && !clean
}

// size counts the cards, and a dozen more if the reader must follow the padding too.
func (e *example) size() int {
	if e.touched() {
		return len(e.cards) + 12
	}
	return len(e.cards)
}

// blamesNoCard reports whether e is one card, so that nothing in its deck matches.
func (e *example) blamesNoCard() bool { return len(e.cards) == 1 }
