package deal

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// A frame is what stands before and after a list with commas, and around each of its cards.
type frame struct{ before, quote, after string }

var frames = []frame{
	{"", "", ""},
	{"Me: ", "", ""},
	{"The deal that I played on Sunday was this one: ", "", "."},
	{"[", "'", "]"},
	{"[", "'", "].forEach(play)"},
	{"deck = (", "'", ") if fixed else None"},
	{`{"deck": [`, `"`, `], "seed": 7}`},
	{`{"seed": 7, "deck": [`, `"`, `], "left": ["3S", "9D"]}`},
	{"const deck = [", `"`, "].map(toCard);"},
	{"let deck = [ ", "", " ] in play deck"},
	{"deck := {", "", "} // shuffled"},
}

// items returns the words of the list, each with its comma. None is split by wrapping.
func (f frame) items(words []string) (items []string) {
	for _, w := range words {
		items = append(items, f.quote+w+f.quote+",")
	}
	last := len(items) - 1
	items[0] = f.before + items[0]
	items[last] = strings.TrimSuffix(items[last], ",") + f.after
	return items
}

func TestWrappedListIsRead(t *testing.T) {
	forManyDeals(3000, func(d dresser, deck []Card) {
		s, f := d.spelling(), frames[d.Intn(len(frames))]
		items := f.items(s.spell(deck))
		lines := oneOf(d, rowsOf(1+d.Intn(Size)), rowsOf(10)).lines(items)
		if d.Intn(4) > 0 {
			lines = wrap(items, d.pick("", " "), 1+d.Intn(150))
		}
		list := strings.ReplaceAll(strings.Join(lines, ""), "\n", d.pick("\n", " \n", "\r\n", "\n    ", " # row\n"))
		text := d.pick("", d.title()) + list + d.pick("", "That was my game.\n", d.answer(deck, Size/2))
		if strings.HasSuffix(f.before, ": ") && len(cardsIn(lines[0])) <= 2 { // like "forgot: 9S,"
			checkDealOrError(t, text, deck)
		} else {
			checkDeal(t, text, deck)
		}
	})
}

func TestListOfRowsIsRead(t *testing.T) {
	forManyDeals(500, func(d dresser, deck []Card) {
		brackets := d.pick("()", "[]", "{}")
		var rows []string
		for _, row := range rowsOf(1 + d.Intn(Size)).rows(d.spelling().spell(deck)) {
			rows = append(rows, brackets[:1]+strings.Join(row, ", ")+brackets[1:])
		}
		checkDeal(t, `{"deck": [`+strings.Join(rows, d.pick(",\n", ",\n  "))+`], "seed": 7}`, deck)
	})
}

func TestListThatOpensLikeARemarkIsCured(t *testing.T) {
	forManyDeals(500, func(d dresser, deck []Card) {
		s, few := d.spelling(), 1+d.Intn(2)
		words := s.spell(deck)
		rows := s.write(rowsOf(5+d.Intn(22)), words, words[:few])
		text := "My deal: " + strings.Join(words[:few], s.between) + "\n" + rows
		checkJoin(t, draft{s, deck, strings.ReplaceAll(text, "\n", ",\n")})
	})
}

// Rows that all end in a comma run on into a remark as if they were a list.
func TestRemarkBesideRowsThatEndInCommasIsRefused(t *testing.T) {
	remarks := []remark{
		{below: "%s goes after the first card\n"},
		{below: "%s (row 2)\n"},
		{below: "(%s) goes after the first card\n"},
		{below: "- [%s] was skipped\n"},
		{below: "{%s}, in row 2\n"},
		{below: "%s, in row 2\n"},
		{below: "%s. Sorry\n"},
		{below: "forgot: %s\n"},
		{below: "\n%s\n"},
		{above: "forgot: %s\n"},
		{above: "forgot: %s,\n"},
		{above: "I left one out (sorry): %s,\n"},
		{above: "forgot: %s,\nDeal: "},
	}
	forManyDeals(1000, func(d dresser, deck []Card) {
		s, r := d.spelling(), remarks[d.Intn(len(remarks))]
		words := s.spell(deck)
		skipped := words[d.Intn(Size)]
		rows := strings.ReplaceAll(s.write(rowsOf(4+d.Intn(23)), words, []string{skipped}), "\n", ",\n")
		checkCure(t, draft{s, deck, r.beside(rows, skipped).text()})
	})
}

// The field holds the list's last card too, so its cards alone would make the run whole.
func TestFieldAfterAListDoesNotSupplyASkippedCard(t *testing.T) {
	forManyDeals(1000, func(d dresser, deck []Card) {
		words := d.spelling().spell(deck)
		i := d.Intn(Size - 1)
		field := fmt.Sprintf(`], "left": ["%s",%s"%s"]}`, words[i], d.pick(" ", "\n"), words[Size-1])
		items := frame{`{"deck": [`, `"`, field}.items(slices.Delete(words, i, i+1))
		text := strings.Join(rowsOf(oneOf(d, 1, 2, 5, 10, 25)).lines(items), "")
		got, err := read(text, false)
		if err == nil {
			t.Fatalf("%s\nreads as %v", text, got)
		}
		checkSameRefusal(t, text, err)
	})
}

func TestRepeatAtTheEndOfAListGetsNoCardCalledMissing(t *testing.T) {
	deck := Numbered(1)
	words := slices.Insert(wordsOf(deck), Size-1, deck[Size-2].String())
	for _, f := range frames {
		text := strings.Join(rowsOf(Size-1).lines(f.items(words)), "")
		_, err := read(text, false)
		if err == nil || claimsOf(err).missing != nil {
			t.Errorf("%s\ngives error %v", text, err)
		}
	}
}
