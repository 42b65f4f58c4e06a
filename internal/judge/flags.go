package judge

import (
	"errors"
	"flag"
	"io"
	"strconv"
	"strings"
	"time"

	"solitaire/internal/deal"
)

const usage = `usage: solitaire judge [-data DIR] [-deals N] [-time SECONDS] [-exact] COMMAND...

Runs COMMAND on the built-in cases and then on numbered deals, and shows the
first that it fails. A single argument is a shell line.

  -data DIR      use the NAME.in and NAME.ans files in and below DIR instead
  -deals N       play deals 1 to N (default 200)
  -time SECONDS  allow so long for each run (default 5)
  -exact         compare bytes; otherwise case and spacing are ignored, as on Kattis
  -pad N         judge nothing, but follow the cards on stdin with padding N, as
                 the "input:" line of a report does

Examples: solitaire judge python3 mine.py
          solitaire judge 'java Main 2>/dev/null'
`

type options struct {
	data           string
	deals, padding int64
	limit          time.Duration
	exact          bool
	command        []string
}

func parse(args []string, note func(string)) (options, error) {
	o := options{deals: 200, limit: 5 * time.Second}
	flags := flag.NewFlagSet("", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.StringVar(&o.data, "data", "", "")
	flags.BoolVar(&o.exact, "exact", false, "")
	flags.Func("deals", "", func(text string) (err error) {
		o.deals, err = deal.ParseNumber(text, 0, deal.Last)
		return err
	})
	flags.Func("pad", "", func(text string) (err error) {
		o.padding, err = deal.ParseNumber(text, 1, deal.Last)
		return err
	})
	flags.Func("time", "", func(text string) (err error) {
		o.limit, err = parseSeconds(text)
		return err
	})
	if err := flags.Parse(args); err != nil {
		return o, err
	}
	o.command = flags.Args()
	hasCommand := strings.TrimSpace(flags.Arg(0)) != ""
	switch {
	case o.padding > 0 && hasCommand:
		return o, errors.New("-pad takes no command")
	case o.padding == 0 && !hasCommand:
		return o, errors.New("judge needs a command to run, like python3 mine.py")
	}
	for _, arg := range o.command {
		name, _, _ := strings.Cut(arg, "=")
		if strings.HasPrefix(name, "-") && flags.Lookup(strings.TrimLeft(name, "-")) != nil {
			note(name + " goes to the solver: the judge's flags go first, before the command")
		}
	}
	return o, nil
}

func parseSeconds(text string) (time.Duration, error) {
	seconds, err := strconv.ParseFloat(text, 64)
	inRange := 0.01 <= seconds && seconds <= 86400 // which NaN is not
	if err != nil || !inRange {
		return 0, errors.New("want a number of seconds from 0.01 to 86400")
	}
	return time.Duration(seconds * float64(time.Second)), nil
}
