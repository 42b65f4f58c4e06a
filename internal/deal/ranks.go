package deal

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"
)

// ReadRanks reads a deck for a game in which suits play no part, and returns its
// ranks. It takes or refuses 52 different cards as Read does. It also takes four
// cards each of 1 to 13 ranks, with suits or without. Those can have no title,
// label or number, since no count would catch a lost line.
func ReadRanks(in io.Reader, note func(string)) ([]byte, error) {
	text, err := readText(in, func(typed string) bool {
		ranks, stray := bareRanks(typed)
		return len(ranks) >= Size || stray != nil && typedEnough(typed, false, note)
	})
	if err != nil {
		return nil, err
	}
	lines := parseLines(text, false)
	if r, found := choose(lines); found {
		deck, err := accept(lines, r, note)
		if err != nil {
			return nil, err
		}
		return bareRanks(Join(deck))
	}
	ranks, stray := bareRanks(text)
	if err = cmp.Or(stray, checkFours(ranks)); err == nil {
		return ranks, nil
	}
	if meantAsWholeDeal(lines, stray) {
		return nil, refusal(text, lines)
	}
	return nil, hintComment(text, err)
}

// meantAsWholeDeal reports whether lines should get the error that Read gives them. They
// should if they hold a whole run, or cards among stray words. So should sound cards of
// all 13 ranks, which can be no smaller deck, and a deal that skips a card above other text.
func meantAsWholeDeal(lines []line, stray error) bool {
	_, hasWhole := nextWhole(lines, 0)
	_, skipped := faultBelowSkip(lines)
	r := toBlame(lines)
	return hasWhole || skipped || stray != nil && r.deck != nil || r.err == nil && hasEveryRank(r.deck)
}

func hasEveryRank(cards []Card) bool {
	seen := map[byte]bool{}
	for _, c := range cards {
		seen[c.Rank] = true
	}
	return len(seen) == len(Ranks)
}

// bareRanks picks the ranks out of text, passing over suits and separators.
func bareRanks(text string) (ranks []byte, err error) {
	for i, line := range strings.Split(text, "\n") {
		for _, field := range strings.FieldsFunc(bare(line), isSeparator) {
			if !utf8.ValidString(field) {
				return nil, notACard(i+1, field)
			}
			for field != "" {
				letter, rest := cutLetter(field)
				if among(Ranks, letter) {
					ranks = append(ranks, letter)
				} else if !among(Suits, letter) {
					r, _ := utf8.DecodeRuneInString(field)
					return nil, fmt.Errorf("line %d: %+q is not a rank (%s), a suit or a separator", i+1, r, Ranks)
				}
				field = rest
			}
		}
	}
	return ranks, nil
}

func checkFours(ranks []byte) error {
	if len(ranks) == 0 {
		return errNoCards
	}
	var wrong []string
	short := false
	for _, rank := range []byte(Ranks) {
		if n := bytes.Count(ranks, []byte{rank}); n != 0 && n != 4 {
			wrong = append(wrong, fmt.Sprintf("%d of rank %c", n, rank))
			short = short || n < 4
		}
	}
	if wrong == nil {
		return nil
	}
	err := fmt.Errorf("a deck needs four cards of each rank in it, but this has %s", strings.Join(wrong, ", "))
	if short {
		return fmt.Errorf("%w %s", err, whereToPut)
	}
	return err
}
