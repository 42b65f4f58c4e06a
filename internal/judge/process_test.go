//go:build unix

package judge

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// namedPipe makes one, and returns its path.
func namedPipe(t *testing.T) string {
	pipe := filepath.Join(t.TempDir(), "pipe")
	if err := syscall.Mkfifo(pipe, 0o600); err != nil {
		t.Fatal(err)
	}
	return pipe
}

// withChild returns the start of a shell line, which leaves a child running. When
// the test ends, that child and the solver's input file must be gone. The child
// holds a named pipe open, and only its death ends the pipe.
func withChild(t *testing.T) string {
	pipe, temp := namedPipe(t), t.TempDir()
	t.Setenv("TMPDIR", temp)
	said := make(chan []byte, 1)
	go func() {
		text, _ := os.ReadFile(pipe)
		said <- text
	}()
	ours, err := os.OpenFile(pipe, os.O_WRONLY, 0) // keeps the pipe open from run to run
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		ours.Close()
		select {
		case text := <-said:
			if len(text) == 0 || strings.ReplaceAll(string(text), "started\n", "") != "" { // once for each run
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
	r, err := patientJudge(withChild(t)+"cat").solver.solve(context.Background(), "AS\n")
	if r != (run{stdout: "AS\n"}) || err != nil {
		t.Errorf("got %+v, %v", r, err)
	}
}

// solveLine runs a shell line once, with no input and no hurry.
func solveLine(line string) (run, error) {
	return patientJudge(line).solver.solve(context.Background(), "")
}

func TestTimeLimit(t *testing.T) {
	s := patientJudge(withChild(t) + "echo waiting; wait").solver
	withEnoughTime(t, func(enough time.Duration) bool {
		s.limit = enough
		r, err := s.solve(context.Background(), "")
		if r.outcome != timedOut || r.ending != fmt.Sprintf("time limit of %gs exceeded", enough.Seconds()) || err != nil {
			t.Fatalf("got %+v, %v", r, err)
		}
		return r.stdout == "waiting\n"
	})
}

// A judge that waited for the child would hear it say bye.
func TestRunEndsWithTheSolversOwnProcess(t *testing.T) {
	for line, want := range map[string]run{
		"echo 0; (sleep 20; echo bye) &":                 {outcome: answered, stdout: "0\n"},
		"printf 0; exec >&-; (sleep 20; echo bye >&2) &": {outcome: answered, stdout: "0"},
		"(sleep 20; echo bye) & exit 3":                  {outcome: crashed, ending: "crash (exit status 3)", exitCode: 3},
	} {
		if got, err := solveLine(line); got != want || err != nil {
			t.Errorf("%s gives %+v, %v, want %+v", line, got, err, want)
		}
	}
}

func TestHelperMayPassTheAnswerOn(t *testing.T) {
	for _, line := range []string{"(sleep 0.1; echo 2 3S 9D) &", `printf "2 3S"; (sleep 0.1; echo " 9D") &`} {
		if r, err := solveLine(line); r != (run{stdout: "2 3S 9D\n"}) || err != nil {
			t.Errorf("%s gives %+v, %v", line, r, err)
		}
	}
}

func TestHelperIsAwaitedOnlyBriefly(t *testing.T) {
	s := patientJudge("(sleep 20; echo bye) &").solver
	s.grace = time.Second / 100
	if r, err := s.solve(context.Background(), ""); r != (run{}) || err != nil {
		t.Errorf("got %+v, %v", r, err)
	}
}

// The terminal, and so /dev/tty, belongs to the session.
func TestSolverStaysInTheSession(t *testing.T) {
	if _, err := os.Stat("/proc/self/stat"); err != nil {
		t.Skip(err)
	}
	r, err := solveLine(`cut -d " " -f 6 /proc/$$/stat /proc/$PPID/stat`)
	if sessions := strings.Fields(r.stdout); len(sessions) != 2 || sessions[0] != sessions[1] || err != nil {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestChildThatLeftTheGroupIsNotAwaited(t *testing.T) {
	if _, err := exec.LookPath("setsid"); err != nil {
		t.Skip(err)
	}
	// The child tells its number once it has left, and keeps stderr open.
	s := patientJudge(`echo $(setsid sh -c 'echo $$; exec >&2; sleep 60 && echo awaited &')`).solver
	withEnoughTime(t, func(enough time.Duration) bool {
		s.grace = enough
		r, err := s.solve(context.Background(), "")
		if r.stderr != "" || err != nil {
			t.Fatalf("got %+v, %v", r, err)
		}
		group, _ := strconv.Atoi(strings.TrimSpace(r.stdout))
		return group > 1 && syscall.Kill(-group, syscall.SIGKILL) == nil
	})
}

func TestEndlessOutput(t *testing.T) {
	r, err := solveLine(withChild(t) + "yes | cat")
	if r.outcome != wroteTooMuch || r.ending != "output limit of 1 MiB exceeded" || err != nil {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestStderrKeepsItsStartAndEnd(t *testing.T) {
	r, err := solveLine("seq 100000 >&2")
	if !strings.HasPrefix(r.stderr, "1\n2\n") || !strings.HasSuffix(r.stderr, "\n100000\n") || len(r.stderr) != keptStderr || err != nil {
		t.Errorf("got %d bytes, %v: %s", len(r.stderr), err, shorten(r.stderr))
	}
}
