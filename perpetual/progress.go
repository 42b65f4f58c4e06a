package main

import (
	"fmt"
	"io"
	"os"
	"time"

	"solitaire/internal/deal"
)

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
