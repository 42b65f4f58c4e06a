package judge

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"solitaire/internal/deal"
)

// report shows a failure, with commands that call program to look into it. Every
// line is about the failure in the first.
func (f *failure) report(program string) string {
	text := fmt.Sprintf("%s on %s\n", cmp.Or(f.run.ending, "wrong answer"), f.testCase.name)
	text += field("deal", deal.Format(f.testCase.deck))
	text += f.result()
	if f.run.stderr != "" {
		text += field("stderr", shorten(f.run.stderr))
	}
	if advice := f.advice(); advice != "" {
		text += field("note", advice)
	}
	if f.smallest != nil {
		text += f.smallest.report(f.run)
	}
	if f.outOfTime {
		text += field("note", "the search for a smaller deal ran out of time")
	}
	if f.asIf != "" {
		text += field("as if", f.asIf)
	}
	return text + f.commands(pasteable(program))
}

// result shows the answer, and what the solver printed.
func (f *failure) result() string {
	want, output := f.testCase.want, f.run.stdout
	switch {
	case f.run.outcome == wroteTooMuch:
		return sideBySide(want, "(too much to show)")
	case f.run.outcome == answered || differsInvisibly(want, output):
		return compared(want, output)
	}
	return sideBySide(want, shorten(output))
}

func (f *failure) advice() string {
	switch {
	case f.unsteady:
		return "the same input gave another result"
	case f.run.outcome == timedOut:
		return "look for an endless loop, or allow more with -time SECONDS"
	}
	return ""
}

// commands shows how to trace the failure, and how to get the example's input.
func (f *failure) commands(program string) string {
	pipe := func(cards []deal.Card, args string) string {
		return fmt.Sprintf("echo %s | %s %s", deal.Join(cards), program, args)
	}
	e := f.smallest
	trace := pipe(f.testCase.deck, "-trace")
	if e == nil {
		return field("trace", trace)
	}
	if !e.blamesNoCard() {
		trace = pipe(e.cards, "-partial -trace")
	}
	return field("trace", trace) + field("input", pipe(e.cards, fmt.Sprint("judge -pad ", e.padding)))
}

// report shows e, but not a traceback that the first failed run has shown.
func (e *example) report(first run) string {
	if e.blamesNoCard() {
		return field("note", `it also fails on a deal in which nothing matches, so that all 52 cards stay; "input" prints that deal`)
	}
	text := field("smallest", deal.Join(e.cards))
	switch {
	case e.run.outcome == crashed:
		text += sideBySide(answer(Reference(e.cards)), e.run.ending)
		if e.run.stderr != "" && causeOfCrash(e.run) != causeOfCrash(first) {
			text += field("stderr", shorten(e.run.stderr))
		}
	case e.touched():
		text += compared(answer(Reference(e.deck)), e.run.stdout)
		text += field("note", "the padding was touched or misprinted, so both answers are for all 52 cards")
	default:
		got, _ := e.unpadded()
		text += compared(answer(Reference(e.cards)), got)
	}
	return text
}

// causeOfCrash is the last line on stderr, without a sanitizer's ==PID==.
func causeOfCrash(r run) string { return strings.TrimLeft(lastLine(r.stderr), "=0123456789") }

func sideBySide(expected, actual string) string {
	return field("expected", expected) + field("actual", actual)
}

// compared shows the right answer and a wrong one, in quotes if the eye could
// miss how they differ.
func compared(want, output string) string {
	shown := shorten(output)
	quoted := sideBySide(fmt.Sprintf("%+q", want), fmt.Sprintf("%+q", shown))
	switch {
	case sameAnswer(output, want):
		return quoted + field("note", slightDifference(want, output))
	case sameAnswer(lastLine(output), want) && !differsInvisibly(want, output):
		return sideBySide(want, shown) + field("note", "the last line is right: print anything else on stderr")
	case strings.ContainsFunc(shown, isUnusual):
		return quoted + field("note", "the output is not plain ASCII")
	}
	return sideBySide(want, shown)
}

// differsInvisibly reports whether output looks right, but has a character such as a
// no-break space in it.
func differsInvisibly(want, output string) bool {
	return strings.ContainsFunc(output, isUnusual) && sameAnswer(ink(output), ink(want))
}

func isUnusual(r rune) bool { return (r < ' ' || r > '~') && !isSpace(r) }

// slightDifference says what is wrong with an output that only -exact refuses.
func slightDifference(want, output string) string {
	switch {
	case slices.Equal(tokens(output), tokens(want)):
		return "only spacing differs"
	case upper(output) == want:
		return "only case differs"
	}
	return "only case and spacing differ"
}
