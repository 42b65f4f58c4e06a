package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"

	"solitaire/internal/deal"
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

// A progress is one line of a terminal that tells how far a long run has come.
type progress struct {
	w     io.Writer
	verb  string
	start time.Time
	shown bool
}

func newProgress(stderr io.Writer, verb string) *progress {
	if file, ok := stderr.(*os.File); !ok || !deal.IsTerminal(file) {
		stderr = io.Discard
	}
	return &progress{w: stderr, verb: verb, start: time.Now()}
}

func (p *progress) show(share float64) {
	if share > 0 { // or else there is no telling how long is left
		p.showAfter(time.Since(p.start), share)
	}
}

func (p *progress) showAfter(elapsed time.Duration, share float64) {
	left := int64(elapsed.Seconds() * (1 - share) / share) // too many, perhaps, for a Duration
	line := fmt.Sprintf("%.1f%% %s, %d:%02d:%02d left", 100*share, p.verb, left/3600, left/60%60, left%60)
	fmt.Fprintf(p.w, "\r%-40s", line)
	p.shown = true
}

// wipe clears the line, and any ^C after it.
func (p *progress) wipe() {
	if p.shown {
		fmt.Fprintf(p.w, "\r%50s\r", "")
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
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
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
