package deal

import (
	"fmt"
	"io"
	"math/rand"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// An example is one of the cases in a file testdata/NAME.txt. It has a heading
// "== name", then its input or "< file", then its result, indented by a tab.
type example struct{ name, input, want string }

var exampleFiles = []string{"doubts.txt", "invalid.txt", "missing.txt", "overlaps.txt", "partial.txt", "ranks.txt", "remarks.txt"}

func examples(t testing.TB, file string) (all []example) {
	for _, text := range strings.Split("\n"+readFile(t, "testdata/"+file), "\n== ")[1:] {
		text, want, _ := strings.Cut(text, "\n\t")
		name, input, _ := strings.Cut(text, "\n")
		if file, ok := strings.CutPrefix(input, "< "); ok {
			input = readFile(t, "testdata/"+file)
		}
		all = append(all, example{name, input, strings.TrimSpace(want)})
	}
	if all == nil {
		t.Fatalf("no examples in %s", file)
	}
	return all
}

// forms lists the files that hold the sample in other forms.
func forms(t testing.TB) []string {
	names, _ := filepath.Glob("testdata/forms/[^.]*.in")
	if names == nil {
		t.Fatal("no forms")
	}
	return names
}

func readFile(t testing.TB, name string) string {
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func sample(t *testing.T) string { return readFile(t, "../../testdata/sample.in") }

// notes collects what a reader leaves out.
type notes string

func (n *notes) add(note string) { *n += notes(note + "\n") }

func ignore(string) {}

func read(text string, partial bool) ([]Card, error) {
	return Read(strings.NewReader(text), partial, ignore)
}

func TestForms(t *testing.T) {
	cards := strings.Join(strings.Fields(sample(t)), " ")
	ranks := strings.NewReplacer(" ", "", "S", "", "H", "", "D", "", "C", "").Replace(cards)
	for _, name := range forms(t) {
		want, _ := os.ReadFile(strings.TrimSuffix(name, ".in") + ".note") // most have none
		var got notes
		if deck, err := ReadFile(name, nil, false, got.add); Join(deck) != cards || got != notes(want) {
			t.Errorf("%s reads as %v, %v, with notes %q", name, deck, err, got)
		}
		got = ""
		if deck, err := ReadRanks(strings.NewReader(readFile(t, name)), got.add); string(deck) != ranks || got != notes(want) {
			t.Errorf("%s has the ranks %s, %v, with notes %q", name, deck, err, got)
		}
	}
}

func TestExamples(t *testing.T) {
	for _, file := range exampleFiles {
		for _, e := range examples(t, file) {
			deck, err := read(e.input, file == "partial.txt")
			got := Join(deck)
			if file == "ranks.txt" {
				var ranks []byte
				ranks, err = ReadRanks(strings.NewReader(e.input), ignore)
				got = string(ranks)
			}
			if err != nil {
				got = "error: " + err.Error()
			}
			if got != e.want {
				t.Errorf("%s: %s\n got %s\nwant %s", file, e.name, got, e.want)
			}
		}
	}
}

func TestReadRanksHasTheSameRefusals(t *testing.T) {
	for _, e := range slices.Concat(examples(t, "doubts.txt"), examples(t, "remarks.txt")) {
		if _, err := ReadRanks(strings.NewReader(e.input), ignore); fmt.Sprint("error: ", err) != e.want {
			t.Errorf("%s\n got error: %v\nwant %s", e.name, err, e.want)
		}
	}
}

func TestEverySymbolInJSONAndInErrors(t *testing.T) {
	for symbol, suit := range suitOfSymbol {
		for _, mark := range []string{"", `\ufe0e`, `\ufe0f`, `\uFE0E`, `\uFE0F`} {
			text := fmt.Sprintf(`["K\u%04x%s"]`, symbol, mark)
			if got, err := read(text, true); !slices.Equal(got, []Card{{'K', suit}}) {
				t.Errorf("%s reads as %v, %v", text, got, err)
			}
		}
		typo := "1" + string(symbol)
		if _, err := read(typo, true); !strings.Contains(fmt.Sprint(err), `"`+typo+`" is not a card`) {
			t.Errorf("%s gives error %v", typo, err)
		}
	}
}

func TestSizeLimit(t *testing.T) {
	text := sample(t)
	text = strings.Repeat(" ", 1<<20-len(text)) + text
	for name, try := range map[string]func(io.Reader) error{
		"Read":      func(in io.Reader) error { _, err := Read(in, false, ignore); return err },
		"ReadRanks": func(in io.Reader) error { _, err := ReadRanks(in, ignore); return err },
	} {
		if err := try(strings.NewReader(text)); err != nil {
			t.Errorf("%s refuses exactly 1 MiB: %v", name, err)
		}
		if err := try(strings.NewReader(" " + text)); err != ErrTooLong {
			t.Errorf("%s of one byte more gives error %v", name, err)
		}
	}
	if _, err := Read(rand.New(rand.NewSource(1)), false, ignore); err != ErrTooLong {
		t.Errorf("endless input gives error %v", err)
	}
}

func TestTyping(t *testing.T) {
	whole := Format(NewDeck())
	for _, c := range []struct {
		text            string
		partial, enough bool // after the last line, and no sooner
		err, note       string
	}{
		{whole, false, true, "<nil>", ""},
		{whole, true, true, "<nil>", ""},
		{"Foundations: " + strings.Replace(whole, "AD ", "AD\n", 1), false, true, "<nil>", ""},
		{"Foundations: " + strings.Replace(whole, " ", "\n", 1), false, true, "line 1 may be a remark", ""},
		{whole[3:] + "AS\n", false, true, "line 5 may be a remark", ""},
		{whole[6:] + "AS AH\n", false, true, "line 5 may be a remark", ""},
		{whole[6:] + "AS\nAH\n", false, true, "line 6 may be a remark", ""},
		{"Top card: AS\n" + whole, false, true, "<nil>", ""},
		{"Left: 2 KD KC\n" + rowsOf(1).text(NewDeck()), false, true, "<nil>", ""},
		{"Last card: KC\n" + strings.Replace(whole, "\n", "\n\n", 1), false, true, "cannot tell whether", ""},
		{"My deal\n" + whole, false, true, "<nil>", `passed over line 1: "My" is not a card`},
		{"Top card: AS\nMy deal\n" + whole, false, true, "<nil>", `passed over line 2: "My" is not a card`},
		{"ten of hearts\n\n", false, false, "", `passed over line 1: "ten" is not a card`},
		{"\nTalon:\n", false, false, "", ""},
		{"AS\n", false, false, "", ""},
		{"AS\nAS\n", false, true, "is repeated", ""},
		{"AS\nAX\n", false, true, `"AX" is not a card`, ""},
		{"AX" + whole[2:39], false, true, `"AX" is not a card`, ""},
		{"My deal\n", true, true, `"My" is not a card`, ""},
	} {
		if _, err := read(c.text, c.partial); c.enough && !strings.Contains(fmt.Sprint(err), c.err) {
			t.Errorf("typing %q gives error %v, want %s", c.text, err, c.err)
		}
		var got notes
		for i, char := range c.text {
			if char == '\n' && typedEnough(c.text[:i+1], c.partial, got.add) != (c.enough && i+1 == len(c.text)) {
				t.Errorf("typing %q: reading stops or goes on wrongly after %q", c.text, c.text[:i+1])
			}
		}
		if note, _, _ := strings.Cut(string(got), " (a rank"); note != c.note || strings.Count(string(got), "\n") > 1 {
			t.Errorf("typing %q gives the notes %q, want %q", c.text, got, c.note)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, partial := range []bool{false, true} {
		for _, name := range forms(f) {
			f.Add(readFile(f, name), partial)
		}
		for _, file := range exampleFiles {
			for _, e := range examples(f, file) {
				f.Add(e.input, partial)
			}
		}
	}
	f.Fuzz(func(t *testing.T, text string, partial bool) {
		typedEnough(text, partial, ignore) // must not panic
		deck, err := read(text, partial)
		ranks, ranksErr := ReadRanks(strings.NewReader(text), ignore)
		unplain := func(r rune) bool { return (r < ' ' || r > '~') && suitOfSymbol[r] == 0 }
		if strings.ContainsFunc(fmt.Sprint(err, ranksErr), unplain) {
			t.Fatalf("the errors %q and %q are not lines of plain text", err, ranksErr)
		}
		if ranksErr == nil && checkFours(ranks) != nil {
			t.Fatalf("accepted the ranks %q", ranks)
		}
		if err != nil {
			return
		}
		absent := slices.DeleteFunc(NewDeck(), func(c Card) bool { return slices.Contains(deck, c) })
		if len(deck)+len(absent) != Size || len(deck) == 0 || !partial && len(deck) != Size {
			t.Fatalf("accepted %v", deck)
		}
		if again, err := read(Join(deck), partial); !slices.Equal(again, deck) {
			t.Fatalf("%v reads back as %v, %v", deck, again, err)
		}
		if !partial && !slices.EqualFunc(deck, ranks, func(c Card, rank byte) bool { return c.Rank == rank }) {
			t.Fatalf("%v has the ranks %q, %v", deck, ranks, ranksErr)
		}
	})
}
