package deal

import (
	"slices"
	"strings"
)

// secondTry writes a first attempt at deck, with slips, above the whole deal.
func (d dresser) secondTry(deck []Card) file {
	l := oneOf(d, rowsOf(rowSize), d.onePiece(), d.layout())
	above := d.pick("", "", d.title()) + d.attempt(deck, l) + d.pick("", d.gap(), "Again\n")
	return file{deck: deck, above: above, deal: oneOf(d, l, l, l, d.layout()).text(deck)}
}

// secondTryAndMore is like secondTry, with other cards below the deal. The attempt has
// the layout of the deal, so any break stands in both.
func (d dresser) secondTryAndMore(deck []Card) file {
	l := oneOf(d, d.withBreak(), d.layout())
	return file{deck, d.attempt(deck, l) + d.gap(), l.text(deck), d.below(deck, l)}
}

// attempt writes deck in the layout l, with one to four slips.
func (d dresser) attempt(deck []Card, l layout) string {
	rows := l.rows(wordsOf(deck))
	for range 1 + d.Intn(4) {
		rows = d.withSlipInRows(rows, deck)
	}
	return strings.Join(l.write(rows), "")
}

// withSlipInRows returns rows with one more slip. Half are in the first row, which may
// then pass for a title or a hand. An empty row is a gap.
func (d dresser) withSlipInRows(rows [][]string, deck []Card) [][]string {
	i := oneOf(d, 0, d.Intn(len(rows)))
	row := rows[i]
	if len(row) == 0 {
		return rows
	}
	j := d.Intn(len(row))
	switch d.Intn(6) {
	case 0: // a typo
		row[j] = row[j][:1] + "X"
	case 1: // a wrong card
		row[j] = deck[d.Intn(Size)].String()
	case 2: // a lost card
		rows[i] = slices.Delete(row, j, j+1)
	case 3: // a lost row
		if len(rows) > 1 {
			rows = slices.Delete(rows, i, i+1)
		}
	case 4: // a doubled row
		rows = slices.Insert(rows, i, slices.Clone(row))
	case 5: // a gap
		rows = slices.Insert(rows, i+1, nil)
	}
	return rows
}
