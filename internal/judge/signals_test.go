//go:build unix

package judge

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// heedStopSignals lets those signals reach the test's children, even under nohup: a
// signal that we catch is not ignored in our child.
func heedStopSignals(t *testing.T) {
	caught := make(chan os.Signal, 1)
	signal.Notify(caught, syscall.SIGINT, syscall.SIGHUP)
	t.Cleanup(func() { signal.Stop(caught) })
}

// The judge dies of the signal, so it runs in a second copy of this test.
func TestStopSignals(t *testing.T) {
	if line := os.Getenv("JUDGE_LINE"); line != "" {
		t.Fatal("the judge lives on after", judgeLine(line, ""))
	}
	for name, want := range map[string]string{
		"INT":  "signal: interrupt",
		"TERM": "signal: terminated",
		"HUP":  "signal: hangup",
		"QUIT": "exit status 131",
	} {
		t.Run(name, func(t *testing.T) {
			heedStopSignals(t)
			t.Setenv("JUDGE_LINE", "'"+withChild(t)+"kill -s "+name+" $PPID; wait'")
			out, err := exec.Command(os.Args[0], "-test.run=^TestStopSignals$").CombinedOutput()
			if fmt.Sprint(err) != want || len(out) > 0 {
				t.Errorf("got %v and %q, want %s", err, out, want)
			}
		})
	}
}

// stoppedFirst returns a shell line in which the solver dies of stop, and calls
// stopJudge once it has. The pause gives a judge that does not wait the time to blame
// the solver; one that waits passes however long it is.
func stoppedFirst(t *testing.T, stop syscall.Signal, stopJudge func()) string {
	pipe := namedPipe(t)
	go func() {
		os.ReadFile(pipe) // until the solver's death closes it
		time.Sleep(time.Second / 10)
		stopJudge()
	}()
	heedStopSignals(t)
	return fmt.Sprintf(`exec 3>"%s"; ulimit -c 0; kill -%d $$`, pipe, stop)
}

func TestStopThatReachesTheSolverFirstIsNoCrash(t *testing.T) {
	for _, stop := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT} {
		t.Run(stop.String(), func(t *testing.T) {
			ctx, stopJudge := context.WithCancel(context.Background())
			f, err := patientJudge(stoppedFirst(t, stop, stopJudge)).judge(ctx, nil, 1)
			if f != nil || err != context.Canceled {
				t.Errorf("got %+v, %v", f, err)
			}
		})
	}
}

// The solver crashes on its first run, and that failure is still reported.
func TestStoppedRunAddsNothingToAReport(t *testing.T) {
	for name, stopped := range map[string]int{"a repeat": 2, "a smaller deal": 5} {
		t.Run(name, func(t *testing.T) {
			ctx, stopJudge := context.WithCancel(context.Background())
			line := fmt.Sprintf("[ $n = %d ] || exit 3; %s", stopped, stoppedFirst(t, syscall.SIGINT, stopJudge))
			f, err := patientJudge(counting(t)+line).judge(ctx, nil, 1)
			if f == nil || f.run.exitCode != 3 || f.unsteady || f.smallest != nil {
				t.Errorf("got %+v, %v", f, err)
			}
		})
	}
}

func TestSolverThatStopsItselfHasCrashed(t *testing.T) {
	s := patientJudge("kill -s TERM $$").solver
	s.grace = time.Second / 100
	if r, err := s.solve(context.Background(), ""); r.ending != "crash (signal: terminated)" || err != nil {
		t.Errorf("got %+v, %v", r, err)
	}
}

// A judge that waited for a stop after one of these would take its hour of grace.
func TestOtherCrashesAwaitNoStop(t *testing.T) {
	for _, line := range []string{"kill -s KILL $$", "kill -s USR1 $$", "exit 2", "exit 130"} {
		if r, err := solveLine(line); r.outcome != crashed || err != nil {
			t.Errorf("%s gives %+v, %v", line, r, err)
		}
	}
}

// A shell starts the judge, by way of TestStopSignals, with the signal ignored. The solver
// sends that signal and then SIGTERM, and the judge dies of the first that it catches.
func TestIgnoredSignalStaysIgnored(t *testing.T) {
	for _, name := range []string{"INT", "HUP"} {
		t.Run(name, func(t *testing.T) {
			t.Setenv("JUDGE_LINE", "'kill -s "+name+" $PPID; kill -s TERM $PPID; sleep 60'")
			line := `trap "" ` + name + `; exec "$0" -test.run='^TestStopSignals$'`
			out, err := exec.Command("sh", "-c", line, os.Args[0]).CombinedOutput()
			if fmt.Sprint(err) != "signal: terminated" || len(out) > 0 {
				t.Errorf("got %v and %q", err, out)
			}
		})
	}
}

// The solver sends the signal to make, and withChild checks that the judge cleans up.
// The output goes to a file: a pipe would hide a judge that lives on, by waiting for it.
func TestSIGTERMToMakeEndsTheJudge(t *testing.T) {
	dependOn(t, "../../Makefile")
	build := t.TempDir()
	output, err := os.Create(filepath.Join(build, "output"))
	if err != nil {
		t.Fatal(err)
	}
	defer output.Close()

	solver := withChild(t) + "kill -s TERM $MAKE_PID; wait"
	cmd := exec.Command("sh", "-c", `export MAKE_PID=$$; exec make "$@"`, "sh",
		"judge", "BUILD="+build, "DATA=internal/judge/testdata/cases/sample", "TIME=3600", "SOLVER="+solver)
	cmd.Dir, cmd.Stdout, cmd.Stderr = "../..", output, output
	cmd.Env = append(cmd.Environ(), "MAKEFLAGS=", "MAKELEVEL=") // those of a make that runs this test
	if err := cmd.Run(); fmt.Sprint(err) != "signal: terminated" {
		t.Errorf("make ends with %v", err)
	}
	said, _ := os.ReadFile(output.Name())
	t.Logf("make said:\n%s", said) // shown if any check fails, those of withChild too
}

// A terminal sends these signals for Ctrl-Z, and to a background job that uses it.
// The judge might be suspended, so it runs in a second copy of this test. That has
// its own process group, as a shell's job does: without one a signal may be dropped.
func TestJobControlSuspendsNeitherJudgeNorSolver(t *testing.T) {
	if line := os.Getenv("JUDGE_LINE"); line != "" {
		fmt.Print(judgeLine(line, ""))
		return
	}
	for name, suspend := range map[string]syscall.Signal{
		"TSTP": syscall.SIGTSTP,
		"TTIN": syscall.SIGTTIN,
		"TTOU": syscall.SIGTTOU,
	} {
		t.Run(name, func(t *testing.T) {
			// Other tests have made us ignore it, but a signal that we catch is not
			// ignored in our child.
			signal.Notify(make(chan os.Signal, 1), suspend)
			defer signal.Ignore(suspend)
			t.Setenv("JUDGE_LINE", "-data testdata/cases/sample -deals 0 'kill -s "+name+" $PPID $$; echo 2 3S 9D'")
			ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
			defer cancel()
			cmd := exec.CommandContext(ctx, os.Args[0], "-test.run=^TestJobControl")
			cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
			if out, err := cmd.Output(); !strings.HasPrefix(string(out), "passed 1 case") || err != nil {
				t.Errorf("got %q, %v", out, err)
			}
		})
	}
}
