package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"
)

// together runs work(0) to work(workers-1) at once, and calls tick each second
// until they are done.
func together(workers int, work func(i int), tick func()) {
	done := make(chan struct{})
	for i := range workers {
		go func() {
			work(i)
			done <- struct{}{}
		}()
	}
	ticker := time.NewTicker(time.Second)
	defer ticker.Stop()
	for workers > 0 {
		select {
		case <-done:
			workers--
		case <-ticker.C:
			tick()
		}
	}
}

// A stopSignal is the cause of a run's early end.
type stopSignal syscall.Signal

func (s stopSignal) Error() string { return syscall.Signal(s).String() }

// exitCode is what a shell gives for a program that the signal has killed.
func (s stopSignal) exitCode() int { return 128 + int(s) }

// untilSignal returns a context that Ctrl-C or SIGTERM ends, with a stopSignal
// as its cause.
func untilSignal(parent context.Context) (ctx context.Context, release func()) {
	ctx, cancel := context.WithCancelCause(parent)
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGTERM)
	// A shell starts a script's background job with SIGINT ignored, so that Ctrl-C
	// leaves the job running. signal.Notify would turn SIGINT back on.
	if !signal.Ignored(os.Interrupt) {
		signal.Notify(signals, os.Interrupt)
	}
	go func() {
		select {
		case s := <-signals:
			cancel(stopSignal(s.(syscall.Signal)))
		case <-ctx.Done():
		}
	}()
	return ctx, func() {
		signal.Stop(signals)
		cancel(nil)
	}
}
