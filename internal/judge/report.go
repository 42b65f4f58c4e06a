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
		text += field("stderr", end(f.run.stderr))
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
	if !e.run.crashed {
		return text + compared(want, e.run)
	}
	text += field("expected", want) + field("actual", e.run.fault)
	if e.run.stderr != "" && (!first.crashed || lastLine(e.run.stderr) != lastLine(first.stderr)) {
		text += field("stderr", end(e.run.stderr))
	}
	return text
}

// compared shows the answer and the solver's, in quotes if the eye could miss
// how they differ.
func compared(want string, r run) string {
	got, note := start(r.stdout), ""
	switch {
	case strings.ContainsFunc(got, func(r rune) bool { return (r < ' ' || r > '~') && !isSpace(r) }):
		note = "the output is not plain ASCII"
	case r.fault != "" || !sameAnswer(r.stdout, want):
		return field("expected", want) + field("actual", strings.TrimSpace(got))
	case slices.Equal(tokens(r.stdout), tokens(want)):
		note = "only spacing differs"
	case upper(r.stdout) == want:
		note = "only case differs"
	default:
		note = "only case and spacing differ"
	}
	return field("expected", fmt.Sprintf("%+q", want)) + field("actual", fmt.Sprintf("%+q", got)) + field("note", note)
}

// field lays out one labelled part of a report.
func field(label, text string) string {
	text = cmp.Or(strings.TrimRight(text, "\r\n"), "(nothing)")
	return fmt.Sprintf("%-10s%s\n", label+":", strings.ReplaceAll(text, "\n", "\n          "))
}

// start shortens an answer, which goes wrong at its start if anywhere.
func start(text string) string {
	const most = 1000
	if len(text) > most {
		return strings.TrimRight(text[:most], " ") + "..."
	}
	return text
}

// end shortens stderr, where the cause of a crash comes last.
func end(text string) string {
	const mostLines, mostBytes = 20, 2000
	text = strings.TrimSpace(text)
	lines := strings.Split(text[max(0, len(text)-mostBytes):], "\n")
	if kept := strings.Join(lines[max(0, len(lines)-mostLines):], "\n"); kept != text {
		return "...\n" + strings.ToValidUTF8(kept, "")
	}
	return text
}

func lastLine(text string) string {
	text = strings.TrimSpace(text)
	return text[strings.LastIndex(text, "\n")+1:]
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
