package deal

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A word is a card, or else some text that stands between separators.
type word struct {
	card Card
	text string // as written, if it is no card
	gap  string // the separators after the word
}

func (w word) isCard() bool { return w.text == "" }
func (w word) isNumber() bool {
	return !w.isCard() && w.gap != "" && strings.Trim(w.text, digits) == ""
}

// bare drops a line's comment, and the marks that draw a suit as text or as an
// emoji. Marks and suit symbols may be escaped, as most writers of JSON do it.
func bare(text string) string {
	text, _, _ = strings.Cut(text, "#")
	for _, mark := range []string{"\ufe0e", "\ufe0f", `\ufe0e`, `\ufe0f`, `\uFE0E`, `\uFE0F`} {
		text = strings.ReplaceAll(text, mark, "")
	}
	if strings.Contains(text, `\u`) { // few lines do, and Replace would copy them all
		text = suitUnescaper.Replace(text)
	}
	return text
}

// suitUnescaper turns \u2660 into ♠, and so on. It leaves every other escape as it is.
var suitUnescaper = func() *strings.Replacer {
	var pairs []string
	for symbol := range suitOfSymbol {
		pairs = append(pairs, fmt.Sprintf(`\u%04x`, symbol), string(symbol))
	}
	return strings.NewReplacer(pairs...)
}()

// split cuts text into words.
func split(text string) (words []word) {
	for text = trimGap(text); text != ""; {
		cards, rest := cutCards(text)
		// Many words start like one card ("this", "ash"), and those stay whole.
		// After two cards, the rest is a typo among cards that run together.
		if len(cards) > 1 || len(cards) == 1 && (rest == "" || trimGap(rest) != rest) {
			for _, c := range cards {
				words = append(words, word{card: c})
			}
			words[len(words)-1].gap, text = cutGap(rest)
			continue
		}
		n := strayLength(text)
		gap, rest := cutGap(text[n:])
		words = append(words, word{text: text[:n], gap: gap})
		text = rest
	}
	return words
}

func trimGap(text string) string { return strings.TrimLeftFunc(text, isSeparator) }

// cutGap cuts the separators from the start of text.
func cutGap(text string) (gap, rest string) {
	rest = trimGap(text)
	return text[:len(text)-len(rest)], rest
}

// strayLength measures the word at the start of text, which is no card. It ends
// at a separator or, if it is a typo among cards that run together, where they go on.
func strayLength(text string) int {
	for i, r := range text {
		if isSeparator(r) || runsTogether(text[i:]) {
			return i
		}
	}
	return len(text)
}

// runsTogether reports whether text starts with four cards like "TC2C6CTS".
func runsTogether(text string) bool {
	const length = len("TC2C6CTS")
	if len(text) < length || strings.ContainsFunc(text[:length], isSeparator) {
		return false // before cutCards, which might read to the end of a long line
	}
	cards, _ := cutCards(text)
	return len(cards) >= 4
}

// cutCards cuts the cards that run together at the start of text. A rank may
// stand apart from its suit.
func cutCards(text string) (cards []Card, rest string) {
	for {
		rank, rest := cutLetter(text)
		suit, rest := cutLetter(trimGap(rest))
		if !among(Ranks, rank) || !among(Suits, suit) {
			return cards, text
		}
		cards, text = append(cards, Card{rank, suit}), rest
	}
}

func among(letters string, letter byte) bool { return strings.IndexByte(letters, letter) >= 0 }

// cutLetter cuts the first character from text, and returns the capital or
// digit that it stands for, or 0. "10" counts as one character, T.
func cutLetter(text string) (letter byte, rest string) {
	if rest, ok := strings.CutPrefix(text, "10"); ok {
		return 'T', rest
	}
	r, size := utf8.DecodeRuneInString(text)
	if r <= unicode.MaxASCII {
		return byte(unicode.ToUpper(r)), text[size:]
	}
	return suitOfSymbol[r], text[size:]
}

var suitOfSymbol = map[rune]byte{
	'♠': 'S', '♤': 'S',
	'♥': 'H', '♡': 'H', '❤': 'H', // the last is the red heart of phones
	'♦': 'D', '♢': 'D',
	'♣': 'C', '♧': 'C',
}

const ctrlZ = '\x1a' // ends a file on DOS

// isSeparator reports whether r is space, punctuation, an invisible mark or a
// symbol. Symbols that stand for a card, or for lost text, do not count.
func isSeparator(r rune) bool {
	isCardGlyph := '🂠' <= r && r <= '🃵'
	if unicode.IsLetter(r) || unicode.IsDigit(r) || isCardGlyph || suitOfSymbol[r] != 0 || r == utf8.RuneError {
		return false
	}
	return unicode.IsSpace(r) || r == ctrlZ || unicode.In(r, unicode.Punct, unicode.Symbol, unicode.Cf)
}
