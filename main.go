// Solitaire plays Simple Solitaire: 52 cards in, the cards left out.
//
//	$ solitaire < testdata/sample.in
//	2 3S 9D
package main

import (
	"bufio"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode"
	"unicode/utf16"
)

const usage = `usage: solitaire [-trace] [-partial] [file]

Plays the 52 cards in file, or stdin, and prints those left.

  -trace    show every step
  -partial  take 1 to 52 cards

Example: echo TH 4C KS AD 2S 8H 5D | solitaire -partial -trace
`

func main() { os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }

func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	fail := func(code int, err error) int {
		fmt.Fprintln(stderr, "solitaire:", err)
		return code
	}
	flags := flag.NewFlagSet("", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	trace := flags.Bool("trace", false, "")
	partial := flags.Bool("partial", false, "")
	if err := flags.Parse(args); err == flag.ErrHelp {
		fmt.Fprint(stdout, usage)
		return 0
	} else if err != nil {
		return fail(2, fmt.Errorf("%v (try -h)", err))
	} else if flags.NArg() > 1 {
		return fail(2, errors.New("give one file, after any flags (try -h)"))
	}
	if flags.NArg() == 1 && flags.Arg(0) != "-" {
		file, err := os.Open(flags.Arg(0))
		if err != nil {
			return fail(1, err)
		}
		defer file.Close()
		stdin = file
	}
	deck, err := readDeal(stdin, isTerminal(stdin), *partial, stderr)
	if err != nil {
		return fail(1, err)
	}
	out := bufio.NewWriter(stdout)
	if *trace {
		printTrace(out, deck)
	}
	hand := Play(deck)
	fmt.Fprintf(out, "%d%s\n", len(hand), list(hand))
	if err := out.Flush(); err != nil {
		return fail(1, err)
	}
	return 0
}

// list puts a space before each card.
func list(cards []Card) (s string) {
	for _, c := range cards {
		s += " " + c.String()
	}
	return s
}

func printTrace(w io.Writer, deck []Card) {
	const row = "%-6s%-26s%s\n"
	fmt.Fprintf(w, row, "Card", "Action", " Hand")
	play(deck, func(hand []Card, m match, turned bool) {
		card, action, cards := "", "", list(hand)
		if turned {
			card = hand[len(hand)-1].String()
		}
		if m != noMatch {
			a, b := hand[m.at].String(), hand[m.at+3].String()
			action = "remove " + a + " " + b + " (suit)"
			if m.byRank {
				action = "remove" + list(hand[m.at:m.at+4]) + " (rank)"
			}
			cards = strings.NewReplacer(a, "["+a+"]", b, "["+b+"]").Replace(cards)
		}
		fmt.Fprintf(w, row, card, action, cards)
	})
}

// readDeal reads 52 different cards, or 1 to 52 if partial. Typed input is
// read only as far as the 52nd card.
func readDeal(in io.Reader, typed, partial bool, stderr io.Writer) ([]Card, error) {
	limit := &io.LimitedReader{R: in, N: 1<<20 + 1}
	lines := bufio.NewReader(limit)
	if !typed {
		data, err := io.ReadAll(limit)
		if err != nil {
			return nil, err
		}
		lines.Reset(strings.NewReader(decode(data)))
	}
	deck := make([]Card, 0, 52)
	type place struct{ line, card int }
	seen := make(map[Card]place, 52)
	title := ""
	for n, more := 1, true; more && !(typed && len(deck) == 52); n++ {
		line, err := lines.ReadString('\n')
		if limit.N == 0 {
			return nil, errors.New("more than 1 MiB of input")
		} else if err != nil && err != io.EOF {
			return nil, err
		}
		more = err == nil
		cards, words, err := parseLine(line)
		if words > 0 && len(deck) == 52 {
			fmt.Fprintf(stderr, "solitaire: ignored the input from line %d on\n", n)
			break
		}
		if err != nil {
			if partial || len(deck) > 0 || 2*len(cards) > words {
				return nil, fmt.Errorf("line %d: %v", n, err)
			}
			title = fmt.Sprintf("; line %d was skipped as a title: %v", n, err)
			continue
		}
		for _, c := range cards {
			if p := seen[c]; p.line > 0 {
				return nil, fmt.Errorf("line %d: %v is repeated (first on line %d, as card %d)", n, c, p.line, p.card)
			}
			deck = append(deck, c)
			seen[c] = place{n, len(deck)}
		}
	}
	switch {
	case len(deck) == 0:
		return nil, errors.New("no cards in the input" + title)
	case len(deck) == 52 || partial:
		return deck, nil
	}
	short := fmt.Sprintf("only %d of 52 cards", len(deck))
	if len(deck) >= 52-13 {
		short += ", missing"
		for _, c := range newDeck() {
			if seen[c].line == 0 {
				short += " " + c.String()
			}
		}
	}
	return nil, errors.New(short + title)
}

func isTerminal(in io.Reader) bool {
	file, _ := in.(*os.File)
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}

// decode turns UTF-16 with a BOM into UTF-8, and every line end into LF.
func decode(data []byte) string {
	text := string(data)
	if len(text) > 1 && (text[:2] == "\xff\xfe" || text[:2] == "\xfe\xff") {
		var units []uint16
		high := int(data[0] & 1) // FF first: the high byte comes second
		for i := 2; i+1 < len(data); i += 2 {
			units = append(units, uint16(data[i+high])<<8|uint16(data[i+1-high]))
		}
		text = string(utf16.Decode(units))
	}
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

// plain maps a letter to upper case and a suit symbol to its letter.
func plain(r rune) rune {
	switch {
	case 'a' <= r && r <= 'z':
		return r - 'a' + 'A'
	case 0x2660 <= r && r <= 0x2667: // the suits, filled and outlined
		return rune(suits[r%4])
	case r == 0xfe0e || r == 0xfe0f: // what follows one in its emoji form
		return -1
	}
	return r
}

// parseLine returns the cards in line, the number of words, and an error for
// the first word that is no card.
func parseLine(line string) (cards []Card, n int, err error) {
	line, _, _ = strings.Cut(line, "#")
	words := strings.FieldsFunc(line, func(r rune) bool {
		return unicode.In(r, unicode.White_Space, unicode.Quotation_Mark) ||
			strings.ContainsRune(",;|`()[]{}<>\x1a\ufeff", r)
	})
	for _, word := range words {
		s := strings.Replace(strings.Map(plain, word), "10", "T", 1)
		if len(s) == 2 && strings.Contains(ranks, s[:1]) && strings.Contains(suits, s[1:]) {
			cards = append(cards, Card{s[0], s[1]})
		} else if err == nil {
			if r := []rune(word); len(r) > 16 {
				word = string(r[:16]) + "..."
			}
			err = fmt.Errorf("%+q is not a card (a rank of %s, then a suit of %s, like TH)", word, ranks, suits)
		}
	}
	return cards, len(words), err
}
