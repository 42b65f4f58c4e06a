//go:build unix

package judge

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"solitaire/internal/deal"
)

const newestFirst = "awk -f testdata/solvers/solver.awk -v bug=newest"

// counting returns the start of a shell line, which sets $n to the number of the run.
func counting(t *testing.T) string {
	return fmt.Sprintf(`echo >>"%s"; n=$(($(wc -l <"%[1]s"))); `, filepath.Join(t.TempDir(), "runs"))
}

// failDeal8 judges one deal, which newestFirst gets wrong.
func failDeal8(t *testing.T, j *judge) *failure {
	f, err := j.judge(context.Background(), []testCase{newCase("deal 8", deal.Numbered(8))}, 0)
	if f == nil {
		t.Fatal("no failure:", err)
	}
	return f
}

func TestUnsteadySolver(t *testing.T) {
	for name, once := range map[string]string{"another answer": "echo 0", "a crash": "exit 1"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := failDeal8(t, patientJudge(counting(t)+"if [ $n = 4 ]; then "+once+"; else "+newestFirst+"; fi"))
			report := f.report("solitaire")
			if !strings.Contains(report, "the same input gave another result") || f.asIf != "" || f.smallest == nil {
				t.Errorf("got\n%s", report)
			}
		})
	}
}

func TestCrashIsSteadyWhateverItPrints(t *testing.T) {
	if f := failDeal8(t, patientJudge(counting(t)+"echo $n; exit 1")); f.unsteady {
		t.Errorf("got\n%s", f.report("solitaire"))
	}
}

func TestRepeatThatRunsOutOfTimeShowsNothing(t *testing.T) {
	j := patientJudge(counting(t) + "if [ $n = 1 ]; then echo 0; else sleep 20; fi")
	j.repeatTime, j.searchTime = time.Second/100, 0
	if f := failDeal8(t, j); f.unsteady {
		t.Errorf("got\n%s", f.report("solitaire"))
	}
}

// The searches in testdata/reports all finish, and so lack this note.
const ranOutOfTime = "note:     the search for a smaller deal ran out of time\n"

func TestSearchEndsWithItsTime(t *testing.T) {
	j := patientJudge(newestFirst)
	j.searchTime = 0
	f := failDeal8(t, j)
	if report := f.report("solitaire"); f.smallest != nil || f.asIf != "" || !strings.Contains(report, ranOutOfTime) {
		t.Errorf("got\n%s", report)
	}
}

// Ctrl-C ends the search too, and the report is still printed.
func TestStoppedSearchDidNotRunOutOfTime(t *testing.T) {
	ctx, stop := context.WithCancel(context.Background())
	stop()
	f := patientJudge(newestFirst).investigate(ctx, newCase("deal 8", deal.Numbered(8)), run{stdout: "0"})
	if report := f.report("solitaire"); strings.Contains(report, ranOutOfTime) {
		t.Errorf("got\n%s", report)
	}
}

func TestSearchThatRunsOutOfTimeShowsWhatItFound(t *testing.T) {
	t.Parallel()
	const hangInTheSearch = "if [ $n = 12 ]; then sleep 3600; fi; "
	withEnoughTime(t, func(enough time.Duration) bool {
		j := patientJudge(counting(t) + hangInTheSearch + newestFirst)
		j.searchTime, j.suspects = enough, nil
		report := failDeal8(t, j).report("solitaire")
		if !strings.Contains(report, ranOutOfTime) {
			t.Fatalf("got\n%s", report)
		}
		return strings.Contains(report, "smallest:")
	})
}

func TestSuspectsLeaveTimeForASmallerDeal(t *testing.T) {
	t.Parallel()
	const hangInTheTrial = "if [ $n = 5 ]; then sleep 60; fi; " // after the case and its three repeats
	withEnoughTime(t, func(enough time.Duration) bool {
		j := patientJudge(counting(t) + hangInTheTrial + newestFirst)
		j.searchTime = enough
		return failDeal8(t, j).smallest != nil
	})
}

func TestTrialNeedsFourAnswers(t *testing.T) {
	for answers, want := range map[int]bool{3: false, 4: true} {
		j := patientJudge(counting(t) + fmt.Sprintf("[ $n -le %d ] && %s", answers, newestFirst))
		if got := j.trySuspects(context.Background()); got != want {
			t.Errorf("after %d answers, tried is %v", answers, got)
		}
	}
}

func TestCrashesAreNoTrialOfASuspect(t *testing.T) {
	j := patientJudge("exit 1")
	if j.trySuspects(context.Background()) {
		t.Error("a solver that never answers counts as tried")
	}
}

func TestSuspectIsNamedOnlyOnceTried(t *testing.T) {
	ctx, stop := context.WithCancel(context.Background())
	stop()
	j := patientJudge("echo")
	j.suspects = []misreading{named(t, "the oldest suit match goes first")}
	if f := j.investigate(ctx, newCase("deal 8", deal.Numbered(8)), run{stdout: "0"}); f.asIf != "" {
		t.Errorf("with no time for a trial, %q is named", f.asIf)
	}
}

func TestSuspectsThatNoCaseTellsApartAreNotNamed(t *testing.T) {
	t.Parallel()
	j := patientJudge(newestFirst)
	j.suspects = append(j.suspects, misreading{name: "its twin", score: newest})
	if f, err := j.judge(context.Background(), nil, 8); f == nil || f.asIf != "" {
		t.Errorf("got %+v, %v", f, err)
	}
}

// A slow solver gets no further than that.
func TestFirstTrialTellsTwoSuspectsApart(t *testing.T) {
	j := patientJudge()
	oldestSuit := named(t, "the oldest suit match goes first")
	fromTheLeft := named(t, "the hand is scanned from the left: the oldest rank match")
	j.suspects = []misreading{oldestSuit, fromTheLeft}
	if c := j.trialCases()[0]; slices.Equal(oldestSuit.play(c.deck), fromTheLeft.play(c.deck)) {
		t.Errorf("they agree on %s", c.name)
	}
}

// The time limit is given to investigate, so that no run has to beat a clock.
func TestTimeLimitAfterARunInTime(t *testing.T) {
	j := patientJudge()
	j.started = true
	report := j.investigate(context.Background(), newCase("deal 8", deal.Numbered(8)), run{outcome: timedOut}).report("solitaire")
	if !strings.Contains(report, "look for an endless loop, or allow more with -time") {
		t.Errorf("got\n%s", report)
	}
}

func TestExit127AfterARunIsACrash(t *testing.T) {
	j := patientJudge(counting(t) + "[ $n = 1 ] || exit 127; awk -f testdata/solvers/solver.awk")
	if f, err := j.judge(context.Background(), nil, 2); f == nil || f.run.outcome != crashed {
		t.Errorf("got %+v, %v", f, err)
	}
}
