package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"math"
	"runtime"
	"strings"

	"solitaire/internal/deal"
)

// options is a command line, read and checked.
type options struct {
	command      string
	rules        rules
	maxRounds    int
	ranks        int
	json, trace  bool
	workers      int
	first, games int64
	keep         int
	deal         int64   // 0 if not given
	deck         *string // nil if not given
	files        []string
}

func parse(args []string) (options, error) {
	o := options{
		command: args[0], maxRounds: defaultRounds, workers: runtime.GOMAXPROCS(0),
		first: 1, games: 100_000, keep: defaultKeep,
	}
	flags := flag.NewFlagSet("", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.BoolVar(&o.rules.discard, "discard", false, "")
	flags.BoolVar(&o.rules.noCascade, "no-cascade", false, "")
	flags.BoolVar(&o.rules.leftFirst, "left-first", false, "")
	flags.BoolVar(&o.rules.noTurn, "no-turn", false, "")
	flags.BoolVar(&o.json, "json", false, "")
	flags.Func("ranks", "", upTo(len(rankNames), &o.ranks))
	switch o.command {
	case "play":
		flags.BoolVar(&o.trace, "trace", false, "")
		flags.Func("deal", "", upTo(deal.Last, &o.deal))
		flags.Func("deck", "", func(s string) error { o.deck = &s; return nil })
	case "odds":
		flags.Func("games", "", upTo(deal.Last, &o.games))
		flags.Func("first", "", upTo(deal.Last, &o.first))
	case "longest":
		flags.Func("keep", "", func(s string) error {
			if err := upTo(mostKeep, &o.keep)(s); err != nil {
				return fmt.Errorf("%w, which is what fits in %d GiB", err, searchGiB)
			}
			return nil
		})
	case "census":
	case "-h", "-help", "--help", "help":
		return o, flag.ErrHelp
	default:
		return o, fmt.Errorf("%q is not a command: start with play, odds, census or longest", o.command)
	}
	if o.command != "play" {
		flags.Func("workers", "", upTo(math.MaxInt16, &o.workers))
	}
	if o.command != "longest" {
		flags.Func("max-rounds", "", upTo(mostRounds, &o.maxRounds))
	}
	for args = args[1:]; len(args) > 0; { // flags may follow a file
		if err := flags.Parse(args); err != nil {
			return o, err
		}
		if args = flags.Args(); len(args) > 0 {
			o.files, args = append(o.files, args[0]), args[1:]
		}
	}
	err := o.check()
	o.ranks = cmp.Or(o.ranks, len(rankNames))
	o.workers = min(o.workers, runtime.NumCPU()) // more would only take memory
	return o, err
}

// check refuses flags that make no sense together.
func (o options) check() error {
	decks := len(o.files)
	if o.deal != 0 {
		decks++
	}
	if o.deck != nil {
		decks++
	}
	switch {
	case o.command != "play" && len(o.files) > 0:
		return fmt.Errorf("%s takes only flags, not %q", o.command, o.files[0])
	case o.deckLacksQuotes():
		return fmt.Errorf("a deck with spaces needs quotes: -deck %q", *o.deck+" "+strings.Join(o.files, " "))
	case decks > 1:
		return errors.New("play takes one deck: -deal, -deck or a file")
	case o.command == "play" && o.ranks != 0 && o.deal == 0:
		return errors.New("-ranks goes with -deal")
	case o.trace && o.json:
		return errors.New("-trace does not go with -json")
	case o.games-1 > deal.Last-o.first:
		return fmt.Errorf("-first and -games go past the last deal, %d", deal.Last)
	case o.command == "longest" && o.rules != rules{}:
		return fmt.Errorf("longest is for the default rules, not%s", flagsFor(o.rules, defaultRounds))
	case o.command == "census" && o.ranks == 0:
		return fmt.Errorf("census needs -ranks, from 1 to %d", censusRanks)
	case o.command == "census" && o.ranks > censusRanks:
		return fmt.Errorf("a census of %d ranks would play %s decks; use odds for more than %d ranks",
			o.ranks, commas(countDecks(o.ranks)), censusRanks)
	}
	return nil
}

// deckLacksQuotes reports whether what seem to be files are more cards of -deck.
func (o options) deckLacksQuotes() bool {
	rest := strings.ToUpper(strings.Join(o.files, ""))
	return o.deck != nil && rest != "" && strings.Trim(rest, deal.Ranks+deal.Suits+"10,") == ""
}

// survey returns the games that odds or census is to play.
func (o options) survey() survey {
	s := survey{rules: o.rules, maxRounds: o.maxRounds, ranks: o.ranks, first: o.first, games: o.games}
	if o.command == "census" {
		s.census, s.games = true, countDecks(o.ranks).Int64()
	}
	return s
}

// upTo reads a flag's value, from 1 to most, into n.
func upTo[N int | int64](most N, n *N) func(string) error {
	return func(s string) error {
		v, err := deal.ParseNumber(s, 1, int64(most))
		*n = N(v)
		return err
	}
}
