//go:build unix

package main

import (
	"context"
	"os"
	"os/exec"
	"os/signal"
	"strings"
	"syscall"
	"testing"
	"time"
)

func TestSignalsPrintTheResultSoFar(t *testing.T) {
	for sig, want := range map[syscall.Signal]int{syscall.SIGINT: 130, syscall.SIGTERM: 143} {
		// The signal is sent until the command is listening, so it must not kill us first.
		signal.Notify(make(chan os.Signal, 1), sig)
		ctx, stop := context.WithTimeout(context.Background(), 20*time.Second)
		stopped := make(chan struct{})
		go func() {
			for ; ctx.Err() == nil; time.Sleep(20 * time.Millisecond) {
				syscall.Kill(os.Getpid(), sig)
			}
			close(stopped)
		}()
		code, stdout, _ := perpetual(ctx, "odds -games 1000000000000")
		stop()
		<-stopped
		signal.Reset(sig)
		if code != want || !strings.Contains(stdout, "Incomplete") {
			t.Errorf("%v: exit %d and\n%s", sig, code, stdout)
		}
	}
}

// A shell starts a second copy of this test with SIGINT ignored, as a script's & does.
func TestIgnoredInterruptStaysIgnored(t *testing.T) {
	if os.Getenv("SECOND_COPY") == "" {
		t.Setenv("SECOND_COPY", "true")
		line := `trap "" INT; exec "$0" -test.run=` + t.Name()
		if out, err := exec.Command("sh", "-c", line, os.Args[0]).CombinedOutput(); err != nil {
			t.Errorf("%v\n%s", err, out)
		}
		return
	}
	ctx, release := untilSignal(context.Background())
	defer release()
	if !signal.Ignored(syscall.SIGINT) {
		t.Error("SIGINT is no longer ignored")
	}
	syscall.Kill(os.Getpid(), syscall.SIGINT)
	syscall.Kill(os.Getpid(), syscall.SIGTERM)
	<-ctx.Done()
	if cause := context.Cause(ctx); cause != stopSignal(syscall.SIGTERM) {
		t.Errorf("stopped by %v", cause)
	}
}
