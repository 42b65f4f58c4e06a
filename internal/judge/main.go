// Package judge runs a user's solution to Simple Solitaire on one deal after
// another, and cuts the first that it fails down to a few cards.
package judge

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"

	"solitaire/internal/deal"
)

var errFailed = errors.New("the solver failed") // and the report has said how

// Main is the command "solitaire judge", and returns its exit code.
func Main(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	return newJudge().main(args, stdin, stdout, stderr)
}

func (j *judge) main(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	say := func(text string) { fmt.Fprintln(stderr, "solitaire:", visible(text)) }
	o, err := parse(args, say)
	switch {
	case err == flag.ErrHelp:
		_, err = io.WriteString(stdout, usage)
	case err != nil:
		say(err.Error() + " (try judge -h)")
		return 2
	case o.padding > 0:
		err = padInput(stdin, o.padding, stdout)
	default:
		err = j.judgeCommand(o, stdout, stderr, say)
	}
	if err == nil {
		return 0
	}
	if err != errFailed {
		say(err.Error())
	}
	return 1
}

func padInput(stdin io.Reader, padding int64, stdout io.Writer) error {
	few, err := deal.Read(stdin, true, func(string) {})
	if err != nil {
		return err
	}
	deck := pad(few, padding)
	if deck == nil {
		return errors.New("found no order in which the other cards match nothing")
	}
	_, err = io.WriteString(stdout, deal.Format(deck))
	return err
}

// judgeCommand prints a summary if the command passes, or else a report.
func (j *judge) judgeCommand(o options, stdout, stderr io.Writer, note func(string)) error {
	cases, summary, err := chooseCases(o.data, note)
	if err != nil {
		return err
	}
	j.solver.command, j.solver.limit = o.command, o.limit
	j.exact = o.exact
	j.solver.noteSeveralFiles(note)
	if file, ok := stderr.(*os.File); ok && deal.IsTerminal(file) {
		j.screen = file
	}
	ignoreJobControl()
	return untilStopped(func(ctx context.Context) error {
		failed, err := j.judge(ctx, cases, o.deals)
		if err != nil {
			return err
		}
		if failed != nil {
			return printReport(stdout, failed)
		}
		_, err = fmt.Fprintf(stdout, "passed %s and %s\n", summary, plural(o.deals, "shuffle"))
		return err
	})
}

// printReport returns errFailed, unless it cannot write.
func printReport(stdout io.Writer, f *failure) error {
	_, err := io.WriteString(stdout, visible(f.report(os.Args[0])))
	return cmp.Or(err, errFailed)
}
