package judge

import "slices"

// A capture keeps what a process writes or, past its size, the start and the end.
type capture struct {
	size       int
	onOverflow func()
	text       []byte
	overflowed bool
}

func (c *capture) Write(p []byte) (int, error) {
	c.text = append(c.text, p...)
	if extra := len(c.text) - c.size; extra > 0 {
		c.text, c.overflowed = slices.Delete(c.text, c.size/2, c.size/2+extra), true
		c.onOverflow()
	}
	return len(p), nil
}
