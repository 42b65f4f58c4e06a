package judge

import (
	"io"
	"os"
	"time"
)

// A capture keeps the end of what a process writes. It has a pipe of its own,
// since exec.Cmd would wait for every child that holds the pipe open.
type capture struct {
	r, w       *os.File
	size       int
	onOverflow func()
	done       chan struct{}
	tail       []byte
	overflowed bool
}

func newCapture(size int, onOverflow func()) (*capture, error) {
	r, w, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	c := &capture{r: r, w: w, size: size, onOverflow: onOverflow, done: make(chan struct{})}
	go func() {
		io.Copy(c, r)
		close(c.done)
	}()
	return c, nil
}

func (c *capture) Write(p []byte) (int, error) {
	if c.tail = append(c.tail, p...); len(c.tail) > c.size {
		c.tail, c.overflowed = c.tail[len(c.tail)-c.size:], true
		c.onOverflow()
	}
	return len(p), nil
}

// close reads what is still in the pipe. It gives up after a second, in case a
// child has left the process group and lives on.
func (c *capture) close() {
	c.w.Close()
	select {
	case <-c.done:
	case <-time.After(time.Second):
	}
	c.r.Close()
	<-c.done
}
