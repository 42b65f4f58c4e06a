//go:build unix

package main

import (
	"context"
	"os"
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
