// Solitaire plays Simple Solitaire: 52 cards in, the cards left out.
//
//	$ solitaire < testdata/sample.in
//	2 3S 9D
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"

	"solitaire/internal/deal"
	"solitaire/internal/judge"
)

func main() { os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }

// solve reads a deal, plays it, and prints the count and the cards left.
func solve(o options, stdin io.Reader, out io.Writer, note func(string)) error {
	cards, err := deal.ReadFile(o.file, stdin, o.partial, note)
	if err != nil {
		return err
	}
	deck := convert(cards)
	if o.trace {
		printTrace(out, deck)
	}
	hand := Play(deck)
	_, err = fmt.Fprintf(out, "%d%s\n", len(hand), list(hand))
	return err
}

const usage = `usage: solitaire [-trace] [-partial] [file]
       solitaire deal N
       solitaire judge [-data DIR] [-deals N] [-time SECONDS] [-exact] COMMAND...

Plays the 52 cards in file, or stdin, and prints those left.

  -trace    show every step
  -partial  take 1 to 52 cards
  deal N    print the shuffled deal with that number
  judge     test your own solution (see judge -h)

Example: echo TH 4C KS AD 2S 8H 5D | solitaire -partial -trace
`

func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	say := func(text string) { fmt.Fprintln(stderr, "solitaire:", text) }
	o, err := parse(args)
	switch {
	case o.command == "judge":
		return judge.Main(args[1:], stdin, stdout, stderr)
	case err == flag.ErrHelp:
		_, err = io.WriteString(stdout, usage)
	case err != nil:
		say(err.Error() + " (try -h)")
		return 2
	case o.command == "deal":
		_, err = io.WriteString(stdout, deal.Format(deal.Numbered(o.number)))
	default:
		err = solve(o, stdin, stdout, say)
	}
	if err != nil {
		say(err.Error())
		return 1
	}
	return 0
}

// options is a command line, read and checked.
type options struct {
	command        string // "deal", "judge", or empty to solve a deal
	number         int64  // of the deal to print
	file           string
	trace, partial bool
}

func parse(args []string) (o options, err error) {
	flags := flag.NewFlagSet("", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.BoolVar(&o.trace, "trace", false, "")
	flags.BoolVar(&o.partial, "partial", false, "")
	o.file, err = "-", flags.Parse(args)
	if err == nil && flags.NArg() > 0 { // flags may follow the file
		o.file, err = flags.Arg(0), flags.Parse(flags.Args()[1:])
	}
	if err == nil && flags.NArg() > 0 {
		err = errors.New("give one file")
	}
	o.command = commandIn(args, err == nil)
	if o.command == "deal" && err != flag.ErrHelp {
		if o.number, err = deal.ParseNumber(strings.Join(args[1:], " "), 1, deal.Last); err != nil {
			err = fmt.Errorf("deal: %w", err)
		}
	}
	return o, err
}

// commandIn returns the command that args start with, if any. A file of that
// name goes first, where the other arguments suit a file.
func commandIn(args []string, suitFile bool) string {
	if len(args) == 0 || args[0] != "deal" && args[0] != "judge" {
		return ""
	}
	if info, err := os.Stat(args[0]); suitFile && err == nil && !info.IsDir() {
		return ""
	}
	return args[0]
}

// convert gives cards the type of solitaire.go, which can import nothing of ours.
func convert(cards []deal.Card) []Card {
	deck := make([]Card, len(cards))
	for i, c := range cards {
		deck[i] = Card(c)
	}
	return deck
}

// list puts a space before each card.
func list(cards []Card) (s string) {
	for _, c := range cards {
		s += " " + c.String()
	}
	return s
}

// printTrace shows each card turned and each removal, with the hand before it.
func printTrace(w io.Writer, deck []Card) {
	const row = "%-6s%-26s%s\n"
	fmt.Fprintf(w, row, "Card", "Action", " Hand")
	var hand []Card
	for _, card := range deck {
		hand = append(hand, card)
		turned, i := card.String(), bestMatch(hand, 0)
		if i < 0 {
			fmt.Fprintf(w, row, turned, "", list(hand))
		}
		for ; i >= 0; i = bestMatch(hand, 0) {
			a, b := hand[i], hand[i+3]
			action := fmt.Sprintf("remove %v %v (suit)", a, b)
			if a.Rank == b.Rank {
				action = fmt.Sprintf("remove%s (rank)", list(hand[i:i+4]))
			}
			marked := fmt.Sprintf("%s [%v]%s [%v]%s", list(hand[:i]), a, list(hand[i+1:i+3]), b, list(hand[i+4:]))
			fmt.Fprintf(w, row, turned, action, marked)
			hand, turned = remove(hand, i), ""
		}
	}
}
