package deal

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"slices"
)

// Read reads a deal of 52 different cards, or of 1 to 52 if partial, in any of
// the forms that the README lists. It tells note of input that it leaves out.
// A terminal is read only as far as the line with the 52nd card.
func Read(in io.Reader, partial bool, note func(string)) ([]Card, error) {
	if file, ok := in.(*os.File); ok && IsTerminal(file) {
		return readTyped(in, partial, note)
	}
	data, err := readAll(in)
	if err != nil {
		return nil, err
	}
	deck, err := find(parseLines(Decode(data), partial), partial, note)
	return deck, blameEncoding(data, err)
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

// find returns the deal in lines.
func find(lines []line, partial bool, note func(string)) ([]Card, error) {
	var r reading
	if partial {
		if r = collect(lines, 0); r.err != nil {
			return nil, r.err
		} else if len(r.deck) == 0 {
			return nil, errNoCards
		}
	} else {
		all := readings(lines)
		i := slices.IndexFunc(all, reading.whole)
		if i < 0 {
			return nil, explain(lines)
		}
		r = all[i]
	}
	if countCards(lines[:r.start]) > mostInTitles {
		note(fmt.Sprintf("ignored the input above line %d", lines[r.start].number))
	}
	if r.end < len(lines) {
		note(fmt.Sprintf("ignored the input from line %d on", lines[r.end].number))
	}
	return r.deck, nil
}

// readTyped reads line by line, for as long as another line could help.
func readTyped(in io.Reader, partial bool, note func(string)) ([]Card, error) {
	limit := &io.LimitedReader{R: in, N: mostBytes + 1}
	keys := bufio.NewReader(limit)
	var lines []line
	for number, more := 1, true; more; number++ {
		text, err := keys.ReadString('\n')
		if limit.N == 0 {
			return nil, errTooLong
		} else if err != nil && err != io.EOF {
			return nil, err
		}
		more = err == nil
		if l := parseLine(number, text, partial); !l.blank() {
			lines = append(lines, l)
			more = more && !decided(lines, partial)
			if more && l.bad != "" {
				note(fmt.Sprint("passed over ", l.fault()))
			} else if more && l.cards == nil {
				note(fmt.Sprintf("passed over line %d: it holds only a label", number))
			}
		}
	}
	return find(lines, partial, note)
}

// decided reports whether lines hold a whole deal, or a fault that is in no title.
func decided(lines []line, partial bool) bool {
	if partial {
		r := collect(lines, 0)
		return r.whole() || r.err != nil
	}
	all := readings(lines)
	pastTitles := countCards(lines) > mostInTitles || slices.ContainsFunc(lines, func(l line) bool { return l.plain })
	sound := slices.ContainsFunc(all, func(r reading) bool { return r.err == nil })
	return slices.ContainsFunc(all, reading.whole) || pastTitles && !sound
}
