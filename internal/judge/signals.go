package judge

import (
	"context"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"time"
)

// stopSignals are those that stop the judge.
var stopSignals = []os.Signal{os.Interrupt, syscall.SIGHUP, syscall.SIGTERM, syscall.SIGQUIT}

// untilStopped runs work with a context that a stop signal ends, and then dies of
// that signal, so that a shell loop stops too. The solver has its own process
// group, which those signals miss, so we must live long enough to end it.
func untilStopped(work func(context.Context) error) error {
	// A shell starts a script's background job with SIGINT ignored, and nohup starts
	// its command with SIGHUP ignored. signal.Notify would turn such a signal back on,
	// so we leave it out.
	stops := slices.DeleteFunc(slices.Clone(stopSignals), signal.Ignored)
	caught := make(chan os.Signal, 1)
	signal.Notify(caught, stops...)
	ctx, release := signal.NotifyContext(context.Background(), stops...)
	err := work(ctx)
	release()
	signal.Stop(caught)
	if len(caught) > 0 {
		dieOf((<-caught).(syscall.Signal))
	}
	return err
}

// awaitStop waits for the end of ctx or for deadline, whichever is first. It is for a
// solver that has died of a stop signal, which may have been meant for the judge: Ctrl-C
// reaches a solver that is not yet in its own group, and may kill it before ctx ends.
func awaitStop(ctx context.Context, deadline time.Time) {
	select {
	case <-ctx.Done():
	case <-time.After(time.Until(deadline)):
	}
}

// dieOf sends stop to this process. Failing that, it exits as a shell would
// report the signal: Windows cannot send one, and Go would answer SIGQUIT with
// a stack dump.
func dieOf(stop syscall.Signal) {
	self, err := os.FindProcess(os.Getpid())
	if err == nil && stop != syscall.SIGQUIT {
		if err := self.Signal(stop); err == nil {
			time.Sleep(time.Second) // for it to arrive
		}
	}
	os.Exit(128 + int(stop))
}
