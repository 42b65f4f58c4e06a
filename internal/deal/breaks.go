package deal

// breaksAt reports whether there is a break above lines[i], so that a new list may
// start there: a gap, a new label, numbers that fall, or a line without cards.
func breaksAt(lines []line, i int) bool {
	l, above := lines[i], lines[i-1]
	return l.spacedFrom(above) || l.opensAnew(above) || l.numberedBefore(above) || above.cards == nil
}

// endsAtBreak reports whether there is a break below r. A label with a card in it is
// none: in "AC Read: TC", a copy is joined to the last card of a deal.
func (r run) endsAtBreak(lines []line) bool {
	return r.end < len(lines) && breaksAt(lines, r.end) && cardsAmong(lines[r.end].opening) == nil
}

// A seam is a break within a run: where it is, and how it looks.
type seam struct {
	cardsAbove             int
	gap                    bool
	styleAbove, styleBelow string
}

// breaks returns the breaks between the cards of r.
func (r run) breaks(lines []line) (seams []seam) {
	cards := 0
	for i := r.start; i < r.end; i++ {
		if cards > 0 && breaksAt(lines, i) {
			l, above := lines[i], lines[i-1]
			seams = append(seams, seam{cards, l.spacedFrom(above), above.style, l.style})
		}
		cards += len(lines[i].cards)
	}
	return seams
}

func (r run) inOnePiece(lines []line) bool { return r.breaks(lines) == nil }
