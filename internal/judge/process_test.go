//go:build unix

package judge

import (
	"context"
	"os"
	"os/signal"
	"path/filepath"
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
	if r.fault != "time limit of 1s exceeded" || r.crashed || err != nil {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestEndlessOutput(t *testing.T) {
	r, err := solver{[]string{withChild(t) + "yes | cat"}, time.Minute}.solve(context.Background(), "")
	if r.fault != "output limit of 1 MiB exceeded" || err != nil {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestStopSignals(t *testing.T) {
	for _, name := range []string{"INT", "TERM", "QUIT", "HUP"} {
		t.Run(name, func(t *testing.T) {
			if name == "HUP" && signal.Ignored(syscall.SIGHUP) {
				t.Skip("under nohup")
			}
			got := judgeLine("'"+withChild(t)+"kill -s "+name+" $PPID; wait'", "")
			if got != "solitaire: interrupted\nexit 1\n" {
				t.Errorf("got\n%s", got)
			}
		})
	}
}
