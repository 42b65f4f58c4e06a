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
	flags.Func("deals", "", func(s string) (err error) { o.deals, err = deal.ParseNumber(s, 0, deal.Last); return err })
	flags.Func("pad", "", func(s string) (err error) { o.padding, err = deal.ParseNumber(s, 1, deal.Last); return err })
	flags.Func("time", "", func(s string) error {
		seconds, _ := strconv.ParseFloat(s, 64)
		if o.limit = time.Duration(seconds * float64(time.Second)); 0.01 <= seconds && seconds <= 86400 {
			return nil
		}
		return errors.New("want a number of seconds from 0.01 to 86400")
	})
	if err := flags.Parse(args); err != nil {
		return o, err
	}
	o.command = flags.Args()
	switch given := strings.TrimSpace(flags.Arg(0)) != ""; {
	case o.padding > 0 && given:
		return o, errors.New("-pad takes no command")
	case o.padding == 0 && !given:
		return o, errors.New("judge needs a command to run, like python3 mine.py")
	}
	for _, arg := range o.command {
		if name, _, _ := strings.Cut(arg, "="); strings.HasPrefix(name, "-") && flags.Lookup(strings.TrimLeft(name, "-")) != nil {
			note(name + " goes to the solver: the judge's flags go first, before the command")
		}
	}
	return o, nil
}
