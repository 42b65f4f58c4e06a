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
			// A signal that we catch is not ignored in our child, even under nohup.
			caught := make(chan os.Signal, 1)
			signal.Notify(caught, syscall.SIGINT, syscall.SIGHUP)
			defer signal.Stop(caught)
			t.Setenv("JUDGE_LINE", "'"+withChild(t)+"kill -s "+name+" $PPID; wait'")
			out, err := exec.Command(os.Args[0], "-test.run=^TestStopSignals$").CombinedOutput()
			if fmt.Sprint(err) != want || len(out) > 0 {
				t.Errorf("got %v and %q, want %s", err, out, want)
			}
		})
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
