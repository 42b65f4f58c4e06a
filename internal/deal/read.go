package deal

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
)

// MostBytes is the size of the largest input.
const MostBytes = 1 << 20

// ErrTooLong is the error for anything larger.
var ErrTooLong = errors.New("more than 1 MiB of input")

// Read reads a deal of 52 different cards, or of 1 to 52 if partial, in any of
// the forms that the README lists. It tells note what the user should check.
// A terminal is read only as far as the line with the 52nd card.
func Read(in io.Reader, partial bool, note func(string)) ([]Card, error) {
	text, err := readText(in, func(typed string) bool { return typedEnough(typed, partial, note) })
	if err != nil {
		return nil, err
	}
	lines := parseLines(text, partial)
	if partial {
		return readPartial(text, lines, note)
	}
	r, found := choose(lines)
	if !found {
		return nil, refusal(text, lines)
	}
	return accept(lines, r, note)
}

// accept returns the deck of r, the run that choose took, unless checkRemarks refuses it.
func accept(lines []line, r run, note func(string)) ([]Card, error) {
	if err := r.checkRemarks(lines); err != nil {
		return nil, err
	}
	explainGuesses(lines, r, note)
	return r.deck, nil
}

// readPartial has no lines to choose from: a partial deal starts on the first.
func readPartial(text string, lines []line, note func(string)) ([]Card, error) {
	r := collect(lines, 0)
	if r.err != nil || r.deck == nil {
		return nil, explainRun(text, lines, r, true)
	}
	explainGuesses(lines, r, note)
	return r.deck, nil
}

// ReadFile is Read on the named file, or on stdin if the name is "-".
func ReadFile(name string, stdin io.Reader, partial bool, note func(string)) ([]Card, error) {
	if name == "-" {
		return Read(stdin, partial, note)
	}
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return Read(file, partial, note)
}

// IsTerminal reports whether file is a terminal, or a device like one.
func IsTerminal(file *os.File) bool {
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}

// readText reads all of in or, from a terminal, lines until it has enough.
func readText(in io.Reader, enough func(typed string) bool) (string, error) {
	const mostTyped = 32 << 10 // bytes: past that it is some other device, and asking is slow
	file, isFile := in.(*os.File)
	typed := isFile && IsTerminal(file)
	lines := bufio.NewReader(io.LimitReader(in, MostBytes+1))
	var data []byte
	for {
		line, err := lines.ReadBytes('\n')
		data = append(data, line...)
		switch {
		case len(data) > MostBytes:
			return "", ErrTooLong
		case err == io.EOF:
			return Decode(data), nil
		case err != nil:
			return "", err
		case typed && len(data) <= mostTyped && enough(Decode(data)):
			return Decode(data), nil
		}
	}
}

// typedEnough reports whether text holds a whole run, or a fault that is in no
// title. If not, it tells note when the line just typed adds nothing.
func typedEnough(text string, partial bool, note func(string)) bool {
	lines := parseLines(text, partial)
	if partial {
		r := collect(lines, 0)
		return r.whole() || r.err != nil
	}
	if slices.ContainsFunc(runs(lines), run.whole) {
		return true
	}
	if r := toBlame(lines); r.err != nil && !opensWithTitle(lines[r.start:]) {
		return true
	}
	if n := len(lines); n > 0 && lines[n-1].number == strings.Count(text, "\n") {
		if err := collect(lines, n-1).err; err != nil {
			note(fmt.Sprint("passed over ", err))
		}
	}
	return false
}
