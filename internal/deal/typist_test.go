package deal

import (
	"math/rand"
	"slices"
	"strings"
)

// A spelling is one way to write the cards of a deal.
type spelling struct {
	ranks, suits string // in the order of Ranks and of Suits, with spaces between
	within       string // between a rank and its suit
	between      string // between two cards
}

const (
	capitalRanks = "A 2 3 4 5 6 7 8 9 T J Q K"
	smallRanks   = "a 2 3 4 5 6 7 8 9 t j q k"
	ranksWith10  = "A 2 3 4 5 6 7 8 9 10 J Q K"
)

var spellings = []spelling{
	{capitalRanks, "S H D C", "", " "},
	{capitalRanks, "S H D C", "", ""},
	{capitalRanks, "S H D C", " ", ", "},
	{capitalRanks, "s h d c", "", " "},
	{smallRanks, "s h d c", "", " "},
	{smallRanks, "s h d c", "", ""},
	{ranksWith10, "S H D C", "", " "},
	{ranksWith10, "S H D C", "", "-"},
	{ranksWith10, "♠ ♥ ♦ ♣", "", " "},
	{ranksWith10, "♠ ♥ ♦ ♣", "", ""},
	{capitalRanks, "♤ ♡ ♢ ♧", " ", " "},
	{capitalRanks, "♠\ufe0f ❤\ufe0f ♦\ufe0f ♣\ufe0f", "", " "},
	{ranksWith10, `\u2660 \u2665 \u2666 \u2663`, "", `", "`},
}

func (d dresser) spelling() spelling { return spellings[d.Intn(len(spellings))] }

// An entry is what was typed for one card.
type entry struct {
	card            Card // after a wrong key, its rank or its suit may be no such thing
	rank, suit, gap string
}

func (s spelling) entry(c Card) entry {
	return entry{
		card: c,
		rank: strings.Fields(s.ranks)[strings.IndexByte(Ranks, c.Rank)],
		suit: strings.Fields(s.suits)[strings.IndexByte(Suits, c.Suit)],
		gap:  s.between,
	}
}

// spell returns the words for cards.
func (s spelling) spell(cards []Card) (words []string) {
	for _, c := range cards {
		e := s.entry(c)
		words = append(words, e.rank+s.within+e.suit)
	}
	return words
}

// write puts words into the layout l, but for those that are skipped.
func (s spelling) write(l layout, words, skipped []string) string {
	var rows [][]string
	for _, row := range l.rows(words) {
		row = slices.DeleteFunc(slices.Clone(row), func(word string) bool { return slices.Contains(skipped, word) })
		if len(row) > 0 {
			rows = append(rows, []string{strings.Join(row, s.between)})
		}
	}
	return strings.Join(l.write(rows), "")
}

// A typist types a deal and nothing else, and makes slips in it.
type typist struct {
	*rand.Rand
	spelling
	rows [][]entry
}

func newTypist(rng *rand.Rand, s spelling, deck []Card, perRow int) *typist {
	rows := make([][]entry, (len(deck)+perRow-1)/perRow)
	for i, c := range deck {
		rows[i/perRow] = append(rows[i/perRow], s.entry(c))
	}
	return &typist{rng, s, rows}
}

// No key is ":", "=" or "#". Those make a label or a comment, which could be meant.
const (
	letterKeys = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	allKeys    = letterKeys + digits + " ,./;-"
)

// slip makes one slip. Half are in the first three rows, which may then pass for titles.
func (t *typist) slip() {
	n := t.Intn(len(t.rows))
	if t.Intn(2) == 0 {
		n = t.Intn(min(3, len(t.rows)))
	}
	row := t.rows[n]
	i := t.Intn(len(row))
	other := t.entry(NewDeck()[t.Intn(Size)])
	switch t.Intn(5) {
	case 0: // a wrong card
		row[i] = other
	case 1: // a skipped card
		t.rows[n] = slices.Delete(row, i, i+1)
	case 2: // an extra card
		t.rows[n] = slices.Insert(row, i, other)
	case 3:
		t.wrongKey(&row[i])
	case 4: // a letter for a space
		row[i].gap = t.key(letterKeys)
	}
	t.rows = slices.DeleteFunc(t.rows, func(row []entry) bool { return len(row) == 0 })
}

func (t *typist) key(keys string) string { return string(keys[t.Intn(len(keys))]) }

// wrongKey replaces the rank or the suit of e, which may make it another card.
func (t *typist) wrongKey(e *entry) {
	key := t.key(allKeys)
	capital := strings.ToUpper(key)[0]
	if t.Intn(2) == 0 {
		e.rank, e.card.Rank = key, capital
	} else {
		e.suit, e.card.Suit = key, capital
	}
}

func (t *typist) text() (text string) {
	for _, row := range t.rows {
		line := ""
		for _, e := range row {
			line += e.rank + t.within + e.suit + e.gap
		}
		text += strings.TrimSuffix(line, t.between) + "\n"
	}
	return text
}

// typedIn returns the names of the cards in rows, without those that a wrong key spoilt.
func typedIn(rows ...[]entry) (names []string) {
	for _, e := range slices.Concat(rows...) {
		if among(Ranks, e.card.Rank) && among(Suits, e.card.Suit) {
			names = append(names, e.card.String())
		}
	}
	return names
}
