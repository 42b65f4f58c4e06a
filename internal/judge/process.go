package judge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"time"
)

const mostOutput, keptStderr = 1 << 20, 64 << 10 // bytes

// A solver is the user's command: a program and its arguments, or a shell line.
type solver struct {
	command []string
	limit   time.Duration // for one run
}

// A run is what a solver did with one input.
type run struct {
	stdout, stderr    string
	fault             string // a crash or a broken limit, if there was one
	crashed, timedOut bool
	exitCode          int
}

// solve runs the solver once. The error is for a run that could not be made, or
// that ctx cut short; neither says anything of the solver's answer.
func (s solver) solve(ctx context.Context, input string) (run, error) {
	args := s.command
	if path, err := exec.LookPath(args[0]); errors.Is(err, exec.ErrDot) { // a bare mine.exe
		args = append([]string{"." + string(filepath.Separator) + path}, args[1:]...)
	} else if err != nil && len(args) == 1 {
		args = shellCommand(args[0])
	}
	r, err := s.execute(ctx, args, input)
	// As at a prompt, a shell script needs no #! line.
	if extension := filepath.Ext(args[0]); errors.Is(err, syscall.ENOEXEC) && (extension == "" || extension == ".sh") {
		return s.execute(ctx, append([]string{"sh", "-c", `"$@"`, "sh"}, args...), input)
	}
	return r, err
}

func (s solver) execute(parent context.Context, args []string, input string) (run, error) {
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
	ctx, cancel := context.WithTimeout(parent, s.limit)
	defer cancel()
	stdout, stderr := &capture{size: mostOutput, onOverflow: cancel}, &capture{size: keptStderr, onOverflow: func() {}}

	cmd := exec.CommandContext(ctx, args[0], args[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = stdin, stdout, stderr
	cmd.WaitDelay = time.Second / 4 // for a child that keeps the solver's output open
	prepare(cmd)
	if err := cmd.Start(); err != nil {
		return run{}, s.cannotStart(cmp.Or(errors.Unwrap(err), err))
	}
	cmd.Wait() // its error would blame a solver that ended just in time, so we read ProcessState
	endGroup(cmd)

	r := run{stdout: string(stdout.text), stderr: string(stderr.text), exitCode: cmd.ProcessState.ExitCode()}
	switch {
	case parent.Err() != nil:
		return r, parent.Err()
	case stdout.overflowed:
		r.fault, r.stdout = "output limit of 1 MiB exceeded", "(too much to show)"
	case r.exitCode == 0:
	case ctx.Err() != nil:
		r.fault, r.timedOut = fmt.Sprintf("time limit of %gs exceeded", s.limit.Seconds()), true
	default:
		r.fault, r.crashed = fmt.Sprintf("crash (%v)", cmd.ProcessState), true
	}
	return r, nil
}

func (s solver) cannotStart(cause error) error {
	return fmt.Errorf("cannot start %s: %w", strings.Join(s.command, " "), cause)
}
