package judge

import (
	"context"
	"slices"
)

// A failure is a case that the solver failed, and what we know of the cause.
type failure struct {
	testCase  testCase
	run       run
	unsteady  bool     // the same input gave another result
	smallest  *example // nil if none was found
	outOfTime bool     // the search for it ended with searchTime
	asIf      string   // the name of a misreading, if one explains the answers
}

// investigate repeats a failed case, to see whether the result is steady. Then it
// searches for a smaller deal, and for a misreading that explains the answers.
func (j *judge) investigate(ctx context.Context, c testCase, r run) *failure {
	f := &failure{testCase: c, run: r}
	if !f.worthSearching() {
		return f
	}
	j.show("failed; looking for a smaller deal")
	f.unsteady = j.resultChanges(ctx, c, r)
	if f.unsteady || r.outcome != answered {
		j.suspects = nil // a misreading explains only a steady wrong answer
	}

	ctx, cancel := context.WithTimeout(ctx, j.searchTime)
	defer cancel()
	// Every run clears suspects. So shrink gets a copy of those that the trial has
	// left, and we name one only after the last run.
	tried := j.trySuspects(ctx)
	f.smallest = shrink(ctx, c.deck, r.outcome, slices.Clone(j.suspects), j.solveAndClearSuspects)
	f.outOfTime = ctx.Err() == context.DeadlineExceeded
	// If several suspects fit every answer, we cannot tell which the solver follows.
	if tried && len(j.suspects) == 1 {
		f.asIf = j.suspects[0].name
	}
	return f
}

// worthSearching reports whether a smaller deal could tell more. It cannot if
// the output has the right answer in it, and runs that hit a limit take too long.
func (f *failure) worthSearching() bool {
	if f.run.outcome != answered {
		return f.run.outcome == crashed
	}
	output, want := f.run.stdout, f.testCase.want
	return !sameAnswer(output, want) && !sameAnswer(lastLine(output), want)
}

// resultChanges runs c again, and reports whether the solver ends in another way
// than it did in first, or gives another answer. A run that repeatTime cuts short
// shows neither.
func (j *judge) resultChanges(ctx context.Context, c testCase, first run) bool {
	const repeats = 3
	ctx, cancel := context.WithTimeout(ctx, j.repeatTime)
	defer cancel()
	for range repeats {
		again, err := j.solveAndClearSuspects(ctx, c.deck)
		switch {
		case err != nil:
			return false
		case again.ending != first.ending:
			return true
		case again.outcome == answered && !sameAnswer(again.stdout, first.stdout):
			return true
		}
	}
	return false
}

// trySuspects runs other cases, which clear a misreading that fits only by chance.
// It leaves half of searchTime for shrink, and reports whether it got enough
// answers to tell: a slow solver may give only a few, and those fit too easily.
func (j *judge) trySuspects(ctx context.Context) bool {
	const fewestAnswers = 4
	if len(j.suspects) == 0 {
		return false
	}
	ctx, cancel := context.WithTimeout(ctx, j.searchTime/2)
	defer cancel()
	answers := 0
	for _, c := range j.trialCases() {
		r, err := j.solveAndClearSuspects(ctx, c.deck)
		if err != nil || len(j.suspects) == 0 {
			break
		}
		if r.outcome == answered {
			answers++
		}
	}
	return answers >= fewestAnswers
}

// trialCases returns the built-in cases and the first deals. A slow solver gets
// through only a few, so those come first on which the suspects and the rules
// give the most different answers.
func (j *judge) trialCases() []testCase {
	const deals = 100
	builtIn := builtInCases()
	cases := make([]testCase, len(builtIn)+deals)
	different := map[string]int{} // answers, by the name of the case
	for i := range cases {
		c := caseAt(builtIn, int64(i))
		answers := map[string]bool{c.want: true}
		for _, suspect := range j.suspects {
			answers[answer(suspect.play(c.deck))] = true
		}
		cases[i], different[c.name] = c, len(answers)
	}
	slices.SortStableFunc(cases, func(a, b testCase) int { return different[b.name] - different[a.name] })
	return cases
}
