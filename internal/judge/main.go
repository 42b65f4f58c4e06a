// Package judge runs a user's solution to Simple Solitaire on one deal after
// another, and cuts the first that it fails down to a few cards.
package judge

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"solitaire/internal/deal"
)

const usage = `usage: solitaire judge [-data DIR] [-deals N] [-exact] COMMAND...

Runs COMMAND on the built-in cases and then on numbered deals, and shows the
first that it fails. A single argument is a shell line.

  -data DIR  use the NAME.in and NAME.ans files in and below DIR as the cases
  -deals N   play deals 1 to N (default 200)
  -exact     compare bytes; otherwise case and spacing are ignored, as on Kattis
  -pad N     judge nothing, but follow the cards on stdin with padding N, as
             the "input:" line of a report does

Examples: solitaire judge python3 mine.py
          solitaire judge 'java Main 2>/dev/null'
`

type options struct {
	data           string
	deals, padding int64
	exact          bool
	command        []string
}

// Main is the command "solitaire judge", and returns its exit code. The
// built-in cases are in the folder testdata of builtIn.
func Main(args []string, builtIn fs.FS, stdin io.Reader, stdout, stderr io.Writer) int {
	o, err := parse(args)
	text, passed := "", true
	switch {
	case err == flag.ErrHelp:
		text, err = usage, nil
	case err != nil:
		fmt.Fprintf(stderr, "solitaire: %v (try judge -h)\n", err)
		return 2
	case o.padding > 0:
		text, err = padInput(stdin, o.padding)
	default:
		text, passed, err = judgeCommand(o, builtIn, stderr)
	}
	if err == nil {
		_, err = io.WriteString(stdout, text)
	}
	if err != nil {
		fmt.Fprintln(stderr, "solitaire:", err)
	}
	if err != nil || !passed {
		return 1
	}
	return 0
}

func parse(args []string) (options, error) {
	o := options{deals: 200}
	flags := flag.NewFlagSet("", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.StringVar(&o.data, "data", "", "")
	flags.BoolVar(&o.exact, "exact", false, "")
	flags.Func("deals", "", func(s string) (err error) { o.deals, err = deal.ParseNumber(s, 0, deal.Last); return err })
	flags.Func("pad", "", func(s string) (err error) { o.padding, err = deal.ParseNumber(s, 1, deal.Last); return err })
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
	return o, nil
}

func padInput(stdin io.Reader, padding int64) (string, error) {
	few, err := deal.Read(stdin, true, func(string) {})
	if err != nil {
		return "", err
	}
	deck := pad(few, padding)
	if deck == nil {
		return "", errors.New("found no order in which the other cards match nothing")
	}
	return deal.Format(deck), nil
}

// judgeCommand returns a summary if the command passes, or else a report.
func judgeCommand(o options, builtIn fs.FS, stderr io.Writer) (text string, passed bool, err error) {
	data, kind := folder{os.DirFS(o.data), o.data}, "cases in "+o.data
	if o.data == "" {
		kind = "built-in cases"
		if data.files, err = fs.Sub(builtIn, "testdata"); err != nil {
			return "", false, err
		}
	}
	cases, err := data.cases()
	if err != nil {
		return "", false, err
	}
	ctx, stop := untilStopped()
	defer stop()
	j := newJudge(solver{o.command, 5 * time.Second}, o.exact)
	if file, ok := stderr.(*os.File); ok && deal.IsTerminal(file) {
		j.screen = file
	}
	failed, err := j.judge(ctx, cases, o.deals)
	switch {
	case failed != nil:
		return failed.report(os.Args[0]), false, nil
	case ctx.Err() != nil:
		return "", false, errors.New("interrupted")
	case err != nil:
		return "", false, err
	}
	return fmt.Sprintf("passed %d %s and %d shuffles\n", len(cases), kind, o.deals), true, nil
}

// untilStopped returns a context that a stop signal ends. The solver has its own
// process group, which those signals miss, so we must live to end it.
func untilStopped() (context.Context, context.CancelFunc) {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGQUIT}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	return signal.NotifyContext(context.Background(), signals...)
}
