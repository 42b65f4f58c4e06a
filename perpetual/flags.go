package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"math"
	"runtime"
	"strconv"

	"solitaire/internal/deal"
)

const (
	defaultRounds = 10_000
	mostRounds    = 1_000_000
	censusRanks   = 5 // the most that a census takes
)

// options is a command line, read and checked.
type options struct {
	survey
	command     string
	json, trace bool
	workers     int
	deal        int64   // 0 if not given
	deck        *string // nil if not given
	files       []string
}

func parse(args []string) (options, error) {
	o := options{command: args[0], workers: runtime.GOMAXPROCS(0)}
	o.maxRounds, o.first, o.games = defaultRounds, 1, 100_000

	flags := flag.NewFlagSet("", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.BoolVar(&o.discard, "discard", false, "")
	flags.BoolVar(&o.noCascade, "no-cascade", false, "")
	flags.BoolVar(&o.leftFirst, "left-first", false, "")
	flags.BoolVar(&o.noTurn, "no-turn", false, "")
	flags.BoolVar(&o.json, "json", false, "")
	flags.Func("max-rounds", "", upTo(mostRounds, &o.maxRounds))
	flags.Func("ranks", "", upTo(len(rankNames), &o.ranks))
	switch o.command {
	case "play":
		flags.BoolVar(&o.trace, "trace", false, "")
		flags.Func("deal", "", upTo(deal.Last, &o.deal))
		flags.Func("deck", "", func(s string) error { o.deck = &s; return nil })
	case "odds":
		flags.Func("games", "", upTo(deal.Last, &o.games))
		flags.Func("first", "", upTo(deal.Last, &o.first))
		fallthrough
	case "census":
		flags.Func("workers", "", upTo(math.MaxInt16, &o.workers))
	case "-h", "-help", "--help", "help":
		return o, flag.ErrHelp
	default:
		return o, fmt.Errorf("%q is not a command: start with play, odds or census", o.command)
	}
	for args = args[1:]; len(args) > 0; { // flags may follow a file
		if err := flags.Parse(args); err != nil {
			return o, err
		}
		if args = flags.Args(); len(args) > 0 {
			o.files, args = append(o.files, args[0]), args[1:]
		}
	}
	o.census = o.command == "census"
	if err := o.check(); err != nil {
		return o, err
	}
	o.ranks = cmp.Or(o.ranks, len(rankNames))
	if o.census {
		o.games = countDecks(o.ranks).Int64()
	}
	return o, nil
}

// check refuses flags that make no sense together.
func (o options) check() error {
	switch {
	case o.command != "play" && len(o.files) > 0:
		return fmt.Errorf("%s takes only flags, not %q", o.command, o.files[0])
	case len(o.files)+int(bit(o.deal != 0)+bit(o.deck != nil)) > 1:
		return errors.New("play takes one deck: -deal, -deck or a file")
	case o.command == "play" && o.ranks != 0 && o.deal == 0:
		return errors.New("-ranks goes with -deal")
	case o.trace && o.json:
		return errors.New("-trace does not go with -json")
	case o.games-1 > deal.Last-o.first:
		return fmt.Errorf("-first and -games go past the last deal, %d", deal.Last)
	case o.census && o.ranks == 0:
		return fmt.Errorf("census needs -ranks, from 1 to %d", censusRanks)
	case o.census && o.ranks > censusRanks:
		return fmt.Errorf("a census of %d ranks would play %s decks; use odds for more than %d ranks",
			o.ranks, commas(countDecks(o.ranks)), censusRanks)
	}
	return nil
}

// upTo reads a flag's value, from 1 to most, into n. Unlike flag.Int, it does
// not take 010 for eight.
func upTo[N int | int64](most N, n *N) func(string) error {
	return func(s string) error {
		v, err := strconv.ParseInt(s, 10, 64)
		if err != nil || v < 1 || v > int64(most) {
			return fmt.Errorf("want a whole number from 1 to %d", most)
		}
		*n = N(v)
		return nil
	}
}

// flags returns the flags that select r, each after a space.
func (r rules) flags() (s string) {
	for _, f := range []struct {
		set  bool
		text string
	}{
		{r.discard, " -discard"},
		{r.noCascade, " -no-cascade"},
		{r.leftFirst, " -left-first"},
		{r.noTurn, " -no-turn"},
		{r.maxRounds != defaultRounds, fmt.Sprint(" -max-rounds ", r.maxRounds)},
	} {
		if f.set {
			s += f.text
		}
	}
	return s
}
