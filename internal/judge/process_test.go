//go:build unix

package judge

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// withChild returns the start of a shell line, which leaves a child running. When
// the test ends, that child and the solver's input file must be gone. The child
// holds a named pipe open, and only its death ends the pipe.
func withChild(t *testing.T) string {
	pipe, temp := filepath.Join(t.TempDir(), "pipe"), t.TempDir()
	t.Setenv("TMPDIR", temp)
	if err := syscall.Mkfifo(pipe, 0o600); err != nil {
		t.Fatal(err)
	}
	said := make(chan []byte, 1)
	go func() {
		text, _ := os.ReadFile(pipe)
		said <- text
	}()
	t.Cleanup(func() {
		select {
		case text := <-said:
			if string(text) != "started\n" {
				t.Errorf("the solver said %q", text)
			}
		case <-time.After(20 * time.Second):
			t.Error("the solver's child lives on")
		}
		if left, _ := os.ReadDir(temp); len(left) > 0 {
			t.Errorf("%s is left behind", left[0].Name())
		}
	})
	return `exec 3>"` + pipe + `"; sleep 60 & echo started >&3; `
}

func TestChildEndsWithTheSolver(t *testing.T) {
	r, err := solver{[]string{withChild(t) + "cat"}, time.Minute}.solve(context.Background(), "AS\n")
	if r != (run{stdout: "AS\n"}) || err != nil {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestTimeLimit(t *testing.T) {
	r, err := solver{[]string{withChild(t) + "wait"}, time.Second}.solve(context.Background(), "")
	if r.outcome != timedOut || r.ending != "time limit of 1s exceeded" || err != nil {
		t.Errorf("got %+v, %v", r, err)
	}
}

// A busy machine may let the child speak or the limit pass, so one good run is
// enough. A judge that waited for the child would never have one.
func TestRunEndsWithTheSolversOwnProcess(t *testing.T) {
	for line, want := range map[string]run{
		"echo 0; (sleep 0.1; echo bye) &": {outcome: answered, stdout: "0\n"},
		"sleep 60 & exit 3":               {outcome: crashed, ending: "crash (exit status 3)", exitCode: 3},
	} {
		var got run
		for range 20 {
			got, _ = solver{[]string{line}, time.Second / 5}.solve(context.Background(), "")
			if got == want {
				break
			}
		}
		if got != want {
			t.Errorf("%s gives %+v, want %+v", line, got, want)
		}
	}
}

func TestChildThatLeftTheGroupIsNotAwaited(t *testing.T) {
	if _, err := exec.LookPath("setsid"); err != nil {
		t.Skip(err)
	}
	// The child tells its number once it has left, and keeps stderr open.
	const line = `echo $(setsid sh -c 'echo $$; exec >&2; sleep 20 && echo awaited &')`
	r, err := solver{[]string{line}, time.Minute}.solve(context.Background(), "")
	group, _ := strconv.Atoi(strings.TrimSpace(r.stdout))
	if group <= 1 || r.stderr != "" || err != nil {
		t.Fatalf("got %+v, %v", r, err)
	}
	syscall.Kill(-group, syscall.SIGKILL)
}

func TestEndlessOutput(t *testing.T) {
	r, err := solver{[]string{withChild(t) + "yes | cat"}, time.Minute}.solve(context.Background(), "")
	if r.outcome != wroteTooMuch || r.ending != "output limit of 1 MiB exceeded" || err != nil {
		t.Errorf("got %+v, %v", r, err)
	}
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

func TestStderrKeepsItsStartAndEnd(t *testing.T) {
	r, err := solver{[]string{"seq 100000 >&2"}, time.Minute}.solve(context.Background(), "")
	if !strings.HasPrefix(r.stderr, "1\n2\n") || !strings.HasSuffix(r.stderr, "\n100000\n") || len(r.stderr) != keptStderr || err != nil {
		t.Errorf("got %d bytes, %v: %s", len(r.stderr), err, shorten(r.stderr))
	}
}
