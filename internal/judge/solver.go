package judge

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"syscall"
	"time"
)

// A solver is the user's command: a program and its arguments, or a shell line.
type solver struct {
	command []string
	limit   time.Duration // for one run
	grace   time.Duration // after it, for output that its children pass on, or a stop signal on its way
}

// solve runs the solver once. The error is for a run that could not be made, or
// that ctx cut short; neither says anything of the solver's answer.
func (s solver) solve(ctx context.Context, input string) (run, error) {
	// Stdin is a file, as on a judge, since solutions tuned for speed ask for its size.
	stdin, err := os.CreateTemp("", "solitaire")
	if err != nil {
		return run{}, err
	}
	defer os.Remove(stdin.Name())
	defer stdin.Close()
	if err := os.WriteFile(stdin.Name(), []byte(input), 0o600); err != nil {
		return run{}, err
	}

	args := s.args()
	r, err := s.execute(ctx, args, stdin)
	// As at a prompt, a shell script needs no #! line.
	extension := filepath.Ext(args[0])
	if errors.Is(err, syscall.ENOEXEC) && (extension == "" || extension == ".sh") {
		return s.execute(ctx, slices.Concat([]string{"sh", "-c", `"$@"`, "sh"}, args), stdin)
	}
	return r, err
}

// args returns the program to start, and its arguments.
func (s solver) args() []string {
	path, err := exec.LookPath(s.command[0])
	switch {
	case errors.Is(err, exec.ErrDot): // a bare mine.exe
		here := "." + string(filepath.Separator)
		return slices.Concat([]string{here + path}, s.command[1:])
	case err != nil && len(s.command) == 1:
		return shellCommand(s.command[0])
	}
	return s.command
}
