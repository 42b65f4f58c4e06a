// Perpetual plays Perpetual Motion, a patience, and measures how its games end.
//
//	$ perpetual play -deck A2222AAA
//	A2222AAA
//	loop: 2 rounds, 8 moves, period 2
//
// Run it without arguments for its commands. README.md has the rules, and the
// answers to the game's two questions.
package main

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"

	"solitaire/internal/deal"
)

const usage = `Perpetual plays the patience Perpetual Motion, and measures how its games end.

perpetual play [-trace] [-deal N [-ranks R] | -deck RANKS | file]
    Play one game, from stdin by default; -trace shows every deal and move.
    A deck is four cards each of 1 to 13 ranks, as bare ranks or as cards.
perpetual odds [-games 100000] [-first 1] [-ranks 13] [-workers W]
    Play numbered deals, on every core by default, and report on them.
perpetual census -ranks R [-workers W]
    Report on every deck of R ranks, for R up to 5.
perpetual longest [-ranks 13] [-keep 2000000] [-workers W]
    Search backwards from the won deck for the longest game, under the default
    rules. It keeps that many games of each size, in 80 bytes each.

Every command takes -json, to print one JSON object. All but longest take:
    -discard       set aside four cards of one rank dealt together
    -no-cascade    move only the four cards just dealt
    -left-first    stack the piles with the leftmost at the bottom
    -no-turn       do not turn the stack over
    -max-rounds N  give up after N rounds (default 10000, at most 1000000)

Examples:
    perpetual play -trace -deck A23A2332A23A
    perpetual play -deal 7
    perpetual odds -discard -no-cascade
    perpetual census -ranks 3 -json
`

func main() { os.Exit(run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }

func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	if len(args) == 0 {
		args = []string{"-h"}
	}
	out := bufio.NewWriter(stdout) // keeps the first failed write for Flush
	o, err := parse(args)
	switch {
	case err == flag.ErrHelp:
		_, err = out.WriteString(usage)
	case err != nil:
		fmt.Fprintf(stderr, "perpetual: %v (try -h)\n", err)
		return 2
	case o.command == "play":
		err = runPlay(o, stdin, out, stderr)
	case o.command == "longest":
		err = runLongest(ctx, o, out, stderr)
	default:
		err = runSurvey(ctx, o, out, stderr)
	}
	if err = cmp.Or(out.Flush(), err); err == nil {
		return 0
	} else if stop, ok := err.(stopSignal); ok {
		return stop.exitCode()
	}
	fmt.Fprintln(stderr, "perpetual:", err)
	return 1
}

func runPlay(o options, stdin io.Reader, out, stderr io.Writer) error {
	d, err := chooseDeck(o, stdin, func(note string) { fmt.Fprintln(stderr, "perpetual:", note) })
	if err != nil {
		return err
	}
	g := game{o.deal, string(d), newPlayer(o.rules, o.maxRounds).play(d)}
	switch {
	case o.json:
		return json.NewEncoder(out).Encode(g)
	case o.trace:
		printTrace(out, g, o.rules)
	default:
		fmt.Fprintln(out, g.Deck)
	}
	fmt.Fprintf(out, "%s: %s\n", g.Outcome, g.length())
	return nil
}

func chooseDeck(o options, stdin io.Reader, note func(string)) (deck, error) {
	switch {
	case o.deal != 0:
		d := make(deck, 4*o.ranks)
		shuffle(d, o.deal)
		return d, nil
	case o.deck != nil:
		return deal.ReadRanks(strings.NewReader(*o.deck), note)
	case len(o.files) == 0 || o.files[0] == "-":
		return deal.ReadRanks(stdin, note)
	}
	file, err := os.Open(o.files[0])
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return deal.ReadRanks(file, note)
}

func runSurvey(ctx context.Context, o options, out, stderr io.Writer) error {
	ctx, release := untilSignal(ctx)
	defer release()
	s, line := o.survey(), newProgress(stderr, "played")
	r := newReport(s, s.run(ctx, o.workers, line.show))
	line.wipe()
	return conclude(ctx, o, out, r, r.Complete)
}

func runLongest(ctx context.Context, o options, out, stderr io.Writer) error {
	ctx, release := untilSignal(ctx)
	defer release()
	s, line := search{o.ranks, o.keep}, newProgress(stderr, "searched")
	r, err := newRecord(s, s.run(ctx, o.workers, line.show))
	line.wipe()
	if err != nil {
		return err
	}
	return conclude(ctx, o, out, r, r.Complete)
}

// conclude prints the report or record of a long run and, if that was not
// complete, returns what stopped it.
func conclude(ctx context.Context, o options, out io.Writer, r interface{ print(io.Writer) }, complete bool) (err error) {
	if o.json {
		err = json.NewEncoder(out).Encode(r)
	} else {
		r.print(out)
	}
	if !complete {
		return context.Cause(ctx)
	}
	return err
}
