// Solitaire plays Simple Solitaire: 52 cards in, the cards left out.
//
//	$ solitaire < testdata/sample.in
//	2 3S 9D
package main

import (
	"embed"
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
func solve(file string, stdin io.Reader, trace, partial bool, out io.Writer, note func(string)) error {
	cards, err := deal.ReadFile(file, stdin, partial, note)
	if err != nil {
		return err
	}
	deck := convert(cards)
	if trace {
		printTrace(out, deck)
	}
	hand := Play(deck)
	_, err = fmt.Fprintf(out, "%d%s\n", len(hand), list(hand))
	return err
}

const usage = `usage: solitaire [-trace] [-partial] [file]
       solitaire deal N
       solitaire judge [-data DIR] [-deals N] [-exact] COMMAND...

Plays the 52 cards in file, or stdin, and prints those left.

  -trace    show every step
  -partial  take 1 to 52 cards
  deal N    print the shuffled deal with that number
  judge     test your own solution (see judge -h)

Example: echo TH 4C KS AD 2S 8H 5D | solitaire -partial -trace
`

//go:embed testdata/*.in testdata/*.ans
var goldens embed.FS

func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	flags := flag.NewFlagSet("", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	trace, partial := flags.Bool("trace", false, ""), flags.Bool("partial", false, "")
	file, err := "-", flags.Parse(args)
	if err == nil && flags.NArg() > 0 { // flags may follow the file
		file, err = flags.Arg(0), flags.Parse(flags.Args()[1:])
	}
	if err == nil && flags.NArg() > 0 {
		err = errors.New("give one file")
	}
	say := func(text string) { fmt.Fprintln(stderr, "solitaire:", text) }
	// The first argument is a command, unless it makes sense as a file.
	is := func(command string) bool {
		return file == command && args[0] == command && (err != nil || !isFile(file))
	}
	switch {
	case is("judge"):
		return judge.Main(args[1:], goldens, stdin, stdout, stderr)
	case err == flag.ErrHelp:
		_, err = io.WriteString(stdout, usage)
	case is("deal"):
		n, bad := deal.ParseNumber(strings.Join(args[1:], " "), 1, deal.Last)
		if bad != nil {
			say("deal: " + bad.Error() + " (try -h)")
			return 2
		}
		_, err = io.WriteString(stdout, deal.Format(deal.Numbered(n)))
	case err != nil:
		say(err.Error() + " (try -h)")
		return 2
	default:
		err = solve(file, stdin, *trace, *partial, stdout, say)
	}
	if err != nil {
		say(err.Error())
		return 1
	}
	return 0
}

func isFile(name string) bool {
	info, err := os.Stat(name)
	return err == nil && !info.IsDir()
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
