package judge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"solitaire/internal/deal"
)

const shrinkTime = 10 * time.Second

// A judge tries one solver.
type judge struct {
	solver   solver
	exact    bool      // compare bytes
	screen   io.Writer // for a line of progress
	runs     int
	suspects []reading // the misreadings that explain every run so far
}

func newJudge(s solver, exact bool) *judge {
	return &judge{solver: s, exact: exact, screen: io.Discard, suspects: slices.Clone(misreadings)}
}

// A failure is a case that the solver failed, and what we know of the cause.
type failure struct {
	testCase testCase
	run      run
	smallest *example // nil if nothing smaller fails
	suspects []reading
}

// judge tries the cases and then deals 1 to deals. It returns the first
// failure, or nil.
func (j *judge) judge(ctx context.Context, cases []testCase, deals int64) (*failure, error) {
	defer j.show("")
	given := int64(len(cases))
	for i := range given + deals {
		var c testCase
		if n := i - given + 1; n > 0 {
			c = newCase(fmt.Sprint("deal ", n), deal.Numbered(n))
		} else {
			c = cases[i]
		}
		j.show(fmt.Sprintf("judging %d of %d", i+1, given+deals))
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
	// These are a shell's codes for "cannot execute" and "not found".
	if j.runs == 1 && r.stdout == "" && (r.exitCode == 126 || r.exitCode == 127) {
		return r, j.solver.cannotStart(errors.New(cmp.Or(lastLine(r.stderr), r.fault)))
	}
	j.suspects = slices.DeleteFunc(j.suspects, func(suspect reading) bool {
		return !sameAnswer(r.stdout, answer(suspect.play(deck)))
	})
	return r, nil
}

func (j *judge) investigate(ctx context.Context, c testCase, r run) *failure {
	f := &failure{testCase: c, run: r}
	wrong := r.fault == "" && !sameAnswer(r.stdout, c.want)
	if wrong || r.crashed {
		j.show("failed; looking for a smaller deal")
		ctx, cancel := context.WithTimeout(ctx, shrinkTime)
		defer cancel()
		f.smallest = shrink(ctx, c.deck, slices.Clone(j.suspects), j.solve)
	}
	if wrong {
		f.suspects = j.suspects
	}
	return f
}

// show replaces the line of progress, and any ^C after it.
func (j *judge) show(text string) { fmt.Fprintf(j.screen, "\r%40s\r%s", "", text) }
