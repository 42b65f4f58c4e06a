package judge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"time"

	"solitaire/internal/deal"
)

const searchTime = 10 * time.Second // for the cause of a failure

// A judge tries one solver.
type judge struct {
	solver   solver
	exact    bool      // compare bytes
	screen   io.Writer // for a line of progress
	builtIn  fs.FS     // the cases on which to try a suspect
	runs     int
	suspects []misreading // the misreadings that explain every run so far
}

func newJudge(s solver, exact bool, builtIn fs.FS) *judge {
	return &judge{solver: s, exact: exact, screen: io.Discard, builtIn: builtIn, suspects: slices.Clone(misreadings)}
}

// A failure is a case that the solver failed, and what we know of the cause.
type failure struct {
	testCase testCase
	run      run
	smallest *example // nil if none was found
	suspects []misreading
}

// judge tries the cases and then deals 1 to deals. It returns the first
// failure, or nil.
func (j *judge) judge(ctx context.Context, cases []testCase, deals int64) (*failure, error) {
	defer j.show("")
	total := int64(len(cases)) + deals
	for i := range total {
		c := caseAt(cases, i)
		j.show(fmt.Sprintf("judging %d of %d", i+1, total))
		r, err := j.solve(ctx, c.deck)
		if err != nil {
			return nil, err
		}
		if r.fault != "" || !j.accepts(r.stdout, c) {
			return j.investigate(ctx, c, r), nil
		}
	}
	return nil, nil
}

// caseAt counts from 0 through cases, and on through the numbered deals.
func caseAt(cases []testCase, i int64) testCase {
	if n := i + 1 - int64(len(cases)); n > 0 {
		return newCase(fmt.Sprint("deal ", n), deal.Numbered(n))
	}
	return cases[i]
}

func (j *judge) accepts(output string, c testCase) bool {
	if j.exact {
		return output == c.want || output == c.saved
	}
	return sameAnswer(output, c.want)
}

// solve runs the solver on deck, and clears the misreadings that would have
// answered otherwise.
func (j *judge) solve(ctx context.Context, deck []deal.Card) (run, error) {
	r, err := j.solver.solve(ctx, deal.Format(deck))
	if err != nil {
		return r, err
	}
	j.runs++
	// These are the codes of sh, and of Windows, for a program that cannot be run.
	if j.runs == 1 && r.stdout == "" && slices.Contains([]int{126, 127, 9009}, r.exitCode) {
		return r, j.solver.cannotStart(errors.New(cmp.Or(lastLine(r.stderr), r.fault)))
	}
	j.suspects = slices.DeleteFunc(j.suspects, func(suspect misreading) bool {
		return !sameAnswer(r.stdout, answer(suspect.play(deck)))
	})
	return r, nil
}

func (j *judge) investigate(ctx context.Context, c testCase, r run) *failure {
	f := &failure{testCase: c, run: r}
	if !r.crashed && (r.fault != "" || sameAnswer(r.stdout, c.want) || sameAnswer(lastLine(r.stdout), c.want)) {
		return f // the cards are not to blame
	}
	j.show("failed; looking for a smaller deal")
	ctx, cancel := context.WithTimeout(ctx, searchTime)
	defer cancel()
	tested := !r.crashed && j.trySuspects(ctx)
	f.smallest = shrink(ctx, c.deck, slices.Clone(j.suspects), j.solve)
	if tested {
		f.suspects = j.suspects
	}
	return f
}

// trySuspects runs other cases, which clear a misreading that fits only by chance.
// It takes at most half the time, and reports whether it got far enough to tell.
func (j *judge) trySuspects(ctx context.Context) bool {
	const fewest, most = 4, 120
	ctx, cancel := context.WithTimeout(ctx, searchTime/2)
	defer cancel()
	cases := builtInCases(j.builtIn, func(string) {})
	for i := int64(0); i < most && len(j.suspects) > 0; i++ {
		if _, err := j.solve(ctx, caseAt(cases, i).deck); err != nil {
			return i >= fewest
		}
	}
	return true
}

// show replaces the line of progress, and any ^C after it.
func (j *judge) show(text string) { fmt.Fprintf(j.screen, "\r%40s\r%s", "", text) }
