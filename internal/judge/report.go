package judge

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"solitaire/internal/deal"
)

// report shows a failure, with commands that call program to look into it.
func (f *failure) report(program string) string {
	program = pasteable(program)
	c := f.testCase
	text := fmt.Sprintf("%s on %s\n", cmp.Or(f.run.fault, "wrong answer"), c.name)
	text += field("deal", deal.Format(c.deck)) + compared(c.want, f.run)
	if f.run.stderr != "" {
		text += field("stderr", shorten(f.run.stderr))
	}
	if f.run.timedOut {
		text += field("note", "-time SECONDS allows more, as a command that compiles may need")
	}
	if f.smallest != nil {
		text += f.smallest.report(f.run)
	}
	for _, suspect := range f.suspects {
		text += field("as if", suspect.name)
	}
	if f.smallest == nil {
		return text + field("trace", fmt.Sprintf("echo %s | %s -trace", deal.Join(c.deck), program))
	}
	pipe := fmt.Sprintf("echo %s | %s", deal.Join(f.smallest.cards), program)
	return text + field("trace", pipe+" -partial -trace") + field("input", fmt.Sprint(pipe, " judge -pad ", f.smallest.padding))
}

// report shows e, but not a traceback that the first failed run has shown.
func (e *example) report(first run) string {
	text, want := field("smallest", deal.Join(e.cards)), answer(Reference(e.cards))
	switch {
	case e.run.crashed:
		text += field("expected", want) + field("actual", e.run.fault)
		cause := func(r run) string { return strings.TrimLeft(lastLine(r.stderr), "=0123456789") } // without ==PID==
		if e.run.stderr != "" && (!first.crashed || cause(e.run) != cause(first)) {
			text += field("stderr", shorten(e.run.stderr))
		}
	case e.touched:
		want = answer(Reference(e.deck))
		text += compared(want, e.run) + field("note", "the padding was touched or misprinted, so both answers are for all 52 cards")
	default:
		text += compared(want, e.run)
	}
	if hasMatch(e.cards) {
		return text
	}
	note, printed := "it fails where no card matches at all", upper(e.run.stdout)
	lost := slices.DeleteFunc(tokens(want)[1:], func(card string) bool { return strings.Contains(printed, card) })
	if len(lost) > 0 && !e.run.crashed {
		note += ", and loses " + strings.Join(lost, " ")
	}
	return text + field("note", note)
}

// compared shows the answer and the solver's, in quotes if the eye could miss
// how they differ.
func compared(want string, r run) string {
	got, note := shorten(r.stdout), ""
	switch {
	case !sameAnswer(r.stdout, want) && sameAnswer(lastLine(r.stdout), want):
		return field("expected", want) + field("actual", got) + field("note", "the last line is right: print anything else on stderr")
	case strings.ContainsFunc(got, func(r rune) bool { return (r < ' ' || r > '~') && !isSpace(r) }):
		note = "the output is not plain ASCII"
	case r.fault != "" || !sameAnswer(r.stdout, want):
		return field("expected", want) + field("actual", got)
	case slices.Equal(tokens(r.stdout), tokens(want)):
		note = "only spacing differs"
	case upper(r.stdout) == want:
		note = "only case differs"
	default:
		note = "only case and spacing differ"
	}
	return field("expected", fmt.Sprintf("%+q", want)) + field("actual", fmt.Sprintf("%+q", got)) + field("note", note)
}

// pasteable returns the words that run program again from a shell.
func pasteable(program string) string {
	switch {
	case strings.Contains(program, "go-build"): // go run may delete its binary
		return "go run ."
	case strings.ContainsAny(program, " \t'\"$&()*;<>?[]`|#!"):
		return "'" + strings.ReplaceAll(program, "'", `'\''`) + "'"
	}
	return program
}
