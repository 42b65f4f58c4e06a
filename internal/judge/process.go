package judge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"time"
)

const (
	mostOutput = 1 << 20  // bytes of stdout
	keptStderr = 64 << 10 // bytes
)

// An outcome is the way in which a run ended.
type outcome int

const (
	answered outcome = iota // rightly or not
	crashed
	timedOut
	wroteTooMuch
)

// A run is what a solver did with one input.
type run struct {
	outcome        outcome
	ending         string // in words, like "crash (exit status 3)"; empty if it answered
	exitCode       int
	stdout, stderr string
}

// execute runs a program once. The run ends when the program's own process does,
// and its children are ended with it, after a moment to pass on a missing answer.
// A child that has left the process group lives on, as every child does on Windows.
// If it holds a pipe open, it delays each run by that moment.
func (s solver) execute(parent context.Context, args []string, stdin *os.File) (run, error) {
	ctx, kill := context.WithCancel(parent)
	defer kill()
	stdout, err := newCapture(mostOutput, kill)
	if err != nil {
		return run{}, err
	}
	defer stdout.closeBy(time.Now())
	stderr, err := newCapture(keptStderr, func() {})
	if err != nil {
		return run{}, err
	}
	defer stderr.closeBy(time.Now())

	cmd := exec.CommandContext(ctx, args[0], args[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = stdin, stdout.w, stderr.w
	prepare(cmd)
	if err := cmd.Start(); err != nil {
		return run{}, s.cannotStart(cmp.Or(errors.Unwrap(err), err))
	}
	stdout.w.Close() // the solver has its own, and the pipes end when those close
	stderr.w.Close()
	clock := time.AfterFunc(s.limit, kill)
	cmd.Wait() // its error would blame a solver that ended just in time, so we read ProcessState
	inTime := clock.Stop()
	shortly := time.Now().Add(s.grace)
	if cmd.ProcessState.ExitCode() == 0 {
		stdout.awaitLine(shortly) // a helper such as tee may hold it yet
	}
	endGroup(cmd)
	stdout.closeBy(shortly)
	stderr.closeBy(shortly)
	if diedOfStop(cmd.ProcessState) {
		awaitStop(parent, shortly)
	}
	if parent.Err() != nil {
		return run{}, parent.Err()
	}

	r := run{exitCode: cmd.ProcessState.ExitCode(), stdout: string(stdout.text), stderr: string(stderr.text)}
	switch {
	case stdout.overflowed:
		r.outcome, r.ending = wroteTooMuch, "output limit of 1 MiB exceeded"
	case r.exitCode == 0:
		r.outcome = answered
	case inTime:
		r.outcome, r.ending = crashed, fmt.Sprintf("crash (%v)", cmd.ProcessState)
	default:
		r.outcome, r.ending = timedOut, fmt.Sprintf("time limit of %gs exceeded", s.limit.Seconds())
	}
	return r, nil
}
