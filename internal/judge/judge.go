package judge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"solitaire/internal/deal"
)

// A judge tries one solver.
type judge struct {
	solver     solver
	exact      bool          // compare bytes
	screen     io.Writer     // for a line of progress
	repeatTime time.Duration // for running a failed deal again
	searchTime time.Duration // for finding the cause of the failure
	started    bool          // the solver has run at least once
	suspects   []misreading  // those that explain every answer so far
}

// newJudge returns a judge whose solver still needs a command and a limit.
func newJudge() *judge {
	return &judge{
		solver:     solver{grace: time.Second / 4},
		screen:     io.Discard,
		repeatTime: 5 * time.Second,
		searchTime: 10 * time.Second,
		suspects:   slices.Clone(misreadings),
	}
}

// judge tries the cases and then deals 1 to deals. It returns the first
// failure, or nil.
func (j *judge) judge(ctx context.Context, cases []testCase, deals int64) (*failure, error) {
	defer j.show("")
	total := int64(len(cases)) + deals
	for i := range total {
		c := caseAt(cases, i)
		j.show(fmt.Sprintf("judging %d of %d", i+1, total))
		r, err := j.solveAndClearSuspects(ctx, c.deck)
		if err != nil {
			return nil, err
		}
		if r.outcome != answered || !j.accepts(r.stdout, c) {
			return j.investigate(ctx, c, r), nil
		}
	}
	return nil, nil
}

// caseAt counts from 0 through cases, and on through the numbered deals.
func caseAt(cases []testCase, i int64) testCase {
	if i < int64(len(cases)) {
		return cases[i]
	}
	n := i + 1 - int64(len(cases))
	return newCase(fmt.Sprint("deal ", n), deal.Numbered(n))
}

func (j *judge) accepts(output string, c testCase) bool {
	if j.exact {
		return output == c.want || output == c.saved
	}
	return sameAnswer(output, c.want)
}

// solveAndClearSuspects runs the solver on deck. If it answers, the misreadings
// that would have answered otherwise are suspects no longer.
func (j *judge) solveAndClearSuspects(ctx context.Context, deck []deal.Card) (run, error) {
	r, err := j.solver.solve(ctx, deal.Format(deck))
	if err != nil {
		return r, err
	}
	if !j.started && r.neverStarted() {
		said := shorten(strings.TrimSpace(r.stderr)) // env gives the cause first, and a tip after it
		return r, j.solver.cannotStart(errors.New(cmp.Or(said, r.ending)))
	}
	j.started = true
	if r.outcome == answered {
		j.suspects = slices.DeleteFunc(j.suspects, func(suspect misreading) bool {
			return !sameAnswer(r.stdout, answer(suspect.play(deck)))
		})
	}
	return r, nil
}

// show replaces the line of progress, and any ^C after it.
func (j *judge) show(text string) { fmt.Fprintf(j.screen, "\r%40s\r%s", "", text) }
