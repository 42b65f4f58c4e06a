package judge

import (
	"bytes"
	"io"
	"os"
	"slices"
	"time"
)

// A capture keeps what a process writes or, past its size, the start and the end.
// It has a pipe of its own, since exec.Cmd would wait for every child that holds
// the pipe open.
type capture struct {
	r, w       *os.File
	drained    chan struct{} // closed when r is no longer read
	gotLine    chan struct{} // closed when a whole line has come
	hasLine    bool
	size       int
	onOverflow func()
	text       []byte
	overflowed bool
}

func newCapture(size int, onOverflow func()) (*capture, error) {
	r, w, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	c := &capture{r: r, w: w, drained: make(chan struct{}), gotLine: make(chan struct{}), size: size, onOverflow: onOverflow}
	go func() {
		io.Copy(c, r)
		close(c.drained)
	}()
	return c, nil
}

func (c *capture) Write(p []byte) (int, error) {
	c.text = append(c.text, p...)
	if !c.hasLine && bytes.Contains(p, []byte("\n")) {
		c.hasLine = true
		close(c.gotLine)
	}
	if extra := len(c.text) - c.size; extra > 0 {
		c.text = slices.Delete(c.text, charStart(c.text, c.size/2), charStart(c.text, c.size/2+extra))
		c.overflowed = true
		c.onOverflow()
	}
	return len(p), nil
}

// awaitLine waits for a whole line, the end of the pipe or deadline, whichever is first.
func (c *capture) awaitLine(deadline time.Time) {
	select {
	case <-c.gotLine:
	case <-c.drained:
	case <-time.After(time.Until(deadline)):
	}
}

// closeBy collects what is still in the pipe. It waits for the pipe to end only
// until deadline, since a child that has left the process group may hold it open.
func (c *capture) closeBy(deadline time.Time) {
	c.w.Close()
	select {
	case <-c.drained:
	case <-time.After(time.Until(deadline)):
	}
	c.r.Close()
	<-c.drained
}
