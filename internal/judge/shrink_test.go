package judge

import (
	"context"
	"os"
	"slices"
	"strings"
	"testing"

	"solitaire/internal/deal"
)

func TestPaddingMatchesNothing(t *testing.T) {
	for n := range int64(40) {
		few := deal.Numbered(n + 100)[:n]
		deck := pad(few, 1)
		if len(deck) != deal.Size || slices.ContainsFunc(deal.NewDeck(), func(c deal.Card) bool { return !slices.Contains(deck, c) }) {
			t.Fatalf("%v is padded to %v, which is no whole deal", few, deck)
		}
		if want := slices.Concat(Reference(few), deck[n:]); !slices.Equal(deck[:n], few) || !slices.Equal(Reference(deck), want) {
			t.Fatalf("%v is padded to %v, which leaves %v", few, deck, Reference(deck))
		}
	}
}

// The file holds what release 50d2990 prints. These cards are padded in another
// way if pad heeds the misreadings that scan from the left.
func TestPaddingNeverChanges(t *testing.T) {
	want, err := os.ReadFile("testdata/padded.txt")
	if got := deal.Format(pad(deal.Numbered(53)[:18], 2)); got != string(want) {
		t.Errorf("got\n%swant\n%s%v", got, want, err)
	}
}

func TestShrinkReachesAFewCards(t *testing.T) {
	offByOne := misreading{name: "the scan stops short", misses: func(m match, _, _ int) bool { return m.at == 0 }}
	ofPriority := slices.DeleteFunc(slices.Clone(misreadings), func(r misreading) bool { return r.score == nil })
	for _, r := range append(ofPriority, offByOne) {
		t.Run(r.name, func(t *testing.T) {
			t.Parallel()
			for n, failures := int64(1), 0; failures < 5; n++ {
				deck := deal.Numbered(n)
				if slices.Equal(r.play(deck), Reference(deck)) {
					continue
				}
				failures++
				e := shrink(context.Background(), deck, answered, nil, r.solve)
				if e == nil || len(e.cards) > 12 {
					t.Fatalf("deal %d is cut to %+v", n, e)
				}
				if got, _ := e.unpadded(); got != answer(r.play(e.cards)) || got == answer(Reference(e.cards)) {
					t.Errorf("deal %d is cut to %v, with the answer %q", n, e.cards, got)
				}
			}
		})
	}
}

func TestShrinkStopsWhenTimeIsUp(t *testing.T) {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	runs, newestFirst := 0, named(t, "the newest match goes first")
	shrink(ctx, deal.Numbered(8), answered, nil, func(ctx context.Context, deck []deal.Card) (run, error) {
		if runs++; runs == 9 {
			stop()
		}
		return newestFirst.solve(ctx, deck)
	})
	if runs != 9 {
		t.Errorf("the solver ran %d times, want 9", runs)
	}
}

func TestSuspectSparesASlowSolver(t *testing.T) {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	runs, newestFirst := 0, named(t, "the newest match goes first")
	e := shrink(ctx, deal.Numbered(8), answered, []misreading{newestFirst}, func(ctx context.Context, deck []deal.Card) (run, error) {
		if runs++; runs == 4 {
			stop()
		}
		return newestFirst.solve(ctx, deck)
	})
	if e == nil || len(e.cards) > 12 {
		t.Errorf("four runs give %+v", e)
	}
}

func TestSanitizersReportIsShownOnce(t *testing.T) {
	e := example{cards: deal.NewDeck()[:4], run: run{outcome: crashed, stderr: "==8==ABORTING"}}
	for first, want := range map[string]bool{"==7==ABORTING": false, "IndexError": true} {
		if got := e.report(run{outcome: crashed, stderr: first}); strings.Contains(got, "stderr:") != want {
			t.Errorf("after %q, the example is\n%s", first, got)
		}
	}
}
