package deal

import (
	"errors"
	"fmt"
	"io"
	"math/rand"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
)

// An example is a file NAME.in under testdata.
type example struct{ stem, text string }

func examples(t testing.TB, folder string) (all []example) {
	names, _ := filepath.Glob(filepath.Join("testdata", folder, "*.in"))
	if len(names) == 0 {
		t.Fatalf("no examples in testdata/%s", folder)
	}
	for _, name := range names {
		all = append(all, example{strings.TrimSuffix(name, ".in"), readFile(t, name)})
	}
	return all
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
	for _, e := range examples(t, "forms") {
		want, _ := os.ReadFile(e.stem + ".note") // most have none
		var got notes
		if deck, err := Read(strings.NewReader(e.text), false, got.add); Join(deck) != cards || got != notes(want) {
			t.Errorf("%s reads as %v, %v, with notes %q", e.stem, deck, err, got)
		}
		got = ""
		if deck, err := ReadRanks(strings.NewReader(e.text), got.add); string(deck) != ranks || got != notes(want) {
			t.Errorf("%s has the ranks %s, %v, with notes %q", e.stem, deck, err, got)
		}
	}
}

func TestSmallDecksOfRanks(t *testing.T) {
	for _, e := range examples(t, "ranks") {
		if ranks, err := ReadRanks(strings.NewReader(e.text), ignore); string(ranks) != "TKKKKTTT" {
			t.Errorf("%s reads as %s, %v", e.stem, ranks, err)
		}
	}
}

func TestInvalid(t *testing.T) {
	for _, e := range examples(t, "invalid") {
		kind, _, _ := strings.Cut(filepath.Base(e.stem), "-")
		_, err := read(e.text, kind == "partial")
		if kind == "ranks" {
			_, err = ReadRanks(strings.NewReader(e.text), ignore)
		}
		if want := readFile(t, e.stem+".err"); fmt.Sprintln(err) != want {
			t.Errorf("%s\n got %v\nwant %s", e.stem, err, want)
		}
	}
}

func TestSizeLimit(t *testing.T) {
	text := sample(t)
	text = strings.Repeat(" ", 1<<20-len(text)) + text
	for name, try := range map[string]func(io.Reader) error{
		"Read":      func(in io.Reader) error { _, err := Read(in, false, ignore); return err },
		"readTyped": func(in io.Reader) error { _, err := readTyped(in, false, ignore); return err },
		"ReadRanks": func(in io.Reader) error { _, err := ReadRanks(in, ignore); return err },
	} {
		if err := try(strings.NewReader(text)); err != nil {
			t.Errorf("%s refuses exactly 1 MiB: %v", name, err)
		}
		if err := try(strings.NewReader(" " + text)); err != errTooLong {
			t.Errorf("%s of one byte more gives error %v", name, err)
		}
	}
	if _, err := Read(rand.New(rand.NewSource(1)), false, ignore); err != errTooLong {
		t.Errorf("endless input gives error %v", err)
	}
}

func TestTyping(t *testing.T) {
	waits := errors.New("waits for more")
	whole := Format(NewDeck())
	for _, c := range []struct {
		text      string
		partial   bool
		err, note string
	}{
		{whole, false, "<nil>", ""},
		{whole, true, "<nil>", ""},
		{"Foundations: " + strings.Replace(whole, " ", "\n", 1), false, "<nil>", ""},
		{"Top card: AS\n" + whole, false, "<nil>", ""},
		{"My deal\n" + whole, false, "<nil>", `passed over line 1: "My" is not a card`},
		{"ten of hearts\n", false, waits.Error(), `passed over line 1: "ten" is not a card`},
		{"\nTalon:\n", false, waits.Error(), "passed over line 2"},
		{"AS\n", false, waits.Error(), ""},
		{"AS\nAS\n", false, "is repeated", ""},
		{"AS\nAX\n", false, `"AX" is not a card`, ""},
		{"My deal\n", true, `"My" is not a card`, ""},
	} {
		var got notes
		_, err := readTyped(io.MultiReader(strings.NewReader(c.text), iotest.ErrReader(waits)), c.partial, got.add)
		if !strings.Contains(fmt.Sprint(err), c.err) || !strings.HasPrefix(string(got), c.note) || c.note == "" && got != "" {
			t.Errorf("typing %q gives error %v and notes %q, want %s and %q", c.text, err, got, c.err, c.note)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, e := range examples(f, "*") {
		f.Add(e.text, false)
		f.Add(e.text, true)
	}
	f.Fuzz(func(t *testing.T, text string, partial bool) {
		deck, err := read(text, partial)
		ranks, ranksErr := ReadRanks(strings.NewReader(text), ignore)
		if strings.ContainsFunc(fmt.Sprint(err, ranksErr), func(r rune) bool { return r < ' ' || r > '~' }) {
			t.Fatalf("the errors %q and %q are not lines of plain text", err, ranksErr)
		}
		if ranksErr == nil && checkFours(ranks) != nil {
			t.Fatalf("accepted the ranks %q", ranks)
		}
		if err != nil {
			return
		}
		absent := filter(NewDeck(), func(c Card) bool { return !slices.Contains(deck, c) })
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
