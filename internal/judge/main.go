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
	"io/fs"
	"os"

	"solitaire/internal/deal"
)

var errFailed = errors.New("the solver failed") // and the report has said how

// Main is the command "solitaire judge", and returns its exit code. The
// built-in cases are in the folder testdata of builtIn.
func Main(args []string, builtIn fs.FS, stdin io.Reader, stdout, stderr io.Writer) int {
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
		err = judgeCommand(o, builtIn, stdout, stderr, say)
	}
	if err == nil {
		return 0
	} else if err != errFailed {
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

// chooseCases returns the cases to judge on, and the words that sum them up.
func chooseCases(data string, builtIn fs.FS, note func(string)) (cases []testCase, summary string, err error) {
	if data == "" {
		cases = builtInCases(builtIn, note)
		return cases, plural(int64(len(cases)), "built-in case"), nil
	}
	cases, err = folder{os.DirFS(data), data}.cases(note)
	return cases, plural(int64(len(cases)), "case") + " in " + visible(data), err
}

// judgeCommand prints a summary if the command passes, or else a report.
func judgeCommand(o options, builtIn fs.FS, stdout, stderr io.Writer, note func(string)) error {
	cases, summary, err := chooseCases(o.data, builtIn, note)
	if err != nil {
		return err
	}
	j := newJudge(solver{o.command, o.limit}, o.exact, builtIn)
	if file, ok := stderr.(*os.File); ok && deal.IsTerminal(file) {
		j.screen = file
	}
	untilStopped(func(ctx context.Context) {
		var failed *failure
		if failed, err = j.judge(ctx, cases, o.deals); failed != nil {
			_, err = io.WriteString(stdout, visible(failed.report(os.Args[0])))
			err = cmp.Or(err, errFailed)
		} else if err == nil {
			_, err = fmt.Fprintf(stdout, "passed %s and %s\n", summary, plural(o.deals, "shuffle"))
		}
	})
	return err
}
