package judge

import (
	"strings"
	"testing"

	"solitaire/internal/deal"
)

// withInvisibleCharacters returns sampleAnswer with one such character in it: each in
// every place, and on a line of its own above and below.
func withInvisibleCharacters() (outputs []string) {
	const invisible = "\u00a0\u3000\u0085\u2003\u2028\u202f\u200b\ufeff\ufe0f\u3164\u2800\x00"
	for _, r := range invisible {
		char := string(r)
		for i := range len(sampleAnswer) + 1 {
			outputs = append(outputs, sampleAnswer[:i]+char+sampleAnswer[i:])
		}
		outputs = append(outputs, char+"\n"+sampleAnswer, sampleAnswer+char+"\n")
	}
	return outputs
}

func resultOf(r run) string {
	f := failure{testCase: testCase{want: sampleAnswer}, run: r}
	return f.result()
}

func TestInvisibleCharacterIsSpeltOut(t *testing.T) {
	for _, output := range withInvisibleCharacters() {
		for _, way := range []outcome{answered, crashed, timedOut} {
			got := resultOf(run{outcome: way, stdout: output})
			if !strings.HasPrefix(got, `expected: "2 3S 9D\n"`) || !strings.HasSuffix(got, "\"\nnote:     the output is not plain ASCII\n") {
				t.Errorf("%+q, in outcome %d, is shown as\n%s", output, way, got)
			}
		}
	}
}

func TestDebuggingThatShowsIsNotQuoted(t *testing.T) {
	for _, line := range []string{"答案", "────", "♠", "left:\u00a02", "\x1b[1mhand\x1b[0m"} {
		output := line + "\n" + sampleAnswer
		shown := "expected: 2 3S 9D\nactual:   " + line + "\n          2 3S 9D\n"
		if got := resultOf(run{outcome: crashed, stdout: output}); got != shown {
			t.Errorf("after a crash, %+q is shown as\n%s", output, got)
		}
		if got := resultOf(run{stdout: output}); got != shown+"note:     the last line is right: print anything else on stderr\n" {
			t.Errorf("%+q is shown as\n%s", output, got)
		}
	}
}

// Without the debugging, such an output would still be wrong.
func TestLastLineWithAnInvisibleCharacterIsNotRight(t *testing.T) {
	for _, end := range []string{"2 3S 9D\u00a0\n", "2 3S 9D\n\u3000\n"} {
		if got := resultOf(run{stdout: "debug\n" + end}); !strings.HasSuffix(got, "the output is not plain ASCII\n") {
			t.Errorf("%+q is shown as\n%s", end, got)
		}
	}
}

func TestInvisibleOutputIsNotCalledNothing(t *testing.T) {
	if got := resultOf(run{outcome: crashed, stdout: "\u00a0\n"}); strings.Contains(got, "(nothing)") {
		t.Errorf("got\n%s", got)
	}
}

// With the padding taken off its count, such an answer would be shown as the right one.
func TestExampleShowsAMisprintedCountAsItIs(t *testing.T) {
	cards := deal.NewDeck()[:2]
	deck := pad(cards, 1)
	for _, count := range []string{"052", "+52"} {
		e := example{cards: cards, deck: deck, run: run{stdout: count + " " + deal.Join(deck)}}
		if got := e.report(run{}); !strings.Contains(got, "actual:   "+count+" ") {
			t.Errorf("the count %s is shown as\n%s", count, got)
		}
	}
}
