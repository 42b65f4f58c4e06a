package deal

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"
)

// nearlyWhole is the size of a deal that has lost one of its four lines.
const nearlyWhole = Size - 13

var errNoCards = errors.New("no cards in the input")

// explain says why lines hold no whole deal.
func explain(lines []line) error {
	first := slices.IndexFunc(lines, func(l line) bool { return l.mostlyCards || l.plain })
	if first < 0 {
		return cmp.Or(firstFault(lines), errNoCards)
	}
	r := collect(lines, first)
	// A line like "Top card: TC" was a title if reading goes further without it.
	if i := slices.IndexFunc(lines, func(l line) bool { return l.mostlyCards && !l.labelled || l.plain }); i > first {
		if other := collect(lines, i); other.end > r.end && !other.whole() {
			r = other
		}
	}
	if r.err != nil {
		return r.err
	}
	return explainShort(r, lines)
}

// explainShort says which cards are missing, and where they may have gone.
func explainShort(r reading, lines []line) error {
	text := fmt.Sprintf("only %d of %d cards", len(r.deck), Size)
	titles := filter(lines[:r.start], func(l line) bool { return l.bad != "" })
	if len(r.deck) >= nearlyWhole {
		text += ", missing " + Join(filter(NewDeck(), func(c Card) bool { return !slices.Contains(r.deck, c) }))
		if len(titles) > 0 {
			last := titles[len(titles)-1]
			text += fmt.Sprintf("; line %d was skipped as a title: %s", last.number, notACard(last.bad))
		}
	} else if len(titles) > 0 {
		text += fmt.Sprint("; ", firstFault(titles))
	}
	// Where many lines have a label or number, none stands out.
	if opened := filter(lines[r.start:], func(l line) bool { return l.opening != "" }); len(opened) == 1 {
		text += fmt.Sprintf("; %s on line %d was taken for a label or number", quote(opened[0].opening), opened[0].number)
	}
	return errors.New(text)
}

func filter[T line | Card](all []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(all), func(x T) bool { return !keep(x) })
}

// firstFault names the first word that is no card, unless a later one shows
// that the encoding is wrong. It returns nil if there is no such word.
func firstFault(lines []line) (first error) {
	for _, l := range lines {
		if !utf8.ValidString(l.bad) {
			return l.fault()
		}
		if l.bad != "" && first == nil {
			first = l.fault()
		}
	}
	return first
}

func (l line) fault() error { return fmt.Errorf("line %d: %s", l.number, notACard(l.bad)) }

func notACard(text string) string {
	if !utf8.ValidString(text) {
		return quote(text) + " is not UTF-8: save the input as UTF-8"
	}
	return fmt.Sprintf("%s is not a card (a rank of %s, then a suit of %s, like TH)", quote(text), Ranks, Suits)
}

// quote writes the start of text in ASCII, so that look-alike letters show.
func quote(text string) string {
	if start := fmt.Sprintf("%.16s", text); start != text {
		text = start + "..."
	}
	return fmt.Sprintf("%+q", text)
}
