package main

import (
	"fmt"
	"io"
	"time"
)

// A progress is one line of a terminal that tells how far a survey has come.
type progress struct {
	w     io.Writer
	shown bool
}

func (p *progress) show(share float64, elapsed time.Duration) {
	left := int64(elapsed.Seconds() * (1 - share) / share) // too many, perhaps, for a Duration
	line := fmt.Sprintf("%.1f%% played, %d:%02d:%02d left", 100*share, left/3600, left/60%60, left%60)
	fmt.Fprintf(p.w, "\r%-40s", line)
	p.shown = true
}

// wipe clears the line, and any ^C after it.
func (p *progress) wipe() {
	if p.shown {
		fmt.Fprintf(p.w, "\r%50s\r", "")
	}
}
